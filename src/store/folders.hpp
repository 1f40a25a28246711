#pragma once

#include "platform/folders.hpp"

namespace wakka {

/// Where the player's things are kept.
struct Folders {
  Path config;
  Path data;
  /// Takes scores that `data` cannot, until it can again. May be empty.
  Path fallback;
  Path downloads;

  static Folders of_user() {
    return {user_config_folder() / "wakka", user_data_folder() / "wakka", private_temporary_folder(),
            user_downloads_folder()};
  }

  Path settings() const { return config / "settings.toml"; }
  Path scores() const { return data / "scores"; }
  Path replays() const { return data / "replays"; }
  Path unfinished_games() const { return data / "unfinished"; }
  Path finished_games() const { return data / "recent"; }
  Path practice_games() const { return data / "practice"; }
  Path rivals() const { return data / "rivals"; }
  Path room_visits() const { return data / "rooms"; }
  Path labels() const { return data / "labels"; }
  Path lessons() const { return data / "lessons"; }
  Path daily_games() const { return data / "daily"; }
  Path training() const { return data / "training"; }
  Path summaries() const { return data / "cache" / "summaries"; }
  Path mazes() const { return data / "mazes"; }
  Path patterns() const { return data / "patterns"; }
  Path series() const { return data / "series"; }
};

}  // namespace wakka
