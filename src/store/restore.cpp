#include "store/restore.hpp"

#include <set>

#include "core/fields.hpp"
#include "core/message.hpp"
#include "platform/files.hpp"
#include "replay/setup_text.hpp"
#include "store/backup.hpp"
#include "store/game_record.hpp"
#include "store/record.hpp"
#include "store/settings.hpp"

namespace wakka {
namespace {

/// Whether the second replay is the first, or the first played on.
bool leads_to(std::string_view earlier, std::string_view later) {
  if (earlier == later) return true;
  try {
    const Replay first = decode_replay(earlier, "");
    const Replay second = decode_replay(later, "");
    return setup_to_text(first.setup) == setup_to_text(second.setup) &&
           std::ranges::mismatch(first.inputs, second.inputs).in1 == first.inputs.end();
  } catch (const Error&) {
    return false;
  }
}

std::string label_place(std::string_view place) { return concat("labels/", place, ".label"); }

/// For the second of two games that went on differently from one. The name still ends in its game's.
Path name_for_a_twin(const Path& file, std::string_view bytes) {
  std::string name = text_of(file.filename());
  return file.parent_path() / name.insert(name.rfind('-') + 1, concat(hexadecimal(hash_of(bytes), 6), '-'));
}

class Merge {
 public:
  Merge(const Folders& folders, const ArchivedFiles& backup) : folders_(folders), backup_(backup) {}

  void add(const std::string& place, const std::string& bytes) {
    const std::string_view folder = split(place, '/').front();
    const Path file = folders_.data / place;
    if (folder == "scores") {
      if (file.extension() == ".score") add_score(place, bytes);
    } else if (folder == "unfinished" || folder == "recent") {
      add_game(place, bytes, file);
    } else if (folder == "practice" && is_misplaced_in_practice(label_for(place))) {
      add_game(place, bytes, folders_.finished_games() / file.filename());
    } else if (folder == "lessons" || folder == "daily") {
      // Their names hold their results, and the best counts.
      if (!file_exists(file)) write(file, bytes, folder == "daily" ? daily_results_ : lesson_results_);
    } else if (folder == "training") {
      // A log only grows.
      if (const std::string own = text_in(file); own.size() < bytes.size() && bytes.starts_with(own))
        write(file, bytes, training_logs_);
    } else if (folder != "labels" && folder != "rivals" && place != settings_in_a_backup) {
      add_to_library(place, bytes, file);
    }
  }

  void add_settings() {
    if (const auto found = backup_.find(std::string(settings_in_a_backup)); found != backup_.end())
      settings_ = merge_settings(folders_.settings(), found->second);
  }

  std::string summary() const {
    std::vector<std::string> parts;
    const auto add = [&parts](int count, std::string words) {
      if (count > 0) parts.push_back(std::move(words));
    };
    add(daily_results_, tr_n("{0} daily result", "{0} daily results", daily_results_));
    add(games_, tr_n("{0} game", "{0} games", games_));
    add(lesson_results_, tr_n("{0} lesson result", "{0} lesson results", lesson_results_));
    add(library_files_, tr_n("{0} library file", "{0} library files", library_files_));
    add(scores_, tr_n("{0} score", "{0} scores", scores_));
    add(settings_, tr_n("{0} setting", "{0} settings", settings_));
    add(training_logs_, tr_n("{0} training log", "{0} training logs", training_logs_));
    return parts.empty() ? tr("Everything in this backup was here already.") : tr("Restored {0}.", listed(parts));
  }

 private:
  static void write(const Path& file, const std::string& bytes, int& count) {
    save_file(file, bytes);
    ++count;
  }

  Label label_for(const std::string& place) const {
    const auto found = backup_.find(label_place(place));
    return found == backup_.end() ? Label{} : parse_label(found->second);
  }

  /// A file's companions are written before it, so that a restore which was cut off leaves none out the next time.
  void copy_if_there(const std::string& place, const Path& file) const {
    if (const auto found = backup_.find(place); found != backup_.end()) save_file(file, found->second);
  }

  void add_score(const std::string& place, const std::string& bytes) {
    const Path file = folders_.data / place;
    const Record own(text_in(file));
    const auto points = [](const Record& score) { return parse_number<std::int64_t>(score["points"]); };
    const Record theirs(bytes);
    if (file_exists(file) && (own["format"] != theirs["format"] || points(theirs) <= points(own))) return;
    copy_if_there(place.substr(0, place.rfind('.')) + ".wakka", Path(file).replace_extension(".wakka"));
    write(file, bytes, scores_);
  }

  /// A game has one name for life, so it is known again wherever it has gone on.
  void add_game(const std::string& place, const std::string& bytes, const Path& file) {
    const Path unfinished = folders_.unfinished_games() / file.filename();
    const Path own = file_exists(unfinished) ? unfinished : ended_game_named(folders_, file.filename());
    if (own.empty()) {
      write_game(place, bytes, file);
      return;
    }
    const std::string own_bytes = read_file(own, replay_limit);
    if (leads_to(bytes, own_bytes)) return;
    if (own == unfinished && leads_to(own_bytes, bytes) && !read_label(folders_, own).is_too_new) {
      write_game(place, bytes, own);
      if (own != file) move_with_label(folders_, own, file.parent_path());
    } else {
      add_game(place, bytes, name_for_a_twin(file, bytes));
    }
  }

  /// A name that the player has given it here stays.
  void write_game(const std::string& place, const std::string& bytes, const Path& file) {
    const std::string name = read_label(folders_, file).name;
    copy_if_there(label_place(place), label_of(folders_, file));
    if (!name.empty()) change_label(folders_, file, [&](Label& label) { label.name = name; });
    copy_if_there(concat("rivals/", split(place, '/').back()), rival_of(folders_, file));
    write(file, bytes, games_);
  }

  /// Another file of the same name stays, and this one gets a new name.
  void add_to_library(const std::string& place, const std::string& bytes, const Path& file) {
    const auto [contents, is_new] = contents_.try_emplace(file.parent_path());
    for (const Path& own : is_new ? files_in(file.parent_path()) : std::vector<Path>())
      contents->second.insert(hash_of(read_file(own, replay_limit)));
    if (contents->second.contains(hash_of(bytes))) return;
    const Path target = unused_path(file);
    copy_if_there(label_place(place), label_of(folders_, target));
    write(target, bytes, file.extension() == ".wakka" ? games_ : library_files_);
  }

  const Folders& folders_;
  const ArchivedFiles& backup_;
  std::map<Path, std::set<std::uint64_t>> contents_;  ///< The hashes of what each folder held before.
  // How many of each were added.
  int daily_results_ = 0;
  int games_ = 0;
  int lesson_results_ = 0;
  int library_files_ = 0;
  int scores_ = 0;
  int settings_ = 0;
  int training_logs_ = 0;
};

}  // namespace

std::string restore(const Folders& folders, const ArchivedFiles& backup) {
  sort_older_games(folders);
  Merge merge(folders, backup);
  try {
    for (const auto& [place, bytes] : backup) merge.add(place, bytes);
    merge.add_settings();  // Last, because a mistake in the player's own file can stop it.
  } catch (const Error& error) {
    throw Error(
        tr("Only a part of the backup is restored: {0}. Nothing is lost, and it can be restored again", error.what()));
  }
  sort_older_games(folders);
  return merge.summary();
}

}  // namespace wakka
