#include "app/board/book_log.hpp"
#include "app/board/part.hpp"
#include "app/marks/guide_marks.hpp"

namespace wakka {
namespace {

/// A pattern's route, drawn ahead of the player. In practice it holds the game at a slip, and offers to go back.
class GuidePart : public Part {
 public:
  using Part::Part;

  void begin() override {
    const Game start(game().setup());
    guide_.reset();
    log_.reset();
    if (plan().pattern().is_the_book && people() != nullptr) log_.emplace(context());
    if (Pattern moves = plan().pattern().from(start); !moves.empty()) guide_.emplace(start, std::move(moves));
  }

  void compose(Page& page) override {
    if (!guide_) return;
    guide_->follow(run().timeline());
    mark_guide(*page.scene(), *guide_, whole_route_);
    if (!is_practised()) return;
    Buttons& hints = page[block::hints];
    // A phone has no room for more buttons, and single steps are of least use here.
    if (page.for_touch()) std::erase_if(hints, [](const Button& hint) { return hint.icon.starts_with("step"); });
    const Button go_back{
        .command = Command::last_corner, .label = tr("go back"), .icon = "undo", .on = guide_->has_gone_wrong()};
    hints.insert(
        hints.begin(),
        {go_back, {.command = Command::whole_route, .label = tr("route"), .icon = "maze", .on = whole_route_}});
    if (run().is_held() && guide_->standing() == Standing::done)
      page[block::prompt] = tr("Board cleared. Well played!");
    if (run().is_held() && guide_->standing() == Standing::run_out) page[block::prompt] = tr("The pattern ends here");
    if (!offers_to_go_back()) return;
    const std::string key =
        key_for(go_back, keymap_for(Keymap::Kind::practice, game().info()), settings().keys, page.device, {});
    const std::string by_key =
        key.empty() ? tr("The menu can take you back") : tr("{0} goes back to the last good corner", key);
    const std::array troubles{tr("Too far off time."), tr("Stopped."), tr("Off the route."), tr("Caught.")};
    page[block::prompt] =
        sentences({troubles[static_cast<std::size_t>(guide_->standing()) - static_cast<std::size_t>(Standing::doomed)],
                   page.for_touch() ? tr("Tap to go back") : by_key});
  }

  bool press(const Press& press) override {
    if (!is_practised() || (!press.is(Command::whole_route) && !press.is(Command::last_corner))) return false;
    if (press.is(Command::whole_route)) whole_route_ = !whole_route_;
    if (press.is(Command::last_corner)) go_back();
    return true;
  }

  bool point(Pointing how, const Target& target) override {
    if (how != Pointing::press || !target.tile || !offers_to_go_back()) return false;
    go_back();
    return true;
  }

  void before_advance(Micros /*elapsed*/) override {
    if (!is_practised()) return;
    guide_->follow(run().timeline());
    if (log_) log_->observe(*guide_, game());
  }

  /// Holds the game as soon as the player leaves the route, is caught or comes to its end.
  void after_advance(Micros /*elapsed*/) override {
    if (!guide_) return;
    const bool was_on_the_route = guide_->standing() > Standing::no_pattern && guide_->standing() <= Standing::stopped;
    guide_->follow(run().timeline());
    if (was_on_the_route && guide_->standing() > Standing::stopped && people() != nullptr) hold_at(game().tick());
    if (log_) log_->observe(*guide_, game());
    guide_->work();
  }

  void offer(std::vector<Item>& items) override {
    if (!guide_) return;
    items.push_back(action(tr("Back to the last good corner"), "rewind", [this] { go_back(); }));
    items.push_back(action(whole_route_ ? tr("Hide the whole route") : tr("Show the whole route"), "maze",
                           [this] { whole_route_ = !whole_route_; }));
  }

 private:
  using Standing = PatternGuide::Standing;

  bool is_practised() const { return guide_ && plan().is<mode::Practice>(); }
  bool offers_to_go_back() const { return is_practised() && run().is_held() && guide_->has_gone_wrong(); }

  void go_back() {
    guide_->follow(run().timeline());
    const bool undoes_a_slip = guide_->has_gone_wrong();
    if (undoes_a_slip && log_) log_->note_a_slip(*guide_);
    hold_at(guide_->last_good_corner(run().timeline()));
    if (undoes_a_slip) run().forget_future();
    wait_for_a_move();
  }

  std::optional<PatternGuide> guide_;
  std::optional<BookLog> log_;
  bool whole_route_ = false;
};

}  // namespace

PartPtr guide_part(Context& context, BoardControl& board) { return std::make_unique<GuidePart>(context, board); }

}  // namespace wakka
