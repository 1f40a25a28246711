// Walls are lines between the nodes of a lattice: the maze's own cells, or with thin walls its cells, sides and
// corners.

#include "view/cells/maze_cells.hpp"

#include <cmath>

#include "core/message.hpp"
#include "core/random.hpp"
#include "core/text.hpp"
#include "view/cells/figures.hpp"
#include "view/panes.hpp"

namespace wakka::cells {
namespace {

bool drawn_thin(const Scene& scene) { return scene.maze->plan().thin_walls; }

/// The corners of the cells that have numbers in them.
std::vector<Spot> numbered_corners(const Scene& scene) {
  std::vector<Spot> corners;
  for (const Mark& mark : scene.marks) {
    if (mark.shape == Mark::Shape::number && std::ranges::count(corners, mark.to) == 0) corners.push_back(mark.to);
  }
  return corners;
}

Grid<char> wall_lattice(const Scene& scene, const RowLines& lines) {
  const Maze& maze = *scene.maze;
  const bool thin = drawn_thin(scene);
  Grid<char> walls(thin ? 2 * maze.width() + 1 : maze.width(), thin ? 2 * maze.height() + 1 : lines.count(), 1);
  maze.for_each_tile([&](Tile tile) {
    const Tile above = tile.moved(Direction::up);
    const bool intact = scene.intact_maze && tile.x < scene.garbage_column;
    if (intact ? !scene.intact_maze->contains(above) || scene.intact_maze->solid(above) : maze.solid(tile)) return;
    const Tile node = thin ? Tile{2 * tile.x + 1, 2 * tile.y + 1} : Tile{tile.x, lines.line_of(tile.y)};
    walls[node] = 0;
    for (const Direction way : all_directions) {
      if (thin && maze.ghost_exits(tile).has(way)) walls[node.moved(way)] = 0;
    }
  });
  return walls;
}

/// A line joins two wall nodes only where it borders open space, which leaves thick walls as outlines.
Directions lines_from(const Grid<char>& walls, Tile node) {
  const auto open = [&](Tile at) { return walls.contains(at) && walls[at] == 0; };
  Directions ways;
  for (const Direction way : all_directions) {
    const Tile next = node.moved(way);
    const Direction side = clockwise(way);
    const bool borders =
        open(node.moved(side)) || open(next.moved(side)) || open(node.moved(side, -1)) || open(next.moved(side, -1));
    if (walls.contains(next) && !open(next) && borders) ways.add(way);
  }
  return ways;
}

class MazeDrawing {
 public:
  MazeDrawing(CellBuffer& buffer, Rect field, const Scene& scene, Accessibility accessibility, Fit fit)
      : buffer_(buffer),
        scene_(scene),
        theme_(Theme::of(scene)),
        accessibility_(accessibility),
        palette_(theme_.maze_palette(*scene.maze, scene.walls_lit && !accessibility.reduced_flashing)),
        lines_(lines_for_whole_maze(scene, {field.width, field.height}, fit).value_or(RowLines(*scene.maze))) {
    const Size small = maze_size(scene);
    // Wider cells hold two numbers, and large ones four. Those are used even if the view must then scroll.
    const bool fits_two = 6 * scene.maze->width() < field.width;
    large_ =
        (2 * small.width <= field.width && 2 * small.height <= field.height) || corners_.size() > (fits_two ? 2 : 1);
    pitch_ = large_ ? Size{4, 2} : Size{corners_.size() == 2 ? 3 : 2, 1};
    const int nodes = drawn_thin(scene) ? 2 : 1;
    const Size cell{pitch_.width * nodes, pitch_.height * nodes};
    const Rect inside = drawn_thin(scene) ? Rect{field.x, field.y, field.width - 1, field.height - 1} : field;
    std::vector<Spot> places = scene.places_to_follow();
    for (Spot& place : places) place = centre_of(on_its_line(tile_under(place)));
    panes_ = panes_for(inside, {scene.maze->width(), lines_.count()}, cell, places);
  }

  MazeView draw() {
    for (const Camera& pane : panes_) draw_pane(pane);
    buffer_.clip(buffer_.bounds());
    return {panes_.front(), lines_.first_rows()};
  }

