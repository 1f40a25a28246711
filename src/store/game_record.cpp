#include "store/game_record.hpp"

#include <utility>

#include "core/message.hpp"
#include "platform/files.hpp"
#include "store/stamp.hpp"

namespace wakka {
namespace {

void drop_old_practice(const Folders& folders) {
  std::vector<Path> files = newest_first(files_in(folders.practice_games()));
  std::erase_if(files, [](const Path& file) { return file.extension() != ".wakka"; });
  for (const Path& old : std::span(files).subspan(std::min(files.size(), practice_games_kept))) {
    const Label label = read_label(folders, old);
    if (!label.is_too_new && !is_misplaced_in_practice(label)) remove_with_label(folders, old);
  }
}

void record(Recorder& recorder, const Timeline& timeline, GameRecord::Stage stage) {
  stage == GameRecord::Stage::playing ? recorder.update(timeline) : recorder.finish(timeline);
}

}  // namespace

Path ended_game_named(const Folders& folders, const Path& name) {
  for (const Path& folder : {folders.finished_games(), folders.replays()}) {
    if (file_exists(folder / name)) return folder / name;
  }
  return {};
}

Path rival_of(const Folders& folders, const Path& game) { return folders.rivals() / game.filename(); }

GameRecord::GameRecord(Store& store, std::string_view game, Label label, ExtraRecording extra, std::string rival)
    : saves_(store.saves), extra_(std::move(extra)), extra_recorder_(std::make_shared<Recorder>(extra_.file)) {
  const std::string stamp = unique_stamp();
  Path folder = is_in_earnest(label.kind) ? store.folders.unfinished_games() : store.folders.practice_games();
  if (label.kind == GameKind::online) folder = store.folders.finished_games();  // It cannot be continued, but it stays.
  if (is_in_earnest(label.kind)) label.owner = stamp;
  if (label.kind == GameKind::real) label.score_id = stamp;
  files_ = std::make_shared<Files>(
      Files{store.folders, Recorder(folder / concat(stamp, '-', game, ".wakka")), std::move(label), std::move(rival)});
}

GameRecord::GameRecord(Store& store, const Path& file, Replay& so_far) : saves_(store.saves) {
  const Folders& folders = store.folders;
  saves_.retry();
  while_locked(folders.data, [&] {
    if (!saves_.file_exists(file)) throw Error(tr("That game has been ended somewhere else"));
    Label label = read_label(folders, file);
    if (label.is_too_new) throw Error(tr("That game was saved by a newer Wakka, and only that can continue it"));
    so_far = decode_replay(saves_.read_file(file), display_name(file.filename()));
    verify(so_far, display_name(file.filename()));
    const Path unfinished = folders.unfinished_games();
    const Path own = file.parent_path() == unfinished ? file : move_with_label(folders, file, unfinished);
    const std::string name = text_of(file.stem());
    if (label.score_id.empty()) label.score_id = file_name_from(name.substr(0, name.rfind('-')));
    std::string earlier_owner = std::exchange(label.owner, unique_stamp());
    files_ = std::make_shared<Files>(Files{folders, Recorder(own), label, "", std::move(earlier_owner)});
    try {
      write_label(folders, own, label);
      files_->earlier_owner.clear();
    } catch (const Error&) {
      // The first save tries again, and says why it cannot.
    }
  });
}

bool GameRecord::Files::is_taken() const {
  const Path& file = recorder.path();
  if (is_closed || label.owner.empty()) return false;
  if (!file_exists(file)) return !ended_game_named(folders, file.filename()).empty();
  const std::string owner = read_label(folders, file).owner;
  return !owner.empty() && owner != label.owner && owner != earlier_owner;
}

void GameRecord::Files::write(const Timeline& timeline, Stage stage) {
  if (is_closed || is_taken()) return;
  const Path file = recorder.path();
  make_folder(file.parent_path());
  if (!rival.empty()) save_file(rival_of(folders, file), rival);
  rival.clear();
  record(recorder, timeline, stage);
  const Label stored = read_label(folders, file);
  if (file_exists(label_of(folders, file))) label.name = stored.name;  // The library may have changed it.
  if (label != stored) write_label(folders, file, label);
  earlier_owner.clear();
  if (!is_in_earnest(label.kind)) {
    if (stage != Stage::playing) drop_old_practice(folders);
  } else if (stage >= Stage::given_up) {
    recorder = Recorder(move_with_label(folders, file, folders.finished_games()));
    is_closed = true;
    if (stage == Stage::over) remove_file(rival_of(folders, file));
  }
}

void GameRecord::save(const Timeline& timeline, Stage stage) {
  const bool is_too_long = timeline.length() > max_recorded_ticks;
  if (is_too_long && !std::exchange(told_of_limit_, true))
    saves_.warn(tr("The replay ends here, at {0}", recording_limit_text()));
  const auto copy = std::make_shared<const Timeline>(timeline);
  if (!extra_.file.empty()) {
    saves_.add(
        {extra_.file, tr("The recording"), [copy, stage, recorder = extra_recorder_, make_room = extra_.make_room] {
           if (make_room) make_room();
           record(*recorder, *copy, stage);
         }});
  }
  if (timeline.length() == 0) return;
  if (is_too_long) stage = Stage::over;
  Label& now = label();
  // Practice can be rewound, and then the present score is not the replay's.
  now.points = timeline.at_end() ? std::optional(timeline.game().best_score()) : std::nullopt;
  if (const Contest* contest = timeline.game().contest()) now.scores = join(contest->all_scores(), "-");
  now.rescued = is_in_earnest(now.kind) && stage == Stage::playing;
  if (is_in_earnest(now.kind)) now.saved = unique_stamp();
  const auto write = [copy, stage, files = files_] {
    make_folder(files->folders.data);
    while_locked(files->folders.data, [&] { files->write(*copy, stage); });
  };
  saves_.add(
      {file(), tr("Your game"), write, [copy] { return encode_replay(copy->game().setup(), recordable(*copy)); }});
}

void sort_older_games(const Folders& folders) {
  for (const Path& folder : {folders.finished_games(), folders.practice_games()}) {
    for (const Path& file : files_in(folder)) {
      if (stamp_in(text_of(file.filename())).value_or(Stamp{}).has_zone) continue;
      const Label label = read_label(folders, file);
      const bool is_misplaced = folder == folders.practice_games() && is_misplaced_in_practice(label);
      try {
        if (label.unfinished || is_misplaced)
          move_with_label(folders, file, label.unfinished ? folders.unfinished_games() : folders.finished_games());
      } catch (const Error&) {
        // It stays in the library, and is moved on a later run.
      }
    }
  }
}

}  // namespace wakka
