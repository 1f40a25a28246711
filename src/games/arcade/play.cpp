#include "games/arcade/play.hpp"

#include "games/arcade/player_moves.hpp"
#include "games/arcade/targets.hpp"

namespace wakka::arcade {
namespace {

void move_all_eyes(Frame& frame) {
  frame.state.house.counts_changed = true;  // One of them may revive.
  frame.state.anyone_eaten = frame.state.freeze.on || std::ranges::count(frame.state.ghosts, Eyes::no, &Ghost::eyes) <
                                                          std::ssize(frame.state.ghosts);
  for (std::size_t ghost = 0; ghost < ghost_count; ++ghost) {
    if (frame.state.ghosts[ghost].eyes != Eyes::no) move_eyes(frame, ghost);
  }
}

/// Eyes, the freeze and collisions. Returns whether anyone else gets to move.
bool run_encounters(Frame& frame) {
  State& state = frame.state;
  if (frame.caught()) return false;
  if (state.anyone_eaten) {
    move_all_eyes(frame);
    if (state.freeze.on) {
      run_freeze(frame);
      return false;
    }
  }
  const std::size_t ghost = may_meet_a_ghost(frame) ? ghost_met(frame) : ghost_count;
  if (ghost != ghost_count) collide(frame, ghost);
  return ghost == ghost_count;
}

void half_step(Frame& frame, Input stick) {
  State& state = frame.state;
  if (!state.calm || anyone_on(state.cruise, state.player.tile)) [[unlikely]] {
    if (!run_encounters(frame)) return;
  }
  player_turn(frame, stick);
  ghosts_turn(frame);
  if (state.calm) [[likely]]
    return;
  if (state.fright.on()) run_fright_timer(state);
  if (state.house.counts_changed) release_by_dot_count(frame);
  state.calm = state.cruising && !state.fright.on() && !state.anyone_eaten && !state.house.counts_changed;
}

void run_waits(State& state) {
  if (state.freeze.ticks_left > 0 && state.clock % 6 == 0) --state.freeze.ticks_left;
  if (state.clock != 0) return;
  if (state.fruit.seconds_left > 0) --state.fruit.seconds_left;
  if (state.fruit.points_shown_seconds > 0) --state.fruit.points_shown_seconds;
}

void run_mode_timer(State& state, const Level& level) {
  if (state.fright.on() || state.period == last_period) return;
  if (++state.mode_timer != level.pace.period_ends[state.period]) return;
  stop_cruising(state);
  ++state.period;
  for (Ghost& ghost : state.ghosts) ghost.reverse = true;
}

bool fruit_is_due(const Frame& frame) {
  return frame.state.dots_eaten >= frame.board.fruit_dots[frame.state.fruit.appeared];
}

void offer_fruit(Frame& frame) {
  Fruit& fruit = frame.state.fruit;
  ++fruit.appeared;
  fruit.seconds_left = 10;
  frame.state.player.plain_moves = 0;
  frame.events.add(Event::fruit_appeared);
}

void answer_requests(Frame& frame) {
  for (const Frame::Request request : std::span(frame.requests).first(frame.request_count)) {
    if (request.blue) {
      decide_in_fright(frame.state, frame.board, request.ghost);
    } else {
      decide_normally(frame.state, frame.board, request.ghost);
    }
  }
  frame.request_count = 0;
}

/// The order of these steps is the machine's, and it matters.
void play_frame(Frame& frame, Input stick) {
  State& state = frame.state;
  state.advance_clock();
  run_waits(state);
  half_step(frame, stick);
  half_step(frame, stick);
  run_idle_timer(frame);
  if (!state.freeze.on && !frame.caught()) move_ghosts_in_house(frame);
  run_mode_timer(state, frame.level);
  if (state.fright.on() && !state.freeze.on) run_flashing(state.fright);
  if (frame.request_count > 0) answer_requests(frame);
}

void seat_in_classic_house(Ghost& ghost, std::size_t number, Pixel doorstep) {
  constexpr std::array ways{Direction::left, Direction::down, Direction::up, Direction::up};
  ghost.position = number == blinky ? doorstep : seat_of(doorstep, number);
  ghost.tile = ghost.ahead = tile_of(ghost.position);
  ghost.place = number == blinky ? Place::out : Place::waiting;
  ghost.set_off(ways[number]);
}

}  // namespace

[[gnu::flatten, gnu::noinline]] HoldResult play_frames(State& __restrict state, const Board& __restrict board,
                                                       Input stick, int most_frames) {
  Frame frame{state, board, board.level(state.level)};
  if (state.freeze.on || fruit_is_due(frame)) most_frames = 1;
  int frames = 0;
  while (frames < most_frames && frame.events.empty()) {
    play_frame(frame, stick);
    ++frames;
  }
  // Only a dot brings fruit, and a dot ends the loop. A catch on the same frame puts it off until the next life.
  if (!frame.caught() && fruit_is_due(frame)) offer_fruit(frame);
  return {frames, frame.events};
}

void start_life(State& state, const Board& board) {
  const Pace& pace = level_data(state.level).pace;
  state.player = {.position = board.player_start,
                  .tile = tile_of(board.player_start),
                  .speed = pace.player,
                  .fright_speed = pace.player_fright,
                  .stall = 1};
  for (std::size_t number = 0; number < ghost_count; ++number) {
    Ghost& ghost = state.ghosts[number];
    ghost = {.tile = {-3, 2},
             .ahead = state.player.tile,
             .speed = pace.ghost,
             .fright_speed = pace.ghost_fright,
             .tunnel_speed = pace.tunnel};
    if (board.doorstep) {
      seat_in_classic_house(ghost, number, *board.doorstep);
    } else if (number < board.routes.count()) {
      take_start(ghost, number, board);
    }
  }
  state.elroy_speeds = {pace.elroy1, pace.elroy2};
  state.house = {.personal_counters = state.house.personal_counters,
                 .global_counter_on = state.house.global_counter_on};
  state.cruising = state.calm = false;
  state.fright = {};
  state.freeze = {};
  state.anyone_eaten = false;
  state.fruit = {.appeared = state.fruit.appeared};
  state.cornering = {};
  state.period = state.elroy_stage = 0;
  state.mode_timer = 0;
  for (const std::uint16_t food : board.returning_food) state.food.put_back(food);
}

}  // namespace wakka::arcade
