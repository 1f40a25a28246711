#pragma once

// What a page is made of, in terms that pixels, character cells and a document can all show.

#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "core/limits.hpp"
#include "core/message.hpp"
#include "scene/scene.hpp"
#include "ui/page/command.hpp"

namespace wakka {

/// One entry of a menu.
struct Row {
  std::string label;
  std::string value;
  std::string detail;  ///< Smaller words under the label.
  std::shared_ptr<const Scene> picture;
  std::string_view icon;
  bool adjustable = false;   ///< Left and right change the value.
  bool has_more = false;     ///< `Command::more` opens a menu about it.
  bool only_text = false;    ///< It is for reading, and does nothing.
  std::optional<int> stars;  ///< Out of three.
  bool is_primary = false;   ///< The one obvious choice.
};

/// A command on offer. Clicking or tapping it gives the command itself, whatever its key may be.
struct Button {
  Command command;
  std::string label;
  std::string_view icon;  ///< From `assets/art/icons.art`.
  int number = 0;
  bool on = false;
  std::string key;  ///< The app fills in a key that gives the command now, if there is one.
  bool is_disabled = false;
  bool is_lit = false;  ///< One switch would press it now.

  Press press() const { return {command, number}; }
};

struct PanelLine {
  Readout readout;
  bool wraps = false;  ///< The label is prose.
};

/// A moment that is worth going to, on the bar of a replay.
struct BarMark {
  int permille = 0;
  bool is_a_death = false;  ///< Or else a new level.
  bool operator==(const BarMark&) const = default;
};

struct Fact {
  std::string label;
  std::string value;
};

/// A player's place at a game, in that player's colour.
struct PlayerCard {
  std::string name;
  std::string words;
  std::string small_words;
  Ink ink = Ink::faint;  ///< Faint for a place that is free.
  bool lit = false;
};

/// A line of text that is being typed.
struct TextField {
  std::string text;
  std::size_t caret = 0;  ///< In bytes.
  std::string composing;  ///< What an input method has so far, at the caret.
  int longest = 0;        ///< In characters.
  bool digits_only = false;
  bool is_read_only = false;
  bool selected = false;  ///< All of it, so typing replaces it.
};

/// What one finger does as it moves over the board.
enum class Drag : std::uint8_t { steers, draws, pans };

struct Heading {
  std::string text;
  bool can_go_back = false;
};

struct Rows {
  std::vector<Row> all;
  int selected = -1;
};

struct Board {
  /// What a click on it is, where it is a menu's picture.
  enum class Click : std::uint8_t { nothing, first_row, cell };

  Scene scene;
  std::string name;  ///< Of the game that is played on it.
  Click click = Click::nothing;
  Drag drag = Drag::steers;
  int zoom_steps = 0;   ///< A still board zooms when this changes.
  bool moving = false;  ///< A game or a replay is running.
};

/// How far a replay has come.
struct SeekBar {
  int permille = 0;
  std::vector<BarMark> marks;
};

/// Words for a screen reader to say at once.
struct Announcement {
  std::string text;
  int number = 0;  ///< When it changes they are said, even if they are the same.
};

/// A link for a phone's camera. It takes the place of a menu's picture.
struct QrCode {
  std::string text;
  std::vector<std::string> rows;  ///< With `#` for a dark square, and with their margin.
};

struct Stars {
  int won = 0;  ///< Out of three.
};

/// A new best or a medal.
struct Award {
  std::string words;
  std::size_t medal = 3;  ///< Its shape and colour: 1 for bronze, and 3 for gold.
};

/// Games from the oldest to the latest. Charts take the place of a menu's picture.
struct Chart {
  /// One game or several in a row, in thousandths of the top.
  struct Bar {
    int mean = 0;
    int best = 0;
  };

  std::string label;
  std::string top;    ///< What the full height stands for.
  std::string range;  ///< From when to when. It may be empty.
  std::vector<Bar> bars;
};

/// Four arrows under a board, where a touch screen has the room.
struct ThumbPad {
  std::optional<Direction> lit;
  bool is_remembered = false;  ///< The turn has yet to be made.
};

inline ThumbPad thumb_pad(std::optional<Direction> wish, Direction heading) { return {wish, wish && wish != heading}; }

struct Calendar {
  struct Day {
    std::string points;
    std::optional<std::size_t> medal;  ///< Nothing unless it was played.
    std::string words;
    bool is_to_come = false;
  };

  static constexpr std::array weekdays{msgid("Mon"), msgid("Tue"), msgid("Wed"), msgid("Thu"),
                                       msgid("Fri"), msgid("Sat"), msgid("Sun")};

  std::vector<Day> days;
  int first_weekday = 0;  ///< Monday is 0.
  int selected = 0;
};

using Prose = std::vector<std::string>;  ///< Paragraphs.
using Facts = std::vector<Fact>;
using Buttons = std::vector<Button>;
using Cards = std::vector<PlayerCard>;
using Charts = std::vector<Chart>;
using Readouts = std::vector<PanelLine>;

/// A string is one line of words.
using Block = std::variant<Heading, std::string, Prose, Facts, Rows, Buttons, Board, TextField, Calendar, Cards, Stars,
                           Readouts, SeekBar, Announcement, QrCode, Award, Charts, ThumbPad>;

}  // namespace wakka
