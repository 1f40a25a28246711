#include "store/input_text.hpp"

#include <algorithm>

#include "core/message.hpp"
#include "core/user_text.hpp"
#include "store/packing.hpp"

namespace wakka {

std::vector<Input> inputs_from_text(std::string_view text) {
  constexpr std::size_t longest_input_text = 6000;
  if (text.size() > longest_input_text) throw Error(tr("its play is longer than {0} characters", longest_input_text));
  std::vector<Input> inputs;
  while (!text.empty()) {
    const std::string_view run = text.substr(0, text.find_first_not_of("0123456789", 1));
    const auto ticks = parse_number<std::size_t>(run.substr(1));
    const std::optional<Direction> way = direction_from(run.front());
    if (!ticks || (!way && lower_case(run.substr(0, 1)) != "n"))
      throw Error(tr("its play is damaged at {0}", quote(text.substr(0, 12))));
    if (*ticks > most_ticks_in_a_link - inputs.size())
      throw Error(tr("its play is longer than {0} ticks", most_ticks_in_a_link));
    inputs.insert(inputs.end(), *ticks, push(way));
    text.remove_prefix(run.size());
  }
  return inputs;
}

}  // namespace wakka
