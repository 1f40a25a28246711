#pragma once

#include "app/input/keymap.hpp"
#include "view/page/hotspots.hpp"
#include "view/page/page.hpp"

namespace wakka {

class Shell;

/// A `second_press` is one of the right button. `cancel` takes back a drag that turned out to be something else.
enum class Pointing : std::uint8_t { hover, press, second_press, drag, release, cancel };

/// Text from a keyboard, an input method or a clipboard.
struct Typing {
  enum class Kind : std::uint8_t {
    insert,
    compose,  ///< It is not final yet.
    replace,  ///< It is all that the field now holds.
  };

  std::string text;
  Kind kind = Kind::insert;
};

/// One place in the app. Only the topmost screen gets input and time.
class Screen {
 public:
  explicit Screen(Shell& shell) : shell_(shell) {}
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  virtual ~Screen() = default;

  virtual void compose(Page& page) = 0;

  virtual Keymap keymap() const { return {}; }
  /// Returns false to leave the command to the app, which knows back, exit, mute and full screen.
  virtual bool press(const Press& press) = 0;
  virtual void release(const Press& /*press*/) {}
  virtual void point(Pointing /*how*/, const Target& /*target*/) {}
  virtual void type(const Typing& /*typing*/) {}
  /// For the screen that rebinds keys, which alone may see one. Returns whether it took it.
  virtual bool take_key(const Key& /*key*/) { return false; }
  virtual void advance(Micros /*elapsed*/) {}

  /// The player has gone to another window, tab or program.
  virtual void lose_focus() {}
  /// The screen is on top again.
  virtual void resume() { refresh(); }
  /// What it shows of stored things may be out of date.
  virtual void refresh() {}
  /// The program may be ended without notice. Screens below the top hear this too.
  virtual void save_now() {}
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
