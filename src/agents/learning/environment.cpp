#include "agents/learning/environment.hpp"

#include "agents/learning/action_mask.hpp"
#include "core/error.hpp"

#ifdef WAKKA_FAST
#include "agents/learning/fast/action_mask.hpp"
#endif

namespace wakka {
namespace {

#ifdef WAKKA_FAST
namespace mask = fast;
#else
namespace mask = wakka;
#endif

/// The ways in which the player can set off in any of a game's mazes.
Directions ways_from_start_in(const Game& game) {
  if (game.has_several_mazes()) return every_direction;
  return game.visit([](const auto& match) { return exits_at(match, match.maze().player_start().tile); });
}

}  // namespace

Environment::Environment(std::shared_ptr<const Task> task)
    : task_(std::move(task)), memory_(task_->observer.new_memory()), game_{task_->starts.front()} {}

Outcome Environment::reset(std::optional<std::uint64_t> seed, const EpisodeOptions& wanted) {
  const std::uint64_t next_seed = seed.value_or(Random(episode_.last_seed, 'E').next());
  EpisodeOptions options = task_->settled(wanted, next_seed);
  if (const Game* usual = task_->usual_start(options); usual == nullptr) {
    Game start = task_->start_for(options);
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
  ways_from_start_ = ways_from_start_in(game_.game);
  actions_.clear();
  if (memory_) task_->observer.share_first_maze(*memory_);
  return {.moment = Moment::start};
}

void Environment::require_alike(const Game& game) const {
  const Game& start = task_->starts.front();
  if (&game.info() != &start.info())
    throw UsageError("that state is of ", game.info().name, ", and this environment plays ", start.info().name);
  const Setup theirs = game.setup();
  const Setup ours = start.setup();
  const bool same_rules = std::tie(theirs.lives, theirs.options) == std::tie(ours.lives, ours.options);
  if (task_->options.version > 0) {  // Then `reset` can choose any maze and level.
    if (!same_rules) throw UsageError("that state is of an environment with another number of lives or game options");
    task_->observer.require_room_for(game);
    return;
  }
  const auto alike = [&](const MazePtr& a, const MazePtr& b) {
    return task_->options.mazes.front().generated ? a->width() == b->width() && a->height() == b->height()
                                                  : a->plan().same_layout(b->plan());
  };
  if (!std::ranges::equal(theirs.mazes, ours.mazes, alike) || theirs.level != ours.level || !same_rules)
    throw UsageError("that state is of an environment with another maze, level, number of lives or game options");
}

void Environment::restore(const LoggedGame& game, const EpisodeState& episode, std::span<const std::uint8_t> frames) {
  require_alike(game.game);
  const bool has_frames = task_->observer.type() == ObservationType::atari;
  if (has_frames && frames.size() != FrameStack::bytes)
    throw UsageError("that state has no stack of frames: it is of an environment with another obs_type");
  if (has_frames) memory_->frames.read(frames);
  game_ = game;
  episode_ = episode;
  ways_from_start_ = ways_from_start_in(game_.game);
}

void Environment::play_again(const EpisodeRecord& record, ObservationRoom room) {
  report(reset(record.seed, record.options), room);
  for (std::size_t done = 0; done < record.actions.size(); ++done) {
    const bool is_still_seen = done + FrameStack::depth >= record.actions.size();
    report(step(record.actions[done]), is_still_seen ? room : ObservationRoom{});
  }
}

void Environment::prefetch() const {
#ifdef WAKKA_FAST
  const char* bytes = reinterpret_cast<const char*>(this);
  const char* end = game_.game.visit([](const auto& match) { return reinterpret_cast<const char*>(&match + 1); });
  for (; bytes < end + 64; bytes += 64) __builtin_prefetch(bytes);
#endif
}

int Environment::sticky_ticks(Input action) {
  const TaskOptions& options = task_->options;
  const auto draw = [&] {
    return static_cast<double>(Random(episode_.last_seed, ~episode_.sticky_draws).next() >> 11U) * 0x1p-53;
  };
  int ticks = 0;
  if (options.version == 0) {
    while (ticks < options.frame_skip && (++episode_.sticky_draws, draw() < options.stickiness)) ++ticks;
    return ticks;
  }
  // One draw does for the whole step: the last action sticks for n ticks or more with the nth power of the chance.
  ++episode_.sticky_draws;
  const double drawn = draw();
  double chance = 1;
  for (int tick = 0; tick < options.frame_skip; ++tick) {
    chance *= options.stickiness;
    ticks += static_cast<int>(drawn < chance);
  }
  return ticks * static_cast<int>(action != episode_.held);
}

template <class SomeMatch, class Sticks>
Events Environment::play(SomeMatch& match, Sticks actions) {
  const TaskOptions& options = task_->options;
  Events events;
  const auto hold = [&](Input input, int most_ticks) {
    Inputs inputs = actions;
    inputs.set(player_seat, input);
    const bool steers_ghosts = std::is_same_v<Sticks, Inputs> && match.status().playing;
    const HoldResult held = steers_ghosts ? HoldResult{1, match.step(inputs)} : match.hold(input, most_ticks);
    if (options.logs_inputs) game_.log.add(steers_ghosts ? inputs : input, held.ticks);
    events.add(held.events);
    return held.ticks;
  };

  const Input action = Inputs(actions).player();
  const int stuck = options.stickiness > 0 ? sticky_ticks(action) : 0;
  const auto is_cut_short = [&] { return events.has(Event::caught) || events.has_any(options.ends_on); };
  for (int tick = 0; tick < options.frame_skip && match.status().playing && !is_cut_short();) {
    if (tick >= stuck) episode_.held = action;
    tick += hold(episode_.held, (tick < stuck ? stuck : options.frame_skip) - tick);
  }
  // A pause's last tick can be one of play, so letting go of the stick is a fault of version 0.
  const Input in_a_pause = options.version == 0 ? Input::none : episode_.held;
  // The arcade game's pause begins one tick after the last dot.
  if (match.status().food_left == 0 && !match.status().over) hold(in_a_pause, 1);
  constexpr int longer_than_any_pause = 1000;
  while (!match.status().playing && !match.status().over) hold(in_a_pause, longer_than_any_pause);
  episode_.terminated = match.status().over || events.has_any(options.ends_on);
  return events;
}

template <class SomeMatch, class Sticks>
[[gnu::flatten, gnu::noinline]] Outcome Environment::step(SomeMatch& match, Sticks actions) {
  if (episode_.ended()) return {};
  const std::int64_t score_before = match.status().score;
  const Events events = play(match, actions);
  actions_.add(Inputs(actions).player());
  episode_.truncated = ++episode_.steps == task_->options.most_steps;
  return {Moment::next_step, events, match.status().score - score_before};
}

Outcome Environment::step(Input action) {
  return game_.game.visit([&](auto& match) { return step(match, action); });
}

Outcome Environment::step_seats(Inputs actions) {
  return game_.game.visit([&](auto& match) { return step(match, actions); });
}

template <class SomeMatch>
Directions Environment::allowed(const SomeMatch& match) const {
  const TaskOptions& options = task_->options;
  if (options.version == 0) return match.open_ways();
  const bool may_stick = options.stickiness > 0 && options.frame_skip > 1;
  const Directions pushes =
      mask::pushes_that_count(match, {options.frame_skip, may_stick ? episode_.held : Input::none, ways_from_start_});
  // On level 256 he can get stuck in a wall, and an agent that only ever pushes must still have a choice.
  return pushes.empty() ? every_direction : pushes;
}

Directions Environment::allowed() const {
  return game_.game.visit([this](const auto& match) { return allowed(match); });
}

template <class SomeMatch>
[[gnu::flatten, gnu::noinline]] Report Environment::report(const SomeMatch& match, const Outcome& outcome, const ObservationRoom& room) {
  if (room.first != nullptr) task_->observer.write(game_.game, match, memory_.get(), outcome.moment, room);
  return {.reward = outcome.reward,
          .terminated = episode_.terminated,
          .truncated = episode_.truncated,
          .status = match.status(),
          .allowed = allowed(match),
          .events = outcome.events,
          .maze_index = episode_.maze_index,
          .maze_seed = episode_.maze_seed};
}

Report Environment::report(const Outcome& outcome, const ObservationRoom& room) {
  return game_.game.visit([&](const auto& match) { return report(match, outcome, room); });
}

}  // namespace wakka
