#include <set>
#include <typeinfo>

#include "core/user_text.hpp"
#include "replay/recording/replay_file.hpp"
#include "support/app_driver.hpp"
#include "ui/cells/page_cells.hpp"

namespace wakka {

/// Works the app at random, in a window and a terminal by turns, in a home whose files have hostile names and texts.
class Monkey : public AppDriver {
 protected:
  void SetUp() override {
    const std::string hostile = "\x1b]0;x\a\xc2\x9b\xe2\x80\xae\x7f\xff";
#ifdef _WIN32
    const std::string name = "\xc2\x9b\xe2\x80\xae\x7f";  // It allows no worse.
#else
    const std::string& name = hostile;
#endif
    save_file(folders().mazes() / (name + ".maze"), concat("name: ", hostile, "\n######\n#P..G#\n######\n"));
    save_file(folders().patterns() / (name + ".pattern"), "L@13,26");
    save_file(folders().replays() / (name + ".wakka"), hostile);
    save_file(folders().scores() / "arcade" / (name + ".score"),
              concat("format: 1\nlevel: 1\npoints: 999999\ninitials: ", hostile, "\nmaze: ", hostile,
                     "\nconditions: ", hostile));
    save_file(folders().settings(), "[keys]\nmute = ['m']\nexit = [\"\\u001b[2J\", 'q']\n\"\\u001b\" = 1");
    save_file(folders().series() / (name + ".series"),
              concat("format: 1\nseries: ", hostile, "\n---\nname: ", hostile, "\n#####\n#P..#\n#####\n---\n#P.#\n"));
    restart();
  }

  void start_afresh() {
    screens().quit();
    // It may have changed the language, and the tests know screens by their English titles.
    context().change_settings([](Settings& settings) {
      settings.language.clear();
      settings[Setting::one_switch] = 0;
    });
    screens().open(route::Home{});
    if (random_.percent(40)) choose("More");
    for (int row = random_.below(static_cast<int>(page().rows.size())); row > 0; --row) type("down");
    in_terminal_ = !in_terminal_;
  }

  std::size_t below(std::size_t count) { return static_cast<std::size_t>(random_.below(static_cast<int>(count))); }

