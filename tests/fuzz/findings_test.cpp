#include "fuzz/targets.hpp"
#include "support/support.hpp"

namespace wakka {
namespace {

TEST(Fuzz, EveryTargetHasSeedsAndSurvivesThemCutAnywhere) {
  for (const FuzzTarget& target : fuzz_targets()) {
    const std::vector<std::string> seeds = fuzz_seeds(target.name);
    ASSERT_FALSE(seeds.empty()) << target.name;
    for (const std::string& seed : seeds) {
      for (std::size_t eighths = 0; eighths <= 8; ++eighths)
        EXPECT_NO_THROW(target.run(seed.substr(0, seed.size() * eighths / 8))) << target.name;
    }
  }
}

}  // namespace
}  // namespace wakka
