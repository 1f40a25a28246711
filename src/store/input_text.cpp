#include "store/input_text.hpp"

#include <algorithm>

#include "core/user_text.hpp"

namespace wakka {

std::string inputs_to_text(std::span<const Input> inputs) {
  std::string text;
  for (auto run = inputs.begin(); run != inputs.end();) {
    const auto next = std::find_if(run, inputs.end(), [&](Input input) { return input != *run; });
    text += concat(*run == Input::none ? 'N' : letter_of(*run), next - run);
    run = next;
  }
  if (text.size() > longest_input_text || inputs.size() > most_inputs_in_a_text)
    throw Error("This game is too long for a link. Share its replay as a file, which can be raced too");
  return text;
}

std::vector<Input> inputs_from_text(std::string_view text) {
  if (text.size() > longest_input_text) throw Error("its play is longer than ", longest_input_text, " characters");
  std::vector<Input> inputs;
  while (!text.empty()) {
    const std::string_view run = text.substr(0, text.find_first_not_of("0123456789", 1));
    const auto ticks = parse_number<std::size_t>(run.substr(1));
    const std::optional<Direction> way = direction_from(run.front());
    if (!ticks || (!way && lower_case(run.substr(0, 1)) != "n"))
      throw Error("its play is damaged at ", quote(text.substr(0, 12)));
    if (*ticks > most_inputs_in_a_text - inputs.size())
      throw Error("its play is longer than ", most_inputs_in_a_text, " ticks");
    inputs.insert(inputs.end(), *ticks, push(way));
    text.remove_prefix(run.size());
  }
  return inputs;
}

}  // namespace wakka
