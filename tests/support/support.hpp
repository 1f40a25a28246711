#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "core/error.hpp"
#include "core/random.hpp"
#include "games/game.hpp"
#include "platform/files.hpp"

namespace wakka {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

inline Path source_path(std::string_view below) { return absolute_path(Path(WAKKA_SOURCE_DIR) / below); }

/// For a text in which a regular expression is found. GoogleTest's own know far fewer signs on Windows.
testing::Matcher<const std::string&> has_match_for(const std::string& expression);

/// A maze drawn in our format. It must pass the check.
MazePtr draw_maze(std::string_view text);

/// The whole of a file that may be gzipped.
std::string unpacked(const Path& path);

/// The message of the `Error` that `action` throws.
std::string error_of(const std::function<void()>& action);

/// Plays with a bot, and returns its inputs.
std::vector<Input> play_with(Game& game, std::string_view bot, std::int64_t ticks);

/// Each stick is at rest or pushed, at random.
Inputs random_sticks(Random& random);
/// Plays with such sticks, each held for a few ticks, and returns them.
std::vector<Inputs> play_at_random(Game& game, std::int64_t ticks);
/// A game's set-up with all its ghosts seated, in turns, and for versus.
std::vector<Setup> with_several_seats(const Setup& solo);

/// Every game, and each of them again with any option that changes how its player moves.
std::vector<Setup> every_kind_of_movement();

/// That set-up with any house rules, and with or without any minds.
Setup with_any_house_rules(Setup setup, Random& random, bool with_minds = true);

/// How much of something a test does: `usual`, unless the environment variable of that name asks for more.
int amount(const char* variable, int usual);

/// The same text as other people's editors would save it.
std::vector<std::string> as_people_save_it(std::string_view text);

/// An empty folder that goes away again.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  Path operator/(std::string_view name) const { return folder_ / name; }

 private:
  Path folder_;
};

template <class Unit>
std::ostream& operator<<(std::ostream& out, Point<Unit> point) {
  return out << point.x << ',' << point.y;
}
inline std::ostream& operator<<(std::ostream& out, Direction way) { return out << name_of(way); }
inline std::ostream& operator<<(std::ostream& out, Input input) { return out << letter_of(input); }

}  // namespace wakka
