#pragma once

#include <regex>

#include "core/text.hpp"

namespace wakka {

/// The key that a careful player would press on hearing an announcement, knowing nothing else of the game.
inline std::string key_on_hearing(const std::string& announcement) {
  static const std::regex way_out(R"((Left|Up|Down|Right): ([^.]*)\.)");
  static const std::regex ghost(R"([A-Z]\w+ (\d+) away( and coming)?)");
  static const std::regex food(R"(^food (\d+))");
  static const std::regex flag(R"(flag (\d+))");
  std::pair<int, std::string> best{-100'000, ""};
  for (std::sregex_iterator way(announcement.begin(), announcement.end(), way_out), end; way != end; ++way) {
    const std::string words = (*way)[2];
    const auto number_in = [&](const std::regex& pattern, int otherwise) {
      std::smatch found;
      return std::regex_search(words, found, pattern) ? std::stoi(found[1]) : otherwise;
    };
    const int steps_to_food = number_in(food, words.starts_with("no food") ? 99 : 0);
    int worth = -2 * std::min(steps_to_food, number_in(flag, 99)) + (words.starts_with("the route") ? 999 : 0);
    for (std::sregex_iterator each(words.begin(), words.end(), ghost); each != end; ++each) {
      const int nearness = std::max(((*each)[2].matched ? 9 : 4) - std::stoi((*each)[1]), 0);
      worth -= 12 * nearness * nearness;
    }
    best = std::max(best, {worth, lower_case((*way)[1].str())});
  }
  return best.second;
}

}  // namespace wakka
