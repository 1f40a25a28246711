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

[[gnu::always_inline]] inline void half_step(Frame& frame, Input stick) {
  State& state = frame.state;
  if (frame.caught) [[unlikely]]
    return;
  if (state.anyone_eaten) [[unlikely]] {
    move_all_eyes(frame);
    if (state.freeze.on) {
      run_freeze(frame);
      return;
    }
  }
  if (const std::size_t ghost = ghost_met(frame); ghost != ghost_count) [[unlikely]] {
    collide(frame, ghost);
    return;
  }
  player_turn(frame, stick);
  ghost_turn(frame, blinky);
  ghost_turn(frame, pinky);
  ghost_turn(frame, inky);
  ghost_turn(frame, clyde);
  if (state.fright.on()) run_fright_timer(state);
  if (state.house.counts_changed) release_by_dot_count(frame);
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
  ++state.period;
  for (Ghost& ghost : state.ghosts) ghost.reverse = true;
}

void offer_fruit(Frame& frame) {
  Fruit& fruit = frame.state.fruit;
  if (frame.state.dots_eaten < frame.board.fruit_dots[fruit.appeared]) return;
  ++fruit.appeared;
  fruit.seconds_left = 10;
  frame.events.add(Event::fruit_appeared);
}

void seat_in_classic_house(Ghost& ghost, std::size_t number, Pixel doorstep) {
  constexpr std::array ways{Direction::left, Direction::down, Direction::up, Direction::up};
  ghost.position = number == blinky ? doorstep : seat_of(doorstep, number);
  ghost.tile = ghost.ahead = tile_of(ghost.position);
  ghost.place = number == blinky ? Place::out : Place::waiting;
  ghost.set_off(ways[number]);
}

}  // namespace

[[gnu::flatten]] Events play_frame(State& __restrict state, const Board& __restrict board, Input stick) {
  Frame frame{state, board, board.level(state.level)};
  run_waits(state);
  half_step(frame, stick);
  half_step(frame, stick);
  run_idle_timer(frame);
  if (!state.freeze.on && !frame.caught) move_ghosts_in_house(frame);
  run_mode_timer(state, frame.level);
  if (state.fright.on() && !state.freeze.on) run_flashing(state.fright);
  if (!frame.caught) offer_fruit(frame);
  for (const Frame::Request request : std::span(frame.requests).first(frame.request_count)) {
    if (request.blue) {
      decide_in_fright(state, board, request.ghost);
    } else {
      decide_normally(state, board, request.ghost);
    }
  }
  if (frame.caught) frame.events.add(Event::caught);
  return frame.events;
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
