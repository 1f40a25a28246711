#include "app/screens/play_screen.hpp"

namespace wakka {

PlayScreen::PlayScreen(Shell& shell, const Launch& launch)
    : GameScreen(shell, Timeline(launch.new_game(shell.settings()))) {
  if (launch.bot) bot_ = make_bot(game(), *launch.bot);
}

void PlayScreen::compose(Page& page) const {
  GameScreen::compose(page);
  if (session().finished()) page.hints = {shell().hint(Action::confirm, "go on")};
}

bool PlayScreen::press(const Press& press) {
  if (!session().finished() || !(press.is(Action::confirm) || press.is(Action::back))) return GameScreen::press(press);
  finish();
  return true;
}

void PlayScreen::advance(Micros elapsed) {
  run(elapsed, shell().settings()[Setting::speed], [this] { return bot_ ? bot_->choose(game()) : steer(); });
  if (session().finished()) over_for_ += elapsed;
  if (over_for_ > std::chrono::seconds(3)) finish();
}

void PlayScreen::finish() { shell().close(); }

}  // namespace wakka
