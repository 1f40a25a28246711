#include "ui/cells/menu_cells.hpp"

#include "core/message.hpp"
#include "core/unicode.hpp"
#include "ui/cells/chart_cells.hpp"
#include "view/cells/map_cells.hpp"
#include "view/cells/scene_cells.hpp"

namespace wakka::cells {
namespace {

class MenuDrawing {
 public:
  MenuDrawing(CellBuffer& buffer, const Page& page, Hotspots& hotspots)
      : buffer_(buffer), page_(page), hotspots_(hotspots) {}

  /// In the middle of `area`, and no wider than `width`.
  void draw(Rect area, int width) {
    width_ = std::min(area.width, width) - 4;
    const std::vector<Line> head = lines_above();
    const std::vector<Line> list = lines_of_rows();
    const std::vector<Line> foot = lines_below();
    const int fixed = static_cast<int>(head.size() + foot.size()) + 2;
    const int count = static_cast<int>(list.size());
    const int room = std::min(count, std::max(area.height - fixed, 3));
    const Rect box{area.x + (area.width - width_ - 4) / 2, area.y + std::max((area.height - fixed - room) / 2, 0),
                   width_ + 4, std::min(fixed + room, area.height)};
    buffer_.fill(box, chrome::paper);
    if (page_.kind != PageKind::home) buffer_.frame(box, chrome::edge);
    buffer_.clip({box.x + 1, box.y, box.width - 2, box.height});
    if (!page_[block::title].text.empty())
      buffer_.write({box.middle().x, box.y}, concat(' ', page_[block::title].text, ' '), chrome::accent, Align::centre);

    const auto selected = std::ranges::find(list, page_.selected(), &Line::row) - list.begin();
    const int first = std::max(0, std::min(static_cast<int>(selected) - room / (is_reading() ? 4 : 2), count - room));
    if (first + room < count)
      buffer_.write({box.right() - 3, box.bottom() - 1}, concat(' ', tr("more"), ' '), chrome::dim, Align::right);
    Rect place{box.x + 2, box.y + 1, width_, 1};
    buffer_.clip({place.x, place.y, width_, box.height - 2});
    if (!page_[block::tabs].empty()) tabs(place);
    for (const std::span<const Line> lines :
         {std::span(head), std::span(list).subspan(static_cast<std::size_t>(first), static_cast<std::size_t>(room)),
          std::span(foot)}) {
      for (const Line& line : lines) {
        write(place, line);
        ++place.y;
      }
    }
    buffer_.clip(buffer_.bounds());
  }

  bool is_reading() const { return std::ranges::any_of(page_[block::rows].all, &Row::only_text); }

 private:
  struct Line {
    std::string left;
    std::string right;
    Colour ink = chrome::dim;
    int row = -1;
    bool centred = false;
    bool is_field = false;
  };

  void add_prose(std::vector<Line>& lines, std::string_view text, Colour ink, bool centred) const {
    for (std::string& line : buffer_.wrap(text, width_))
      lines.push_back({.left = std::move(line), .ink = ink, .centred = centred});
  }

  std::vector<Line> lines_above() const {
    std::vector<Line> lines(page_[block::tabs].empty() ? 0 : 2);
    if (page_.has(block::award))
      add_prose(lines, concat("* ", page_[block::award].words, " *"), chrome::medals[page_[block::award].medal], true);
    add_prose(lines, page_[block::headline], chrome::accent, true);
    if (page_.has(block::stars)) add_prose(lines, stars_text(buffer_, page_[block::stars].won), chrome::accent, true);
    for (const PlayerCard& card : page_[block::players]) {
      lines.push_back({concat(card.lit ? "* " : "  ", card.name, "  ", card.words), card.small_words,
                       chrome::ink(card.ink, page_)});
    }
    for (const auto& [label, value] : page_[block::facts]) {
      lines.push_back({label});
      if (!buffer_.fit_side_by_side(label, value, width_)) lines.emplace_back();
      lines.back().right = value;
    }
    if (page_.has(block::field)) lines.push_back({.is_field = true});
    for (const std::string& paragraph : page_[block::prose]) {
      if (&paragraph != page_[block::prose].data()) lines.emplace_back();
      add_prose(lines, paragraph, chrome::text, false);
    }
    for (const std::string& note : page_[block::notes]) add_prose(lines, note, chrome::dim, true);
    if (lines.size() > (page_[block::tabs].empty() ? 0 : 2) && !page_[block::rows].all.empty()) lines.emplace_back();
    return lines;
  }

