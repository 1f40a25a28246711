#include "agents/coach/last_chance.hpp"

#include "agents/coach/way_out_search.hpp"

namespace wakka {

std::vector<std::size_t> Escape::press_places() const {
  std::vector<std::size_t> places;
  for (std::size_t at = 0; at < inputs.size(); ++at) {
    if (at == 0 || inputs[at] != inputs[at - 1]) places.push_back(at);
  }
  return places;
}

LastChanceSearch::LastChanceSearch(Game earliest, std::vector<Input> own)
    : earliest_(std::move(earliest)),
      own_(std::move(own)),
      next_(static_cast<int>(own_.size()) - 1 - ticks_for(slip_time, earliest_.tick_time())),
      failed_(next_ + 1) {}

std::int64_t LastChanceSearch::work() {
  constexpr std::int64_t most_for_one_tick = 60'000;
  constexpr std::int64_t ticks_for_a_longer_stride = 40'000;
  const std::int64_t before = ticks_played_;
  const Micros tick_time = earliest_.tick_time();
  const int length = static_cast<int>(own_.size()) - next_ + ticks_for(safe_time, tick_time);
  auto way = earliest_.visit([&](const auto& earliest) {
    auto start = earliest.branch();
    for (const Input input : std::span(own_).first(static_cast<std::size_t>(next_))) start.step(input);
    WayOutSearch search(start, std::span(own_).subspan(static_cast<std::size_t>(next_)), length, tick_time);
    auto found = search.run(most_for_one_tick);
    ticks_played_ += next_ + search.ticks_played();
    return found;
  });
  if (way) {
    // The ticks that the last stride passed over are tried one by one, the latest first.
    const bool is_the_first = !escape_;
    escape_ = {earliest_.tick() + next_, std::move(*way)};
    found_ = next_;
    if (is_the_first) next_ = failed_ - 1;
  } else if (escape_ || next_ == 0) {
    --next_;
  } else {
    // It goes back tick by tick while that is cheap, and then in longer strides.
    failed_ = next_;
    const auto stride = 1 + ticks_played_ / ticks_for_a_longer_stride * earliest_.info().ticks_per_cell / 8;
    next_ = std::max(next_ - static_cast<int>(stride), 0);
  }
  return ticks_played_ - before;
}

}  // namespace wakka
