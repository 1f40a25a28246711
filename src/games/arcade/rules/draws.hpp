#pragma once

#include <array>
#include <string_view>

#include "core/direction.hpp"

namespace wakka::arcade {

/// The "random" directions that blue ghosts try. The machine's generator starts from the same seed on every life and
/// level, so its output is a fixed list. One life on the classic maze uses 464 at most.
inline constexpr auto draws = [] {
  constexpr std::string_view letters =
      "LUDDLRLDDRDUDUULULRDULDRDDDLRDLLULDLRULLDLLLLRDRDDDRLULLULDUDLLD"
      "ULLRDLLDLRDLRLLDRLLLLLRURLRLUULLDLLLLRRLDLDRLDDDLLUURLDUDDRDLDUR"
      "RRLLURLDDLRULLLDRDRRRRDLULUDLDUUDLDURURUDDLLRLLRDDDDLDDLDDDUDDDU"
      "LUDUDRUDDRRLRDDLRRURULDRULUDRULDRDLULRDLLRURDULRDDDLDLDLUDDURRRD"
      "LRDRRUDDDLRULDDLUDRUUDRDRRRRDDLLDRLDDULDDDRRDURUUDDDRLDRDLDRLULL"
      "DRUDLRLLLLLLDDUUDLURRDDLLDDDDLLLRLRRLLDRRRLURUDUDRDDLLLRLDDLUDRR"
      "DRLULDDDLUDRRURRLDLLUDDURDRUULULLRUURRLDLDRRRDUDDDDUDLDLRRLDRUUL"
      "RRLDLLLUDLLUDDUUDLDULLDRRDULRLLLDDLUDRLULRDDRRLLLRLURRDRLDUDDRRU";
  std::array<Direction, letters.size()> directions{};
  for (std::size_t at = 0; at < letters.size(); ++at)
    directions[at] = direction_from(letters[at]).value_or(Direction::up);
  return directions;
}();

}  // namespace wakka::arcade
