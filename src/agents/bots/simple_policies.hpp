#pragma once

#include "agents/bots/bot.hpp"
#include "core/random.hpp"

namespace wakka {

template <class SomeMatch>
struct IdlePolicy {
  IdlePolicy(std::uint64_t /*seed*/, const BotOptions& /*options*/) {}
  Input operator()(const SomeMatch& /*match*/) const { return Input::none; }

  template <class Visit>
  void fields(Visit& /*visit*/) {}
};

template <class SomeMatch>
class RandomPolicy {
 public:
  RandomPolicy(std::uint64_t seed, const BotOptions& /*options*/) : random_(seed, 'B') {}

  Input operator()(const SomeMatch& /*match*/) { return next_run(1).input; }

  /// The next inputs, as far as they are alike.
  InputRun next_run(std::int64_t most_ticks) {
    if (ticks_left_ == 0) {
      held_ = push(static_cast<Direction>(random_.below(4)));
      ticks_left_ = random_.between(1, 30);
    }
    const auto ticks = static_cast<std::uint16_t>(std::min<std::int64_t>(ticks_left_, most_ticks));
    ticks_left_ -= ticks;
    return {held_, ticks};
  }

  template <class Visit>
  void fields(Visit& visit) {
    visit(random_, held_, ticks_left_);
  }

 private:
  Random random_;
  Input held_ = Input::none;
  int ticks_left_ = 0;
};

}  // namespace wakka
