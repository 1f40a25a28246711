#include "media/pattern_sheet.hpp"

#include "agents/coach/route_words.hpp"
#include "core/user_text.hpp"
#include "media/pen.hpp"

namespace wakka {
namespace {

using Place = Pen::Place;
using Visit = PatternPath::Visit;

constexpr Colour white = rgb(0xffffff);
constexpr Colour black = rgb(0x14141e);
constexpr Colour grey = rgb(0x62667a);
constexpr Colour wall = rgb(0xd5d9e6);
constexpr Colour route = rgb(0x1746c4);
constexpr Colour risk = rgb(0xd3202a);

constexpr int margin = 70;
constexpr int gap = 44;
constexpr int header_height = 220;
constexpr int line_height = 40;
constexpr int turn_width = 34;
constexpr Lettering heading{5, true};
constexpr Lettering body{2.5, false};

/// One leg: its number, the maze as it then is, and below that its turns.
class Panel {
 public:
  Panel(Pen& pen, const RouteMap& map, std::size_t leg, Pixel corner, int cell)
      : pen_(pen),
        map_(map),
        maze_(*map.start().maze()),
        number_(static_cast<int>(leg) + 1),
        leg_(map.legs()[leg]),
        corner_(corner),
        cell_(cell) {}

  void draw(int width) {
    draw_maze();
    draw_route();
    draw_ends();
    pen_.write({1.0 * corner_.x, corner_.y - line_height * 0.6}, concat("Leg ", number_), {3, true}, black);
    draw_turns(width / turn_width);
  }

 private:
  Place centre(Tile cell) const { return {corner_.x + (cell.x + 0.5) * cell_, corner_.y + (cell.y + 0.5) * cell_}; }

  void draw_maze() const {
    pen_.fill({corner_.x, corner_.y, maze_.width() * cell_, maze_.height() * cell_}, wall);
    const int inset = maze_.plan().thin_walls ? cell_ / 8 + 1 : 0;
    const FoodSet food = map_.food_before(leg_);
    maze_.for_each_tile([&](Tile tile) {
      if (!maze_.reachable(tile)) return;
      const Rect floor = Rect{corner_.x + tile.x * cell_, corner_.y + tile.y * cell_, cell_, cell_}.grown(-inset);
      pen_.fill(floor, white);
      for (const Direction way : all_directions) {
        const Pixel to = floor.corner().moved(way, inset);
        if (maze_.exits(tile).has(way)) pen_.fill({to.x, to.y, floor.width, floor.height}, white);
      }
      const Food here = food.at(maze_, tile);
      if (here != Food::none) pen_.disc(centre(tile), cell_ * (here == Food::dot ? 0.11 : 0.36), grey);
    });
  }

  /// Corners are cut, so that the route can be followed where it crosses itself.
  void draw_route() const {
    const double width = std::max(0.3 * cell_, 2.0);
    Place last = centre(leg_.front().cell);
    for (const Visit& visit : leg_.first(leg_.size() - 1)) {
      const Direction way = map_.path().way_out(visit).value_or(Direction::right);
      const Place here = centre(visit.cell);
      const Place next = centre(std::next(&visit)->cell);
      const bool is_a_turn = map_.path().turn_at(visit).has_value();
      const Place out = here.moved(way, 0.25 * cell_);
      const bool turns_back = is_a_turn && std::hypot(last.x - out.x, last.y - out.y) < 1;
      pen_.stroke(last, turns_back ? here : out, width, route);
      pen_.stroke(out, here.moved(way, 0.5 * cell_), width, route);
      last = next.moved(way, -0.25 * cell_);
      pen_.stroke(next.moved(way, -0.5 * cell_), last, width, route);
      if (is_a_turn || &visit == &leg_.front())
        pen_.arrowhead(next.moved(way, 0.3 * cell_ * (map_.path().turn_at(*std::next(&visit)) ? -1 : 1)), way,
                       1.0 * cell_, route);
    }
    for (const Visit* turn : map_.turns_of(leg_)) {
      if (map_.is_risky(*turn)) pen_.ring(centre(turn->cell), std::max(0.95 * cell_, 15.0), 4, risk);
    }
  }

