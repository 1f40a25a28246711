#pragma once

#include <functional>
#include <map>
#include <tuple>

#include "ui/layout/layout.hpp"
#include "ui/pixels/frame.hpp"

namespace wakka {

/// How much of each pixel is inked, from 0 to 255.
using Coverage = Grid<std::uint8_t>;

struct LineMetrics {
  int font_size;
  int baseline;
  int height;
};

/// Draws a line in the system's fonts, which have every script. The result is `height` high.
using SystemFont = std::function<Coverage(const std::string& text, LineMetrics metrics)>;

/// Makes sprites of text and icons at any size. A line is in our own letters if we have them all, or else in the
/// system's.
class Typesetter {
 public:
  explicit Typesetter(SystemFont system_font) : system_font_(std::move(system_font)) {}

  /// Otherwise it would have question marks.
  bool can_set(const std::string& text) const;
  int width_of(const std::string& text, Lettering lettering);
  std::shared_ptr<const Sprite> line(const std::string& text, Lettering lettering, Colour colour);
  std::shared_ptr<const Sprite> icon(std::string_view name, int side, Colour colour);

 private:
  using Key = std::tuple<std::string, Lettering, int>;

  bool needs_system_font(const std::string& text) const;
  Coverage coverage(const std::string& text, Lettering lettering) const;
  template <class Make>
  std::shared_ptr<const Sprite> kept(Key key, Colour colour, Make make);

  SystemFont system_font_;
  std::map<Key, std::shared_ptr<const Sprite>> sprites_;
  std::map<std::pair<std::string, Lettering>, int> widths_;
};

}  // namespace wakka
