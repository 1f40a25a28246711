#pragma once

#include "app/screen/screen.hpp"

namespace wakka {

/// The stack of screens. It alone makes them.
class Navigator : public Navigation {
 public:
  explicit Navigator(Host host) : context_(std::move(host), *this) {}

  Context& context() { return context_; }
  const Context& context() const { return context_; }
  void open(const Route& route) override { push(make(route)); }
  void replace(const Route& route) override;
  void close() override;
  void quit() override;
  int top_id() const override { return screens_.empty() ? 0 : screens_.back().id; }
  bool at_root() const override { return screens_.size() <= 1; }
  Screen* top() const { return screens_.empty() ? nullptr : screens_.back().screen.get(); }

  /// Ends the program, unless a screen has a question first.
  void ask_to_quit();
  void save_everything();
  void advance(Micros elapsed);
  void advance_unseen();

 private:
  struct Open {
    int id;
    ScreenPtr screen;
  };

  ScreenPtr make(const Route& route);
  void push(ScreenPtr screen);
  void pop();

  Context context_;
  int screens_opened_ = 0;
  std::vector<Open> screens_;
  /// A screen may close itself, so it must outlive the call in which it does.
  std::vector<ScreenPtr> closed_;
};

}  // namespace wakka
