#include "ui/cells/page_cells.hpp"

#include "core/message.hpp"
#include "ui/cells/calendar_cells.hpp"
#include "ui/cells/menu_cells.hpp"
#include "ui/page/confetti.hpp"
#include "view/cells/scene_cells.hpp"

namespace wakka::cells {
namespace {

constexpr int panel_columns = 24;

class PageDrawing {
 public:
  PageDrawing(CellBuffer& buffer, const Page& page) : buffer_(buffer), page_(page), free_(buffer.bounds()) {}

  Hotspots draw() {
    buffer_.fill(free_, chrome::paper);
    if (page_.has(block::announcement)) announcement();
    // The maze needs every line, so words share that of the hints if they can.
    const std::string& words = page_[block::status].empty() ? page_[block::caption] : page_[block::status];
    const bool is_shared = hints(page_.has(block::seek_bar) ? "" : words);
    if (page_.has(block::seek_bar)) progress(page_[block::seek_bar].permille);
    if (!page_[block::status].empty() && !is_shared) write_below(page_[block::status]);
    if (!page_[block::caption].empty() && !(is_shared && page_[block::status].empty())) {
      const std::vector<std::string> lines = buffer_.wrap(page_[block::caption], free_.width);
      std::for_each(lines.rbegin(), lines.rend(), [this](const std::string& line) { write_below(line); });
    }
    const Rect body = free_;
    if (page_.kind == PageKind::calendar) {
      draw_calendar(buffer_, body, page_, hotspots_);
    } else if (page_.has_menu()) {
      draw_menu(buffer_, body, page_, hotspots_);
    } else if (page_.has(block::board)) {
      const bool has_a_panel =
          !page_[block::panel].empty() || !page_[block::tools].empty() || !page_[block::speech].empty();
      if (has_a_panel) panel();
      MazeView view =
          draw_scene(buffer_, free_, *page_.scene(), page_.accessibility, has_a_panel ? Fit::scroll : Fit::squeeze);
      hotspots_.camera = view.camera;
      hotspots_.first_rows = std::move(view.first_rows);
      hotspots_.board = free_;
      message(page_[block::prompt], {free_.x, free_.y, free_.width, free_.height / 3});
    }
    if (page_.confetti) confetti(*page_.confetti);
    toast();
    return hotspots_;
  }

 private:
  Rect take_line() { return {0, --free_.height, free_.width, 1}; }
  void write_below(const std::string& line) { buffer_.write(take_line().middle(), line, chrome::text, Align::centre); }

  /// On the last lines, of which there are always two at least, so that the maze stays put.
  void announcement() {
    std::vector<std::string> lines = buffer_.wrap(page_[block::announcement].text, free_.width);
    lines.resize(std::clamp<std::size_t>(lines.size(), 2, static_cast<std::size_t>(free_.height / 2)));
    std::for_each(lines.rbegin(), lines.rend(),
                  [this](const std::string& line) { buffer_.write(take_line().corner(), line, chrome::text); });
    buffer_.cursor = Pixel{0, free_.height};
  }

  int width_of(const Button& button) const {
    return buffer_.width_of(button.label) + (button.key.empty() ? 0 : buffer_.width_of(button.key) + 1);
  }

  void button(Pixel pen, const Button& shown, Colour ink) {
    const int width = width_of(shown);
    buffer_.write(pen, shown.key, chrome::accent);
    buffer_.write(pen + Pixel{width, 0}, shown.label, ink, Align::right);
    if (shown.is_lit) draw_lit_button(buffer_, {pen.x, pen.y, width, 1}, shown.label);
    if (shown.command != Command::steer) add_hotspot(hotspots_, {pen.x, pen.y, width, 1}, {.press = shown.press()});
  }

  /// Returns whether `words` had room before them.
  bool hints(const std::string& words) {
    std::vector<std::vector<Button>> lines(1);
    std::vector<int> widths(1);
    for (const Button& hint : page_[block::hints]) {
      if (widths.back() + width_of(hint) > free_.width) {
        lines.emplace_back();
        widths.push_back(0);
      }
      lines.back().push_back(hint);
      widths.back() += width_of(hint) + 2;
    }
    const int taken = buffer_.width_of(words) + 4;
    const bool has_room = !words.empty() && lines.size() == 1 && taken + widths.back() - 2 <= free_.width;
    if (has_room) buffer_.write({1, free_.height - 1}, words, chrome::text);
    for (; !lines.empty(); lines.pop_back(), widths.pop_back()) {
      Pixel pen{std::max((free_.width - widths.back() + 2) / 2, has_room ? taken : 0), take_line().y};
      for (const Button& hint : lines.back()) {
        button(pen, hint, chrome::dim);
        pen = pen.moved(Direction::right, width_of(hint) + 2);
      }
    }
    return has_room;
  }

