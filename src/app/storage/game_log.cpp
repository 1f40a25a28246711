#include "app/storage/game_log.hpp"

#include <utility>

#include "core/error.hpp"
#include "platform/system.hpp"

namespace wakka {

GameLog::GameLog(Shell& shell, std::string_view game, const Path& own_copy) : shell_(shell) {
  const Path folder = shell.host().folders.recent_replays();
  make_folder(folder);
  recorders_.emplace_back(folder / concat(unique_stamp(), '-', game, ".wakka"));
  if (!own_copy.empty()) recorders_.emplace_back(own_copy);
}

void GameLog::write(void (Recorder::*how)(const Timeline&), const Timeline& timeline) {
  for (Recorder& recorder : recorders_) {
    try {
      if (timeline.length() > 0 || &recorder != recorders_.data()) (recorder.*how)(timeline);
    } catch (const Error& error) {
      if (!std::exchange(complained_, true) || how == &Recorder::finish) shell_.warn(error.what());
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
  std::vector<Path> older = files_in(shell_.host().folders.recent_replays());
  std::erase_if(older,
                [this](const Path& file) { return file.extension() != ".wakka" || file == recorders_.front().path(); });
  older.resize(older.size() - std::min(older.size(), recent_replays_kept - 1));
  for (const Path& file : older) remove_file(file);
}

}  // namespace wakka
