#include "games/shared/setup.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/message.hpp"
#include "core/user_text.hpp"

namespace wakka {

int Option::parse(std::string_view text) const {
  std::string word = lower_case(trim(text));
  if (!names.empty()) std::erase(word, ',');  // 15,000
  if (percent_step > 0 && word.ends_with('%')) word.pop_back();
  if (is_switch()) {
    if (word == "1" || word == "yes" || word == "on") word = "true";
    if (word == "0" || word == "no" || word == "off") word = "false";
  }
  if (const auto name = std::ranges::find(names, word); name != names.end())
    return static_cast<int>(name - names.begin());
  if (const auto number = parse_number(word); names.empty() && number && *number >= low && *number <= high)
    return *number;
  throw UsageError(tr("{0} must be {1}, not {2}", key, allowed(), quote(text)));
}

std::string Option::to_text(int value) const {
  return names.empty() ? concat(value) : std::string(names[static_cast<std::size_t>(value)]);
}

bool Option::is_switch() const { return names.data() == false_and_true.data(); }

std::string Option::allowed() const {
  if (names.empty()) return tr("from {0} to {1}", low, high);
  return tr("{0} or {1}", join(names.first(names.size() - 1), ", "), names.back());
}

void Setup::use(Series chosen) {
  random_mazes = false;
  mazes = std::move(chosen.mazes);
  series = mazes.size() > 1 ? std::move(chosen.name) : "";
}

std::string Setup::maze_name() const {
  if (random_mazes) return tr("Random mazes");
  return series.empty() ? mazes.front()->plan().name : series;
}

Setup Setup::solo() const {
  Setup alone = *this;
  alone.seated_ghosts.reset();
  alone.take_turns = false;
  alone.versus.reset();
  return alone;
}

int Setup::operator[](const Option& option) const {
  const auto found = options.find(option.key);
  return found == options.end() ? option.default_value : option.parse(found->second);
}

void Setup::set(std::string_view assignment) {
  const auto equals = assignment.find('=');
  if (equals == std::string_view::npos) throw UsageError(tr("{0} is not of the form KEY=VALUE", quote(assignment)));
  options[lower_case(trim(assignment.substr(0, equals)))] = lower_case(trim(assignment.substr(equals + 1)));
}

}  // namespace wakka
