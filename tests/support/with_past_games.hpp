#pragma once

#include "play/stats/stats.hpp"
#include "replay/pattern/pattern_book.hpp"
#include "replay/pattern/pattern_run.hpp"
#include "support/app_driver.hpp"

namespace wakka {

/// The app for someone who has played before.
class WithPastGames : public AppDriver {
 protected:
  void SetUp() override {
    host.today = [this] { return today; };
    restart();
    screens().open(route::Home{});
  }

  /// Stores it as the player's latest.
  Path keep(const wakka::Setup& setup, const std::vector<Input>& inputs) {
    const Path file = folders().finished_games() /
                      concat(stamp_for(today + std::chrono::seconds(++kept_), {}), '-', setup.game, ".wakka");
    save_file(file, encode_replay(setup, inputs));
    return file;
  }
  Game keep_a_game(const wakka::Setup& setup, std::string_view bot = "greedy") {
    Game game(setup);
    keep(setup, play_with(game, bot, 30'000));
    return game;
  }

  static std::vector<Input> book_inputs(int level, std::int64_t ticks = 99'999) {
    Game game({.level = level});
    return run_pattern(game, book_pattern(game.setup()), ticks).inputs;
  }
  /// The first from that place on at which one could go straight on instead.
  static BookTurn missable_turn(std::size_t place) {
    const PatternPath& path = book_path(1);
    const MazePtr maze = Game({}).maze();
    while (!path.turn_at(path.visits()[place]) ||
           !maze->exits(path.visits()[place].cell).has(*path.way_out(path.visits()[place - 1])))
      ++place;
    return {1, place};
  }
  static std::vector<Input> inputs_that_miss(BookTurn turn) {
    std::vector<Input> inputs = book_inputs(turn.level, turn.visit().tick - 2);
    inputs.insert(inputs.end(), 30, Input::none);
    return inputs;
  }

  std::vector<const PastGame*> past_games() {
    context().past_games.refresh();
    context().past_games.work(100'000'000);
    return context().past_games.games();
  }
  PatternStats stats_of_pattern(int level) {
    past_games();
    return pattern_stats(training_history(context().past_games, store().training))[level];
  }

  /// Works the keys so that the game on the board gets these inputs, one for each tick.
  void press_for_each_tick(std::span<const Input> inputs) {
    context().change_settings([](Settings& settings) { settings[Setting::turn_buffering] = 0; });
    for (const Input input : inputs) {
      const Key key{input == Input::none ? "" : std::string(name_of(direction_of(input)))};
      app().press(key);
      app().advance(Micros{16'500} - (std::exchange(is_first_tick_, false) ? Micros{1000} : Micros{}));
      app().release(key);
    }
    is_first_tick_ = true;
  }

  Date today = parse_date("2028-02-28");

 private:
  int kept_ = 0;
  bool is_first_tick_ = true;
};

}  // namespace wakka
