#include "agents/search/shared/effort.hpp"

#include "core/message.hpp"

namespace wakka {

BeamLimits Effort::limits_for(const Game& game, int usual_width, int attempt, std::int64_t ticks) const {
  // Both the games in hand and the steps that led to them must fit in memory.
  constexpr std::int64_t bytes = 400'000'000;
  const std::int64_t affordable =
      std::min(bytes / 24 / (std::ssize(game.save()) + 200), bytes / 8 * game.info().ticks_per_cell / (2 * ticks));
  const auto width = static_cast<int>(std::clamp<std::int64_t>(affordable, 1, std::int64_t{usual_width} * times));
  const auto report = [this, &game, width, attempt](std::int64_t searched) {
    return keep_going([&] {
      return concat("level ", game.status().level, ", score ", grouped(game.status().score), ": try ", attempt + 1,
                    " at width ", width, ", tick ", searched);
    });
  };
  return {.width = width,
          .ticks = ticks,
          .threads = threads,
          .seed = static_cast<std::uint64_t>(attempt),
          .keep_going = report};
}

}  // namespace wakka
