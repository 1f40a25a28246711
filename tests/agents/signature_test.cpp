#include "agents/batch/signature.hpp"

#include "support/support.hpp"

namespace wakka {

TEST(Signatures, PinEachGamesBehaviour) {
  const std::string pinned = read_file(source_path("tests/signatures.json"));
  for (const GameInfo* game : all_games())
    EXPECT_THAT(pinned, HasSubstr(concat('"', game->name, R"(": ")", signature_of(*game), '"')));
}

}  // namespace wakka
