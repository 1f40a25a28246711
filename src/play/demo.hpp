#pragma once

#include "play/run.hpp"

namespace wakka {

/// A bot that plays in silence, one life after another.
class Demo {
 public:
  Demo(Setup setup, std::string bot);

  /// Returns whether a game has just ended, and the next begun.
  bool advance(Micros elapsed);
  Scene scene(std::int64_t high_score) const;

 private:
  void start();

  Setup setup_;
  std::string bot_name_;
  std::optional<Run> run_;
};

}  // namespace wakka
