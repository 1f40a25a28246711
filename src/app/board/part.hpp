#pragma once

#include "app/screen/screen.hpp"
#include "core/message.hpp"
#include "play/seats.hpp"

namespace wakka {

class Part;
using PartPtr = std::unique_ptr<Part>;

/// One game on a board screen, which its parts work on.
struct GameInHand {
  GameInHand(Context& context, const Opening& opening);

  Plan plan;
  SeatedRun seated;
  Referee referee;
};

/// What a part may ask of its screen.
class BoardControl {
 public:
  BoardControl() = default;
  BoardControl(const BoardControl&) = delete;
  BoardControl& operator=(const BoardControl&) = delete;
  virtual ~BoardControl() = default;

  virtual GameInHand& in_hand() = 0;
  /// Goes over to another game of the same mode. The parts stay, with all that the player has chosen in them.
  virtual void begin(const Opening& opening) = 0;
  /// As if the player had given it.
  virtual void give(Command command) = 0;
  /// "x2", "PAUSED" or "PAUSED x2".
  virtual std::string pace() const = 0;
};

/// One thing that a board screen can have, such as steering, overlays or a race. Later parts get input first, and add
/// to the page last.
class Part : public InContext {
 public:
  Part(Context& context, BoardControl& board) : InContext(context), board_(board) {}
  Part(const Part&) = delete;
  Part& operator=(const Part&) = delete;
  virtual ~Part() = default;

  /// A game has begun.
  virtual void begin() {}
  // These return whether the part took it.
  virtual bool press(const Press& /*press*/) { return false; }
  virtual bool point(Pointing /*how*/, const Target& /*target*/) { return false; }
  virtual bool take_key(const Key& /*key*/) { return false; }
  virtual bool lose_focus() { return false; }

  virtual void release(const Press& /*press*/) {}
  virtual void resume() {}
  virtual void before_advance(Micros /*elapsed*/) {}
  virtual void after_tick(Events /*events*/) {}
  virtual void after_advance(Micros /*elapsed*/) {}
  virtual void compose(Page& /*page*/) {}
  /// Comes once every part has composed.
  virtual void annotate(Page& /*page*/) {}
  /// Adds its rows to the pause menu.
  virtual void offer(std::vector<Item>& /*items*/) {}

 protected:
  BoardControl& board() const { return board_; }
  const Plan& plan() const { return board_.in_hand().plan; }
  Run& run() const { return board_.in_hand().seated.run; }
  const Game& game() const { return run().game(); }
  Referee& referee() const { return board_.in_hand().referee; }
  /// Null if nobody steers.
  People* people() const { return board_.in_hand().seated.people.get(); }
  /// Stops the game at a tick, in silence.
  void hold_at(std::int64_t tick) const;
  /// Lets it go on with the player's next move.
  void wait_for_a_move() const;

 private:
  BoardControl& board_;
};

/// For a game that waits for the player's first move.
inline std::string prompt_to_start(Device device) {
  if (device == Device::touch) return tr("Swipe to start");
  return device == Device::pad ? tr("Push a direction to start") : tr("Press a direction to start");
}

// Each part is in the file of its name.
PartPtr steering_part(Context& context, BoardControl& board);
PartPtr aids_part(Context& context, BoardControl& board);
PartPtr ending_part(Context& context, BoardControl& board);
PartPtr race_part(Context& context, BoardControl& board);
PartPtr timer_part(Context& context, BoardControl& board);
PartPtr daily_part(Context& context, BoardControl& board);
PartPtr contest_part(Context& context, BoardControl& board);
PartPtr practice_part(Context& context, BoardControl& board);
PartPtr guide_part(Context& context, BoardControl& board);
PartPtr study_part(Context& context, BoardControl& board);
PartPtr playback_part(Context& context, BoardControl& board, Entry watched);
PartPtr exercise_part(Context& context, BoardControl& board, const route::Board& route);

}  // namespace wakka