  void bar(Rect line, const Readout& readout) {
    const int total = readout.length();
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

  void squares(Rect line, const Readout& readout) {
    int unit = 0;
    for (const auto [length, ink] : readout.parts) {
      for (const int end = unit + length; unit < end; ++unit) {
        const Rect square{line.x + 3 * unit, line.y, 2, 1};
        buffer_.fill(square, chrome::ink(ink, page_), true);
        const char* plain = length == 1 ? "||" : "[]";
        buffer_.write(square.corner(), readout.needle == unit ? "##" : plain, chrome::paper);
      }
    }
  }

  void progress(int permille) {
    hotspots_.progress = take_line();
    bar(hotspots_.progress, {.parts = {{permille, Ink::cool}, {1000 - permille, Ink::faint}}, .needle = permille});
    const Rect line = hotspots_.progress;
    const auto column_of = [&](int place) { return std::min(place * line.width / 1000, line.width - 1); };
    // So many levels would hide the bar.
    const bool marks_levels =
        std::ranges::count(page_[block::seek_bar].marks, false, &BarMark::is_a_death) < line.width / 3;
    for (const auto [at, is_a_death] : page_[block::seek_bar].marks) {
      if (column_of(at) != column_of(permille) && (is_a_death || marks_levels))
        buffer_.put({line.x + column_of(at), line.y}, is_a_death ? 'x' : 'L',
                    chrome::ink(is_a_death ? Ink::bad : Ink::good, page_));
    }
  }

  /// A maze that has the height for being drawn twice as large keeps the width for it too.
  int room_wanted_by(const Scene& scene) const {
    constexpr int usual = 56;
    const Size maze = scene.maze ? maze_size(scene) : Size{};
    return std::max(2 * maze.height < free_.height ? 2 * maze.width : maze.width, usual);
  }

  /// Two to a line where they fit, to leave room for what they show. Returns the line after them.
  int tools(Rect line) {
    const int half = line.width / 2;
    bool follows = false;
    for (const Button& tool : page_[block::tools]) {
      const bool shares = follows && width_of(tool) <= half;
      const Pixel pen = shares ? Pixel{line.right() - half, line.y - 1} : Pixel{line.x, line.y++};
      if (tool.on) buffer_.fill({pen.x, pen.y, width_of(tool), 1}, chrome::raised, true);
      if (pen.y < free_.height) button(pen, tool, tool.on ? chrome::accent : chrome::text);
      follows = !shares && width_of(tool) < line.width - half;
    }
    return line.y;
  }

  void panel() {
    constexpr int widest = 40;
    const int for_the_maze = room_wanted_by(*page_.scene());
    const int columns = std::clamp(free_.width - for_the_maze, panel_columns, widest);
    free_.width -= columns;
    Rect line{free_.right() + 1, 0, columns - 1, 1};
    buffer_.clip({line.x, 0, line.width, free_.height});
    line.y = tools(line);
    if (page_.has(block::stars))
      buffer_.write({line.x, line.y++}, stars_text(buffer_, page_[block::stars].won), chrome::accent);
    for (const std::string& text : buffer_.wrap(page_[block::speech], line.width))
      buffer_.write({line.x, line.y++}, text, chrome::text);
    line.y += line.y == 0 ? 0 : 1;
    for (const auto& [readout, wraps] : page_[block::panel]) {
      const Colour ink = chrome::ink(readout.ink, page_);
      for (const std::string& text : wraps ? buffer_.wrap(readout.label, line.width) : std::vector{readout.label}) {
        buffer_.write(line.corner(), text, ink);
        if (!buffer_.fit_side_by_side(text, readout.value, line.width)) ++line.y;
        buffer_.write({line.right(), line.y++}, readout.value, chrome::text, Align::right);
      }
      if (!readout.needle && !readout.enlarged) continue;
      if (readout.enlarged) {
        squares(line, readout);
      } else {
        bar(line, readout);
      }
      ++line.y;
    }
    if (line.y > free_.height) {
      buffer_.fill({line.x, free_.height - 1, line.width, 1}, chrome::paper);
      buffer_.write({line.x, free_.height - 1}, tr("(more than fits here)"), chrome::dim);
    }
    buffer_.clip(buffer_.bounds());
  }

  /// It falls behind the words.
  void confetti(Micros time) {
    const Rect all = buffer_.bounds();
    for (const auto [x, y, ink] : confetti_at(time)) {
      const Pixel place{all.width * x / 1000, all.height * y / 1000};
      const auto is_blank = [&](int across) {
        const Glyph* glyph = buffer_.at(place + Pixel{across, 0});
        return glyph != nullptr && glyph->character == ' ';
      };
      if (is_blank(-1) && is_blank(0) && is_blank(1)) buffer_.put(place, '*', chrome::ink(ink, page_));
    }
  }

  /// It takes the place of the hints, and only where those are too few lines does it cover any of the maze.
  void toast() {
    Rect all = buffer_.bounds();
    if (buffer_.cursor) all.height = buffer_.cursor->y;
    const int lines = static_cast<int>(buffer_.wrap(page_[block::toast], all.width - 4).size());
    buffer_.fill({0, all.height - lines, all.width, lines}, chrome::paper);
    message(page_[block::toast], all);
  }

  void message(const std::string& text, Rect area) {
    const std::vector<std::string> lines = buffer_.wrap(text, area.width - 4);
    int y = area.bottom() - static_cast<int>(lines.size());
    for (const std::string& line : lines) {
      const int width = buffer_.width_of(line);
      buffer_.fill({area.middle().x - width / 2 - 1, y, width + 2, 1}, chrome::raised, true);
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
  for (const std::string& line : buffer.wrap(tr("Terminal too small. Wakka is paused until it has {0}x{1}.",
                                                smallest_terminal.width, smallest_terminal.height),
                                             all.width)) {
    buffer.write(pen, line, chrome::text);
    ++pen.y;
  }
  return {};
}

}  // namespace wakka::cells