 private:
  void draw_pane(const Camera& pane) {
    const int rim = drawn_thin(scene_) ? 1 : 0;  // Thin walls have one line more than cells.
    camera_ = pane;
    first_node_ = drawn_thin(scene_) ? camera_.origin : camera_.pixel_at(centre_of({}));
    Rect whole = camera_.maze_rect(*scene_.maze);
    whole = {whole.x, whole.y, whole.width + 1, lines_.count() * camera_.cell.height + rim};
    if (scene_.rows_drawn)
      whole.height = std::min(whole.height, lines_.line_of(*scene_.rows_drawn) * camera_.cell.height);
    visible_ = whole.clipped_to({pane.field.x, pane.field.y, pane.field.width + rim, pane.field.height + rim});

    buffer_.clip(visible_);
    buffer_.fill(visible_, theme_.floor);
    haze();
    walls();
    food();
    folds();
    for (const Mark& stroke : scene_.marks) mark(stroke);
    if (!scene_.rows_drawn) figures();
    if (scene_.cursor) cursor(*scene_.cursor);
    banner();
  }

  /// Marks where rows or columns are left out before this pane.
  void folds() {
    const Colour ink = theme_.ink(Ink::plain, accessibility_);
    const Rect first = panes_.front().field;
    for (int x = visible_.x; x < visible_.right() && camera_.field.y > first.y; ++x)
      buffer_.put({x, visible_.y}, buffer_.either(U'≈', '~'), ink);
    for (int y = visible_.y; y < visible_.bottom() && camera_.field.x > first.x; ++y)
      buffer_.put({visible_.x, y}, buffer_.either(U'≈', '~'), ink);
  }

  Tile on_its_line(Tile tile) const { return {tile.x, lines_.line_of(tile.y)}; }
  Pixel place_of(Tile tile) const { return camera_.pixel_at(centre_of(on_its_line(tile))); }
  /// The nearest character, so that a figure is not drawn a row early.
  Pixel place_of(Spot spot) const {
    const Pixel centre = place_of(tile_under(spot));
    const Spot off = spot - centre_of(tile_under(spot));
    const auto rounded = [](int spots, int size) {
      return floor_divide(spots * size + spots_per_cell / 2 - 1, spots_per_cell);
    };
    return centre + Pixel{rounded(off.x, camera_.cell.width), rounded(off.y, camera_.cell.height)};
  }

  void haze() {
    for (const auto [tile, percent] : scene_.haze) {
      buffer_.fill({place_of(tile).x - 1, place_of(tile).y, 3, 1},
                   blend(theme_.floor, theme_.ink(Ink::player, accessibility_), percent));
    }
  }

  void walls() {
    const Grid<char> walls = wall_lattice(scene_, lines_);
    walls.for_each_tile([&](Tile node) {
      const Pixel place = first_node_ + Pixel{node.x * pitch_.width, node.y * pitch_.height};
      if (!visible_.grown(4).contains(place)) return;
      if (scene_.garbage_column && node.x >= *scene_.garbage_column) {
        const auto noise = static_cast<unsigned>(
            scramble(static_cast<std::uint64_t>(node.y) * 32 + static_cast<std::uint64_t>(node.x)));
        if (walls[node] != 0 || noise % 3 == 0)
          buffer_.put(place, walls[node] != 0 ? U'#' : U'A' + noise % 26,
                      blend(theme_.inks[noise % 5], theme_.floor, walls[node] != 0 ? 0 : 55));
        return;
      }
      if (walls[node] == 0) return;
      const Directions ways = lines_from(walls, node);
      const bool stands_alone = std::ranges::none_of(all_directions, [&](Direction way) {
        return walls.contains(node.moved(way)) && walls[node.moved(way)] != 0;
      });
      if (!ways.empty() || stands_alone) buffer_.put(place, buffer_.line_character(ways), palette_['O']);
      for (int step = 1; step < pitch_.width && ways.has(Direction::right); ++step)
        buffer_.put(place + Pixel{step, 0}, buffer_.line_character(horizontal_directions), palette_['O']);
      for (int step = 1; step < pitch_.height && ways.has(Direction::down); ++step)
        buffer_.put(place + Pixel{0, step}, buffer_.line_character(vertical_directions), palette_['O']);
    });
    scene_.maze->for_each_tile([&](Tile tile) {
      if ((*scene_.maze)[tile].ground != Ground::door) return;
      for (int step = -pitch_.width / 2; step <= pitch_.width / 2; ++step)
        buffer_.put(place_of(tile) + Pixel{step, 0}, buffer_.either(U'┄', '='), theme_.door);
    });
  }