  std::vector<Line> lines_of_rows() const {
    std::vector<Line> lines;
    for (int number = 0; number < std::ssize(page_[block::rows].all); ++number) {
      const Row& row = page_[block::rows].all[static_cast<std::size_t>(number)];
      const bool selected = number == page_.selected() && !page_.has_a_lit_button;
      if (row.only_text && number > 0) lines.emplace_back();
      const char* const mark = selected ? "> " : "  ";
      lines.push_back({concat(row.only_text ? "" : mark, row.label),
                       row.adjustable ? concat("< ", row.value, " >") : row.value,
                       selected || row.only_text ? chrome::accent : chrome::text, number});
      if (row.stars) lines.back().right = stars_text(buffer_, *row.stars);
      if (row.only_text) add_prose(lines, row.detail, chrome::text, false);
      if (row.is_primary && &row != &page_[block::rows].all.back()) lines.emplace_back();
    }
    return lines;
  }

  /// The selected row's detail, in as many lines as the longest needs, so that the menu does not jump.
  std::vector<Line> lines_below() const {
    std::vector<Line> lines(1);
    std::size_t most = 0;
    for (const Row& row : page_[block::rows].all)
      most = std::max(most, row.only_text ? 0 : buffer_.wrap(row.detail, width_).size());
    if (most == 0) return {};
    add_prose(lines, page_[block::rows].all[static_cast<std::size_t>(page_.selected())].detail, chrome::dim, true);
    lines.resize(most + 1);
    return lines;
  }

  void tabs(Rect line) {
    const int pitch = line.width / static_cast<int>(page_[block::tabs].size());
    Rect place{line.x, line.y, pitch, 1};
    for (const Button& tab : page_[block::tabs]) {
      buffer_.fill(place, tab.on ? chrome::raised : chrome::paper, tab.on);
      buffer_.write(place.middle(), tab.label, tab.on ? chrome::accent : chrome::dim, Align::centre);
      if (tab.is_lit) draw_lit_button(buffer_, place, tab.label);
      add_hotspot(hotspots_, place, {.press = tab.press()});
      place.x += pitch;
    }
  }

  void field(Rect place) {
    const TextField& typed = page_[block::field];
    const std::string before = typed.text.substr(0, typed.caret);
    buffer_.fill(place, chrome::raised, true);
    const int caret = std::min(place.x + buffer_.width_of(before), place.right() - 1);
    buffer_.write({caret, place.y}, before, chrome::text, Align::right);
    buffer_.write({caret, place.y}, "|", chrome::accent);
    buffer_.write({caret + 1, place.y}, typed.text.substr(typed.caret), chrome::text);
  }

  void write(Rect place, const Line& line) {
    if (line.is_field) field(place);
    const Row* row = line.row < 0 ? nullptr : &page_[block::rows].all[static_cast<std::size_t>(line.row)];
    const bool selected = row != nullptr && line.row == page_.selected() && !row->only_text && !page_.has_a_lit_button;
    if (selected) buffer_.fill(place, chrome::raised, true);
    buffer_.write(line.centred ? place.middle() : place.corner(), line.left, line.ink,
                  line.centred ? Align::centre : Align::left);
    if (!line.right.empty())
      buffer_.write({place.right(), place.y}, ' ' + line.right, selected || row == nullptr ? chrome::text : chrome::dim,
                    Align::right);
    if (row == nullptr || row->only_text || buffer_.at(place.corner()) == nullptr) return;
    if (row->adjustable) {
      add_hotspot(hotspots_, {place.right() - buffer_.width_of(line.right) - 1, place.y, 3, 1},
                  {.press = Press{Command::left}, .row = line.row});
      add_hotspot(hotspots_, {place.right() - 2, place.y, 3, 1}, {.press = Press{Command::right}, .row = line.row});
    }
    add_hotspot(hotspots_, place, {.press = Press{}, .row = line.row});
  }

