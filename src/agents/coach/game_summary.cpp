#include "agents/coach/game_summary.hpp"

#include "agents/coach/book_tries.hpp"
#include "replay/pattern/pattern_book.hpp"

namespace wakka {

int GameSummary::Losses::frames() const {
  int total = 0;
  for (const CornerLoss& corner : corners) total += corner.frames;
  return total;
}

// These two are here to be compiled for speed.
void GameSummary::write_to(ByteWriter& writer) const { writer(*this); }
void GameSummary::read_from(ByteReader& reader) { reader(*this); }

Summariser::Summariser(const Game& start) : setup_(start.setup()), game_(start) {
  summary_.level = setup_.level;
  begin_level();
}

void Summariser::follow(std::span<const Inputs> inputs) {
  for (const Inputs input : inputs.subspan(std::min(static_cast<std::size_t>(game_.tick()), inputs.size()))) {
    const Events events = game_.step(input);
    if (level_) {
      note_a_corner();
      if (on_the_book_) follow_the_book(events);
      if (!events.empty()) note(events);
    }
    if (level_) continue;
    if (const Status status = game_.status(); status.playing && status.food_left > 0) begin_level();
  }
  summary_.score = game_.status().score;
  summary_.level = game_.status().level;
}

std::optional<Micros> Summariser::level_time() const {
  return level_ ? std::optional((game_.tick() - level_->first_tick) * game_.tick_time()) : std::nullopt;
}

void Summariser::begin_level() {
  const int level = game_.status().level;
  level_ = {level, static_cast<std::int32_t>(game_.tick())};
  std::vector<GameSummary::Losses>& mazes = summary_.mazes;
  const std::uint64_t maze = game_.maze()->layout_hash();
  maze_ = static_cast<std::size_t>(std::ranges::find(mazes, maze, &GameSummary::Losses::maze) - mazes.begin());
  if (maze_ == mazes.size()) mazes.push_back({maze, level});
  book_level_ = book_level_for(setup_, level).value_or(0);
  if (book_level_ > 0) on_the_book_.emplace(book_path(book_level_), game_.tick());
}

void Summariser::note_a_corner() {
  const Corner corner = game_.last_corner().value_or(Corner{});
  if (std::exchange(last_corner_, corner.number) == corner.number || corner.frames_lost == 0) return;
  std::vector<GameSummary::CornerLoss>& corners = summary_.mazes[maze_].corners;
  const auto known = std::ranges::find(corners, corner.cell, &GameSummary::CornerLoss::cell);
  (known == corners.end() ? corners.emplace_back(GameSummary::CornerLoss{corner.cell}) : *known).frames +=
      corner.frames_lost;
}

void Summariser::note(Events events) {
  if (events.has(Event::caught)) {
    // Some games have put the player back on the start already, but their picture is still of the catch.
    Scene scene;
    game_.describe(scene);
    summary_.mazes[maze_].deaths.push_back({static_cast<std::int32_t>(game_.tick() - 1),
                                            game_.maze()->nearest_cell(tile_under(scene.cast.player().spot)),
                                            static_cast<std::uint8_t>(game_.catcher())});
  }
  if (!events.has(Event::level_cleared)) return;
  level_->milliseconds = to_millis(*level_time());
  summary_.times.push_back(*std::exchange(level_, std::nullopt));
}

void Summariser::follow_the_book(Events events) {
  constexpr std::size_t cells_beyond_chance = 60;
  const bool is_cleared = events.has(Event::level_cleared);
  if (!is_cleared && !events.has(Event::caught) && on_the_book_->observe(game_) <= RouteFollower::Step::arrived) return;
  if (on_the_book_->reached() >= cells_beyond_chance) {
    GameSummary::BookTry& ended =
        summary_.tries.emplace_back(GameSummary::BookTry{static_cast<std::uint8_t>(book_level_), is_cleared});
    if (const auto missed = on_the_book_->missed_turn(); missed && !is_cleared)
      ended.missed = static_cast<std::int16_t>(*missed);
  }
  on_the_book_.reset();
}

}  // namespace wakka
