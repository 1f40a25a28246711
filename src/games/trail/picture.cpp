// What people see of the trail game beyond its figures.

#include "games/trail/rules.hpp"

namespace wakka::trail {

void Rules::present(const State& state, Scene& scene) {
  constexpr std::array<std::string_view, 5> looks{"sand", "meadow", "sea", "heather", "clay"};
  scene.variant = looks[static_cast<std::size_t>(state.round.level - 1) % looks.size()];
  show_scent(state.history, scene);
}

}  // namespace wakka::trail
