#pragma once

#include "app/app.hpp"
#include "view/cells/sheet.hpp"

struct screen;

namespace wakka {

/// The terminal, in curses' hands for as long as this lives.
class Terminal {
 public:
  Terminal();
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;
  ~Terminal();

  cells::Abilities abilities() const { return abilities_; }
  static Size size();

  /// Passes on the keys and clicks that are waiting.
  static void read_input(App& app, const Hotspots& hotspots);
  /// Curses sends only what has changed.
  void show(const cells::Sheet& sheet) const;

 private:
  screen* screen_;
  cells::Abilities abilities_;
};

}  // namespace wakka
