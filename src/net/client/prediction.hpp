#pragma once

#include <functional>

#include "net/match/timed_game.hpp"
#include "net/protocol/messages.hpp"
#include "replay/recording/timeline.hpp"

namespace wakka::net {

/// One board of a match, as a client has it: the settled game, and a copy that is played on to the present with this
/// device's sticks and the others' latest. What is shown stops short of a decisive tick until that is settled.
class Prediction {
 public:
  /// Gives the stick of one of this device's players, for the tick that the game is about to play.
  using Steer = std::function<Input(const Game&, std::size_t player)>;
  struct News {
    Events events;                     ///< To be sounded. None is given twice.
    std::vector<StickChange> changes;  ///< To be sent.
  };

  Prediction(const TimedGame& first, const std::vector<std::size_t>& own_players);

  /// Returns false, and takes none of them, unless the ticks lead to their fingerprint.
  bool settle(const Settled& ticks);
  /// The ticks will come again from the first, and the server may have missed this device's sticks.
  void start_again();
  /// Without `steer`, this device's players are guessed like any other.
  News advance(Micros present, const Steer& steer);

  bool is_steered_here() const { return !own_.empty(); }
  const TimedGame& settled() const { return settled_; }
  const Timeline& timeline() const { return timeline_; }
  const TimedGame& shown() const { return shown_; }
  /// With each figure on its way from where it was wrongly guessed to be.
  Scene scene() const;

 private:
  struct Own {
    std::size_t player;
    std::vector<StickChange> changes;  ///< From the last that is settled on.
  };

  /// Plays a copy on to that time, and returns what may be shown.
  TimedGame guess(Micros time, const Steer& steer, News& news);
  Inputs sticks_for(const Game& game) const;
  void ask(const Game& game, const Steer& steer, News& news);
  void slide_to(const TimedGame& corrected);

  TimedGame first_;
  TimedGame settled_;
  Timeline timeline_;
  Inputs latest_;
  Events unheard_;

  std::vector<Own> own_;
  std::int64_t asked_up_to_ = 0;
  std::int64_t heard_up_to_ = 0;

  TimedGame shown_;
  Micros shown_at_{};
  bool has_news_ = false;  ///< Ticks were settled since it was shown.
  std::array<Spot, seat_count> slides_{};
};

}  // namespace wakka::net
