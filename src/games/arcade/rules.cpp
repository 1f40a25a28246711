// The course of a game: levels, lives and the pauses between them.

#include "games/arcade/rules.hpp"

#include "games/arcade/play.hpp"

namespace wakka::arcade {
namespace {

/// Enters a pause on its first frame. It lasts `frames` in all, and then on to the last of `ticks`.
void begin_pause(State& state, Phase phase, int frames, int ticks = 0) {
  state.phase = phase;
  state.pause = {static_cast<std::uint16_t>(frames - 1), static_cast<std::uint8_t>(ticks)};
}

bool has_run_out(Pause pause) { return pause.frames_left == 0 && pause.ticks_left == 0; }

constexpr int frames_left_at_folding = dying_frames - 1 - dying_still_frames;

/// Passes over frames of a pause in which nothing would happen but counting, and returns how many.
int skip_waiting(State& state, int most_frames) {
  Pause& pause = state.pause;
  int frames = 0;
  if (pause.frames_left > 0) {
    const bool yet_to_fold = state.phase == Phase::dying && pause.frames_left > frames_left_at_folding;
    frames = std::min(most_frames, pause.frames_left - 1 - (yet_to_fold ? frames_left_at_folding : 0));
    pause.frames_left = static_cast<std::uint16_t>(pause.frames_left - frames);
  } else if (pause.ticks_left > 0) {
    frames = std::min(most_frames, 6 * (pause.ticks_left - 1));
    pause.ticks_left = static_cast<std::uint8_t>(pause.ticks_left - (state.clock % 6 + frames) / 6);
  }
  state.clock = static_cast<std::uint8_t>((state.clock + frames) % 60);
  return frames;
}

Events continue_pause(State& state) {
  Pause& pause = state.pause;
  if (pause.frames_left > 0) {
    --pause.frames_left;
  } else if (state.clock % 6 == 0) {
    --pause.ticks_left;
  }
  if (state.phase == Phase::dying && pause.frames_left == frames_left_at_folding) return Events(Event::folding_up);
  if (state.phase != Phase::cleared || !has_run_out(pause)) return {};
  const int show = level_data(state.level).intermission_frames;
  if (show == 0) return {};
  begin_pause(state, Phase::intermission, show);
  return Events(Event::intermission);
}

}  // namespace

Rules::Rules(const Setup& setup)
    : boards_(setup), lives_(setup.lives), endless_lives_(setup.endless_lives), clock_(setup[clock_option]) {
  if (boards_.size() == 1 && boards_[0].machine) split_screen_ = Board::split_screen(boards_[0]);
}

State Rules::start(std::uint64_t seed, int level) const {
  // A game begins on one of the ten ticks of a second, and every later level one frame after a tick.
  const int first_clock = clock_ >= 0 ? clock_ : static_cast<int>(seed % 10) * 6 + (level > 1 ? 1 : 0);
  State state;
  state.clock = static_cast<std::uint8_t>(wrap(first_clock - 1, 60));
  state.lives = static_cast<std::uint8_t>(lives_);
  start_level(state, level);
  return state;
}

void Rules::start_level(State& state, int level) const {
  state.level = level;
  state.board = boards_.enter(level);
  state.food.refill(*maze(state));
  state.dots_eaten = 0;
  state.board_is_clear = false;
  state.house = {};
  state.fruit = {};
  start_life(state, board(state));
}

Events Rules::end_pause(State& state) const {
  if (state.phase != Phase::dying) {
    start_level(state, state.level + 1);
    begin_pause(state, Phase::ready, 2, ready_ticks);
    return Events(Event::life_started);
  }
  if (!endless_lives_ && --state.lives == 0) {
    state.phase = Phase::over;
    return Events(Event::game_over);
  }
  state.house.global_counter_on = true;
  start_life(state, board(state));
  begin_pause(state, Phase::ready, 4, ready_ticks);
  return Events(Event::life_started);
}

Events Rules::begin_dying(State& state, Events events) {
  begin_pause(state, Phase::dying, dying_frames);
  if (state.board_is_clear) events.remove(Event::caught);  // The last dot saves the life.
  return events;
}

HoldResult Rules::hold_outside_play(State& state, Input stick, int most_ticks) const {
  if (state.phase == Phase::ready && has_run_out(state.pause)) {
    state.phase = Phase::play;
    return play(state, stick, 1);
  }
  const int skipped = most_ticks > 1 && !state.board_is_clear ? skip_waiting(state, most_ticks - 1) : 0;
  state.advance_clock();
  return {skipped + 1, step_in_pause(state)};
}

Events Rules::step_in_pause(State& state) const {
  if (state.board_is_clear && (state.phase == Phase::play || state.phase == Phase::dying)) {
    begin_pause(state, Phase::cleared, 2, cleared_ticks);
    return {};
  }
  if (state.phase == Phase::over) return {};
  return has_run_out(state.pause) ? end_pause(state) : continue_pause(state);
}

std::string_view Rules::broken_invariant(const State& state) const {
  const Board& now = board(state);
  if (state.player.tile != tile_of(state.player.position)) return "the player's tile is stale";
  if (!now.returning_food.empty()) return {};  // On level 256 anyone may be in a wall.
  if (state.food.size() + state.dots_eaten != now.dots_to_clear) return "dots eaten and dots left do not add up";
  if (now.cell_at(state.player.tile).ground != Ground::floor) return "the player is in a wall";
  for (std::size_t number = 0; number < ghost_count; ++number) {
    const Ghost& ghost = state.ghosts[number];
    const bool may_stray = now.machine && ghost.eyes != Eyes::no;
    if (ghost.place == Place::absent || may_stray) continue;
    if (now.cell_at(tile_of(state.position_of(number))).ground == Ground::wall) return "a ghost is in a wall";
    if (ghost.blue && ghost.eyes == Eyes::no && !state.fright.on()) return "a ghost is blue without fright";
  }
  return {};
}

}  // namespace wakka::arcade
