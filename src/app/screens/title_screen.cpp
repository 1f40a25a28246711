#include "app/screens/title_screen.hpp"

#include "app/screens/options_screen.hpp"
#include "app/screens/score_screens.hpp"

namespace wakka {
namespace {

constexpr std::chrono::seconds title_time{12};
constexpr std::chrono::seconds demo_time{35};

}  // namespace

void TitleScreen::compose(Page& page) {
  if (demo_) {
    page.scene = demo_->scene();
    page.scene->board.high_score_lags = true;
    page.scene->board.high_score = high_score_;
    page.toast = page.toast.empty() ? "Demo" : page.toast;
  } else {
    page.scene = Scene{.theme = info_.name, .time = shown_for_, .show = "title", .show_time = shown_for_};
    const Setup setup = launch_.with(shell().settings());
    if (info_.caption != nullptr) page.scene->caption = info_.caption(setup);
    if (const Option* question = info_.asked_first) page.scene->caption = question->to_text(setup[*question]);
  }
  page.hints = {shell().hint(Action::confirm, "play"), {"t", "practice"}, {"o", "options"}, {"i", "scores"}};
  page.hints.push_back(shell().at_root() ? shell().hint(Action::exit, "quit") : shell().hint(Action::back, "back"));
}

bool TitleScreen::press(const Press& press) {
  if (press.key.repeat) return true;  // Still held from the game that has just ended.
  if (info_.asked_first != nullptr && answer(press, *info_.asked_first)) return true;
  if (press.is(Action::confirm) || press.is("pad-start")) {
    start();
  } else if (press.is("t") || press.is("pad-x") || press.is("o") || press.is("pad-y")) {
    Launch launch = launch_;
    launch.practice = press.is("t") || press.is("pad-x");
    shell().open<OptionsScreen>(launch);
  } else if (press.is("i")) {
    shell().open<ScoresScreen>(score_table_for(launch_.with(shell().settings())));
  } else if (press.direction()) {
    start();
    shell().top()->press(press);
  } else {
    return false;
  }
  return true;
}

bool TitleScreen::answer(const Press& press, const Option& question) {
  int value = press.digit().value_or(question.low - 1);
  if (press.direction()) {
    const int step = press.is(Action::right) || press.is(Action::up) ? 1 : -1;
    value = std::clamp(launch_.with(shell().settings())[question] + step, question.low, question.high);
  }
  if (value < question.low || value > question.high) return false;
  launch_.setup.options.erase(std::string(question.key));
  shell().change_settings([&](Settings& settings) {
    settings.games[std::string(info_.name)][std::string(question.key)] = question.to_text(value);
  });
  resume();
  if (press.digit()) start();
  return true;
}

void TitleScreen::point(Pointing how, const Target& /*target*/) {
  if (how == Pointing::press) start();
}

void TitleScreen::start() { start_game(shell(), launch_); }

void TitleScreen::advance(Micros elapsed) {
  shown_for_ += elapsed;
  if (demo_) {
    demo_->advance(elapsed, 100, [this] { return demo_bot_->choose(demo_->game()); });
    if (demo_->finished() || shown_for_ > title_time + demo_time) resume();
  } else if (shown_for_ > title_time) {
    Launch demo = launch_;
    demo.setup.lives = 1;
    demo_.emplace(Timeline(demo.new_game(shell().settings())), nullptr).skip_opening();
    demo_bot_ = make_bot(demo_->game(), {.name = demos_shown_++ % 2 == 0 ? "search" : "greedy"});
  }
}

void TitleScreen::resume() {
  const std::vector<Score> best = shell().scores().top(score_table_for(launch_.with(shell().settings())));
  high_score_ = best.empty() ? 0 : best.front().points;
  shown_for_ = {};
  demo_.reset();
}

}  // namespace wakka
