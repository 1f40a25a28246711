#pragma once

#include "agents/coach/pattern_guide.hpp"
#include "app/screen/context.hpp"

namespace wakka {

/// Writes to the training log how practice with the book's patterns goes.
class BookLog {
 public:
  explicit BookLog(Context& context) : context_(context) {}

  /// Call once the guide has followed the game.
  void observe(const PatternGuide& guide, const Game& game);
  /// The player gives up a try that has gone wrong.
  void note_a_slip(const PatternGuide& guide);

 private:
  void add(TrainingEvent::Kind kind, std::string subject) const;

  Context& context_;
  std::optional<int> level_;  ///< That of the book, for the board in play.
  // As last seen.
  const RouteMap* map_ = nullptr;
  std::size_t reached_ = 0;
  std::int64_t tick_ = 0;
  bool is_unbroken_ = false;  ///< This try began at the start, and has not been turned back.
  bool has_slipped_ = false;
};

}  // namespace wakka
