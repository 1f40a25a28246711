#include "app/storage/game_log.hpp"

#include <utility>

#include "core/error.hpp"
#include "platform/system.hpp"

namespace wakka {

namespace {

Path folder_for(const Folders& folders, GameKind kind) {
  return kind == GameKind::real ? folders.recent_replays() : folders.practice_replays();
}

}  // namespace

std::optional<Path> unfinished_game(const Folders& folders, std::string_view game, GameKind kind) {
  std::vector<Path> files = files_in(folder_for(folders, kind));
  std::erase_if(files, [&](const Path& file) { return !text_of(file).ends_with(concat('-', game, ".wakka")); });
  while (kind != GameKind::real && !files.empty() && read_label(folders, files.back()).kind != kind) files.pop_back();
  if (files.empty() || !read_label(folders, files.back()).unfinished) return std::nullopt;
  return files.back();
}

GameLog::GameLog(Shell& shell, std::string_view game, Label label, const Path& own_copy, Path continued)
    : shell_(shell), label_(std::move(label)), continued_(std::move(continued)) {
  const Path folder = folder_for(shell.host().folders, label_.kind);
  make_folder(folder);
  recorders_.emplace_back(folder / concat(unique_stamp(), '-', game, ".wakka"));
  if (!own_copy.empty()) recorders_.emplace_back(own_copy);
}

void GameLog::write(void (Recorder::*how)(const Timeline&), const Timeline& timeline) {
  const Folders& folders = shell_.host().folders;
  const bool is_last = how == &Recorder::finish;
  // Practice can be rewound, and then the present score is not the replay's.
  label_.points = timeline.at_end() ? std::optional(timeline.game().best_score()) : std::nullopt;
  if (const Contest* contest = timeline.game().contest()) label_.scores = join(contest->all_scores(), "-");
  label_.unfinished = label_.unfinished && !timeline.game().status().over && timeline.length() <= max_recorded_ticks;
  label_.rescued = label_.unfinished && !is_last;
  for (Recorder& recorder : recorders_) {
    const bool is_ours = &recorder == recorders_.data();
    if (is_ours && timeline.length() == 0) continue;
    try {
      if (is_ours) saved_ = false;
      if (!is_ours && shell_.host().make_room_to_record) shell_.host().make_room_to_record(shell_);
      (recorder.*how)(timeline);
      if (!is_ours) continue;
      if (read_label(folders, file()) != label_) write_label(folders, file(), label_);
      if (!continued_.empty()) remove_with_label(folders, std::exchange(continued_, {}));
      saved_ = true;
    } catch (const Error& error) {
      if (!std::exchange(complained_, true) || is_last) shell_.warn(error.what());
    }
  }
}

void GameLog::advance(Micros elapsed, const Timeline& timeline) {
  unwritten_for_ += elapsed;
  if (unwritten_for_ >= std::chrono::seconds(2)) update(timeline);
}

void GameLog::update(const Timeline& timeline) {
  unwritten_for_ = {};
  if (timeline.length() > max_recorded_ticks && !std::exchange(told_of_limit_, true))
    shell_.warn(concat("The replay ends here, at ", recording_limit_text()));
  write(&Recorder::update, timeline);
}

void GameLog::finish(const Timeline& timeline) {
  write(&Recorder::finish, timeline);
  drop_the_oldest();
}

void GameLog::drop_the_oldest() const {
  const Folders& folders = shell_.host().folders;
  std::vector<Path> older = files_in(file().parent_path());
  std::erase_if(older, [this](const Path& other) { return other.extension() != ".wakka" || other == file(); });
  older.resize(older.size() - std::min(older.size(), recent_replays_kept - (file_exists(file()) ? 1 : 0)));
  for (const GameInfo* game : all_games()) std::erase(older, unfinished_game(folders, game->name));
  for (const Path& old : older) {
    if (!read_label(folders, old).is_too_new) remove_with_label(folders, old);
  }
}

}  // namespace wakka
