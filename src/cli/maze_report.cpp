#include "cli/maze_report.hpp"

#include <fmt/core.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "agents/trial/hazards.hpp"
#include "agents/trial/rating.hpp"
#include "agents/trial/report_fields.hpp"
#include "cli/output.hpp"
#include "core/message.hpp"

namespace wakka {
namespace {

struct RatedTrial {
  Trial trial;
  Rating rating;

  std::string_view word() const { return trial.has_a_hazard ? "flawed" : rating.word(); }
};

std::string check_as_json(const SourcedMaze& maze, const std::vector<Trial>& trials,
                          const std::vector<RatedTrial>& rated) {
  auto report = report_fields<nlohmann::ordered_json>(maze.file, maze.source, trials, nullptr);
  for (const RatedTrial& each : rated) {
    const auto& [trial, rating] = each;
    report["play"].push_back({{"game", trial.game->name},
                              {"solved", trial.solved_in.has_value()},
                              {"ticks", trial.solved_in ? nlohmann::ordered_json(*trial.solved_in) : nullptr},
                              {"greedy_clears", rating.greedy_clears},
                              {"search_clears", rating.search_clears},
                              {"deaths", std::round(100 * rating.deaths) / 100},
                              {"rating", each.word()}});
  }
  return report.dump() + '\n';
}

std::string table_of(const std::vector<RatedTrial>& trials) {
  constexpr std::string_view columns = "  {:<9}{:<24}{:>13}{:>15}{:>16}  {}\n";
  const auto percent = [](double share) { return fmt::format("{:.0f}%", 100 * share); };
  std::string table = fmt::format(columns, "", "solver", "search clears", "greedy clears", "deaths a board", "rating");
  for (const RatedTrial& each : trials) {
    const auto& [trial, rating] = each;
    const std::string proof = trial.solved_in ? "clears in " + counted(*trial.solved_in, "tick") : "finds no way";
    table += fmt::format(columns, trial.game->title, proof, percent(rating.search_clears),
                         percent(rating.greedy_clears), fmt::format("{:.1f}", rating.deaths), each.word());
  }
  return table;
}

}  // namespace

void report_on(SourcedMaze& maze, const CheckRequest& request) {
  ProgressLine progress;
  const Progressing show = [&](const std::function<std::string()>& report) {
    if (progress.due()) progress.show(concat(report(), " (", maze.source, ')'));
  };
  const std::vector<Trial> trials = try_in_every_game(maze.file, request.plays ? Proof::full : Proof::quick,
                                                      request.threads, request.plays ? show : nullptr);
  std::vector<RatedTrial> rated;
  for (const Trial& trial : request.plays ? trials : std::vector<Trial>()) {
    const Setup setup{.game = std::string(trial.game->name), .mazes = {playable(maze.file, "")}};
    rated.push_back({trial, rate(setup, request.threads, show)});
  }
  progress.clear();
  print(request.json ? check_as_json(maze, trials, rated)
                     : describe_trials(maze.file, maze.source, trials) + (rated.empty() ? "" : table_of(rated)));
  flush_output();
}

}  // namespace wakka
