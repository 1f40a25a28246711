#include "ui/input/scanner.hpp"

#include <algorithm>
#include <utility>

#include "core/message.hpp"

namespace wakka {
namespace {

constexpr Micros bounce_time{150'000};
constexpr std::array buttons_in_turn{block::ways, block::tabs, block::hints, block::tools};

}  // namespace

void Scanner::adapt(Page& page) {
  Buttons& hints = page[block::hints];
  const bool has_rows = page.selected() >= 0;
  std::erase_if(hints, [&](const Button& hint) {
    return hint.command == Command::steer || (has_rows && hint.command == Command::confirm);
  });
  if (std::ranges::any_of(std::as_const(page)[block::rows].all, &Row::adjustable))
    hints.insert(hints.begin(), {Command::left, tr("previous value")});
}

std::vector<Scanner::Stop> Scanner::stops_of(const Page& page) const {
  std::vector<Stop> stops;
  const Buttons& ways = page[block::ways];
  if (!ways.empty() && page[block::board].moving && std::ranges::all_of(ways, &Button::is_disabled)) return stops;
  int number = 0;
  for (const Row& row : page[block::rows].all) {
    stops.push_back({number});
    if (row.adjustable && number == row_pressed_) stops.push_back({number, Command::left, 0, true});
    if (row.has_more) stops.push_back({number, Command::more, 0, true});
    ++number;
  }
  for (const Calendar::Day& day : page[block::calendar].days) {
    if (!day.is_to_come) stops.push_back({number++});
  }
  for (const BlockOf<Buttons> which : buttons_in_turn) {
    for (const Button& button : page[which]) {
      const bool is_a_rows = number > 0 && (button.command == Command::left || button.command == Command::more);
      if (!button.is_disabled && !is_a_rows) stops.push_back({std::nullopt, button.command, button.number, true});
    }
  }
  return stops;
}

bool Scanner::advance(Micros elapsed, Micros pace, const Page& page) {
  const bool is_a_new_screen = std::exchange(screen_, page.id) != page.id;
  if (is_a_new_screen) row_pressed_.reset();
  deaf_for_ = is_a_new_screen && page.comes_unasked ? time_to_notice_a_page : deaf_for_ - elapsed;
  const std::optional<Stop> before = lit();
  stops_ = stops_of(page);
  const auto place_of = [this](const Stop& stop) {
    return static_cast<std::size_t>(std::ranges::find(stops_, stop) - stops_.begin());
  };
  at_ = before ? place_of(*before) : stops_.size();
  // Another key, or the screen itself, may have moved the choice.
  if (is_a_new_screen || page.selected() != selected_ || !lit()) {
    at_ = page.selected() >= 0 ? place_of({page.selected()}) : 0;
    lit_for_ = -pace / 2;  // There is a new situation to take in.
  }
  lit_for_ += elapsed;
  const bool moves_on = lit_for_ >= pace && !stops_.empty();
  if (moves_on) {
    at_ = (at_ + 1) % stops_.size();
    lit_for_ = {};
  }
  selected_ = lit().value_or(Stop{}).row.value_or(page.selected());
  return moves_on;
}

std::optional<Scanner::Stop> Scanner::press() {
  const std::optional<Stop> stop = lit();
  if (deaf_for_ > Micros{} || !stop) return std::nullopt;
  deaf_for_ = bounce_time;
  lit_for_ = std::min(lit_for_, Micros{});
  row_pressed_ = stop->row;
  return stop;
}

void Scanner::light(Page& page) const {
  const std::optional<Stop> stop = lit();
  if (!stop || !stop->is_a_button || page.id != screen_) return;
  for (const BlockOf<Buttons> which : buttons_in_turn) {
    for (Button& button : page[which]) {
      button.is_lit = !page.has_a_lit_button && !button.is_disabled && button.command == stop->command &&
                      button.number == stop->number;
      page.has_a_lit_button = page.has_a_lit_button || button.is_lit;
    }
  }
  for (const Button& way : page[block::ways]) {
    if (!way.is_lit) continue;
    Scene& scene = *page.scene();
    const Direction lit_way = way.press().direction().value_or(Direction::right);
    for (const int steps : {1, 2})
      scene.mark_cell(Mark::Shape::shade, Ink::good, scene.cast.player().tile.moved(lit_way, steps), 70);
    scene.mark_cell(Mark::Shape::ring, Ink::plain, scene.cast.player().tile.moved(lit_way, 2));
  }
}

}  // namespace wakka
