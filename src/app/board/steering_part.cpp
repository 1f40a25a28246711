#include "app/board/part.hpp"

namespace wakka {
namespace {

/// Gives the keys, swipes and clicks to the people's seats.
class SteeringPart : public Part {
 public:
  using Part::Part;

  bool press(const Press& press) override {
    if (people() == nullptr) return false;
    if (press.is(Command::confirm)) people()->steering().stop();
    if (press.direction()) push(press);
    return press.direction().has_value();
  }

  void release(const Press& press) override {
    if (people() != nullptr) people()->release(press.source);
  }

  bool point(Pointing how, const Target& target) override {
    if (how != Pointing::press || !target.tile || people() == nullptr) return false;
    people()->steering().go_to(game(), target.spot.value_or(centre_of(*target.tile)));
    return true;
  }

  /// Takes up the keys that are down. In a lesson those would start a try unasked.
  void resume() override {
    if (people() == nullptr || plan().is<mode::Lesson>()) return;
    people()->forget_keys();
    for (const HeldPresses::Held& held : context().held.all()) {
      if (held.press.direction()) push(held.press);
    }
  }

  void before_advance(Micros /*elapsed*/) override {
    if (people() != nullptr) people()->buffers_turns = settings().on(Setting::turn_buffering);
  }

  void compose(Page& page) override {
    if (people() == nullptr || referee().is_over(game())) return;
    people()->steering().mark_route(game(), *page.scene());
    if (people()->is_waiting() && !page.scene()->interlude && !run().in_show() && !run().is_held())
      page[block::prompt] = prompt_to_start(page.device);
  }

  /// Two people at one screen have its halves instead, and a game that waits at junctions has its own buttons.
  void annotate(Page& page) override {
    if (!page.for_touch() || people() == nullptr || people()->junctions() != nullptr) return;
    if (game().contest() != nullptr && !context().seating.is_shared()) return;
    const std::size_t player = *player_of({});
    const std::size_t seat = game().versus() != nullptr ? game().contest()->seats[player] : player_seat;
    page[block::pad] = thumb_pad(people()->wish_of(game(), player), game().cast().all()[seat].heading);
  }

 private:
  void push(const Press& press) {
    if (const std::optional<std::size_t> player = player_of(press.control))
      people()->push(game(), *player, {*press.direction(), press.source, press.latches, press.repeat});
  }

  /// In a contest, a control that is nobody's takes any vacant place.
  std::optional<std::size_t> player_of(Control control) {
    if (game().contest() == nullptr) return 0;
    Seating& seating = context().seating;
    if (seating.first_vacant() && !seating.owner_of(control) && control != Control{}) seating.join(control);
    if (!seating.is_shared()) return seating.user_of(control);
    return game().versus() != nullptr ? 0 : game().contest()->runner;
  }
};

}  // namespace

PartPtr steering_part(Context& context, BoardControl& board) { return std::make_unique<SteeringPart>(context, board); }

}  // namespace wakka
