#pragma once

#include "platform/files.hpp"
#include "view/canvas.hpp"

struct GifFileType;

namespace wakka {

std::string encode_png(const Image& image);

Image enlarged(const Image& image, int zoom);

/// Writes an animated GIF that loops. Each frame stores only the rectangle that changed.
class GifWriter {
 public:
  GifWriter(const FileWriter& file, Size size);
  GifWriter(const GifWriter&) = delete;
  GifWriter& operator=(const GifWriter&) = delete;
  ~GifWriter();

  void add(const Image& frame, int centiseconds);
  void finish();

 private:
  void check(int status) const;

  const FileWriter& file_;
  std::string unwritten_;
  GifFileType* gif_;
  Image last_;
};

}  // namespace wakka
