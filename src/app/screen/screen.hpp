#pragma once

#include "app/screen/context.hpp"
#include "core/error.hpp"
#include "ui/input/keymap.hpp"
#include "ui/input/receiver.hpp"

namespace wakka {

/// Short ways to what all screens share.
class InContext {
 public:
  explicit InContext(Context& context) : context_(context) {}

  Context& context() const { return context_; }
  const Host& host() const { return context_.host; }
  Store& store() const { return context_.store; }
  const Settings& settings() const { return context_.settings(); }
  void open(const Route& route) const { context_.navigation.open(route); }
  void replace(const Route& route) const { context_.navigation.replace(route); }
  void close() const { context_.navigation.close(); }
  void notify(const std::string& news) const { context_.notify(news); }
  void sound(MenuSound sound) const { context_.sound(sound); }

 private:
  Context& context_;
};

/// One place in the app. Only the topmost screen gets input.
class Screen : public InContext {
 public:
  using InContext::InContext;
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
  /// For a screen that takes any key at all. Returns whether it took it.
  virtual bool take_key(const Key& /*key*/) { return false; }
  /// A browser's Back must lead out in the end, where the back key may only open and close a menu. Returns false if it
  /// is the same as that key.
  virtual bool lead_out() { return false; }
  virtual void advance(Micros /*elapsed*/) {}
  /// The same while another screen is on top.
  virtual void advance_behind(Micros /*elapsed*/) {}
  /// Comes now and then in place of those, while the app is out of sight and has no frames.
  virtual void advance_unseen() {}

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
};

using ScreenPtr = std::unique_ptr<Screen>;

/// With the keys that a game's original had.
inline Keymap keymap_for(Keymap::Kind kind, const GameInfo& game) {
  return {kind, game.steering_digits, game.leaving_digit};
}

}  // namespace wakka
