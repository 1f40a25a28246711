#pragma once

// What a screen of the app shows, in terms that pixels and character cells can both draw.

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "view/page/command.hpp"
#include "view/theme/theme.hpp"

namespace wakka {

inline constexpr int most_stars = 3;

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
  std::optional<int> stars;  ///< Out of three. In a calendar they stand for a medal.
};

/// A command on offer. Clicking or tapping it gives the command itself, whatever its key may be.
struct Button {
  Command command;
  std::string label;
  std::string_view icon;  ///< From `assets/art/icons.art`.
  int number = 0;
  bool on = false;
  std::string key;  ///< The app fills in a key that gives the command now, if there is one.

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
  bool selected = false;  ///< All of it, so typing replaces it.
};

enum class PageKind : std::uint8_t {
  board,     ///< The scene, with buttons and a panel around it.
  menu,      ///< Rows, with the scene beside them if there is one.
  dialog,    ///< Rows on a card, over the dimmed scene.
  home,      ///< The name, a card for each row that has a picture, and the other rows.
  calendar,  ///< Rows as the days of a month.
};

/// What one finger does as it moves over the board.
enum class Drag : std::uint8_t { steers, draws, pans };

struct Page {
  PageKind kind = PageKind::board;
  int id = 0;  ///< Of the screen, so that its scrolling can be remembered.
  std::optional<Scene> scene;

  // Around a board.
  std::vector<Button> tools;  ///< Things that are on or off.
  std::vector<PanelLine> panel;
  std::string status;
  std::string prompt;   ///< Over the board.
  std::string caption;  ///< Above the board.
  std::string speech;   ///< What a lesson is saying, at the head of the panel.
  std::optional<int> stars;
  std::optional<int> progress_permille;
  std::vector<BarMark> bar_marks;
  Drag drag = Drag::steers;
  int zoom_steps = 0;   ///< A still board zooms when this changes.
  bool moving = false;  ///< A game or a replay is running.

  // A menu.
  std::string title;
  std::vector<Button> tabs;
  std::string headline;
  std::vector<PlayerCard> cards;
  std::vector<Fact> facts;
  std::vector<std::string> notes;
  std::vector<std::string> prose;  ///< Paragraphs that are the point of the page.
  std::optional<TextField> field;
  std::vector<Row> rows;
  int selected = -1;
  int first_weekday = 0;  ///< Of a calendar's month. Monday is 0.
  bool can_go_back = false;
  bool scene_chooses = false;    ///< A click on the scene is one on the first row.
  bool scene_has_cells = false;  ///< A click on the scene is one on a cell of its maze.

  /// The left and the right half of a touch screen, or none. In a menu a tap on one gives `Command::join`.
  std::vector<PlayerCard> halves;
  std::vector<Button> hints;
  std::string toast;
  Device device = Device::keyboard;
  Accessibility accessibility;
  Micros time{};

  bool has_menu() const { return kind != PageKind::board; }
  bool for_touch() const { return device == Device::touch; }
};

/// A page in one line of words, for a screen reader.
std::string describe(const Page& page);

/// The colours of menus, whatever the game.
namespace chrome {
inline constexpr Colour paper = rgb(0x070919);
inline constexpr Colour card = rgb(0x111637);
inline constexpr Colour raised = rgb(0x202a66);
inline constexpr Colour edge = rgb(0x3d6bff);
inline constexpr Colour text = rgb(0xe8eaff);
inline constexpr Colour dim = rgb(0x9aa2cc);
inline constexpr Colour accent = rgb(0xffdd21);
/// For no medal, and then for bronze, silver and gold.
inline constexpr std::array medals{dim, rgb(0xe0915a), rgb(0xd5dcf0), accent};

/// Panels are dark even where a game's own screen is light, so they take only the ghosts' inks from its theme.
Colour ink(Ink which, const Page& page);
}  // namespace chrome

}  // namespace wakka
