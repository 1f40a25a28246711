#include "app/library/library_screen.hpp"

#include "app/editor/editor_screen.hpp"
#include "app/library/entry_screen.hpp"
#include "app/library/series_screen.hpp"
#include "app/patterns/route_screen.hpp"
#include "app/screens/watch_screen.hpp"
#include "core/error.hpp"
#include "maze/generator.hpp"
#include "platform/system.hpp"

namespace wakka {
namespace {

constexpr std::array<std::string_view, 4> shelf_names{"Mazes", "Replays", "Patterns", "Series"};

}  // namespace

void LibraryScreen::refresh() {
  entries_ = shell().library().on(shelf_);
  scored_ = 0;
  unscored_.reset();
}

void LibraryScreen::turn_to(int shelf) {
  shell().replace<LibraryScreen>(static_cast<Shelf>(wrap(shelf, shelf_names.size())));
  shell().sound(MenuSound::move);
}

void LibraryScreen::compose(Page& page) {
  page.hints.push_back({Command::undo, "undo", "undo"});
  if (!shell().library().can_undo()) page.hints.clear();
  const bool has_clipboard = shell().host().pasted_text || shell().host().ask_for_paste;
  if (shelf_ == Shelf::mazes && has_clipboard)
    page.hints.push_back({Command::paste, page.for_touch() ? "paste a maze" : "paste", "paste"});
  if (!page.for_touch()) page.hints.push_back({Command::next, "next tab"});
  MenuScreen::compose(page);
  for (int shelf = 0; shelf < std::ssize(shelf_names); ++shelf) {
    page.tabs.push_back({.command = Command::pick,
                         .label = std::string(shelf_names[static_cast<std::size_t>(shelf)]),
                         .number = shelf,
                         .on = shelf == static_cast<int>(shelf_)});
  }
  if (entries_.empty())
    page.notes = {
        "A pattern is a route to learn. To make your own, play a board in practice and save it from the menu there."};
}

bool LibraryScreen::press(const Press& press) {
  const int shelf = static_cast<int>(shelf_);
  const auto entry = static_cast<std::size_t>(selected() - static_cast<int>(first_items().size()));
  if (press.is(Command::pick)) {
    turn_to(press.number);
  } else if (press.is(Command::next) || press.is(Command::right)) {
    turn_to(shelf + 1);
  } else if (press.is(Command::previous) || press.is(Command::left)) {
    turn_to(shelf - 1);
  } else if (press.is(Command::undo)) {
    undo();
  } else if (press.is(Command::erase) && entry < entries_.size() && entries_[entry].is_stored()) {
    delete_entry(shell(), entries_[entry]);
    refresh();
  } else {
    return MenuScreen::press(press);
  }
  return true;
}

void LibraryScreen::undo() {
  const Entry back = shell().library().undo();
  shell().notify(concat(back.name, " is back"));
  shelf_ = back.shelf;
  refresh();
  select(static_cast<int>(std::ranges::find(entries_, back.file, &Entry::file) - entries_.begin() +
                          std::ssize(first_items())));
}

void LibraryScreen::advance(Micros /*elapsed*/) {
  constexpr int ticks_in_a_frame = 10'000;
  const auto lacks_a_score = [](const Entry& entry) { return entry.shelf == Shelf::replays && !entry.label.points; };
  while (scored_ < entries_.size() && !lacks_a_score(entries_[scored_])) ++scored_;
  if (scored_ == entries_.size()) return;
  Entry& entry = entries_[scored_];
  try {
    if (!unscored_) {
      Replay replay = decode_replay(entry.read(), "");
      const Game start(replay.setup);
      unscored_ = Unscored{std::move(replay), start};
    }
    auto& [replay, game] = *unscored_;
    const auto is_done = [&inputs = replay.inputs, &played = game] {
      return played.status().over || played.tick() == std::ssize(inputs);
    };
    for (int tick = 0; tick < ticks_in_a_frame && !is_done(); ++tick)
      game.step(replay.inputs[static_cast<std::size_t>(game.tick())]);
    if (!is_done()) return;
    entry.label.points = game.best_score();
    entry = described(entry);
    write_label(shell().host().folders, entry.file, entry.label);
  } catch (const Error&) {
    // The list does without the score, or works it out again next time.
  }
  unscored_.reset();
  ++scored_;
}

std::vector<Item> LibraryScreen::first_items() {
  std::vector<Item> items;
  if (shelf_ == Shelf::mazes) {
    items.push_back({.row = {.label = "Draw a new maze", .icon = "pencil"},
                     .choose = [this] { shell().open<EditorScreen>(Draft(Draft::blank(21, 21))); }});
    items.push_back({.row = {.label = "Generate one to edit", .icon = "dice"}, .choose = [this] {
                       shell().open<EditorScreen>(Draft::never_saved(generate_maze(random_seed() % 100'000)));
                     }});
  }
  if (shelf_ == Shelf::series)
    items.push_back(
        {.row = {.label = "Make a series", .detail = "A list of mazes, one for each level.", .icon = "plus"},
         .choose = [this] { shell().open<SeriesScreen>(); }});
  if (shelf_ == Shelf::patterns) {
    items.push_back({.row = {.label = "The pattern book", .detail = "One for every arcade level.", .icon = "maze"},
                     .choose = [this] { open_pattern_book(shell(), Launch().with(shell().settings())); }});
  }
  if (shell().host().pick_file)
    items.push_back({.row = {.label = "Open a file", .icon = "load"}, .choose = shell().host().pick_file});
  return items;
}

std::vector<Item> LibraryScreen::items() {
  std::vector<Item> items = first_items();
  for (const Entry& entry : entries_) {
    const auto show = [this, &entry] { shell().open<EntryScreen>(entry); };
    Item item{.row = {entry.name, entry.tag, entry.detail, entry.picture}, .choose = show};
    if (shelf_ == Shelf::replays) {
      item.choose = [this, &entry] { shell().open<WatchScreen>(entry); };
      item.more = show;
    }
    items.push_back(std::move(item));
  }
  return items;
}

}  // namespace wakka
