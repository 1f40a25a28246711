#include "media/trace_file.hpp"

#include <zlib.h>

#include <cerrno>
#include <memory>

#include "core/error.hpp"
#include "platform/descriptors.hpp"

namespace wakka {
namespace {

std::string source_name(const Path& path) { return path == "-" ? "standard input" : display_name(path); }

}  // namespace

void read_maybe_gzipped(const Path& path, const std::function<void(std::string_view)>& take) {
  const int descriptor = path == "-" ? 0 : open_descriptor(path, OpenMode::read);
  const std::unique_ptr<gzFile_s, decltype(&gzclose)> file(gzdopen(descriptor, "rb"), gzclose);
  int status = file ? Z_OK : Z_ERRNO;
  std::string block(65536, '\0');
  while (status == Z_OK) {
    const int count = gzread(file.get(), block.data(), static_cast<unsigned>(block.size()));
    gzerror(file.get(), &status);
    if (count <= 0) break;
    take({block.data(), static_cast<std::size_t>(count)});
  }
  if (status == Z_ERRNO) throw Error(source_name(path), ": cannot read: ", std::generic_category().message(errno));
  if (status != Z_OK)
    throw Error(source_name(path), ": the compressed data is ", status == Z_BUF_ERROR ? "cut short" : "damaged");
}

TraceInput read_trace_file(const Path& path) {
  TraceReader reader(source_name(path));
  read_maybe_gzipped(path, [&](std::string_view bytes) { reader.feed(bytes); });
  return reader.finish();
}

}  // namespace wakka
