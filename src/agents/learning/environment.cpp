#include "agents/learning/environment.hpp"

#include "agents/learning/environment_steps.hpp"
#include "core/error.hpp"
#include "games/house.hpp"

namespace wakka {
namespace {

/// The ways in which the player can set off in any of a game's mazes.
Directions ways_from_start_in(const Game& game) {
  if (game.has_several_mazes() || game.has_random_starts()) return every_direction;
  return game.visit([](const auto& match) { return match.exits_at(match.maze().player_start().tile); });
}

}  // namespace

Environment::Environment(std::shared_ptr<const Task> task)
    : task_(std::move(task)), memory_(task_->observer.new_memory()), game_{task_->starts.front()} {
  take_up_game();
}

Transition Environment::reset(std::optional<std::uint64_t> seed, const EpisodeOptions& wanted) {
  const std::uint64_t next_seed = seed.value_or(Random(episode_.last_seed, 'E').next());
  EpisodeOptions options = task_->settled(wanted, next_seed);
  if (const Game* usual = task_->usual_start(options, next_seed); usual == nullptr) {
    Game start = task_->start_for(options, next_seed);
    task_->observer.require_room_for(start);
    game_.game = std::move(start);
  } else if (!game_.game.shares_rules_with(*usual)) {
    game_.game = *usual;
  }
  game_.game.restart(next_seed);
  game_.log = {};
  episode_ = {.last_seed = next_seed,
              .maze_index = options.maze_index ? static_cast<std::int32_t>(*options.maze_index) : -1,
              .maze_seed = options.maze_seed ? static_cast<std::int64_t>(*options.maze_seed) : -1};
  options_ = std::move(options);
  take_up_game();
  if (memory_) task_->observer.share_first_maze(*memory_);
  return {.moment = Moment::start};
}

void Environment::take_up_game() {
  ways_from_start_ = ways_from_start_in(game_.game);
  drawn_ = task_->drawn_in(game_.game);
  actions_.clear();
}

void Environment::require_alike(const Game& game) const {
  const Game& start = task_->starts.front();
  if (&game.info() != &start.info())
    throw UsageError("that state is of ", game.info().name, ", and this environment plays ", start.info().name);
  const Setup theirs = game.setup();
  Setup ours = start.setup();
  for (const auto& [option, values] : task_->options.draws) {
    if (std::ranges::count(values, theirs[option]) > 0)
      ours.set(concat(option.key, '=', option.to_text(theirs[option])));
  }
  // `reset` can choose any maze and level, so those may differ.
  if (theirs.lives != ours.lives || options_to_store(theirs) != options_to_store(ours))
    throw UsageError("that state is of an environment with another number of lives or game options");
  task_->observer.require_room_for(game);
}

void Environment::restore(const LoggedGame& game, const EpisodeState& episode, std::span<const std::uint8_t> frames) {
  require_alike(game.game);
  const bool has_frames = task_->observer.type() == ObservationType::atari;
  if (has_frames && frames.size() != FrameStack::bytes)
    throw UsageError("that state has no stack of frames: it is of an environment with another obs_type");
  if (has_frames) memory_->frames.read(frames);
  game_ = game;
  episode_ = episode;
  options_.reset();
  take_up_game();
}

void Environment::play_again(const EpisodeRecord& record, ObservationRoom room) {
  if (record.options) report(reset(record.seed, *record.options), room);
  for (std::size_t done = 0; done < record.actions.size(); ++done) {
    const bool is_still_seen = done + FrameStack::depth >= record.actions.size();
    report(step(record.actions[done]), is_still_seen ? room : ObservationRoom{});
  }
}

[[gnu::flatten]] Transition Environment::step(Input action) {
  return game_.game.visit([&](auto& match) { return step(match, action); });
}

Transition Environment::step_seats(Inputs actions) {
  return game_.game.visit([&](auto& match) { return step(match, actions); });
}

Directions Environment::allowed() const {
  return game_.game.visit([this](const auto& match) { return allowed(match); });
}

[[gnu::flatten]] Report Environment::report(const Transition& transition, const ObservationRoom& room) {
  return game_.game.visit([&](const auto& match) { return report(match, transition, room); });
}

}  // namespace wakka
