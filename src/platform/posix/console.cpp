#include "platform/console.hpp"

#include <poll.h>
#include <unistd.h>

namespace wakka {

void prepare_standard_streams() {}
void close_own_console() {}

bool write_text(std::FILE* stream, std::string_view text) {
  return std::fwrite(text.data(), 1, text.size(), stream) == text.size();
}

bool is_terminal(std::FILE* stream) { return ::isatty(::fileno(stream)) != 0; }

bool wait_for_input(int milliseconds) {
  pollfd input{STDIN_FILENO, POLLIN, 0};
  ::poll(&input, 1, milliseconds);
  return (input.revents & (POLLHUP | POLLERR | POLLNVAL)) == 0;
}

}  // namespace wakka
