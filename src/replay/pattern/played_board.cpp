#include "replay/pattern/played_board.hpp"

#include "core/error.hpp"
#include "core/fields.hpp"
#include "core/message.hpp"
#include "replay/pattern/pattern_maker.hpp"
#include "replay/pattern/pattern_player.hpp"
#include "replay/pattern/pattern_run.hpp"
#include "replay/recording/solo.hpp"

namespace wakka {
namespace {

/// A hash of where everyone is on every tick, and of the points won.
std::uint64_t course_of(Game game, std::span<const Input> inputs) {
  Hasher hasher;
  const std::int64_t first_score = game.status().score;
  for (const Input input : inputs) {
    game.step(input);
    const Cast cast = game.cast();
    for (const Figure& figure : cast.all()) hasher(figure.spot);
  }
  hasher(game.status().score - first_score);
  return hasher.hash();
}

}  // namespace

PlayedBoard::PlayedBoard(const Timeline& timeline) : first_(timeline.game().setup()), start_(first_) {
  const std::vector<Input> sticks = solo_sticks(first_.setup(), timeline.inputs(), tr("A pattern"));
  // A board begins where the stick first counts after the one before.
  Game game = first_;
  const int last_level = timeline.game().status().level;
  std::int64_t steered_until = timeline.length();
  while (steered_until > 0 && sticks[static_cast<std::size_t>(steered_until - 1)] == Input::none) --steered_until;
  for (bool cleared = false; game.tick() < timeline.length();) {
    if (cleared && (game.status().level > last_level || game.tick() >= steered_until)) break;
    if (cleared && game.status().level > level() && stick_counts(game)) {
      start_ = game;
      caught_at_.reset();
      cleared = false;
    }
    const Events events = game.step(sticks[static_cast<std::size_t>(game.tick())]);
    if (!cleared)
      inputs_.insert(inputs_.end(), sticks.begin() + std::ssize(inputs_),
                     sticks.begin() + static_cast<std::ptrdiff_t>(game.tick()));
    if (events.has(Event::caught) && !caught_at_) caught_at_ = game.tick() - 1 - start_.tick();
    cleared = cleared || events.has(Event::level_cleared);
  }
}

std::optional<Game> PlayedBoard::own_start(std::span<const Input> inputs) const {
  Setup setup = first_.setup();
  setup.level = level();
  if (setup.level > max_level) return std::nullopt;
  const std::uint64_t course = course_of(start_, inputs);
  if (course_of(Game(setup), inputs) == course) return Game(setup);
  if (&first_.info() != &arcade::Rules::info) return std::nullopt;
  // The clock decides how long a fruit stays.
  arcade::Clock clock = start_.match<ArcadeMatch>().state.clock;
  clock.advance();
  setup.options[std::string(arcade::clock_option.key)] = concat(+clock.frame);
  return Game(setup);
}

PlayedBoard::File PlayedBoard::as_pattern() const {
  constexpr std::int64_t cells_before_a_catch = 8;
  const std::int64_t length =
      caught_at_ ? std::max<std::int64_t>(*caught_at_ - cells_before_a_catch * first_.info().ticks_per_cell, 0)
                 : std::ssize(inputs_) - start_.tick();
  const auto from_the_first = std::span(inputs_).first(static_cast<std::size_t>(start_.tick() + length));
  const auto own = from_the_first.last(static_cast<std::size_t>(length));

  Game end = start_;
  bool has_steered = false;
  bool cleared = false;
  for (const Input input : own) {
    has_steered = has_steered || (input != Input::none && stick_counts(end));
    cleared = end.step(input).has(Event::level_cleared);
  }
  if (!has_steered)
    throw Error(caught_at_ ? tr("There is no move to save before the catch") : tr("There is no move to save yet"));
  Game stop = start_;
  const std::int64_t last_tick = early_end_of(make_pattern(start_, own), start_).value_or(end.tick());
  for (const Input input : own.first(static_cast<std::size_t>(std::min(last_tick - start_.tick(), length))))
    stop.step(input);
  const int dots_left = cleared ? 0 : stop.status().food_left;
  if (const std::optional<Game> start = own_start(own)) return {make_pattern_text(*start, own), dots_left};
  if (start_.counters().deaths > 0)
    throw Error(
        tr("This board's luck depends on earlier ones, where a life was lost. To save a pattern, begin on level {0}",
           level()));
  return {make_pattern_text(first_, from_the_first), dots_left, start_.counters().levels_cleared};
}

}  // namespace wakka
