#include "app/play/demo.hpp"

#include "platform/system.hpp"

namespace wakka {

Demo::Demo(Setup setup, std::string bot) : setup_(std::move(setup)), bot_name_(std::move(bot)) { start(); }

void Demo::start() {
  setup_.lives = 1;
  setup_.seed = random_seed();
  session_.emplace(Timeline(Game(setup_)), nullptr);
  bot_ = make_bot(session_->game(), {.name = bot_name_});
}

bool Demo::advance(Micros elapsed) {
  constexpr std::int64_t longest = 20'000;  // In ticks. On some mazes a bot never dies.
  session_->advance(elapsed, 100, [this] { return bot_->choose(session_->game()); });
  if (!session_->game().status().over && session_->game().tick() < longest) return false;
  start();
  return true;
}

Scene Demo::scene(std::int64_t high_score) const {
  Scene scene = session_->scene();
  scene.board.high_score = high_score;
  scene.board.high_score_lags = true;
  return scene;
}

}  // namespace wakka
