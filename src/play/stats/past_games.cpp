#include "play/stats/past_games.hpp"

#include <limits>

#include "core/assets.hpp"
#include "core/user_text.hpp"
#include "platform/system.hpp"
#include "play/daily_rules.hpp"
#include "replay/setup_text.hpp"
#include "store/record.hpp"
#include "store/scores.hpp"

namespace wakka {
namespace {

/// Raise it when a summary, or how one is worked out, changes.
constexpr int summaries_version = 1;

/// Nothing but this machine's cache holds it, so it need not be the same elsewhere.
std::uint64_t quick_hash(std::string_view bytes) { return std::hash<std::string_view>()(bytes); }

std::uint64_t seal_for(std::string_view summaries) {
  return hash_of(summaries_version, quick_hash(asset("patterns/book.pattern")), quick_hash(summaries));
}

void visit_numbers(auto& visit, auto& game) {
  visit(game.use, game.is_over, game.file_hash, game.setup_hash, game.began, game.day);
}

PastGame::Use use_of(const Path& file, std::string_view folder, const Setup& setup, const Label& label) {
  using enum PastGame::Use;
  const std::string name = text_of(file.stem());
  if (folder == "scores" || folder == "daily") return copy;
  // A replay from elsewhere is kept under the name that it came with, and the player's own under its game's.
  const bool is_from_elsewhere =
      !name.ends_with('-' + setup.game) || (!label.name.empty() && name.ends_with(file_name_from(label.name)));
  if (folder == "replays" && is_from_elsewhere) return none;
  if (setup.endless_lives)
    return label.kind == GameKind::pattern && !stamp_in(name).value_or(Stamp{}).has_zone ? practice : none;
  if (label.kind != GameKind::real && label.kind != GameKind::daily) return none;
  return setup.is_solo() ? game : shared;
}

}  // namespace

std::vector<std::string> PastGames::places() const {
  std::vector<std::string> all;
  const auto add = [&all](const std::string& prefix, const Path& folder) {
    for (const Path& file : files_in(folder)) {
      if (std::string place = prefix + text_of(file.filename()); place.ends_with(".wakka"))
        all.push_back(std::move(place));
    }
  };
  for (const Path& folder : {folders_.unfinished_games(), folders_.finished_games(), folders_.replays(),
                             folders_.practice_games(), folders_.daily_games()})
    add(text_of(folder.filename()) + '/', folder);
  for (const Path& table : folders_in(folders_.scores())) add(concat("scores/", text_of(table.filename()), '/'), table);
  return all;
}

bool PastGames::is_up_to_date(const PastGame& game) const {
  try {
    return game.is_over || quick_hash(read_file(file_of(game), replay_limit)) == game.file_hash;
  } catch (const Error&) {
    return game.file_hash == 0;
  }
}

void PastGames::refresh() {
  if (!std::exchange(is_loaded_, true)) load();
  std::map<std::string, PastGame> before = std::exchange(known_, {});
  unread_.clear();
  for (std::string& place : places()) {
    if (const auto game = before.find(place); game != before.end() && is_up_to_date(game->second)) {
      known_.insert(before.extract(game));
    } else {
      unread_.push_back(std::move(place));
    }
  }
  has_changed_ = has_changed_ || !before.empty();
}

void PastGames::work(std::int64_t ticks) {
  constexpr int cost_of_a_file = 2000;
  for (; ticks > 0 && !unread_.empty(); unread_.pop_back()) {
    PastGame& game = known_[unread_.back()] = {unread_.back()};
    has_changed_ = true;
    ticks -= cost_of_a_file;
    try {
      ticks -= sum_up(game);
    } catch (const Error&) {
      game = {.place = unread_.back(), .file_hash = game.file_hash};  // The library says what is wrong with it.
    }
  }
  if (unread_.empty()) save();
}

/// To make a game's rules takes as long as to play it, and most differ only in their seeds.
const Game& PastGames::start_of(const Setup& setup) {
  Setup unseeded = setup;
  unseeded.seed = 0;
  const std::string text = setup_to_text(unseeded);
  auto last = starts_.find(setup.game);
  if (last == starts_.end() || last->second.first != text)
    last = starts_.insert_or_assign(setup.game, std::pair(text, Game(setup))).first;
  last->second.second.restart(setup.seed);
  return last->second.second;
}

std::int64_t PastGames::sum_up(PastGame& game) {
  const Path file = file_of(game);
  const std::string bytes = read_file(file, replay_limit);
  game.file_hash = quick_hash(bytes);
  const Replay replay = decode_replay(bytes, "");
  const Setup& setup = replay.setup;
  const std::string_view folder = split(game.place, '/').front();
  const Label label = read_label(folders_, file);
  game.use = use_of(file, folder, setup, label);
  game.setup_hash = quick_hash(setup_to_text(setup.solo()));
  if (game.use == PastGame::Use::shared) game.summary.score = std::numeric_limits<std::int64_t>::max();
  if (game.use == PastGame::Use::none || game.use == PastGame::Use::shared) {
    game.is_over = true;
    return 0;
  }
  Summariser summariser(start_of(setup));
  summariser.follow(replay.inputs);
  const Game& end = summariser.game();
  if (!replay.checkpoints.empty() &&
      replay.checkpoints.back().fingerprint != static_cast<std::uint16_t>(end.fingerprint()))
    throw Error("it does not play as it was recorded");
  game.summary = summariser.summary();
  const std::optional<Date> daily =
      folder == "daily" || label.kind == GameKind::daily ? date_of_daily(setup) : std::nullopt;
  game.is_over = daily ? daily_is_over(end) : end.status().over;
  game.table = daily ? std::string(daily_table) : score_table_for(setup);
  game.maze = uses_own_mazes(setup) ? "" : setup.maze_name();
  game.conditions = folder == "scores"
                        ? printable(Record(text_in(Path(file).replace_extension(".score")))["conditions"])
                        : conditions_of_score(setup, label);
  const Date fallback = daily.value_or(Date());
  const Stamp stamp = stamp_in(text_of(file.filename()), utc_offset()).value_or(Stamp{fallback, fallback});
  game.began = stamp.instant.time_since_epoch().count();
  game.day = static_cast<std::int32_t>(stamp.local_date.time_since_epoch().count());
  return end.tick();
}

std::vector<const PastGame*> PastGames::games() const {
  using enum PastGame::Use;
  std::vector<const PastGame*> all;
  std::map<std::uint64_t, std::int64_t> best_by_setup;
  for (const auto& [place, past] : known_) {
    if (past.use == game) all.push_back(&past);
    if (past.use != game && past.use != shared) continue;
    std::int64_t& best = best_by_setup[past.setup_hash];
    best = std::max(best, past.summary.score);
  }
  // A copy may stop short of its game, but it has the same seed and no more points.
  for (const auto& [place, past] : known_) {
    if (past.use != copy) continue;
    const auto best = best_by_setup.find(past.setup_hash);
    if (best == best_by_setup.end() || best->second < past.summary.score) all.push_back(&past);
  }
  std::ranges::stable_sort(all, {}, &PastGame::began);
  return all;
}

std::vector<const PastGame*> PastGames::practice() const {
  std::vector<const PastGame*> all;
  for (const auto& [place, past] : known_) {
    if (past.use == PastGame::Use::practice) all.push_back(&past);
  }
  return all;
}

void PastGames::load() {
  try {
    const std::string bytes = read_file(folders_.summaries(), backup_limit);
    ByteReader reader(bytes);
    if (const auto seal = reader.read<std::uint64_t>(); seal != seal_for(std::string_view(bytes).substr(sizeof seal)))
      return;
    while (reader.remaining() > 0) {
      PastGame game;
      for (std::string* text : {&game.place, &game.table, &game.maze, &game.conditions})
        *text = reader.take(reader.read<std::uint32_t>());
      visit_numbers(reader, game);
      game.summary.read_from(reader);
      const std::string place = game.place;
      known_.emplace_hint(known_.end(), place, std::move(game));
    }
  } catch (const Error&) {
    known_.clear();  // They are worked out again.
  }
}

void PastGames::save() {
  if (!std::exchange(has_changed_, false)) return;
  ByteWriter writer;
  for (const auto& [place, game] : known_) {
    for (const std::string* text : {&game.place, &game.table, &game.maze, &game.conditions})
      writer(static_cast<std::uint32_t>(text->size()), *text);
    visit_numbers(writer, game);
    game.summary.write_to(writer);
  }
  ByteWriter seal;
  seal(seal_for(writer.bytes()));
  try {
    save_file(folders_.summaries(), seal.bytes() + writer.bytes());
  } catch (const Error&) {
    // Then the next run plays the games again.
  }
}

}  // namespace wakka
