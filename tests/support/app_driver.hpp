#pragma once

#include "app/common/opening.hpp"
#include "app/display.hpp"
#include "app/editor/draft.hpp"
#include "store/stamp.hpp"
#include "support/page_words.hpp"
#include "support/support.hpp"

namespace wakka {

/// A page, with what its blocks hold under short names.
struct Seen : Page {
  explicit Seen(Page page) : Page(std::move(page)) {}

  template <class Content>
  Content get(BlockOf<Content> which) const {
    return (*this)[which];
  }

  std::string title = get(block::title).text;
  std::string headline = get(block::headline);
  std::string caption = get(block::caption);
  std::string prompt = get(block::prompt);
  std::string status = get(block::status);
  std::string speech = get(block::speech);
  std::string toast = get(block::toast);
  std::vector<Row> rows = get(block::rows).all;
  int selected = Page::selected();
  Facts facts = get(block::facts);
  Prose notes = get(block::notes);
  Prose prose = get(block::prose);
  Cards cards = get(block::players);
  Cards halves = get(block::halves);
  Readouts panel = get(block::panel);
  Buttons hints = get(block::hints);
  Buttons tools = get(block::tools);
  Buttons tabs = get(block::tabs);
  std::optional<int> stars = has(block::stars) ? std::optional(get(block::stars).won) : std::nullopt;
};

/// The app in a scratch home, worked as a front end would work it.
class AppDriver : public testing::Test {
 protected:
  void SetUp() override { restart(); }

  Folders folders() const { return {home_ / "config", home_ / "data", home_ / "refuge", home_ / "downloads"}; }
  App& app() { return *app_; }
  Context& context() { return app_->context(); }
  Store& store() { return context().store; }
  Navigator& screens() { return app_->navigator(); }
  void start(const Plan& plan) { screens().open(route::Board{plan}); }
  Seen page() const { return Seen(app_->page()); }
  Scene scene() const { return app_->page()[block::board].scene; }

  /// Ends the program and starts it again, with no screen open.
  void restart() {
    display_.reset();
    app_.reset();
    host.folders = folders();
    app_ = std::make_unique<App>(host);
    display_ = std::make_unique<Display>(*app_);
    display_->resize({1200, 972}, 1);
  }

  /// Ends it as a browser ends a hidden tab: what is stored then is all that is left.
  void discard() {
    app_->hide();
    kill();
  }

  /// The same with no warning at all.
  void kill() {
    const Scratch kept;
    std::filesystem::copy(folders().data, kept / "data", std::filesystem::copy_options::recursive);
    restart();
    std::filesystem::remove_all(folders().data);
    std::filesystem::copy(kept / "data", folders().data, std::filesystem::copy_options::recursive);
  }

  Display& display() { return *display_; }
  const Layout& layout() {
    display_->lay_out_page();
    return display_->layout();
  }
  void use_a_phone(Size size = {390, 720}) {
    app_->use(Device::touch);
    display_->resize(size, 1);
  }

  Rect area_of(std::string_view name) {
    for (const Hotspots::Area& area : layout().hotspots.areas) {
      if (area.name == name) return area.visible;
    }
    ADD_FAILURE() << "nothing to press is called " << name << " in " << describe(page());
    return {};
  }
  void touch(PointerEvent::Kind kind, Pixel at, int finger = 0) {
    layout();
    display_->point({kind, PointerEvent::Tool::finger, finger, at});
  }
  void tap(Pixel at) {
    touch(PointerEvent::Kind::down, at);
    touch(PointerEvent::Kind::up, at);
  }
  void tap(std::string_view name) { tap(area_of(name).middle()); }

  /// Answers a text field.
  void enter(const std::string& text) {
    app_->type({text});
    type("enter");
  }
  std::string fact(std::string_view label) const {
    const Seen now = page();
    const auto found = std::ranges::find(now.facts, label, &Fact::label);
    return found == now.facts.end() ? "(none)" : found->value;
  }
  bool has_row(std::string_view label) const {
    return std::ranges::any_of(page().rows, [label](const Row& row) { return row.label.starts_with(label); });
  }
  /// Each as "label|value".
  std::vector<std::string> rows() const {
    std::vector<std::string> all;
    for (const Row& row : page().rows) all.push_back(concat(row.label, '|', row.value));
    return all;
  }

  /// Presses and releases each of the keys, which are separated by spaces.
  void type(std::string_view keys) {
    for (const std::string_view name : words_of(keys)) {
      app_->press({std::string(name)});
      app_->release({std::string(name)});
    }
  }

  void wait_ms(int total, int frames_a_second = 100) {
    for (int frame = 0; frame < total * frames_a_second / 1000; ++frame)
      display_->advance(Micros{1'000'000 / frames_a_second});
  }

  /// Moves down the menu to a row and presses a key there. Like a person, it looks under "More" for one that is not
  /// in sight.
  void choose(std::string_view label, std::string_view key = "enter") {
    if (!has_row(label) && has_row("More")) choose("More");
    for (std::size_t tries = page().rows.size(); tries > 0; --tries) {
      const Seen now = page();
      if (now.rows[static_cast<std::size_t>(now.selected)].label.starts_with(label)) {
        type(key);
        return;
      }
      type("down");
    }
    FAIL() << "no row " << label << " in " << page().title;
  }

  /// The presses that lead through a target. For the row "More" there are also those that lead through each behind it.
  std::vector<std::vector<Target>> ways_through(const Target& target) {
    std::vector<std::vector<Target>> ways{{target}};
    const std::vector<Row> here = page().rows;
    const std::size_t at = target.row ? static_cast<std::size_t>(*target.row) : here.size();
    if (at >= here.size() || here[at].icon != "more") return ways;  // An earlier press may have removed the row.
    app_->point(Pointing::press, target);
    for (int row = 0; row < std::ssize(page().rows); ++row) ways.push_back({target, {.press = Press{}, .row = row}});
    screens().close();
    return ways;
  }

  void open_lesson(const Lesson* lesson) {
    screens().open(route::Lessons{lesson->setup.game});
    screens().open(route::Lesson{lesson});
  }

  /// Starts a game from its title screen and skips the opening.
  void play(wakka::Setup setup = {}) {
    open_game(context(), {.setup = std::move(setup), .seed_given = true});
    choose(rows().at(0).starts_with("Continue") ? "New game" : "Play");
    type("enter");
  }

  Host host;

 private:
  Scratch home_;
  std::unique_ptr<App> app_;
  std::unique_ptr<Display> display_;
};

}  // namespace wakka
