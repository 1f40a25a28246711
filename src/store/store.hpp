#pragma once

#include "store/library.hpp"
#include "store/progress.hpp"
#include "store/scores.hpp"
#include "store/training_log.hpp"

namespace wakka {

/// What the player has made and won. The settings stand apart, because the rules of play never read them.
struct Store {
  Store(Folders where, SaveQueue::Tell tell) : folders(std::move(where)), saves(std::move(tell)) {}
  Store(const Store&) = delete;
  Store& operator=(const Store&) = delete;
  ~Store() = default;

  Folders folders;
  SaveQueue saves;
  ScoreBook scores{folders, saves};
  Progress progress{folders, saves};
  TrainingLog training{folders.training(), saves};
  Library library{folders};
};

}  // namespace wakka
