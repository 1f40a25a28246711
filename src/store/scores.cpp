#include "store/scores.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "core/fields.hpp"
#include "core/message.hpp"
#include "core/user_text.hpp"
#include "games/conditions.hpp"
#include "games/game.hpp"
#include "games/house.hpp"
#include "maze/files/built_in.hpp"
#include "maze/formats/formats.hpp"
#include "store/record.hpp"

namespace wakka {
namespace {

constexpr int score_version = 1;

Path file_of(const Path& folder, const Score& score, std::string_view extension) {
  return folder / score.table / concat(score.id, extension);
}

std::string score_text(const Score& score) {
  return concat("format: ", score_version, "\nmaze: ", score.maze, "\ninitials: ", score.initials,
                "\nlevel: ", score.level, "\npoints: ", score.points, "\nconditions: ", score.conditions, '\n');
}

/// Nothing for a newer release's file, which is left alone.
std::optional<Score> parse_score(std::string_view bytes, const Path& file) {
  const Record fields(bytes);
  if (fields.is_newer_than(score_version)) return std::nullopt;
  const auto points = parse_number<std::int64_t>(fields["points"]);
  const auto level = parse_number(fields["level"]);
  if (!parse_number(fields["format"]) || !points || !level) throw Error(tr("the score is damaged"));
  return Score{text_of(file.parent_path().filename()),
               text_of(file.stem()),
               printable(first_characters(fields["maze"], 200)),
               printable(first_characters(fields["initials"], 3)),
               *points,
               *level,
               printable(first_characters(fields["conditions"], 200))};
}

std::string game_and_maze(const Setup& setup) {
  if (setup.random_mazes) return setup.game + "-random";
  if (uses_own_mazes(setup)) return setup.game;
  std::string layouts;
  for (const MazePtr& maze : std::span(setup.mazes).first(setup.series.empty() ? 1 : setup.mazes.size())) {
    MazePlan layout = maze->plan();
    layout.name.clear();
    layout.colours = {};
    layouts += write_native_maze(layout);
  }
  return concat(setup.game, '-', hexadecimal(hash_of(layouts), 12));
}

}  // namespace

std::string score_table_for(const Setup& setup) {
  std::string table = game_and_maze(setup);
  for (const Option& option : game_named(setup.game).options) {
    if (option.ranking != Ranking::own_top_ten || setup[option] == option.default_value) continue;
    table += concat('+', option.is_switch() ? std::string(option.key) : option.to_text(setup[option]));
  }
  const Preset* preset = preset_of(setup);
  return has_house_rules(setup) ? concat(table, '+', preset == nullptr ? "house_rules" : preset->name) : table;
}

std::string_view game_of_table(std::string_view table) { return table.substr(0, table.find_first_of("-+")); }

std::string variant_of_table(std::string_view table) {
  const std::vector<std::string_view> parts = split(table, '+');
  return conditions_in_words(printable(join(std::span(parts).subspan(1), ", ")));
}

std::string conditions_of_score(const Setup& setup, const Label& label) {
  std::vector<std::string> parts{conditions_within_top_ten(setup),
                                 label.slowest_speed < 100 ? concat("speed ", label.slowest_speed, '%') : "",
                                 std::string(label.has_waited ? with_waits : "")};
  std::erase(parts, "");
  return join(parts, ", ");
}

std::string title_of_table(std::string_view table, const std::string& maze) {
  const bool is_ours = table.find("-random") != std::string_view::npos || maze == the_tour().name;
  const std::string mazes = is_ours ? tr(maze) : maze;
  const std::string game = tr(game_named(game_of_table(table)).title);
  const std::string variant = variant_of_table(table);
  if (!variant.empty()) return with_conditions(mazes.empty() ? game : first_characters(mazes, 9), variant);
  return mazes.empty() ? game : tr("{0}: {1}", game, first_characters(mazes, 14));
}

std::string Score::all_conditions() const { return listed({variant_of_table(table), conditions_in_words(conditions)}); }

std::vector<Path> ScoreBook::folders_in_use() const {
  std::vector<Path> found{folders_.scores()};
  if (!folders_.fallback.empty()) found.push_back(folders_.fallback / "scores");
  return found;
}

std::vector<Score> ScoreBook::all_in(const std::string& table) const {
  std::map<std::string, Score> by_id;
  for (const Path& folder : folders_in_use()) {
    for (const Path& file : saves_.files_in(folder / table)) {
      if (file.extension() != ".score") continue;
      std::optional<std::string> bytes;
      try {
        bytes = saves_.read_file(file);
        if (const auto score = parse_score(*bytes, file)) by_id[score->id] = *score;
      } catch (const Error& error) {
        if (bytes) saves_.warn(concat(display_name(file), ": ", error.what(), "; ", set_aside(file)));
        if (!bytes && file_exists(file)) saves_.warn(error.what());  // If it is gone, another copy has just dropped it.
      }
    }
  }
  std::vector<Score> scores;
  scores.reserve(by_id.size());
  for (const auto& [id, score] : by_id) scores.push_back(score);
  std::ranges::stable_sort(scores, std::greater(), &Score::points);
  return scores;
}

std::vector<Score> ScoreBook::top(const std::string& table) const {
  std::vector<Score> scores = all_in(table);
  scores.resize(std::min(scores.size(), scores_kept));
  return scores;
}

Score ScoreBook::best(const std::string& table) const {
  const std::vector<Score> scores = all_in(table);
  return scores.empty() ? Score{} : scores.front();
}

std::vector<std::string> ScoreBook::tables() const {
  std::set<std::string> names;
  for (const Path& folder : folders_in_use()) {
    for (const Path& table : saves_.folders_in(folder)) names.insert(text_of(table.filename()));
  }
  return {names.begin(), names.end()};
}

bool ScoreBook::qualifies(const std::string& table, std::int64_t points) const {
  const std::vector<Score> scores = top(table);
  return points > (scores.size() < scores_kept ? 0 : scores.back().points);
}

bool ScoreBook::is_too_new(const std::string& table, const std::string& id) const {
  return std::ranges::any_of(folders_in_use(), [&](const Path& folder) {
    return Record(text_in(file_of(folder, {table, id}, ".score"))).is_newer_than(score_version);
  });
}

void ScoreBook::write(const Score& score, std::string_view extension, const std::string& bytes) const {
  if (is_too_new(score.table, score.id)) return;  // A newer release has taken it over.
  try {
    save_file(file_of(folders_.scores(), score, extension), bytes);
  } catch (const Error&) {
    if (folders_.fallback.empty()) throw;
    save_file(file_of(folders_in_use().back(), score, extension), bytes);
    saves_.warn(tr("the score is kept in {0} until it can be moved back", display_name(folders_in_use().back())));
  }
  drop_beyond_tenth(score.table);
}

void ScoreBook::save(const Score& score, std::string_view replay) {
  const std::string what = tr("Your {0} score of {1}", game_of_table(score.table), grouped(score.points));
  const auto add = [&](const char* extension, const std::string& bytes) {
    saves_.add({file_of(folders_.scores(), score, extension), what, [=, this] { write(score, extension, bytes); },
                [bytes] { return bytes; }});
  };
  if (!replay.empty()) add(".wakka", std::string(replay));
  add(".score", score_text(score));
}

void ScoreBook::drop_beyond_tenth(const std::string& table) const {
  const std::vector<Score> scores = all_in(table);
  for (const Score& score : std::span(scores).subspan(std::min(scores.size(), scores_kept))) {
    for (const Path& folder : folders_in_use()) {
      for (const char* extension : {".wakka", ".score"}) remove_file(file_of(folder, score, extension));
    }
  }
}

Replay ScoreBook::replay_of(const Score& score) const {
  for (const Path& folder : folders_in_use()) {
    const Path file = file_of(folder, score, ".wakka");
    if (saves_.file_exists(file)) return decode_replay(saves_.read_file(file), display_name(file));
  }
  throw Error(tr("This score's replay is gone"));
}

void ScoreBook::move_back_from_fallback() const {
  if (folders_.fallback.empty()) return;
  for (const std::string& table : tables()) {
    for (const Path& file : files_in(folders_in_use().back() / table)) {
      if (is_too_new(table, text_of(file.stem()))) continue;
      try {
        save_file(folders_.scores() / table / file.filename(), read_file(file, replay_limit));
        remove_file(file);
      } catch (const Error&) {
        return;  // They stay where they are, and are still listed.
      }
    }
  }
}

}  // namespace wakka
