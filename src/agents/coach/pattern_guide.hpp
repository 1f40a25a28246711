#pragma once

#include <map>
#include <memory>

#include "agents/coach/route_follower.hpp"
#include "agents/coach/route_map.hpp"
#include "replay/recording/timeline.hpp"

namespace wakka {

/// Whether the rest of a pattern clears the board from here.
bool still_works(Game game, PatternPlayer player);

/// Follows a player along a pattern. It knows how late they are, and plays the rest out to see if it still works.
class PatternGuide {
 public:
  enum class Standing : std::uint8_t {
    no_pattern,  ///< For this board.
    on_time,
    off_time,  ///< But the rest of the pattern still works.
    doomed,    ///< On the route, but the rest no longer works.
    stopped,   ///< On the route, in a cell that the pattern has left.
    off_the_route,
    caught,
    done,
    run_out,  ///< The pattern stops short of clearing the board, and this is where.
  };

  /// `start` is at tick 0 of the timelines that will be followed.
  PatternGuide(const Game& start, Pattern pattern);
  PatternGuide(const PatternGuide&) = delete;
  PatternGuide& operator=(const PatternGuide&) = delete;
  ~PatternGuide() = default;

  /// Catches up with a timeline, even one that was rewound or replaced.
  void follow(const Timeline& timeline);
  /// Looks for more risky turns. Call it once a frame.
  void work();

  Standing standing() const { return standing_; }
  bool has_gone_wrong() const { return standing_ >= Standing::doomed && standing_ <= Standing::caught; }
  /// Ticks behind the pattern.
  std::int64_t late() const;
  /// Of this board. Null if there is no pattern for it.
  const RouteMap* map() const { return map_; }
  /// The latest cell of the route that the player has reached, as a place in the path.
  std::size_t reached() const { return follower_ ? follower_->reached() : 0; }
  /// The place in the path of the turn to blame, once it has gone wrong.
  std::optional<std::size_t> missed_turn() const { return follower_->missed_turn(); }

  /// The tick at which the player was a little short of the latest turn from which the pattern still worked.
  std::int64_t last_good_corner(const Timeline& timeline) const;

 private:
  void restart();
  void begin_board();
  void step(Input input);
  bool works_from(const Game& game, std::size_t visit) const;
  std::int64_t overstay() const;
  Standing judge() const;

  Game start_;
  Pattern pattern_;
  std::vector<std::span<const Move>> boards_;
  std::map<std::pair<int, std::int64_t>, RouteMap> maps_;  ///< By the board's number and first tick.

  Game game_;  ///< As far as it has followed.
  std::vector<Input> inputs_;
  RouteMap* map_ = nullptr;
  bool between_boards_ = false;
  std::optional<RouteFollower> follower_;  ///< If there is a map.
  Game at_arrival_;                        ///< When the player entered the latest cell of the path.
  std::optional<Standing> outcome_;        ///< Once following the route is over for this board.
  bool is_judged_ = false;
  Standing standing_ = Standing::no_pattern;
};

}  // namespace wakka
