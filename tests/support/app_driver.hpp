#pragma once

#include "app/app.hpp"
#include "app/play/launch.hpp"
#include "support/support.hpp"

namespace wakka {

/// The app in a scratch home, worked as a front end would work it.
class AppDriver : public testing::Test {
 protected:
  void SetUp() override { restart(); }

  Folders folders() const { return {home_ / "config", home_ / "data", home_ / "refuge"}; }
  App& app() { return *app_; }
  Shell& shell() { return app_->shell(); }
  Page page() const { return app_->page(); }
  Scene scene() const { return page().scene.value_or(Scene{}); }

  /// Ends the program and starts it again, with no screen open.
  void restart() {
    app_.reset();
    app_ = std::make_unique<App>(Host{folders()});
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
      app_->advance(Micros{1'000'000 / frames_a_second});
  }

  /// Moves down the menu to a row and presses a key there.
  void choose(std::string_view label, std::string_view key = "enter") {
    for (std::size_t tries = page().rows.size(); tries > 0; --tries) {
      const Page now = page();
      if (now.rows[static_cast<std::size_t>(now.selected)].label.starts_with(label)) {
        type(key);
        return;
      }
      type("down");
    }
    FAIL() << "no row " << label << " in " << page().title;
  }

  /// Starts a game from its title screen and skips the opening.
  void play(wakka::Setup setup = {}) {
    open_game(shell(), {.setup = std::move(setup), .seed_given = true});
    type("enter enter");
  }

 private:
  Scratch home_;
  std::unique_ptr<App> app_;
};

}  // namespace wakka
