#pragma once

#include "core/message.hpp"
#include "net/protocol/address.hpp"
#include "play/lesson/lesson.hpp"
#include "play/referee.hpp"
#include "store/maze_document.hpp"
#include "ui/page/page.hpp"

namespace wakka {

class Session;

/// A row of a menu, and what it does.
struct Item {
  Row row;
  std::function<void()> choose;
  std::function<void(int)> adjust;  ///< Gets -1 for left and 1 for right.
  std::function<void()> more;
  bool stays_open = false;  ///< In a `route::Dialog`.
};

inline Item action(std::string label, std::string_view icon, std::function<void()> choose = {}) {
  return {{.label = std::move(label), .icon = icon}, std::move(choose)};
}

inline Item primary(Item item) {
  item.row.is_primary = true;
  return item;
}

/// A game that has ended.
struct Ending {
  Plan plan;
  Timeline timeline;
  Scene scene;
  Verdict verdict;
};

// A route names a screen, and has all that it is opened with. Only the navigator knows what class each stands for.
namespace route {

/// A menu on a card, whose items never change. Choosing one closes it first.
struct Dialog {
  std::string title;
  std::vector<Item> items;
  std::optional<Scene> behind;  ///< It is shown dimmed.
  std::string headline;
  Facts facts;
  Prose notes;
  int selected = 0;
  std::function<void()> way_out;   ///< What a browser's Back does once it has closed it.
  std::optional<TextField> field;  ///< Something to copy.
};
/// A menu about something that the screen below it holds.
struct Menu {
  std::string title;
  std::function<std::vector<Item>()> items;
  std::function<void(Page&)> compose;
  std::function<void()> way_out;
};
/// Asks for one line of text.
struct Question {
  std::string title;
  TextField field;
  std::string note;
  /// Gets the text without white space at its ends. If it throws an `Error`, the question stays open.
  std::function<void(const std::string&)> answer;
};

struct Home {};
struct Title {
  Plan plan;
};
struct Options {
  Plan plan;
  /// A title screen gives this, to hear of the set-up when the options close. Without it the game can be chosen too.
  std::function<void(const Plan&)> keep;
};
struct Help {
  std::string_view topic;  ///< A game's name, "versus" or "editor".
  Setup setup;             ///< For its house rules.
};
struct Scores {
  std::string table;
  std::string id;  ///< Of the score to begin on.
};
struct UnfinishedGames {};
struct Settings {
  bool offers_languages = false;  ///< No screen below it has words that would stay in the old one.
};
struct Keys {};

struct Board {
  Plan plan;
  std::optional<Timeline> timeline;  ///< Unless it begins at the plan's start.
  Entry watched;                     ///< What a replay is in the library.
  std::function<void()> open_next;   ///< After a lesson. It is called once the board has closed.
  std::function<void(bool)> grade;   ///< Of a drill. It hears whether the first try to end was passed without help.
};
struct Continue {
  Path game;
  bool has_its_players = false;  ///< Whoever has joined plays. Otherwise the game gets back its own controls.
};
struct Summary {
  Ending ending;
};
struct ContestResult {
  Ending ending;
};
struct Join {
  Plan plan;  ///< It offers versus unless this is for taking turns.
  bool chooses_the_game = false;
};
struct Online {
  Plan plan;  ///< For a new room. One for taking turns gives a race.
};
struct Room {
  net::RoomAddress address;
  std::optional<net::MatchOptions> options;  ///< With these it makes the room.
  std::string name;                          ///< In place of the player's saved one.
  int people = 1;
  Path record;
};
struct LiveBoard {
  std::shared_ptr<Session> session;  ///< Its match is running.
};
struct Daily {
  std::optional<Date> date;  ///< With none it shows today's, and moves on at midnight.
  Path record;
};
struct Calendar {
  Date date;
  std::function<void(Date)> choose;
};
struct Challenge {
  Plan race;
  Entry game;
  bool offers_the_table = true;  ///< It is not come to from there.
};
struct Friends {
  Date date;
};

struct Record {};
struct Train {};

struct Lessons {
  std::string game;
};
struct Lesson {
  const wakka::Lesson* lesson;  ///< One of `all_lessons`.
};
struct Coach {
  Timeline timeline;
  std::int64_t tick = 0;  ///< It begins on the death that is nearest to this.
};
struct PatternMap {
  Plan plan;  ///< Of practice with a guide.
};

struct Library {
  Shelf shelf = Shelf::mazes;
  bool only_kept = false;  ///< Of replays.
};
struct Details {
  Entry entry;
};
struct SeriesMazes {
  std::optional<Entry> entry;  ///< With none it is a new one, which is stored when it has its first maze.
};
struct Import {
  MazeFile read;  ///< It must have its signs.
  bool furnishes = false;
  std::function<void(const MazePtr&)> play;  ///< If the player came to play it.
};
struct Editor {
  std::optional<MazePlan> maze;  ///< With none it is blank.
  bool is_unsaved = false;
  std::optional<MazeDocument> document;
};

}  // namespace route

using Route =
    std::variant<route::Dialog, route::Menu, route::Question, route::Home, route::Title, route::Options, route::Help,
                 route::Scores, route::UnfinishedGames, route::Settings, route::Keys, route::Board, route::Continue,
                 route::Summary, route::ContestResult, route::Join, route::Online, route::Room, route::LiveBoard,
                 route::Daily, route::Calendar, route::Challenge, route::Friends, route::Record, route::Train,
                 route::Lessons, route::Lesson, route::Coach, route::PatternMap, route::Library, route::Details,
                 route::SeriesMazes, route::Import, route::Editor>;

/// What a screen may ask of the stack of screens.
class Navigation {
 public:
  Navigation() = default;
  Navigation(const Navigation&) = delete;
  Navigation& operator=(const Navigation&) = delete;
  virtual ~Navigation() = default;

  virtual void open(const Route& route) = 0;
  /// Takes the place of the top screen.
  virtual void replace(const Route& route) = 0;
  virtual void close() = 0;
  virtual void quit() = 0;
  /// Later screens have higher ones.
  virtual int top_id() const = 0;
  virtual bool at_root() const = 0;
};

}  // namespace wakka
