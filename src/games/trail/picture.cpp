// What people see of the trail game beyond its figures.

#include "games/trail/rules.hpp"

namespace wakka::trail {

void Rules::present(const State& state, Scene& scene) {
  constexpr std::array<std::string_view, 5> looks{"sand", "meadow", "sea", "heather", "clay"};
  constexpr std::uint64_t freshest_percent = 26;
  constexpr std::uint64_t stalest_percent = 6;
  scene.variant = looks[static_cast<std::size_t>(state.round.level - 1) % looks.size()];
  const std::uint64_t newest = std::ranges::max(state.history.cells(), {}, &CellHistory::scent).scent;
  state.history.cells().for_each_tile([&](Tile tile) {
    const std::uint64_t scent = state.history[tile].scent;
    const std::uint64_t faded = std::min(newest - scent, freshest_percent - stalest_percent);
    if (scent > 0) scene.haze.push_back({tile, static_cast<int>(freshest_percent - faded)});
  });
}

}  // namespace wakka::trail
