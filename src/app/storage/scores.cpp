#include "app/storage/scores.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "app/storage/record.hpp"
#include "core/fields.hpp"
#include "core/user_text.hpp"
#include "games/game.hpp"
#include "maze/formats/formats.hpp"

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
  if (!parse_number(fields["format"]) || !points || !level) throw Error("the score is damaged");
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
  return table;
}

std::string_view game_of_table(std::string_view table) { return table.substr(0, table.find_first_of("-+")); }

std::string variant_of_table(std::string_view table) {
  const std::vector<std::string_view> parts = split(table, '+');
  return printable(join(std::span(parts).subspan(1), ", "));
}

std::string Score::all_conditions() const {
  const std::string variant = variant_of_table(table);
  return concat(variant, variant.empty() || conditions.empty() ? "" : ", ", conditions);
}

std::vector<Path> ScoreBook::folders_in_use() const {
  std::vector<Path> found{folders_.scores()};
  if (!folders_.fallback.empty()) found.push_back(folders_.fallback / "scores");
  return found;
}

std::vector<Score> ScoreBook::all_in(const std::string& table) const {
  std::map<std::string, Score> by_id;
  for (const Path& folder : folders_in_use()) {
    for (const Path& file : files_in(folder / table)) {
      if (file.extension() != ".score") continue;
      std::optional<std::string> bytes;
      try {
        bytes = read_file(file);
        if (const auto score = parse_score(*bytes, file)) by_id[score->id] = *score;
      } catch (const Error& error) {
        if (bytes) warn_(concat(display_name(file), ": ", error.what(), "; ", set_aside(file)));
        if (!bytes && file_exists(file)) warn_(error.what());  // If it is gone, another copy has just dropped it.
      }
    }
  }
  for (const auto& [score, replay] : unsaved_) {
    if (score.table == table) by_id[score.id] = score;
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
    for (const Path& table : folders_in(folder)) names.insert(text_of(table.filename()));
  }
  for (const auto& [score, replay] : unsaved_) names.insert(score.table);
  return {names.begin(), names.end()};
}

bool ScoreBook::qualifies(const std::string& table, std::int64_t points) const {
  const std::vector<Score> scores = top(table);
  return points > (scores.size() < scores_kept ? 0 : scores.back().points);
}

bool ScoreBook::is_too_new(const std::string& table, const std::string& id) const {
  return std::ranges::any_of(folders_in_use(), [&](const Path& folder) {
    return Record::in(file_of(folder, {table, id}, ".score")).is_newer_than(score_version);
  });
}

bool ScoreBook::store(const Score& score, std::string_view replay, const Warn& warn) const {
  if (is_too_new(score.table, score.id)) return true;  // A newer release has taken it over.
  for (const Path& folder : folders_in_use()) {
    try {
      save_file(file_of(folder, score, ".score"), score_text(score));
      if (!replay.empty()) save_file(file_of(folder, score, ".wakka"), replay);
      if (folder != folders_.scores())
        warn_(concat("the score is kept in ", display_name(folder), " until it can be moved back"));
      drop_beyond_tenth(score.table);
      return true;
    } catch (const Error& error) {
      warn(error.what());
    }
  }
  return false;
}

void ScoreBook::save(const Score& score, std::string_view replay) {
  Unsaved whole{score, std::string(replay)};
  const auto waiting = std::ranges::find(unsaved_, score.id, [](const Unsaved& other) { return other.score.id; });
  if (waiting != unsaved_.end()) {
    if (replay.empty()) whole.replay = waiting->replay;
    unsaved_.erase(waiting);
  }
  if (store(score, whole.replay, warn_)) return;
  unsaved_.push_back(std::move(whole));
  warn_(concat("this score is not saved yet, and is tried again until you leave: ", score.table, ", ", score.initials,
               ", ", score.points));
}

bool ScoreBook::is_stored(const Score& score) const {
  return std::ranges::none_of(unsaved_, [&](const Unsaved& waiting) { return waiting.score.id == score.id; });
}

bool ScoreBook::retry() {
  const std::vector<Unsaved> waiting = std::exchange(unsaved_, {});
  for (const Unsaved& one : waiting) {
    if (!store(one.score, one.replay, [](const std::string& /*said before*/) {})) unsaved_.push_back(one);
  }
  return !waiting.empty() && unsaved_.empty();
}

void ScoreBook::drop_beyond_tenth(const std::string& table) const {
  const std::vector<Score> scores = all_in(table);
  for (const Score& score : std::span(scores).subspan(std::min(scores.size(), scores_kept))) {
    for (const Path& folder : folders_in_use()) {
      for (const char* extension : {".wakka", ".score"}) remove_file(file_of(folder, score, extension));
    }
  }
}

Path ScoreBook::replay_of(const Score& score) const {
  for (const Path& folder : folders_in_use()) {
    if (file_exists(file_of(folder, score, ".wakka"))) return file_of(folder, score, ".wakka");
  }
  return {};
}

void ScoreBook::move_back_from_fallback() {
  retry();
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
