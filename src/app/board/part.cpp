#include "app/board/part.hpp"

namespace wakka {

GameInHand::GameInHand(Context& context, const Opening& opening)
    : plan(opening.plan),
      seated(plan, opening.timeline),
      referee(context.store, opening, context.settings().initials, [&context] { context.make_room_to_record(); }) {
  if (referee.is_over(seated.run.game())) seated.run.stop();
}

void Part::hold_at(std::int64_t tick) const {
  run().hold(true);
  run().seek(tick);
  if (people() != nullptr) people()->steering().stop();
  context().mixer.hush();
}

void Part::wait_for_a_move() const {
  run().hold(false);
  if (people() == nullptr) return;
  people()->forget_keys();
  people()->wait();
}

}  // namespace wakka
