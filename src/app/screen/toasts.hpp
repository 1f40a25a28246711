#pragma once

#include <deque>
#include <string>

#include "core/text.hpp"

namespace wakka {

/// Messages that are shown for a few seconds each.
class Toasts {
 public:
  /// It takes the place of whatever is on show.
  void tell(const std::string& news);
  /// It waits its turn, and stays whatever the player does.
  void warn(const std::string& trouble);
  /// Takes away news that has been seen. What the player does next may make it untrue.
  void drop_old_news();
  void advance(Micros elapsed);
  std::string shown() const { return queue_.empty() ? "" : queue_.front(); }

 private:
  void next();

  std::deque<std::string> queue_;
  Micros shown_for_{};
  bool is_news_ = false;
};

}  // namespace wakka
