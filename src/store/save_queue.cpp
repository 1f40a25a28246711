#include "store/save_queue.hpp"

#include <algorithm>
#include <cerrno>
#include <utility>

#include "core/error.hpp"
#include "core/message.hpp"
#include "platform/files.hpp"
#include "platform/folders.hpp"

namespace wakka {
namespace {

bool is_within(const Path& file, const Path& place) {
  return !place.empty() && std::mismatch(place.begin(), place.end(), file.begin(), file.end()).first == place.end();
}

bool is_lack_of_room(int cause) {
#ifdef EDQUOT
  if (cause == EDQUOT) return true;
#endif
  return cause == ENOSPC;
}

std::string reason_for(int cause, const std::string& message) {
  if (is_lack_of_room(cause)) return tr("there is no room left");
  if (cause == ENOTSUP) return tr("this browser is not keeping anything for this page");
  return cause == 0 ? message : tr("its folder cannot be written to");
}

}  // namespace

void SaveQueue::add(Save save) {
  const bool was_waiting = waiting_.erase(save.file) > 0;
  try {
    save.write();
  } catch (const Error& error) {
    const auto* failure = dynamic_cast<const FileError*>(&error);
    if (!was_waiting) complain(save.what, failure == nullptr ? 0 : failure->cause(), error.what());
    const Path file = save.file;
    waiting_.emplace(file, std::move(save));
  }
}

void SaveQueue::forget(const Path& file) {
  waiting_.erase(file);
  std::erase_if(listeners_, [&](const auto& listener) { return !file.empty() && listener.first == file; });
}

/// One full disk fails many saves, and the player is told of the first.
void SaveQueue::complain(const std::string& what, int cause, const std::string& message) {
  reason_ = reason_for(cause, message);
  const std::string words = tr("{0} could not be saved yet: {1}. Wakka keeps trying.", what, reason_);
  tell_({std::exchange(has_complained_, true) ? "" : words, tr("{0} is not saved yet: {1}", what, message),
         is_lack_of_room(cause)});
}

void SaveQueue::advance(Micros elapsed) {
  since_retry_ += elapsed;
  if (since_retry_ > retry_time) retry();
  if (const int cause = delayed_writes().failure; cause != 0 && !has_complained_)
    complain(tr("What you did last"), cause, reason_for(cause, ""));
  tell_of_success();
}

void SaveQueue::retry() {
  since_retry_ = {};
  for (const auto& [file, save] : std::map(waiting_)) add(save);
}

void SaveQueue::tell_of_success() {
  if (!delayed_writes().are_stored) return;
  if (waiting_.empty() && std::exchange(has_complained_, false)) tell_({tr("Everything is saved now")});
  for (auto& [place, then] : std::exchange(listeners_, {})) when_saved(place, std::move(then));
}

bool SaveQueue::has_failed(const Path& place) const {
  return delayed_writes().failure != 0 ||
         std::ranges::any_of(waiting_, [&](const auto& entry) { return is_within(entry.first, place); });
}

void SaveQueue::when_saved(const Path& place, std::function<void()> then) {
  if (delayed_writes().are_stored && !has_failed(place)) {
    then();
  } else {
    listeners_.emplace_back(place, std::move(then));
  }
}

std::vector<Path> SaveQueue::files_in(const Path& folder) const {
  std::vector<Path> files = wakka::files_in(folder);
  for (const auto& [file, save] : waiting_) {
    if (save.contents && file.parent_path() == folder && !wakka::file_exists(file)) files.push_back(file);
  }
  return files;
}

std::vector<Path> SaveQueue::folders_in(const Path& folder) const {
  std::vector<Path> folders = wakka::folders_in(folder);
  for (const auto& [file, save] : waiting_) {
    const Path inner = file.parent_path();
    if (inner.parent_path() == folder && std::ranges::count(folders, inner) == 0) folders.push_back(inner);
  }
  return folders;
}

bool SaveQueue::file_exists(const Path& file) const { return waiting_.contains(file) || wakka::file_exists(file); }

std::string SaveQueue::read_file(const Path& file) const {
  const auto found = waiting_.find(file);
  return found != waiting_.end() && found->second.contents ? found->second.contents()
                                                           : wakka::read_file(file, replay_limit);
}

}  // namespace wakka
