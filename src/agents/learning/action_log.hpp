#pragma once

#include <utility>
#include <vector>

#include "core/input.hpp"

namespace wakka {

/// The actions of an episode, from which it can be played again. Three bits each make that cheap enough to keep always.
class ActionLog {
 public:
  void add(Input action) {
    latest_ = latest_ << 3U | static_cast<unsigned>(action);
    if (latest_ >> 63U != 0) full_.push_back(std::exchange(latest_, 1));
  }
  void clear() {
    latest_ = 1;
    full_.clear();
  }

  std::vector<Input> actions() const {
    std::vector<Input> all;
    const auto unpack = [&all](std::uint64_t word) {
      for (int place = static_cast<int>(std::bit_width(word)) - 4; place >= 0; place -= 3)
        all.push_back(static_cast<Input>((word >> static_cast<unsigned>(place)) & 7U));
    };
    for (const std::uint64_t word : full_) unpack(word);
    unpack(latest_);
    return all;
  }

 private:
  std::uint64_t latest_ = 1;  ///< A word's actions follow its highest bit.
  std::vector<std::uint64_t> full_;
};

}  // namespace wakka