  CellBuffer& buffer_;
  const Page& page_;
  Hotspots& hotspots_;
  int width_ = 0;
};

/// The selected row's own picture, or else the page's.
const Scene* scene_beside(const Page& page) {
  if (page.kind == PageKind::home) {
    const std::vector<Row>& rows = page[block::rows].all;
    const Row& selected = rows[static_cast<std::size_t>(page.selected())];
    const auto first_card = std::ranges::find_if(rows, [](const Row& row) { return row.picture != nullptr; });
    return (selected.picture ? selected : *first_card).picture.get();
  }
  return page.scene();
}

/// A part of a route could be taken for all of it.
void say_if_cropped(CellBuffer& buffer, Rect stage, Rect maze) {
  if (maze.clipped_to(stage) == maze) return;
  const Rect line{stage.x, stage.bottom() - 1, stage.width, 1};
  buffer.fill(line, chrome::raised, true);
  buffer.write(line.middle(), tr("A larger terminal shows the whole maze"), chrome::text, Align::centre);
}

/// A maze without marks that does not fit is shown as a map.
void draw_picture(CellBuffer& buffer, Rect stage, const Scene& scene, const Page& page, Hotspots& hotspots) {
  const bool is_plain = scene.show.empty() && scene.marks.empty() && !scene.maze->plan().thin_walls;
  if (is_plain && buffer.can_draw_blocks() && !lines_for_whole_maze(scene, {stage.width, stage.height}, Fit::scroll)) {
    draw_map(buffer, stage, scene, page.accessibility);
    return;
  }
  const Camera camera = draw_scene(buffer, stage, scene, page.accessibility).camera;
  if (page[block::board].click == Board::Click::cell) {
    hotspots.board = stage;
    hotspots.camera = camera;
  }
  if (!scene.marks.empty()) say_if_cropped(buffer, stage, camera.maze_rect(*scene.maze));
}

/// A link that is broken over two lines cannot be copied, and that matters more than its QR code.
int width_for(const QrCode& code) { return std::max(static_cast<int>(code.text.size()) + 4, 40); }

/// At the left of `area`, if there is room for all of it beside a menu. Returns what is left.
Rect draw_qr_code(CellBuffer& buffer, Rect area, const QrCode& code) {
  const int least_for_a_menu = width_for(code);
  const int side = static_cast<int>(code.rows.size());
  if (!buffer.can_draw_blocks() || area.height < (side + 1) / 2 || area.width < side + least_for_a_menu) return area;
  Image squares(side, side);
  squares.for_each_tile([&](Tile at) {
    squares[at] = rgb(code.rows[static_cast<std::size_t>(at.y)][static_cast<std::size_t>(at.x)] == '#' ? 0 : 0xffffff);
  });
  const int width = std::max(least_for_a_menu, 60);
  const int left = area.x + std::max((area.width - side - width) / 2, 0);
  buffer.draw_half_blocks({left, area.y + (area.height - (side + 1) / 2) / 2}, squares, chrome::paper);
  return {left + side, area.y, std::min(area.right() - left - side, width), area.height};
}

}  // namespace

void draw_menu(CellBuffer& buffer, Rect area, const Page& page, Hotspots& hotspots) {
  constexpr int side_width = 42;
  constexpr int least_for_a_scene = 38;
  constexpr int home_height = 22;
  MenuDrawing menu(buffer, page, hotspots);
  if (page.kind == PageKind::dialog) {
    if (page.has(block::board)) draw_scene(buffer, area, *page.scene(), page.accessibility, Fit::squeeze);
    menu.draw(area, 48);
    return;
  }
  if (page.has(block::qr_code)) area = draw_qr_code(buffer, area, page[block::qr_code]);
  const Scene* scene = scene_beside(page);
  // Paragraphs need the width more than a picture does.
  if ((scene != nullptr || page.has(block::charts)) && area.width >= side_width + least_for_a_scene &&
      (page[block::prose].empty() || area.width > 100)) {
    const int width =
        page.kind == PageKind::home || scene == nullptr || area.width > 100 ? side_width : side_width - 10;
    const int left = std::max((area.width - width - 72) / 2, 0);
    const Rect stage{left, area.y, area.width - width - 2 * left, area.height};
    scene == nullptr ? draw_charts(buffer, stage, page[block::charts])
                     : draw_picture(buffer, stage, *scene, page, hotspots);
    area = {stage.right(), area.y, width, area.height};
  }
  if (page.kind == PageKind::home && area.height >= home_height) {
    const int top = area.y + (area.height - home_height) / 2;
    buffer.clip(area);
    draw_heading(buffer, {area.middle().x, top}, "WAKKA", chrome::accent);
    area = {area.x, top + heading_rows, area.width, home_height - heading_rows};
    buffer.clip(buffer.bounds());
  }
  menu.draw(area, menu.is_reading() ? 80 : std::max(width_for(page[block::qr_code]), 60));
}

std::string stars_text(const CellBuffer& buffer, int count) {
  std::string text;
  for (int star = 0; star < most_stars; ++star)
    append_utf8(text, star < count ? buffer.either(U'★', '*') : buffer.either(U'☆', '-'));
  return text;
}

}  // namespace wakka::cells
