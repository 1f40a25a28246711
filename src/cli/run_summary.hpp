#pragma once

#include "agents/batch/batch.hpp"
#include "agents/batch/statistics.hpp"

namespace wakka {

/// The table that ends a run of many games.
class RunSummary {
 public:
  explicit RunSummary(const Batch& batch) : batch_(batch), tick_time_(Game(batch.setup).tick_time()) {}

  void add(const Result& result);
  std::string text() const;

 private:
  std::string versus_text() const;

  const Batch& batch_;
  Micros tick_time_;
  Statistics scores_, levels_, ticks_;

  // Of versus.
  Statistics match_seconds_, rounds_, round_seconds_;
  std::int64_t short_rounds_ = 0;
  std::int64_t catches_ = 0;
  std::int64_t bounties_ = 0;
  std::array<std::int64_t, max_players> wins_{};
};

}  // namespace wakka
