#pragma once

#include "games/arcade/rules/order.hpp"
#include "support/support.hpp"

namespace wakka::arcade {

/// A game on the classic maze that a test can arrange by hand. The plain rules play it.
class Scenario : public testing::Test {
 protected:
  void SetUp() override { start(1); }

  void start(int level) { state = rules().PlainRules::start(0, level); }
  void start(int level, std::string_view option) {
    wakka::Setup setup;
    setup.set(option);
    game_ = Game(setup);
    start(level);
  }
  const Rules& rules() const { return *game_.match<Match<Rules>>().rules; }
  const Board& board() const { return rules().board(state); }

  Events run(int frames, Input stick = Input::none) {
    Events events;
    for (int frame = 0; frame < frames; ++frame) events.add(rules().PlainRules::step(state, stick));
    return events;
  }

  /// The number of frames until `done`.
  int frames_until(const std::function<bool()>& done, Input stick = Input::none) {
    int frames = 0;
    for (; !done() && frames < 100'000; ++frames) run(1, stick);
    return frames;
  }

  /// Takes all ghosts but those named off the board.
  void only(std::initializer_list<std::size_t> kept) {
    for (std::size_t ghost = 0; ghost < ghost_count; ++ghost) {
      if (std::ranges::count(kept, ghost) > 0) continue;
      state.ghosts[ghost].place = Place::absent;
      state.ghosts[ghost].tile = {-3, 2};
    }
  }

  void put_player(Tile tile, Direction heading) {
    Player& player = state.player;
    player.position = centre_pixel(tile);
    player.tile = tile;
    player.heading = player.facing = player.last_pushed = heading;
    player.stall = 0;
  }

  /// Shuts the player in a wall, where no ghost comes.
  void hide_player() { put_player({3, 13}, Direction::left); }

  Ghost& put_ghost(std::size_t number, Tile tile, Direction heading) {
    Ghost& ghost = state.ghosts[number];
    ghost.position = centre_pixel(tile);
    ghost.tile = ghost.ahead = tile;
    ghost.slowed = board()[tile].slow;
    ghost.place = Place::out;
    ghost.set_off(heading);
    return ghost;
  }

  void clear_dots() { state.food = {}; }

  /// Has the player eat dots from the top of the maze without going there, a frame for each.
  void eat_dots(int count) {
    for (const Tile cell : board().maze->food_tiles()) {
      const Square square = board()[cell + maze_origin];
      if (square.food == Food::energizer || !has_food(state, square) || count-- <= 0) continue;
      eat(square);
    }
  }
  void eat_energizer() {
    const Square square = board()[{1, 6}];
    state.food.put_back(square.food_number);
    eat(square);
  }

  void lose_a_life() {
    put_ghost(blinky, state.player.tile, Direction::left);
    run(1);
    frames_until([this] { return state.phase == Phase::play; });
  }

  State state;

 private:
  void eat(Square square) {
    Frame frame{state, board()};
    eat_food(frame, square);
    if (square.food == Food::energizer) state.player.stall = 0;
    run(1);
  }

  Game game_{wakka::Setup{}};
};

}  // namespace wakka::arcade
