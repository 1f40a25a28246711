#include "maze/report.hpp"

#include <algorithm>

#include "core/message.hpp"
#include "core/user_text.hpp"

namespace wakka {
namespace {

/// The row that a problem is on, cut to a window around its column, and a line that points at the place.
std::string excerpt(std::string_view line, int column) {
  constexpr std::size_t window = 132;
  const std::u32string characters = code_points(line);
  const std::size_t at = std::min(static_cast<std::size_t>(std::max(column, 1) - 1), characters.size());
  const std::size_t first = at < window ? 0 : at - window / 2;
  std::string row;
  for (const char32_t character : characters.substr(first, window))
    append_utf8(row, character == '\t' ? U' ' : character);
  return concat("    ", printable(row), "\n    ", std::string(at - first, ' '), "^\n");
}

/// The same for like problems: the message's first clause, without its numbers and what it quotes.
std::string kind_of(const Problem& problem) {
  std::string kind(name_of(problem.severity));
  const std::string_view message = problem.message;
  for (std::size_t at = 0; at < message.size() && message[at] != ',' && message[at] != ';' && message[at] != ':';
       ++at) {
    if (message[at] == '\'' && (at == 0 || message[at - 1] == ' '))
      at = std::min(message.find('\'', at + 2), message.size() - 1);
    if (message[at] < '0' || message[at] > '9') kind += message[at];
  }
  return kind;
}

struct LikeProblems {
  std::string kind;
  const Problem* first;
  int others = 0;
  int last_line = 0;
};

std::vector<LikeProblems> grouped(const std::vector<Problem>& problems) {
  std::vector<LikeProblems> groups;
  for (const Problem& problem : problems) {
    std::string kind = kind_of(problem);
    const auto group = std::ranges::find(groups, kind, &LikeProblems::kind);
    if (group == groups.end()) {
      groups.push_back({std::move(kind), &problem});
    } else {
      ++group->others;
      group->last_line = problem.where.line;
    }
  }
  std::ranges::stable_sort(groups, {}, [](const LikeProblems& group) { return group.first->severity; });
  return groups;
}

std::string heading_of(const LikeProblems& group, const MazeFile& file, std::string_view source) {
  const Problem& first = *group.first;
  std::string heading = concat(source, ':', first.where.line, ':', first.where.column, ": ", name_of(first.severity),
                               ": ", join(split(first.message, '\n'), "\n    "));
  if (file.signs && first.kind == Problem::Kind::no_ghosts) heading += "; wakka's --furnish adds some";
  if (file.signs && first.kind == Problem::Kind::unreachable) heading += ", or empty closed rooms with --furnish";
  const bool is_exact = !file.has_unlisted(first.severity);
  if (group.others > 0) {
    heading +=
        concat(is_exact ? " (and " : " (and at least ", group.others, " more like it",
               is_exact && group.last_line > first.where.line ? concat(", up to line ", group.last_line) : "", ')');
  }
  return heading + '\n';
}

int lines_in_text(std::string_view text) { return static_cast<int>(std::ranges::count(text, '\n')); }

}  // namespace

std::string describe_problems(const MazeFile& file, std::string_view source, int most_lines) {
  if (file.format.empty()) return concat(source, ": ", file.problems.front().message, '\n');
  const std::vector<LikeProblems> groups = grouped(file.problems);
  std::vector<std::string> entries;
  int room = most_lines;
  for (const LikeProblems& group : groups) {
    std::string heading = heading_of(group, file, source);
    if (lines_in_text(heading) + (&group == &groups.back() ? 0 : 1) > room) break;
    room -= lines_in_text(heading);
    entries.push_back(std::move(heading));
  }
  if (entries.size() < groups.size()) {
    return concat(join(entries, ""), source, ": and ", counted(std::ssize(groups) - std::ssize(entries), "more kind"),
                  " of problem; maze check --json lists them all\n");
  }
  const std::vector<std::string_view> lines = split(file.text, '\n');
  for (std::size_t at = 0; at < entries.size() && room >= 2; ++at) {
    const Problem& problem = *groups[at].first;
    if (problem.is_about_it_all || problem.where.line > std::ssize(lines)) continue;
    const std::string_view line = lines[static_cast<std::size_t>(problem.where.line - 1)];
    if (trim(line).empty()) continue;
    entries[at] += excerpt(line, problem.where.column);
    room -= 2;
  }
  return join(entries, "");
}

std::string describe_check(const MazeFile& file, std::string_view source, std::string_view verdict) {
  const MazePlan& plan = file.plan;
  std::string problems = describe_problems(file, source);
  if (plan.width() == 0 || file.needs_a_legend) return problems;
  return concat(problems, source, ": ", file.format == series_format ? plan.name + ", " : "", plan.width(), 'x',
                plan.height(), ", ", counted(plan.count(Food::dot), "dot"), ", ",
                counted(plan.count(Food::energizer), "energizer"), ", ", counted(std::ssize(plan.ghosts), "ghost"),
                ": ", file.has_errors() ? "cannot be played" : verdict, '\n');
}

std::string picture_of_proposal(const MazeFile& file) {
  constexpr std::string_view characters = "# .oPG=hF";
  if (!file.needs_a_legend) return "";
  std::string picture;
  file.plan.cells.for_each_tile([&](Tile tile) {
    picture += tile.x == 0 ? "\n    " : "";
    picture += characters[static_cast<std::size_t>(file.roles[file.signs->cells[tile]])];
  });
  std::vector<std::string> key;
  for (std::size_t role = 0; role < characters.size(); ++role) {
    if (characters[role] != ' ' && picture.find(characters[role]) != std::string::npos)
      key.push_back(concat(characters[role], ' ', sign_role_names[role]));
  }
  return concat(picture, "\n\n    (", join(key, ", "), ")\n");
}

UnplayableMaze::UnplayableMaze(const MazeFile& maze, std::string_view source, std::string_view more)
    : Error(describe_problems(maze, source), picture_of_proposal(maze), more), file(std::make_shared<MazeFile>(maze)) {}

std::string UnplayableMaze::brief() const {
  return tr("{0} cannot be played yet: {1}", file->plan.name.empty() ? tr("This maze") : file->plan.name,
            std::ranges::min(file->problems, {}, &Problem::severity).summary());
}

MazePtr playable(const MazeFile& file, std::string_view source) {
  if (file.has_errors()) throw UnplayableMaze(file, source);
  return std::make_shared<Maze>(file.plan);
}

}  // namespace wakka
