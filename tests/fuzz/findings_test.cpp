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

TEST(Fuzz, WhatOnceFailedNoLongerDoes) {
  int findings = 0;
  for (const auto& entry : std::filesystem::directory_iterator(source_path("tests/fuzz/findings"))) {
    const auto target = std::ranges::find(fuzz_targets(), extension_of(entry.path()), &FuzzTarget::name);
    ASSERT_NE(target, fuzz_targets().end()) << entry.path();
    EXPECT_NO_THROW(target->run(read_file(entry.path()))) << entry.path();
    ++findings;
  }
  EXPECT_GT(findings, 0);
}

}  // namespace
}  // namespace wakka
