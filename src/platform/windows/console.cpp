#include "platform/console.hpp"

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <array>
#include <string>

namespace wakka {
namespace {

HANDLE handle_of(std::FILE* stream) { return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream))); }

}  // namespace

void prepare_standard_streams() {
  for (std::FILE* stream : {stdin, stdout, stderr}) {
    if (_fileno(stream) >= 0) _setmode(_fileno(stream), _O_BINARY);
  }
  if (DWORD mode = 0; GetConsoleMode(handle_of(stderr), &mode) != 0)
    SetConsoleMode(handle_of(stderr), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

bool is_terminal(std::FILE* stream) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(stream), &mode) != 0;
}

bool write_text(std::FILE* stream, std::string_view text) {
  if (!is_terminal(stream)) return std::fwrite(text.data(), 1, text.size(), stream) == text.size();
  // A console reads bytes in the user's code page, but takes UTF-16 as it is.
  std::wstring wide(text.size(), L'\0');
  const int size = static_cast<int>(text.size());
  const int length = MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size);
  DWORD written = 0;
  return WriteConsoleW(handle_of(stream), wide.data(), static_cast<DWORD>(length), &written, nullptr) != 0;
}

void close_own_console() {
  std::array<DWORD, 2> users{};
  if (GetConsoleProcessList(users.data(), 2) == 1) FreeConsole();
}

}  // namespace wakka
