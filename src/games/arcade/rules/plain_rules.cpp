// The course of a game: levels, lives and the pauses between them.

#include "games/arcade/rules/plain_rules.hpp"

#include "games/arcade/rules/order.hpp"

namespace wakka::arcade {
namespace {

/// Enters a pause on its first frame. It lasts `frames` in all, and then on to the last of `tenths`.
void begin_pause(State& state, Phase phase, int frames, int tenths = 0) {
  state.phase = phase;
  state.pause = {static_cast<std::uint16_t>(frames - 1), static_cast<std::uint8_t>(tenths)};
}

void seat_in_classic_house(Ghost& ghost, std::size_t number, Pixel doorstep) {
  constexpr std::array ways{Direction::left, Direction::down, Direction::up, Direction::up};
  ghost.position = number == blinky ? doorstep : seat_of(doorstep, number);
  ghost.tile = ghost.ahead = tile_of(ghost.position);
  ghost.place = number == blinky ? Place::out : Place::waiting;
  ghost.set_off(ways[number]);
}

/// Puts everyone on their starts, and resets all that does not outlast a life.
void start_life(State& state, const Board& board) {
  constexpr Tile nowhere{-3, 2};  // For an absent ghost: the player can never be there.
  const Level& level = board.level(state.level);
  const Pace& pace = level.pace;
  const Pixel start = board.player_start(state);
  state.player = {.position = start,
                  .tile = tile_of(start),
                  .speed = pace.player,
                  .fright_speed = pace.player_fright,
                  .stall = level.opening_stall};
  for (const std::size_t number : {blinky, pinky, inky, clyde}) {
    Ghost& ghost = state.ghosts[number];
    ghost = {.tile = nowhere,
             .ahead = state.player.tile,
             .speed = pace.ghost,
             .fright_speed = pace.ghost_fright,
             .tunnel_speed = pace.tunnel};
    if (number >= board.routes.count()) continue;
    if (board.doorstep) {
      seat_in_classic_house(ghost, number, *board.doorstep);
    } else {
      take_start(ghost, number, board);
    }
    if (pace.ghost.bits == 0 && ghost.place != Place::out) ghost.place = Place::stuck;
  }
  state.elroy_speeds = {pace.elroy1, pace.elroy2};
  state.house = {.personal_counters = state.house.personal_counters,
                 .global_counter_on = state.house.global_counter_on};
  state.fright = {};
  state.freeze = {};
  state.fruit = {.appeared = state.fruit.appeared};
  state.cornering = {};
  state.period = state.elroy_stage = 0;
  state.mode_timer = 0;
  for (const std::uint16_t food : board.returning_food) state.food.put_back(food);
}

}  // namespace

PlainRules::PlainRules(const Setup& setup)
    : boards_(setup, [switches = switches_of(setup)](const MazePtr& maze) { return Board(maze, switches); }),
      lives_(setup.lives),
      endless_lives_(setup.endless_lives),
      clock_(setup[clock_option]),
      house_(setup) {
  if (boards_.size() == 1 && boards_[0].quirks.split_screen)
    split_screen_ = boards_.add_special(Board::split_screen(boards_[0]));
}

State PlainRules::start(std::uint64_t seed, int level) const {
  // A game begins with one of the ten tenths of a second, and every later level one frame after a tenth.
  const int usual_clock = static_cast<int>(seed % 10) * Clock::frames_in_a_tenth + (level > 1 ? 1 : 0);
  State state;
  // The first frame advances it to that.
  state.clock.advance((clock_ >= 0 ? clock_ : usual_clock) + Clock::frames_in_a_second - 1);
  state.lives = static_cast<std::uint8_t>(lives_);
  state.start_seed = house_.start_seed(seed);
  start_level(state, level);
  return state;
}

void PlainRules::start_level(State& state, int level) const {
  state.level = level;
  state.board = level == split_screen_level && split_screen_ ? *split_screen_ : boards_.enter(level);
  state.food.refill(*board(state).maze);
  state.dots_eaten = 0;
  state.house = {};
  state.fruit = {};
  start_life(state, board(state));
}

Events PlainRules::step(State& state, Input stick) const {
  if (state.phase == Phase::over) return {};
  if (state.phase == Phase::ready && state.pause.has_run_out()) state.phase = Phase::play;

  if (state.phase == Phase::play && dots_left(state) > 0) {
    Frame frame{state, board(state)};
    play_frame(frame, stick);
    return conclude(frame);
  }

  state.clock.advance();
  if (dots_left(state) == 0 && (state.phase == Phase::play || state.phase == Phase::dying)) {
    begin_pause(state, Phase::cleared, cleared_frames, cleared_tenths);
    return {};
  }
  return state.pause.has_run_out() ? end_pause(state) : continue_pause(state);
}

Events PlainRules::conclude(Frame& frame) {
  if (frame.caught()) begin_pause(frame.state, Phase::dying, dying_frames);
  if (frame.dots_left() == 0) frame.events.remove(Event::caught);  // The last dot saves the life.
  return frame.events;
}

Events PlainRules::continue_pause(State& state) const {
  Pause& pause = state.pause;
  if (pause.frames_left > 0) {
    --pause.frames_left;
  } else if (state.clock.begins_a_tenth()) {
    --pause.tenths_left;
  }
  if (state.phase == Phase::dying && pause.frames_left == frames_left_at_folding) return Events(Event::folding_up);

  const int intermission = board(state).level(state.level).intermission_frames;
  if (state.phase != Phase::cleared || !pause.has_run_out() || intermission == 0) return {};
  begin_pause(state, Phase::intermission, intermission);
  return Events(Event::intermission);
}

Events PlainRules::end_pause(State& state) const {
  if (state.phase != Phase::dying) {
    start_level(state, state.level + 1);
    begin_pause(state, Phase::ready, ready_frames_for_a_level, ready_tenths);
    return Events(Event::life_started);
  }
  if (!endless_lives_ && --state.lives == 0) {
    state.phase = Phase::over;
    return Events(Event::game_over);
  }
  state.house.global_counter_on = true;
  start_life(state, board(state));
  begin_pause(state, Phase::ready, ready_frames_after_a_death, ready_tenths);
  return Events(Event::life_started);
}

}  // namespace wakka::arcade
