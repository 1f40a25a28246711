#include "view/cells/page_cells.hpp"

#include "core/text.hpp"
#include "view/cells/figures.hpp"
#include "view/cells/scene_cells.hpp"

namespace wakka::cells {
namespace {

constexpr int panel_columns = 24;

class PageDrawing {
 public:
  PageDrawing(CellBuffer& buffer, const Page& page) : buffer_(buffer), page_(page), free_(buffer.bounds()) {}

  Hotspots draw() {
    buffer_.fill(free_, chrome::paper);
    hints();
    if (page_.progress_permille) progress(*page_.progress_permille);
    if (!page_.status.empty()) buffer_.write(take_line().middle(), page_.status, chrome::text, Align::centre);
    const Rect body = free_;
    if (!page_.panel.empty()) panel();
    if (page_.scene) hotspots_.camera = draw_scene(buffer_, free_, *page_.scene, page_.accessibility);
    if (page_.has_menu()) menu(body);
    toast(body);
    return hotspots_;
  }

 private:
  Rect take_line() { return {0, --free_.height, free_.width, 1}; }

  void hints() {
    std::vector<std::vector<Hint>> lines(1);
    std::vector<int> widths(1);
    for (const Hint& hint : page_.hints) {
      const int width = width_of(key_label(hint.key) + hint.label) + 3;
      if (widths.back() + width > free_.width + 2) {
        lines.emplace_back();
        widths.push_back(0);
      }
      lines.back().push_back(hint);
      widths.back() += width;
    }
    for (; !lines.empty(); lines.pop_back(), widths.pop_back()) {
      Pixel pen{(free_.width - widths.back() + 2) / 2, take_line().y};
      for (const auto& [key, label] : lines.back()) {
        const int width = width_of(key_label(key) + label) + 1;
        buffer_.write(pen, key_label(key), chrome::accent);
        buffer_.write(pen + Pixel{width, 0}, label, chrome::dim, Align::right);
        hotspots_.areas.push_back({{pen.x, pen.y, width, 1}, {.key = key}});
        pen = pen.moved(Direction::right, width + 2);
      }
    }
  }

  void bar(Rect line, const Readout& readout) {
    int total = 0;
    for (const Readout::Part& part : readout.parts) total += part.length;
    int done = 0;
    for (const auto [length, ink] : readout.parts) {
      for (int x = done * line.width / std::max(total, 1); x < line.width; ++x) {
        buffer_.put({line.x + x, line.y},
                    ink == Ink::faint || ink == Ink::bad ? buffer_.either(U'─', '-') : buffer_.either(U'━', '='),
                    chrome::ink(ink, page_));
      }
      done += length;
    }
    if (readout.needle)
      buffer_.put({line.x + std::min(*readout.needle * line.width / std::max(total, 1), line.width - 1), line.y}, '|',
                  chrome::text);
  }

  void progress(int permille) {
    hotspots_.progress = take_line();
    bar(hotspots_.progress, {.parts = {{permille, Ink::cool}, {1000 - permille, Ink::faint}}, .needle = permille});
  }

  void panel() {
    free_.width -= panel_columns;
    Rect line{free_.right() + 1, 0, panel_columns - 1, 1};
    buffer_.clip({line.x, 0, line.width, free_.height});
    for (const auto& [readout, key, wraps] : fit_panel(page_.panel, line.width, free_.height - 1)) {
      buffer_.write(line.corner(), readout.label, chrome::ink(readout.ink, page_));
      buffer_.write({line.right(), line.y}, readout.value, chrome::text, Align::right);
      if (!key.empty() && line.y < free_.height) hotspots_.areas.push_back({line, {.key = key}});
      ++line.y;
      if (!readout.needle) continue;
      bar(line, readout);
      ++line.y;
    }
    buffer_.clip(buffer_.bounds());
  }

  void row(Rect line, int number) {
    const Row& entry = page_.rows[static_cast<std::size_t>(number)];
    const bool selected = number == page_.selected;
    const std::string value = entry.adjustable ? concat("< ", entry.value, " >") : entry.value;
    buffer_.fill(line, selected ? chrome::raised : chrome::paper, selected);
    buffer_.clip(line);
    buffer_.write(line.corner(),
                  concat(selected ? "> " : "  ", entry.icon_theme.empty() ? entry.label : upper_case(entry.label)),
                  selected ? chrome::accent : chrome::text);
    if (!value.empty())
      buffer_.write({line.right(), line.y}, concat(' ', value, ' '), selected ? chrome::text : chrome::dim,
                    Align::right);
    buffer_.clip(buffer_.bounds());
    if (entry.adjustable)
      hotspots_.areas.push_back({{line.right() - width_of(value) - 2, line.y, 3, 1}, {.row = number, .side = -1}});
    hotspots_.areas.push_back({line, {.row = number}});
  }

  void menu(Rect area) {
    const int width = std::min(area.width, 48);
    std::vector<std::string> notes;
    for (const std::string& note : page_.notes) {
      for (std::string& line : wrap_words(note, width - 4)) notes.push_back(std::move(line));
    }
    if (!page_.notes.empty()) notes.resize(std::max<std::size_t>(notes.size(), 2));
    const int count = static_cast<int>(page_.rows.size());
    const int head = page_.logo ? heading_rows + 1 : 2;
    const int foot = static_cast<int>(notes.size()) + 2;
    const int room = std::min(count, std::max(area.height - head - foot, 1));
    const Rect box{(area.width - width) / 2, std::max((area.height - head - room - foot) / 2, 0), width,
                   head + room + foot};
    hotspots_.camera = {};
    buffer_.fill(box, chrome::paper);
    if (page_.logo) {
      draw_heading(buffer_, {box.middle().x, box.y}, "WAKKA", chrome::accent);
    } else {
      buffer_.frame(box, chrome::edge);
      buffer_.write({box.middle().x, box.y}, concat(' ', page_.title, ' '), chrome::accent, Align::centre);
    }
    const int first = first_row_shown(count, page_.selected, room);
    for (int shown = 0; shown < room; ++shown) row({box.x + 2, box.y + head + shown, width - 4, 1}, first + shown);
    Pixel pen{box.middle().x, box.y + head + room};
    if (first + room < count) buffer_.write(pen, "...", chrome::dim, Align::centre);
    for (const std::string& note : notes)
      buffer_.write(pen = pen.moved(Direction::down), note, chrome::dim, Align::centre);
  }

  void toast(Rect area) {
    const std::vector<std::string> lines = wrap_words(page_.toast, area.width - 4);
    int y = area.bottom() - static_cast<int>(lines.size());
    for (const std::string& line : lines) {
      buffer_.fill({area.middle().x - width_of(line) / 2 - 1, y, width_of(line) + 2, 1}, chrome::raised, true);
      buffer_.write({area.middle().x, y++}, line, chrome::text, Align::centre);
    }
  }

  CellBuffer& buffer_;
  const Page& page_;
  Rect free_;
  Hotspots hotspots_;
};

}  // namespace

Hotspots draw_page(CellBuffer& buffer, const Page& page) {
  const Rect all = buffer.bounds();
  if (!is_too_small({all.width, all.height})) return PageDrawing(buffer, page).draw();
  buffer.fill(all, chrome::paper);
  Pixel pen;
  for (const std::string& line : wrap_words(concat("Terminal too small. Wakka is paused until it has ",
                                                   smallest_terminal.width, 'x', smallest_terminal.height, '.'),
                                            all.width)) {
    buffer.write(pen, line, chrome::text);
    ++pen.y;
  }
  return {};
}

}  // namespace wakka::cells
