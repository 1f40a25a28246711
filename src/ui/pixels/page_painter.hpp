#pragma once

#include <deque>

#include "ui/pixels/typesetter.hpp"
#include "view/pixels/scene_painter.hpp"

namespace wakka {

/// Turns layouts into frames. It keeps what it has painted, so use one painter for many frames.
class PagePainter {
 public:
  explicit PagePainter(SystemFont system_font = {}) : typesetter_(std::move(system_font)) {}

  /// For `lay_out`.
  Measure measure() {
    return [this](const std::string& text, Lettering lettering) { return typesetter_.width_of(text, lettering); };
  }

  Frame paint(const Layout& layout, Accessibility accessibility);

 private:
  struct LiveBoard {
    ScenePainter painter;
    std::shared_ptr<Sprite> sprite = std::make_shared<Sprite>();
  };
  struct StillBoard {
    std::shared_ptr<const Scene> scene;
    Size size;
    std::shared_ptr<Sprite> sprite;
  };

  Patch paint_board(const Layout::Element& element, const Layout::Picture& board, Accessibility accessibility);
  Patch paint_caption(const Layout::Element& element, Rect part, const Caption& caption);

  Typesetter typesetter_;
  std::deque<LiveBoard> live_boards_;
  std::size_t live_boards_used_ = 0;
  std::vector<StillBoard> still_boards_;
  Image image_;
  std::vector<Caption> captions_;  ///< Of the board that was painted last.
};

}  // namespace wakka
