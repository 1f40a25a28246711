#include "app/screens/watch_screen.hpp"

#include "app/screens/practice_screen.hpp"
#include "app/storage/export.hpp"
#include "core/error.hpp"

namespace wakka {

WatchScreen::WatchScreen(Shell& shell, const Replay& replay, std::string_view source)
    : Screen(shell),
      session_(Timeline(Game(replay.setup), replay.inputs), &shell.mixer()),
      study_(session_.game().info(), false) {
  verify(replay, source);
  // Playing it through once lays down the copies that make every later seek quick.
  Micros length{};
  for (; !session_.timeline().at_end(); session_.seek(session_.game().tick() + 1)) length += session_.game().duration();
  tick_time_ = std::max(length / std::max<std::int64_t>(session_.timeline().length(), 1), Micros{1000});
  session_.seek(0);
  if (!replay.finished) shell.notify("This recording was cut off. It plays as far as it goes.");
}

void WatchScreen::compose(Page& page) {
  const Game& game = session_.game();
  const std::int64_t length = session_.timeline().length();
  const auto time_at = [&](std::int64_t tick) { return clock_time(tick * tick_time_ / std::chrono::seconds(1)); };
  const std::string running = paused_ ? "PAUSED" : speed_.text();
  page.scene = session_.scene();
  page.status = concat(time_at(game.tick()), '/', time_at(length), "  Tick ", game.tick(), "  ",
                       session_.timeline().at_end() ? "END" : running);
  page.progress_permille = static_cast<int>(game.tick() * 1000 / std::max<std::int64_t>(length, 1));
  page.hints = {{"space", paused_ ? "play" : "pause"},
                {"left", "-5s"},
                {"right", "+5s"},
                {".", "step"},
                {"-", "slow"},
                {"=", "fast"},
                {"t", "take over"},
                {"o", "save"},
                shell().at_root() ? shell().hint(Action::exit, "quit") : shell().hint(Action::back, "back")};
  study_.compose(game, page);
}

bool WatchScreen::press(const Press& press) {
  const std::int64_t now = session_.game().tick();
  if (const auto way = press.direction()) {
    const std::int64_t stride = ticks_in(is_horizontal(*way) ? 5 : 60);
    seek(*way == Direction::right || *way == Direction::up ? now + stride : now - stride);
  } else if (press.is(Action::confirm) || press.is(Action::pause) || press.is("space")) {
    paused_ = !paused_ && !session_.timeline().at_end();
    seek(session_.timeline().at_end() ? 0 : now);
  } else if (press.is(",") || press.is(".")) {
    paused_ = true;
    seek(press.is(",") ? now - 1 : now + 1);
  } else if (press.is("home") || press.is("end")) {
    seek(press.is("home") ? 0 : session_.timeline().length());
  } else if (press.is("t") || press.is("pad-y")) {
    take_over();
  } else if (press.is("o") || press.is("pad-x")) {
    offer_to_save();
  } else {
    return speed_.press(press) || study_.press(press);
  }
  return true;
}

void WatchScreen::point(Pointing how, const Target& target) {
  if (target.permille && (how == Pointing::press || how == Pointing::drag))
    seek(session_.timeline().length() * *target.permille / 1000);
}

void WatchScreen::seek(std::int64_t tick) {
  shell().mixer().hush();
  session_.seek(tick);
}

void WatchScreen::advance(Micros elapsed) {
  const Timeline& timeline = session_.timeline();
  if (paused_) shell().mixer().hush();
  if (!paused_)
    session_.advance(elapsed, speed_.percent(), [&]() -> std::optional<Input> {
      if (timeline.at_end()) return std::nullopt;
      return timeline.inputs()[static_cast<std::size_t>(timeline.game().tick())];
    });
  study_.observe(session_.game());
}

void WatchScreen::take_over() {
  if (session_.game().status().over) throw Error("The game is over here; go back a little first");
  paused_ = true;
  Timeline timeline = session_.timeline();
  timeline.forget_future();
  shell().open<PracticeScreen>(Launch{.practice = true}, std::move(timeline));
}

void WatchScreen::offer_to_save() {
  const auto save_replay = [this] {
    const Game& game = session_.game();
    export_file(shell(), shell().host().folders.replays(), concat(game.info().name, ".wakka"),
                encode_replay(game.setup(), session_.timeline().inputs()));
  };
  shell().open<Dialog>("SAVE",
                       std::vector<Item>{{.row = {"This replay, for good"}, .choose = save_replay},
                                         {.row = {"This board as a pattern"},
                                          .choose = [this] { save_board_as_pattern(shell(), session_.timeline()); }}},
                       session_.scene());
}

}  // namespace wakka
