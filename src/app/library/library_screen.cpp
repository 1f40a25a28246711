#include "app/common/items.hpp"
#include "app/common/opening.hpp"
#include "app/library/screens.hpp"
#include "core/error.hpp"
#include "maze/generator.hpp"
#include "platform/system.hpp"
#include "replay/recording/replay_file.hpp"

namespace wakka {
namespace {

constexpr std::size_t replays_on_a_page = 20;  // The picture of each takes over a millisecond.
constexpr std::array<std::string_view, 4> shelf_names{msgid("Mazes"), msgid("Replays"), msgid("Patterns"),
                                                      msgid("Series")};

/// The library, one shelf at a time.
class LibraryScreen : public MenuScreen {
 public:
  LibraryScreen(Context& context, const route::Library& route)
      : MenuScreen(context, route.only_kept ? tr("KEPT REPLAYS") : tr("LIBRARY")),
        shelf_(route.shelf),
        shows_only_kept_(route.only_kept) {}

  void compose(Page& page) override {
    page[block::hints].push_back({Command::undo, tr("undo"), "undo"});
    if (!store().library.can_undo()) page[block::hints].clear();
    const bool has_clipboard = host().pasted_text || host().ask_for_paste;
    if (shelf_ == Shelf::mazes && has_clipboard)
      page[block::hints].push_back({Command::paste, page.for_touch() ? tr("paste a maze") : tr("paste"), "paste"});
    if (!page.for_touch()) page[block::hints].push_back({Command::next, tr("next tab")});
    MenuScreen::compose(page);
    for (int shelf = 0; shelf < std::ssize(shelf_names); ++shelf) {
      page[block::tabs].push_back({.command = Command::pick,
                                   .label = tr(shelf_names[static_cast<std::size_t>(shelf)]),
                                   .number = shelf,
                                   .on = shelf == static_cast<int>(shelf_)});
    }
    if (entries_.empty())
      page[block::notes] = {
          tr("A pattern is a route to learn. To make your own, play a board in practice and save it from the menu "
             "there.")};
  }

  Keymap keymap() const override { return {Keymap::Kind::library}; }

  bool press(const Press& press) override {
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
      delete_entry(context(), entries_[entry]);
      refresh();
    } else {
      return MenuScreen::press(press);
    }
    return true;
  }

  void advance(Micros /*elapsed*/) override {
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
      change_label(store().folders, entry.file, [&](Label& label) { label.points = entry.label.points; });
    } catch (const Error&) {
      // The list does without the score, or works it out again next time.
    }
    unscored_.reset();
    ++scored_;
  }

  void refresh() override {
    older_ = kept_ = 0;
    if (shelf_ == Shelf::replays) {
      const std::vector<Path> files = store().library.replay_files(shows_only_kept_);
      while (first_shown_ > 0 && first_shown_ >= files.size()) first_shown_ -= replays_on_a_page;
      const std::size_t shown = std::min(files.size() - first_shown_, replays_on_a_page);
      older_ = files.size() - first_shown_ - shown;
      entries_.clear();
      for (const Path& file : std::span(files).subspan(first_shown_, shown))
        entries_.push_back(store().library.stored(shelf_, file));
      if (first_shown_ == 0) entries_.push_back(Library::perfect_game());
      kept_ = older_ > 0 && first_shown_ == 0 && !shows_only_kept_ ? store().library.replay_files(true).size() : 0;
    } else {
      entries_ = store().library.on(shelf_);
    }
    scored_ = 0;
    unscored_.reset();
  }

 protected:
  std::vector<Item> items() override {
    std::vector<Item> items = first_items();
    for (const Entry& entry : entries_) {
      const auto show = [this, &entry] { open(route::Details{entry}); };
      Item item{.row = {entry.shown_name(), entry.tag, entry.detail, entry.picture}, .choose = show};
      if (shelf_ == Shelf::replays) {
        item.choose = [this, &entry] { open(watching(entry)); };
        item.more = show;
      }
      items.push_back(std::move(item));
    }
    if (kept_ > 0)
      items.push_back(
          {.row = {.label = tr("Those you kept"), .value = grouped(static_cast<std::int64_t>(kept_)), .icon = "star"},
           .choose = [this] {
             open(route::Library{Shelf::replays, true});
           }});
    if (older_ > 0)
      items.push_back(
          {.row = {.label = tr("Older games"), .value = grouped(static_cast<std::int64_t>(older_)), .icon = "right"},
           .choose = [this] { turn_page(1); }});
    return items;
  }

 private:
  /// A replay with no label, whose score is being worked out a little in each frame.
  struct Unscored {
    Replay replay;
    Game game;
  };

  std::vector<Item> first_items() {
    std::vector<Item> items;
    if (shelf_ == Shelf::mazes) {
      items.push_back(action(tr("Draw a new maze"), "pencil", [this] { open(route::Editor{}); }));
      items.push_back(action(tr("Generate one to edit"), "dice", [this] {
        open(route::Editor{generate_maze(random_seed() % 100'000), true});
      }));
    }
    if (shelf_ == Shelf::series)
      items.push_back(
          {.row = {.label = tr("Make a series"), .detail = tr("A list of mazes, one for each level."), .icon = "plus"},
           .choose = [this] { open(route::SeriesMazes{}); }});
    if (shelf_ == Shelf::patterns) {
      items.push_back(
          {.row = {.label = tr("The pattern book"), .detail = tr("One for every arcade level."), .icon = "maze"},
           .choose = [this] { open(route::PatternMap{pattern_book_plan(context().setup_of({}))}); }});
    }
    if (first_shown_ > 0 && shelf_ == Shelf::replays)
      items.push_back(action(tr("Newer games"), "left", [this] { turn_page(-1); }));
    if (host().pick_file) items.push_back(action(tr("Open a file"), "load", host().pick_file));
    return items;
  }

  void turn_to(int shelf) {
    replace(route::Library{static_cast<Shelf>(wrap(shelf, shelf_names.size()))});
    sound(MenuSound::move);
  }

  void undo() {
    const Entry back = store().library.undo();
    notify(tr("{0} is back", back.name));
    shelf_ = back.shelf;
    refresh();
    const auto place = std::ranges::find(entries_, back.file, &Entry::file);
    if (place != entries_.end()) select(static_cast<int>(place - entries_.begin() + std::ssize(first_items())));
  }

  void turn_page(int by) {
    first_shown_ = by > 0 ? first_shown_ + replays_on_a_page : first_shown_ - replays_on_a_page;
    refresh();
    select(0);
  }

  Shelf shelf_;
  std::vector<Entry> entries_;
  // Of replays, of which there may be thousands.
  std::size_t first_shown_ = 0;
  std::size_t older_ = 0;
  std::size_t kept_ = 0;  ///< 0 unless they are offered by themselves.
  bool shows_only_kept_;
  std::size_t scored_ = 0;  ///< The entries before this one have been seen to.
  std::optional<Unscored> unscored_;
};

}  // namespace

ScreenPtr screen_for(Context& context, const route::Library& route) {
  return std::make_unique<LibraryScreen>(context, route);
}

}  // namespace wakka
