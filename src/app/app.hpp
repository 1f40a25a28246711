#pragma once

#include <string>

#include "app/shell.hpp"

namespace wakka {

/// The whole program as a front end sees it: input and time go in, a page and samples come out.
class App {
 public:
  /// Open a first screen on `shell()` before anything else.
  explicit App(Host host) : shell_(std::move(host)) {}
  App(const App&) = delete;
  App& operator=(const App&) = delete;
  ~App() { shell_.quit(); }

  Shell& shell() { return shell_; }
  bool running() const { return shell_.top() != nullptr; }

  void press(const Key& key);
  void release(const Key& key);
  void point(Pointing how, const Target& target);
  void lose_focus();
  /// A file was dropped or picked. With no bytes given, it is read from disk.
  void open(const Path& file, const std::optional<std::string>& bytes = {});

  /// `elapsed` is real time. A stall is not made up for.
  void advance(Micros elapsed);

  /// `for_touch` is for a screen that is worked with fingers.
  Page page(bool for_touch = false);

 private:
  /// Runs something of the top screen's. Whatever goes wrong becomes a message, and the app goes on.
  template <class Work>
  void on_top(Work work);
  void handle_everywhere(const Press& press);

  Shell shell_;
};

}  // namespace wakka