  void food() {
    const bool lit = theme_.energizers_lit(scene_, accessibility_);
    const char32_t dot = buffer_.either(large_ ? U'•' : U'·', '.');
    const char32_t energizer = lit ? buffer_.either(U'●', 'O') : buffer_.either(U'○', 'o');
    scene_.food.for_each([&](std::size_t number) {
      const Tile tile = scene_.maze->food_tiles()[number];
      const Glyph* there = buffer_.at(place_of(tile));
      if (there == nullptr || there->character == energizer) return;
      // Dots of rows that share a line make a colon.
      const char32_t dots = there->character == dot || there->character == ':' ? U':' : dot;
      buffer_.put(place_of(tile), (*scene_.maze)[tile].food == Food::dot ? dots : energizer, palette_['D']);
    });
  }

  void tint(Pixel place, Colour colour, int percent) {
    Glyph* glyph = buffer_.at(place);
    if (glyph == nullptr) return;
    glyph->paper = blend(theme_.floor, colour, percent);
    if (!buffer_.capabilities().colour && glyph->character == ' ') glyph->character = ':';
  }

  void mark(const Mark& stroke) {
    const Colour colour = theme_.ink_of(stroke, accessibility_);
    const Pixel at = place_of(tile_under(stroke.at));
    const Pixel to = place_of(tile_under(stroke.to));
    const int steps = std::max({std::abs(to.x - at.x), std::abs(to.y - at.y), 1});
    const Spot way = stroke.to - stroke.at;
    using enum Mark::Shape;
    switch (stroke.shape) {
      case line:
      case dashes:
        for (int step = 0; step <= steps; step += stroke.shape == line ? 1 : 2) {
          tint(at + Pixel{(to.x - at.x) * step / steps, (to.y - at.y) * step / steps}, colour,
               stroke.shape == line ? 45 : 30);
        }
        break;
      case circle:
        for (int point = 0; point < 32; ++point) {
          const double radius = std::abs(to.x - at.x);
          tint(at + Pixel{static_cast<int>(std::lround(radius * std::cos(point * 0.19635))),
                          static_cast<int>(std::lround(radius / 2 * std::sin(point * 0.19635)))},
               colour, 30);
        }
        break;
      case arrow:
        if (way != Spot{})
          buffer_.put(place_of(stroke.at + Spot{way.x / 2, way.y / 2}),
                      U">v<^"[index_of(directions_towards(Spot{}, way).first())], colour);
        break;
      case target: buffer_.put(nearest_in(visible_, at), 'X', colour); break;
      case box:
      case shade:
        for (const int step : {0, 1}) tint(at + Pixel{step, 0}, colour, std::max(stroke.value, 35));
        break;
      case letter:
        buffer_.put(at, static_cast<char32_t>(stroke.value), colour);
        buffer_.put(at + Pixel{1, 0}, ' ', colour);
        break;
      case flag:
        tint(at, colour, 45);
        buffer_.put(nearest_in(visible_, at), 'F', colour);
        break;
      case ring: {
        if (panes_.size() > 1 && !visible_.contains(place_of(stroke.at))) break;
        const Pixel middle = nearest_in(visible_, place_of(stroke.at));
        buffer_.put(middle - Pixel{large_ ? 4 : 2, 0}, '>', colour);
        buffer_.put(middle + Pixel{large_ ? 3 : 2, 0}, '<', colour);
        break;
      }
      case number:
      case note: number_at(at, stroke, colour); break;
    }
  }

