#pragma once

#include <string>

#include "app/navigator.hpp"
#include "ui/input/scanner.hpp"

namespace wakka {

/// The whole program as a front end sees it: input and time go in, a page and samples come out.
class App : public Receiver {
 public:
  /// A longer gap between frames is a stall, which is not made up for.
  static constexpr Micros longest_frame{70'000};

  /// Open a first screen on `navigator()` before anything else.
  explicit App(Host host) : navigator_(std::move(host)) {}
  App(const App&) = delete;
  App& operator=(const App&) = delete;
  ~App() override { navigator_.quit(); }  // NOLINT(bugprone-exception-escape): only a path that is no text could throw.

  Navigator& navigator() { return navigator_; }
  Context& context() { return navigator_.context(); }
  bool running() const { return navigator_.top() != nullptr; }

  void press(const Key& key) override;
  /// Says where the key with this character lies, so that hints can allow for it.
  void locate_key(const std::string& name, char position) { keyboard_[name] = position; }

  void send(const Press& press) override;
  void hold(const Press& press) override;
  void let_go(const std::string& source) override;
  void point(Pointing how, const Target& target) override;
  void use(Device device) override { context().device = device; }
  bool was_last_pointed() const { return pointed_; }

  /// Whether the keyboard should be typing text, which then comes through `type` and not as keys.
  bool takes_text() const;
  void type(const Typing& typing);
  /// Then a tap or a click anywhere must come through `press_the_switch`.
  bool has_one_switch() const { return navigator_.context().settings().on(Setting::one_switch); }
  void press_the_switch();

  /// A browser's Back: one screen back, or in a game a pause.
  void go_back();

  void lose_focus();
  void lose_pad(int pad);
  /// The player can no longer see the app, and it may be ended without another word.
  void hide();
  /// Another running copy may have changed what is stored.
  void refresh();
  /// A file was dropped or picked. With no bytes given, it is read from disk.
  void open(const Path& file, const std::optional<std::string>& bytes = {});
  /// Text was pasted or dropped. It goes into a field if there is one, and is otherwise opened as a file.
  void paste(const std::string& text);
  /// The part of an address after `#`.
  void open_link(std::string_view fragment);

  /// `elapsed` is real time.
  void advance(Micros elapsed);
  /// For a front end that has no frames while it is hidden, so that a room can keep in touch with its server.
  void advance_unseen();
  Page page();

 private:
  /// Runs something of the top screen's. Whatever goes wrong becomes a message, and the app goes on.
  template <class Work>
  void on_top(Work work);
  void handle_everywhere(const Press& press);
  Keymap keymap() const;
  void name_the_keys(Page& page);
  void scan(Micros elapsed);
  void watch_for_a_held_key(Micros elapsed);

  Navigator navigator_;
  Scanner scanner_;
  Micros confirm_held_for_{};
  Micros time_{};
  KeyboardLayout keyboard_;
  bool pointed_ = false;
  bool was_pressed_at_home_ = false;  ///< The last key was.
};

}  // namespace wakka
