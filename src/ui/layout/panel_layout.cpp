// The panel beside or below a board: what a lesson says, and the readouts of overlays.
#include <utility>

#include "ui/layout/sheet.hpp"

namespace wakka {
namespace {

class PanelFlow {
 public:
  /// With `draws` off it only measures.
  PanelFlow(Sheet& sheet, Rect area, bool draws) : sheet_(sheet), area_(area), draws_(draws), y_(area.y) {}

  /// Returns the height of it all.
  int run() {
    const Page& page = sheet_.page;
    if (!page[block::speech].empty()) speech();
    for (const auto& [readout, wraps] : page[block::panel]) {
      if (wraps || column_ == columns_) end_row();
      if (wraps) {
        prose(readout.label, sheet_.small, chrome::ink(readout.ink, page));
      } else {
        line(readout);
      }
    }
    end_row();
    return y_ - area_.y;
  }

 private:
  void end_row() { y_ += std::exchange(tallest_, column_ = 0); }

  void speech() {
    const bool is_roomy = area_.height > sheet_.points(500);
    const bool has_few_readouts = std::ranges::count(sheet_.page[block::panel], false, &PanelLine::wraps) <= 2;
    const Lettering lettering = is_roomy || (!sheet_.landscape() && has_few_readouts) ? sheet_.body : sheet_.small;
    if (is_roomy) y_ += area_.height / 8;
    // Always at least this much, so that the readouts stay put.
    const int least = y_ + (sheet_.landscape() ? 7 : 4) * lettering.height() + gap_;
    if (sheet_.page.has(block::stars)) {
      const int height = sheet_.points(26);
      if (draws_) sheet_.stars({area_.x, y_, 3 * height, height}, sheet_.page[block::stars].won);
      y_ += height;
    }
    prose(sheet_.page[block::speech], lettering, chrome::text);
    y_ = std::max(y_, least);
  }

  void prose(const std::string& words, Lettering lettering, Colour colour) {
    if (draws_) sheet_.paragraph({area_.x, y_, area_.width, 0}, words, lettering, colour);
    y_ += sheet_.height_of(words, lettering, area_.width) + gap_;
  }

  void line(const Readout& readout) {
    const Lettering lettering = sheet_.small;
    const int pitch = (area_.width + 3 * gap_) / columns_;
    const Rect label{area_.x + pitch * column_++, y_, pitch - 3 * gap_, lettering.height()};
    const bool takes_two_lines = sheet_.measure(readout.label + ' ' + readout.value, lettering) > label.width;
    const Rect value{label.x, takes_two_lines ? label.bottom() : y_, label.width, label.height};
    const Rect bar{label.x, value.bottom(), label.width, readout.enlarged ? label.width / readout.length() : gap_};
    tallest_ = std::max(tallest_, (readout.parts.empty() ? value.bottom() : bar.bottom() + gap_) - y_);
    if (!draws_) return;
    if (readout.enlarged) {
      squares(bar, readout);
    } else {
      sheet_.bar(bar, readout);
    }
    sheet_.text(value, readout.value, lettering, chrome::text, Align::right);
    sheet_.text(label, readout.label, lettering, chrome::ink(readout.ink, sheet_.page));
  }

  void squares(Rect area, const Readout& readout) {
    int unit = 0;
    for (const auto [length, ink] : readout.parts) {
      for (const int end = unit + length; unit < end; ++unit) {
        const Rect square = grid_cell(area, readout.length(), 1, unit).grown(-sheet_.points(1));
        const bool is_it = readout.needle == unit;
        sheet_.box(square, blend(chrome::paper, chrome::ink(ink, sheet_.page), is_it ? 100 : 55));
        if (is_it) sheet_.box(square.grown(-square.width / 4), chrome::paper, sheet_.points(2));
      }
    }
  }

  Sheet& sheet_;
  Rect area_;
  bool draws_;
  int y_;
  int gap_ = sheet_.points(4);
  int columns_ = sheet_.landscape() && area_.height > area_.width ? 1 : std::max(area_.width / sheet_.points(170), 1);
  int column_ = 0;
  int tallest_ = 0;
};

}  // namespace

void lay_out_panel(Sheet& sheet, Rect area) {
  const int gap = sheet.points(4);
  area = {area.x + gap, area.y + gap / 2, area.width - 2 * gap, area.height - gap / 2};
  area.y = sheet.scroll(area, PanelFlow(sheet, area, false).run());
  PanelFlow(sheet, area, true).run();
  sheet.clip = sheet.whole;
}

}  // namespace wakka
