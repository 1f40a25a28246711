#pragma once

#include "view/cells/cell_buffer.hpp"

struct screen;

namespace wakka {

/// The terminal, in curses' hands for as long as this lives.
class Terminal {
 public:
  Terminal();
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;
  ~Terminal();

  cells::Capabilities capabilities() const { return capabilities_; }
  /// It also takes up the user's locale, as curses needs.
  static bool has_unicode();
  static Size size();

  /// Curses sends only what has changed.
  void show(const cells::CellBuffer& buffer) const;
  /// Leaves the terminal as the shell had it, until it is next used.
  static void hand_back();
  /// Does what curses will not do by itself when it is next used.
  static void take_over();

 private:
  screen* screen_;
  cells::Capabilities capabilities_;
};

}  // namespace wakka
