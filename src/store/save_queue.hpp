#pragma once

#include <functional>
#include <map>

#include "core/path.hpp"

namespace wakka {

/// Something that the player should hear of.
struct Notice {
  std::string words;   ///< For the screen.
  std::string detail;  ///< For standard error. Good news has none.
  bool lacks_room = false;
};

/// Every save that nobody waits for goes through here. One that fails is told of once, and tried again every few
/// seconds. Meanwhile its file can be listed and read as if it were there.
class SaveQueue {
 public:
  using Tell = std::function<void(const Notice&)>;
  struct Save {
    Path file;                              ///< A later save of the same file takes this one's place.
    std::string what;                       ///< "Your score".
    std::function<void()> write;            ///< Throws an `Error` if it fails.
    std::function<std::string()> contents;  ///< May be empty.
  };
  static constexpr std::chrono::seconds retry_time{3};

  explicit SaveQueue(Tell tell) : tell_(std::move(tell)) {}

  void add(Save save);
  /// Drops a save that is no longer wanted, and those who wait to hear of it.
  void forget(const Path& file);
  void advance(Micros elapsed);
  void retry();
  void warn(const std::string& message) const { tell_({message, message}); }

  /// Whether a save of that file, or of one in that folder, is waiting to be tried again.
  bool has_failed(const Path& place) const;
  /// Why the last save that failed did: "there is no room left".
  const std::string& reason() const { return reason_; }
  /// Calls `then` as soon as all that was written there is stored for good, which on a disk is usually at once.
  void when_saved(const Path& place, std::function<void()> then);

  // As those of the same names in platform/, with the files that are waiting.
  std::vector<Path> files_in(const Path& folder) const;
  std::vector<Path> folders_in(const Path& folder) const;
  bool file_exists(const Path& file) const;
  std::string read_file(const Path& file) const;

 private:
  void complain(const std::string& what, int cause, const std::string& message);
  void tell_of_success();

  Tell tell_;
  std::map<Path, Save> waiting_;
  std::vector<std::pair<Path, std::function<void()>>> listeners_;
  std::string reason_;
  Micros since_retry_{};
  bool has_complained_ = false;
};

}  // namespace wakka
