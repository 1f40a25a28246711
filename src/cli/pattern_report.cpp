#include "cli/pattern_report.hpp"

#include <fmt/core.h>

#include <map>
#include <nlohmann/json.hpp>

#include "core/limits.hpp"
#include "core/message.hpp"
#include "games/conditions.hpp"

namespace wakka {
namespace {

/// One line for each move.
std::string fatal_lines(const Pattern& pattern, const std::vector<FatalPress>& fatal) {
  std::map<std::size_t, std::vector<int>> by_move;
  for (const auto [move, late] : fatal) by_move[move].push_back(late);
  if (by_move.empty()) return "No single late press is fatal.\n";
  std::string text = concat("A single late press is fatal at ", counted(std::ssize(by_move), "turn"), ":\n");
  for (const auto& [move, lates] : by_move) {
    const std::string but_last = join(std::span(lates).first(lates.size() - 1), ", ");
    text += fmt::format("  move {:<4} {:<9} {}{}{} late\n", move + 1, to_text(pattern[move]), but_last,
                        but_last.empty() ? "" : " or ", counted(lates.back(), "tick"));
  }
  return text;
}

}  // namespace

PatternReport::PatternReport(const Game& start, Pattern moves)
    : pattern(std::move(moves)),
      end(start),
      run(run_pattern(end, pattern, max_recorded_ticks)),
      check(start, pattern) {}

std::string PatternReport::as_text() const {
  std::string text = concat(
      run.verdict, "\nScore ", with_conditions(grouped(end.status().score), conditions_of(end.setup())), ", ",
      counted(run.fruits, "fruit"), ", ", counted(run.turns, "turn"), ", ", counted(run.reversals, "reversal"), ".\n");
  text += tolerance_sentence(check) + '\n';
  constexpr double beyond_chance = 0.05;
  if (const auto [steady, shaky] = check.tolerance(); shaky > steady + beyond_chance)
    text += "It does better in shakier hands: several late turns can be safer than one.\n";
  if (std::ranges::count(pattern, Move::Kind::hold, &Move::kind) > 0)
    text += "Its held sticks, such as L*12, were played exactly, so it is harder than that says.\n";
  return run.end == PatternEnd::cleared ? text + fatal_lines(pattern, check.fatal()) : text;
}

std::string PatternReport::as_json() const {
  using Json = nlohmann::ordered_json;
  Json tolerance = Json::array();
  for (std::size_t hand = 0; hand < percents_late.size(); ++hand)
    tolerance.push_back({{"chance", percents_late[hand] / 100.0}, {"clears", check.tolerance()[hand]}});
  Json fatal = Json::array();
  for (const auto [move, late] : check.fatal()) fatal.push_back({{"move", move + 1}, {"late", late}});
  const Json report{{"clears", run.end == PatternEnd::cleared},
                    {"ticks", end.tick()},
                    {"score", end.status().score},
                    {"turns", run.turns},
                    {"reversals", run.reversals},
                    {"tolerance", tolerance},
                    {"fatal", fatal}};
  return report.dump() + '\n';
}

std::string tolerance_sentence(const ToleranceCheck& check) {
  const auto [steady, shaky] = check.tolerance();
  return fmt::format("Tolerance: {:.1f}% of plays clear with 1 turn in {} late, and {:.1f}% with 1 in {}.",
                     100 * steady, 100 / percents_late[0], 100 * shaky, 100 / percents_late[1]);
}

}  // namespace wakka
