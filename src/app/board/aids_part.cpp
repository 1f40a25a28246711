#include "app/board/part.hpp"
#include "play/cues.hpp"
#include "play/narration.hpp"
#include "play/outlook.hpp"

namespace wakka {
namespace {

/// Waiting at junctions, and playing by ear.
class AidsPart : public Part {
 public:
  using Part::Part;

  void begin() override {
    waits_seen_ = 0;
    was_caught_ = false;
    news_.clear();
    announcement_.text.clear();
  }

  void before_advance(Micros /*elapsed*/) override {
    if (people() != nullptr) people()->wait_at_junctions(settings().waits_at_junctions() && game().versus() == nullptr);
  }

  void after_tick(Events events) override {
    if (junctions() != nullptr) referee().note_a_wait();
    if (!is_narrated() || events.empty()) return;
    was_caught_ = was_caught_ || (events.has(Event::caught) && !game().setup().endless_lives);
    const std::string words = events_in_words(game(), events);
    // After these no wait comes for a while.
    if (events.has_any(Events(Event::caught, Event::level_cleared, Event::game_over))) {
      say(sentences({std::exchange(news_, ""), words}));
    } else {
      news_ = sentences({news_, words});
    }
  }

  void after_advance(Micros elapsed) override {
    const bool is_running = people() != nullptr && !run().stands_still() && !run().in_show() && game().status().playing;
    if (is_running && settings().on(Setting::by_ear)) cues_.advance(game(), elapsed, context().mixer);
    if (ways().empty() || std::exchange(waits_seen_, junctions()->waits()) == junctions()->waits()) return;
    run().come_to_rest();
    owes_the_ways_ = true;
    // Games differ in when they take the life.
    if (std::exchange(was_caught_, false)) news_ = tr_n("{0} life left.", "{0} lives left.", game().status().lives);
  }

  void resume() override { owes_the_ways_ = !ways().empty(); }

  bool press(const Press& press) override {
    if (const std::optional<Direction> way = press.direction(); way && !ways().empty() && !ways().has(*way)) {
      if (press.repeat) return true;
      sound(MenuSound::refuse);
      if (is_narrated()) news_ = tr("That way is shut.");
      owes_the_ways_ = true;
      return true;
    }
    if (!is_narrated() || (!press.is(Command::say_again) && !press.is(Command::say_more))) return false;
    if (press.is(Command::say_more)) say(game_in_words(game()));
    owes_the_ways_ = press.is(Command::say_again);
    return true;
  }

  void annotate(Page& page) override {
    if (is_narrated()) {
      // Only now does the scene have the flag and the route that other parts draw.
      if (std::exchange(owes_the_ways_, false))
        say(sentences({std::exchange(news_, ""), ways_in_words(game(), *page.scene(), junctions()->way_back())}));
      page[block::announcement] = announcement_;
      page[block::hints].insert(page[block::hints].end(), {{Command::say_again, tr("say again"), "redo"},
                                                           {Command::say_more, tr("say more"), "help"}});
    }
    if (junctions() == nullptr || referee().is_over(game())) return;
    for (const Direction way : reading_order) {
      page[block::ways].push_back({.command = command_for(way),
                                   .label = tr(name_of(way)),
                                   .icon = name_of(way),
                                   .is_disabled = !ways().has(way)});
      if (!ways().has(way)) continue;
      const Tile cell = game().cast().player().tile;
      page.scene()->mark_cell(Mark::Shape::shade, Ink::good, cell.moved(way), 45);
      page.scene()->mark_way(Ink::good, cell, way);
    }
    if (!ways().empty()) page.scene()->time = page.time;  // Or an energizer could stay dark.
  }

 private:
  const JunctionWaits* junctions() const { return people() == nullptr ? nullptr : people()->junctions(); }
  Directions ways() const {
    return junctions() == nullptr || run().is_held() || referee().is_over(game()) ? Directions() : junctions()->ways();
  }
  bool is_narrated() const { return settings().is_narrated() && junctions() != nullptr; }
  void say(std::string words) { announcement_ = {std::move(words), announcement_.number + 1}; }

  Cues cues_;
  int waits_seen_ = 0;
  bool owes_the_ways_ = false;
  bool was_caught_ = false;  ///< Since the last wait.
  std::string news_;         ///< What has happened since the last wait.
  Announcement announcement_;
};

}  // namespace

PartPtr aids_part(Context& context, BoardControl& board) { return std::make_unique<AidsPart>(context, board); }

}  // namespace wakka
