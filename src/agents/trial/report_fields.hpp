#pragma once

#include "agents/trial/hazards.hpp"

namespace wakka {

/// What `maze check --json` says of a maze. The program and Python each have their own kind of `Object` and of `null`.
template <class Object>
Object report_fields(const MazeFile& file, const std::string& source, const std::vector<Trial>& trials,
                     const auto& null) {
  const auto problems = [&](bool cautions) {
    std::vector<Object> list;
    for (const Problem& problem : file.problems) {
      if (problem.is_a_caution != cautions) continue;
      Object fields;
      fields["severity"] = name_of(problem.severity);
      fields["line"] = problem.where.line;
      fields["column"] = problem.where.column;
      fields["message"] = problem.message;
      if (cautions) fields["games"] = problem.games;
      list.push_back(fields);
    }
    return list;
  };
  Object fields;
  fields["width"] = file.plan.width();
  fields["height"] = file.plan.height();
  fields["dots"] = file.plan.count(Food::dot);
  fields["energizers"] = file.plan.count(Food::energizer);
  fields["ghosts"] = file.plan.ghosts.size();
  Object in_play;
  for (const Trial& trial : trials) in_play[std::string(trial.game->name).c_str()] = trial.ghosts;
  if (!trials.empty()) fields["ghosts_in_play"] = in_play;
  fields["problems"] = problems(false);
  fields["cautions"] = problems(true);
  fields["source"] = source;
  fields["format"] = null;
  if (!file.format.empty()) fields["format"] = file.format;
  if (!file.legend.empty()) fields["legend"] = file.legend;
  return fields;
}

}  // namespace wakka