  void draw_ends() {
    const double radius = std::clamp(0.75 * cell_, 10.0, 18.0);
    const bool is_last = number_ == std::ssize(map_.legs());
    const Lettering digits{radius / 7.5, true};
    const Place end = centre(leg_.back().cell);
    pen_.disc(end, radius, black);
    pen_.disc(end, radius - 2, white);
    if (is_last) pen_.disc(end, radius / 2, map_.path().end() == PatternEnd::cleared ? black : risk);
    if (!is_last) pen_.write({end.x + 1, end.y}, concat(number_ + 1), digits, black, Align::centre);
    const Place start = centre(leg_.front().cell);
    pen_.disc(start, radius, black);
    pen_.write({start.x + 1, start.y}, concat(number_), digits, white, Align::centre);
  }

  void draw_turns(int in_a_line) const {
    int count = 0;
    for (const Visit* turn : map_.turns_of(leg_)) {
      const std::div_t place = std::div(count++, in_a_line);
      const Place at{corner_.x + (place.rem + 0.5) * turn_width,
                     corner_.y + maze_.height() * cell_ + (place.quot + 0.7) * line_height};
      const Direction way = map_.path().way_out(*turn).value_or(Direction::right);
      const Colour colour = map_.is_risky(*turn) ? risk : black;
      pen_.stroke(at.moved(way, -9), at, 3.5, colour);
      pen_.arrowhead(at.moved(way, 5), way, 14, colour);
      if (map_.is_risky(*turn)) pen_.ring(at, 16, 2.5, risk);
    }
  }

  Pen& pen_;
  const RouteMap& map_;
  const Maze& maze_;
  int number_;
  PatternPath::Leg leg_;
  Pixel corner_;
  int cell_;
};

void draw_header(Pen& pen, const RouteMap& map, std::string_view name, int width) {
  const Game& start = map.start();
  pen.write({margin, margin + 10}, concat(start.info().title, ", level ", start.status().level), heading, black);
  pen.write({1.0 * width - margin, margin + 10}, first_characters(printable(name), 40), body, grey, Align::right);
  std::vector<std::string> facts;
  for (const auto& [label, value] : facts_of(map)) facts.push_back(concat(label, ": ", value));
  pen.write({margin, margin + 70}, join(facts, ".   ") + '.', body, black);
  Place at{margin, margin + 70 + line_height};
  at.x += pen.write(at, "Follow each leg from its black number. Below it are its turns, in order.", body, grey) + 40;
  if (map.risky_turns().empty()) return;
  pen.ring(at, 14, 3, risk);
  pen.write({at.x + 24, at.y}, "One late press here can be fatal.", body, grey);
}

}  // namespace

Image pattern_sheet(const RouteMap& map, std::string_view name) {
  // About the shape of a sheet of paper, at 250 dots to the inch.
  constexpr int page_width = 2060;
  const Maze& maze = *map.start().maze();
  const int legs = static_cast<int>(map.legs().size());
  int columns = 1;  // The fewest with which it is no taller than that.
  while (columns < 5 && 10 * ((legs + columns - 1) / columns) * maze.height() > 12 * columns * maze.width()) ++columns;
  const int room = (page_width - 2 * margin + gap) / columns - gap;
  const int cell = std::clamp(room / std::max(maze.width(), maze.height() / 2), 7, 48);
  const int width = std::max(room, cell * maze.width());
  std::size_t most_turns = 1;
  for (const PatternPath::Leg leg : map.legs()) most_turns = std::max(most_turns, map.turns_of(leg).size());
  const int lines = (static_cast<int>(most_turns) - 1) / (width / turn_width) + 1;
  const int height = cell * maze.height() + (lines + 1) * line_height + gap;

  Image sheet(columns * (width + gap) - gap + 2 * margin,
              header_height + (legs + columns - 1) / columns * height + margin);
  Pen pen(sheet);
  pen.fill({0, 0, sheet.width(), sheet.height()}, white);
  draw_header(pen, map, name, sheet.width());
  for (int leg = 0; leg < legs; ++leg) {
    const Pixel corner{margin + leg % columns * (width + gap),
                       header_height + line_height + 20 + leg / columns * height};
    Panel(pen, map, static_cast<std::size_t>(leg), corner, cell).draw(width);
  }
  return sheet;
}

}  // namespace wakka