  void number_at(Pixel at, const Mark& stroke, Colour colour) {
    const auto sign = [](int value) { return (value > 0 ? 1 : 0) - (value < 0 ? 1 : 0); };
    Pixel shift;
    if (camera_.cell.height >= 4) shift = {2 * sign(stroke.to.x), sign(stroke.to.y)};
    if (!large_ && corners_.size() == 2) shift = {stroke.to == corners_.front() ? -1 : 2, 0};
    const std::string digits = concat(stroke.value % 100 < 10 ? " " : "", stroke.value % 100);
    buffer_.write(at + Pixel{-1, 0} + shift, digits, colour);
  }

  void figures() {
    const auto draw = [&](const Figure& figure) {
      const Pixel place = place_of(figure.spot);
      draw_figure(buffer_, place, figure, scene_, accessibility_, large_);
      // A ghost beyond the view shows as a pointer at its edge.
      if (figure.role != Role::ghost || figure.look == Look::hidden || visible_.contains(place) ||
          !scene_.maze->contains(figure.tile) || panes_.size() > 1)
        return;
      const Pixel edge = nearest_in(visible_, place);
      const unsigned way = index_of(directions_towards(edge, place).first());
      buffer_.put(edge, buffer_.either(U"►▼◄▲"[way], ">v<^"[way]), theme_.body_colour(figure, scene_, accessibility_));
    };
    if (const Figure* fruit = scene_.cast.fruit()) draw(*fruit);
    for (const RivalFigure& rival : scene_.rivals)
      buffer_.write(place_of(rival.spot), concat('(', rival.tag == 0 ? 'R' : rival.tag, ')'),
                    blend(theme_.floor, theme_.ink(rival.ink, accessibility_), 55), Align::centre);
    draw(scene_.cast.player());
    scene_.for_each_ghost_from_below(draw);
    for (const Popup& popup : scene_.popups)
      buffer_.write(place_of(popup.spot), concat(popup.points), theme_.ink(Ink::good, accessibility_), Align::centre);
  }

  void cursor(Tile tile) {
    buffer_.put(place_of(tile) + Pixel{-1, 0}, '[', theme_.ink(Ink::plain, accessibility_));
    buffer_.put(place_of(tile) + Pixel{1, 0}, ']', theme_.ink(Ink::plain, accessibility_));
  }

  void banner() {
    const bool ready = scene_.banner == Banner::ready;
    const std::string text = tr(ready ? theme_.ready_text : theme_.over_text);
    if (scene_.banner == Banner::none || text.empty()) return;
    const Pixel middle{visible_.middle().x, nearest_in(visible_, place_of(scene_.maze->fruit_spot().tile)).y};
    const std::string padded = concat(' ', text, ' ');
    buffer_.fill({middle.x - buffer_.width_of(padded) / 2, middle.y, buffer_.width_of(padded), 1}, theme_.floor);
    buffer_.write(middle, padded, theme_.ink(ready ? Ink::player : Ink::bad, accessibility_), Align::centre);
  }

  CellBuffer& buffer_;
  const Scene& scene_;
  const Theme& theme_;
  Accessibility accessibility_;
  Palette palette_;
  RowLines lines_;
  std::vector<Spot> corners_ = numbered_corners(scene_);
  bool large_ = false;
  Size pitch_;
  std::vector<Camera> panes_;
  Camera camera_;  ///< Of the pane that is being drawn.
  Pixel first_node_;
  Rect visible_;
};

}  // namespace

Size maze_size(const Scene& scene) {
  const Maze& maze = *scene.maze;
  return drawn_thin(scene) ? Size{4 * maze.width() + 1, 2 * maze.height() + 1} : Size{2 * maze.width(), maze.height()};
}

std::optional<RowLines> lines_for_whole_maze(const Scene& scene, Size field, Fit fit) {
  const Size size = maze_size(scene);
  if (size.width > field.width) return std::nullopt;
  if (size.height <= field.height) return RowLines(*scene.maze);
  if (fit == Fit::scroll || drawn_thin(scene) || scene.garbage_column) return std::nullopt;
  return RowLines::squeezed(*scene.maze, field.height);
}

MazeView draw_maze(CellBuffer& buffer, Rect field, const Scene& scene, Accessibility accessibility, Fit fit) {
  return MazeDrawing(buffer, field, scene, accessibility, fit).draw();
}

}  // namespace wakka::cells
