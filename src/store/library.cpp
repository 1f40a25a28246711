#include "store/library.hpp"

#include <algorithm>
#include <set>

#include "core/error.hpp"
#include "core/message.hpp"
#include "maze/files/built_in.hpp"
#include "maze/files/convert.hpp"
#include "maze/files/reading.hpp"
#include "maze/formats/formats.hpp"
#include "replay/recording/replay_file.hpp"
#include "store/perfect_game.hpp"
#include "store/stamp.hpp"

namespace wakka {
namespace {

constexpr std::array<std::string_view, 4> extensions{".maze", ".wakka", ".pattern", ".series"};

/// The same for all copies of one thing, wherever each came from.
std::string bytes_to_keep(const Entry& entry) {
  if (entry.shelf == Shelf::mazes)
    return write_commented_maze(without_flaws(playable(maze_of(entry), entry.name)->plan()));
  if (entry.shelf == Shelf::patterns) return entry.read();
  if (entry.shelf == Shelf::series) return write_series(read_series(entry.read(), entry.name));
  const Replay replay = decode_replay(entry.read(), entry.name);
  verify(replay, entry.name);
  return encode_replay(replay.setup, replay.inputs);
}

}  // namespace

Path Library::folder_of(Shelf shelf) const {
  return std::array{folders_.mazes(), folders_.replays(), folders_.patterns(),
                    folders_.series()}[static_cast<std::size_t>(shelf)];
}

Entry Library::stored(Shelf shelf, const Path& file) const {
  Entry::Home home = Entry::Home::kept;
  if (file.parent_path() == folders_.finished_games()) home = Entry::Home::finished;
  if (file.parent_path() == folders_.unfinished_games()) home = Entry::Home::unfinished;
  if (file.parent_path() == folders_.practice_games()) home = Entry::Home::practice;
  return described({.shelf = shelf, .home = home, .file = file, .label = read_label(folders_, file)});
}

std::vector<Path> Library::replay_files(bool only_kept) const {
  if (only_kept) return newest_first(files_in(folders_.replays()));
  std::vector<Path> files;
  for (const Path& folder :
       {folders_.unfinished_games(), folders_.finished_games(), folders_.practice_games(), folders_.replays()})
    std::ranges::move(files_in(folder), std::back_inserter(files));
  return newest_first(std::move(files));
}

Entry Library::perfect_game() {
  return described({.shelf = Shelf::replays,
                    .home = Entry::Home::built_in,
                    .file = "perfect-game.wakka",
                    .bytes = std::string(perfect_game_replay()),
                    .label = {.name = tr("The perfect game"), .points = perfect_game_points}});
}

std::vector<Path> Library::unfinished_files(std::string_view game) const {
  std::vector<Path> files = files_in(folders_.unfinished_games());
  std::erase_if(files, [&](const Path& file) { return !text_of(file).ends_with(concat(game, ".wakka")); });
  return files;
}

std::vector<Entry> Library::unfinished_games(std::string_view game) const {
  std::vector<Entry> games;
  for (const Path& file : newest_first(unfinished_files(game)))
    games.push_back(described_in_words(
        {.shelf = Shelf::replays, .home = Entry::Home::unfinished, .file = file, .label = read_label(folders_, file)}));
  std::ranges::stable_sort(games, std::greater(),
                           [](const Entry& entry) { return stamp_in(entry.label.saved).value_or(Stamp{}).instant; });
  return games;
}

std::vector<Entry> Library::on(Shelf shelf) const {
  std::vector<Entry> entries;
  for (const Path& file : shelf == Shelf::replays ? replay_files() : files_in(folder_of(shelf)))
    entries.push_back(stored(shelf, file));
  if (shelf == Shelf::replays) {
    entries.push_back(perfect_game());
    return entries;
  }
  if (shelf == Shelf::series)
    entries.push_back(described({.shelf = shelf, .home = Entry::Home::built_in, .bytes = write_series(the_tour())}));
  for (const std::string& name : shelf == Shelf::mazes ? built_in_maze_names() : std::vector<std::string>())
    entries.push_back(described(
        {.home = Entry::Home::built_in, .file = name, .bytes = write_native_maze(built_in_maze(name)->plan())}));
  std::ranges::stable_sort(entries, {},
                           [](const Entry& entry) { return std::pair(!entry.is_stored(), sorting_key(entry.name)); });
  return entries;
}

std::string Library::unused_name(Shelf shelf, const std::string& wanted) const {
  std::set<std::string> taken;
  for (const Path& file : files_in(folder_of(shelf))) taken.insert(read_label(folders_, file).name);
  std::string name = wanted;
  for (int number = 2; taken.contains(name); ++number) name = concat(wanted, " (", number, ')');
  return name;
}

std::string Library::file_name_for(const Entry& entry) {
  const bool keeps_its_format = entry.shelf == Shelf::mazes && entry.file.has_extension();
  return concat(file_name_from(entry.name), keeps_its_format
                                                ? '.' + file_name_from(extension_of(entry.file))
                                                : std::string(extensions[static_cast<std::size_t>(entry.shelf)]));
}

std::optional<Entry> Library::kept_copy_of(const Entry& entry) const {
  const std::string bytes = bytes_to_keep(entry);
  for (const Path& file : files_in(folder_of(entry.shelf))) {
    try {
      if (read_file(file, replay_limit) == bytes) return stored(entry.shelf, file);
    } catch (const Error&) {
      continue;  // What cannot be read is no copy.
    }
  }
  return std::nullopt;
}

Entry Library::store(Shelf shelf, const Path& wanted, const std::string& bytes, const Label& label) const {
  const Path file = unused_path(wanted);
  save_file(file, bytes);
  try {
    if (label != read_label(folders_, file)) write_label(folders_, file, label);
  } catch (const Error&) {
    remove_file(file);
    throw;
  }
  return stored(shelf, file);
}

Entry Library::keep(const Entry& entry) const {
  const bool moves = entry.home == Entry::Home::practice || entry.home == Entry::Home::finished;
  std::optional<Entry> kept = kept_copy_of(entry);
  if (!kept) {
    // A replay's file name holds its time.
    const std::string stamp = entry.shelf == Shelf::replays ? unique_stamp() + '-' : "";
    const Path name =
        moves ? entry.file.filename()
              : Path(concat(stamp, file_name_from(entry.name), extensions[static_cast<std::size_t>(entry.shelf)]));
    Label label{.name = entry.label.name,
                .kind = entry.label.kind,
                .points = entry.label.points,
                .scores = entry.label.scores,
                .sender = entry.label.sender,
                .day = entry.label.day};
    const bool holds_its_name = entry.shelf == Shelf::mazes || entry.shelf == Shelf::series;
    if (!moves) label.name = holds_its_name ? "" : entry.name;
    if (entry.shelf == Shelf::patterns) label.name = unused_name(entry.shelf, label.name);
    kept = store(entry.shelf, folder_of(entry.shelf) / name, bytes_to_keep(entry), label);
  }
  if (moves && !entry.label.is_too_new) remove_with_label(folders_, entry.file);
  return *kept;
}

Entry Library::rename(const Entry& entry, const std::string& name) const {
  if (name.empty()) throw Error(tr("A name cannot be empty"));
  if (entry.shelf == Shelf::mazes) {
    // A maze in our own format carries its name, so that it has it wherever it is sent.
    const std::string bytes = entry.read();
    MazeFile maze = parse_maze(bytes, entry.file);
    if (maze.format == "maze" && maze.problems.empty()) {
      maze.plan.name = name;
      save_file(entry.file, write_commented_maze(maze.plan));
      return stored(entry.shelf, entry.file);
    }
  }
  if (!file_exists(entry.file)) throw Error(tr("{0} is no longer in the library", entry.name));
  if (entry.shelf == Shelf::series) {
    Series series = read_series(entry.read(), entry.name);
    series.name = name;
    return save_series(entry, series);
  }
  change_label(folders_, entry.file, [&](Label& label) { label.name = name; });
  return stored(entry.shelf, entry.file);
}

Entry Library::save_series(const Entry& entry, const Series& series) const {
  require_within_limits(series);
  if (!entry.is_stored())
    return store(Shelf::series, folders_.series() / (file_name_from(series.name) + ".series"), write_series(series),
                 {});
  save_file(entry.file, write_series(series));
  return stored(Shelf::series, entry.file);
}

void Library::remove(const Entry& entry) {
  Entry whole = entry;
  whole.bytes = entry.read();
  remove_with_label(folders_, entry.file);
  if (file_exists(entry.file)) throw Error(tr("{0}: cannot be deleted", display_name(entry.file)));
  removed_.push_back(std::move(whole));
}

Entry Library::undo() {
  if (removed_.empty()) throw Error(tr("Nothing to undo"));
  const Entry& last = removed_.back();
  Entry back = store(last.shelf, last.file, last.bytes, last.label);
  removed_.pop_back();
  return back;
}

}  // namespace wakka
