#pragma once

#include "app/input/keys.hpp"
#include "view/page/page.hpp"

namespace wakka {

class Shell;

enum class Pointing : std::uint8_t { hover, press, drag, release, second_press, second_drag };

/// One place in the app. Only the topmost screen gets input and time.
class Screen {
 public:
  explicit Screen(Shell& shell) : shell_(shell) {}
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  virtual ~Screen() = default;

  virtual void compose(Page& page) = 0;

  /// Returns false to leave the key to the app, which knows back, exit, mute and full screen.
  virtual bool press(const Press& press) = 0;
  virtual void release(const Key& /*key*/) {}
  virtual void point(Pointing /*how*/, const Target& /*target*/) {}
  virtual void advance(Micros /*elapsed*/) {}

  /// The player has gone to another window, tab or program.
  virtual void lose_focus() {}
  /// The screen is on top again.
  virtual void resume() {}
  /// The screen is being closed, or the program is. Whatever is worth keeping must be saved now.
  virtual void leave() {}
  /// Returns false if the screen has put a question to the player instead.
  virtual bool may_quit() { return true; }

 protected:
  Shell& shell() const { return shell_; }

 private:
  Shell& shell_;
};

}  // namespace wakka
