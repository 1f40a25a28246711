#include "media/pictures.hpp"

#include <gif_lib.h>
#include <png.h>

#include <algorithm>
#include <map>
#include <utility>

#include "core/error.hpp"

namespace wakka {
namespace {

Rect changed_area(const Image& before, const Image& after) {
  if (before.width() == 0) return {0, 0, after.width(), after.height()};
  Tile least{after.width(), after.height()};
  Tile most;
  after.for_each_tile([&](Tile at) {
    if (before[at] == after[at]) return;
    least = {std::min(least.x, at.x), std::min(least.y, at.y)};
    most = {std::max(most.x, at.x), std::max(most.y, at.y)};
  });
  return least.x > most.x ? Rect{0, 0, 1, 1} : Rect{least.x, least.y, most.x - least.x + 1, most.y - least.y + 1};
}

struct IndexedFrame {
  std::vector<GifColorType> colours{{0, 0, 0}};  ///< The first is clear: such a pixel stays as it was.
  std::vector<GifPixelType> pixels;
};

/// Drops low bits of colour until 256 are enough, which is hardly ever needed.
IndexedFrame index_colours(const Image& before, const Image& after, Rect area) {
  for (std::uint8_t mask = 0xFF;; mask = static_cast<std::uint8_t>(mask << 1U)) {
    IndexedFrame frame;
    std::map<std::array<GifByteType, 3>, std::size_t> places;
    for (int pixel = 0; pixel < area.width * area.height; ++pixel) {
      const Tile at{area.x + pixel % area.width, area.y + pixel / area.width};
      std::size_t place = 0;
      if (before.width() == 0 || before[at] != after[at]) {
        std::array<GifByteType, 3> parts{after[at].red, after[at].green, after[at].blue};
        for (GifByteType& part : parts) part &= mask;
        place = places.try_emplace(parts, frame.colours.size()).first->second;
        if (place == frame.colours.size()) frame.colours.push_back({parts[0], parts[1], parts[2]});
      }
      frame.pixels.push_back(static_cast<GifPixelType>(place));
    }
    if (frame.colours.size() > 256) continue;
    frame.colours.resize(std::bit_ceil(std::max<std::size_t>(frame.colours.size(), 4)));
    return frame;
  }
}

}  // namespace

std::string encode_png(const Image& image) {
  png_image png{.version = PNG_IMAGE_VERSION,
                .width = static_cast<png_uint_32>(image.width()),
                .height = static_cast<png_uint_32>(image.height()),
                .format = PNG_FORMAT_RGB};
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
  std::string bytes(size, '\0');
  if (png_image_write_to_memory(&png, bytes.data(), &size, 0, &image[{}], 0, nullptr) == 0)
    throw Error("cannot make a PNG: ", png.message);
  bytes.resize(size);
  return bytes;
}

Image enlarged(const Image& image, int zoom) {
  Image large(image.width() * zoom, image.height() * zoom);
  canvas_of(large).copy(image, {}, zoom);
  return large;
}

GifWriter::GifWriter(const FileWriter& file, Size size)
    : file_(file),
      gif_(EGifOpen(
          &unwritten_,
          [](GifFileType* gif, const GifByteType* bytes, int count) {
            static_cast<std::string*>(gif->UserData)->append(bytes, bytes + count);
            return count;
          },
          nullptr)) {
  if (gif_ == nullptr) throw std::bad_alloc();
  EGifSetGifVersion(gif_, true);
  check(EGifPutScreenDesc(gif_, size.width, size.height, 8, 0, nullptr));
  constexpr std::array<GifByteType, 3> loop_for_ever{1, 0, 0};
  check(EGifPutExtensionLeader(gif_, APPLICATION_EXT_FUNC_CODE));
  check(EGifPutExtensionBlock(gif_, 11, "NETSCAPE2.0"));
  check(EGifPutExtensionBlock(gif_, 3, loop_for_ever.data()));
  check(EGifPutExtensionTrailer(gif_));
}

GifWriter::~GifWriter() {
  if (gif_ != nullptr) EGifCloseFile(gif_, nullptr);
}

void GifWriter::check(int status) const {
  if (status != GIF_OK) throw Error("cannot make a GIF: ", GifErrorString(gif_->Error));
}

void GifWriter::add(const Image& frame, int centiseconds) {
  const Rect area = changed_area(last_, frame);
  IndexedFrame indexed = index_colours(last_, frame, area);
  const GraphicsControlBlock control{DISPOSE_DO_NOT, false, centiseconds, 0};
  std::array<GifByteType, 4> extension{};
  EGifGCBToExtension(&control, extension.data());
  check(EGifPutExtension(gif_, GRAPHICS_EXT_FUNC_CODE, 4, extension.data()));
  const ColorMapObject colours{static_cast<int>(indexed.colours.size()), std::countr_zero(indexed.colours.size()),
                               false, indexed.colours.data()};
  check(EGifPutImageDesc(gif_, area.x, area.y, area.width, area.height, false, &colours));
  check(EGifPutLine(gif_, indexed.pixels.data(), static_cast<int>(indexed.pixels.size())));
  file_.write(std::exchange(unwritten_, {}));
  last_ = frame;
}

void GifWriter::finish() {
  EGifCloseFile(std::exchange(gif_, nullptr), nullptr);
  file_.write(unwritten_);
}

}  // namespace wakka