  void do_something() {
    static const std::vector<std::string_view> keys = words_of(
        "up down down down left right enter enter enter escape escape space tab backspace home end delete wheel-up "
        "pad-a pad-x pad-start 1 2 3 4 5 6 7 8 9 0 , . - = [ ] a b c e f g i n o p q r t u v x y z ?");
    const Key key{.name = std::string(keys[below(keys.size())]), .latches = in_terminal_};
    const int kind = random_.below(100);
    if (kind < 70) app().press(key);
    if (kind >= 25 && kind < 75) app().release(key);
    if (kind >= 75 && kind < 97) point();
    if (kind == 74) app().type({"\x1b[2J迷é", static_cast<Typing::Kind>(random_.below(3))});
    if (kind >= 97) window_ = {random_.between(1, 700), random_.between(1, 500)};
    if (kind == 99) app().hide();
    if (kind == 98) app().refresh();
    if (random_.percent(25)) display().advance(Micros{random_.below(80'000)});
    if (kind >= 97 || random_.percent(8)) draw();
  }

 private:
  Size terminal() const { return {window_.width / 4 + 1, window_.height / 8 + 1}; }

  void point() {
    const Size size = in_terminal_ ? terminal() : window_;
    const Pixel place{random_.below(size.width), random_.below(size.height)};
    if (in_terminal_) {
      app().point(static_cast<Pointing>(random_.below(6)), hotspots_.at(place));
      return;
    }
    PointerEvent event{static_cast<PointerEvent::Kind>(random_.below(4)),
                       static_cast<PointerEvent::Tool>(random_.percent(50) ? 3 : random_.below(3)), random_.below(3),
                       place};
    display().point(event);
    event.kind = PointerEvent::Kind::up;
    if (random_.percent(60)) display().point(event);
    if (random_.percent(10))
      display().scroll(place, random_.between(-99, 99), random_.between(-99, 99), random_.percent(50));
  }

  void draw() {
    if (!in_terminal_) {
      display().resize(window_, 1);
      display().frame();
      return;
    }
    cells::CellBuffer buffer(terminal(), {.unicode = random_.percent(70), .colour = random_.percent(70)});
    hotspots_ = cells::draw_page(buffer, page());
    std::string text;
    for (const cells::Glyph& glyph : buffer.glyphs()) append_utf8(text, glyph.character);
    ASSERT_EQ(printable(text), text) << page().title;
  }

  Random random_{9};
  bool in_terminal_ = false;
  Size window_{400, 324};
  Hotspots hotspots_;
};

TEST_F(Monkey, BreaksNeitherAnImportNorASeries) {
  std::set<std::string> titles;
  for (int event = 0; event < amount("WAKKA_EVENTS", 12'000) / 2 && !HasFailure(); ++event) {
    if (!app().running() || event % 60 == 0) {
      start_afresh();
      if (event % 120 == 0) app().paste("XXXXXXX\nX..\x1b..X\nX.XXX.X\nX..迷..X\nXXXXXXX\n");
      if (event % 120 != 0) screens().open(route::Library{Shelf::series});
    }
    do_something();
    titles.insert(page().title);
  }
  EXPECT_THAT(titles, testing::IsSupersetOf({"WHAT IS EACH SIGN?", "WHAT IS 迷?", "ADD MAZES", "The Tour"}));
}

TEST_F(Monkey, BreaksNoScreenThatIsSeldomReachedFromTheMenu) {
  Game lost({.lives = 1});
  const std::vector<Input> inputs = play_with(lost, "idle", 9999);
  const auto play_out = [this](const Plan& plan) {
    start(plan);
    type("enter left");
    wait_ms(5000, 20);
  };
  const std::vector<std::function<void()>> starts{
      [&] {
        screens().open(route::Coach{Timeline(Game(lost.setup()), as_inputs(inputs))});
        wait_ms(500, 20);
      },
      [&] { open_lesson(&all_lessons()[below(all_lessons().size())]); },
      [&] {
        screens().open(route::Daily{});
        choose("Calendar");
      },
      [&] { screens().open(route::PatternMap{pattern_book_plan({})}); },
      [&] { open_game(context(), {.setup = {.take_turns = true}}); },
      [&] { play_out({.setup = {.versus = Versus{.bots = 1, .target = 10}}, .seed_given = true}); },
      [&] { play_out(race_plan(decode_replay(encode_replay(lost.setup(), inputs), "a"))); },
      [&] {
        play_out({.setup = {.lives = 1}, .seed_given = true});
        wait_ms(30'000, 20);
        screens().open(route::Record{});
      },
      [&] {
        screens().open(route::Train{});
        wait_ms(500, 20);
      },
      [&] {
        Game daily(daily_setup(host.today()));
        app().open_link(link_to_race({daily.setup(), as_inputs(play_with(daily, "greedy", 500))}, "\x1b[2J"));
        choose("Friends");
      },
      [&] { app().open("a.wakka", encode_replay(lost.setup(), inputs)); }};
  std::string met;
  std::set<Keymap::Kind> kinds;
  for (int event = 0; event < amount("WAKKA_EVENTS", 12'000) / 8 && !HasFailure(); ++event) {
    if (event % 60 == 0) {
      start_afresh();
      starts[static_cast<std::size_t>(event / 60) % starts.size()]();
    }
    if (const Screen* top = screens().top()) {
      if (met.find(typeid(*top).name()) == std::string::npos) met += typeid(*top).name();
      kinds.insert(top->keymap().kind);
      do_something();
    }
  }
  EXPECT_THAT(kinds, testing::IsSupersetOf({Keymap::Kind::play, Keymap::Kind::watch, Keymap::Kind::lesson}));
  for (const char* name :
       {"Coach", "Lesson", "Calendar", "Route", "Join", "Result", "Board", "Record", "Train", "Friends"})
    EXPECT_THAT(met, HasSubstr(concat(name, "Screen")));
}

TEST_F(Monkey, BreaksNoScreenAndGetsNoControlCharacterToATerminal) {
  std::set<std::string> titles;
  for (int event = 0; event < amount("WAKKA_EVENTS", 12'000) && !HasFailure(); ++event) {
    if (!app().running() || event % 150 == 0) start_afresh();
    do_something();
    titles.insert(page().title);
  }
  EXPECT_THAT(titles, testing::IsSupersetOf({"PAUSED", "SETTINGS", "LIBRARY", "HIGH SCORES", "PRACTICE", "LEARN",
                                             "DAILY GAME", "MULTIPLAYER", "THIS MAZE"}));
}

}  // namespace wakka
