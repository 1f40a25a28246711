#include "play/demo.hpp"

#include "platform/system.hpp"
#include "play/seats.hpp"

namespace wakka {

Demo::Demo(Setup setup, std::string bot) : setup_(std::move(setup)), bot_name_(std::move(bot)) { start(); }

void Demo::start() {
  setup_.lives = 1;
  setup_.seed = random_seed();
  const Game game(setup_);
  run_.emplace(Timeline(game), Seats{std::make_shared<BotSeats>(game, Lineup{BotOptions{bot_name_}})});
}

bool Demo::advance(Micros elapsed) {
  constexpr std::int64_t longest = 20'000;  // In ticks. On some mazes a bot never dies.
  run_->advance(elapsed, 100);
  if (!run_->game().status().over && run_->game().tick() < longest) return false;
  start();
  return true;
}

Scene Demo::scene(std::int64_t high_score) const {
  Scene scene = run_->scene();
  scene.board.high_score = high_score;
  scene.board.high_score_lags = true;
  return scene;
}

}  // namespace wakka
