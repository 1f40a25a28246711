#pragma once

#include "app/screens/play_screen.hpp"

namespace wakka {

/// A game between several players, who take turns or play versus. It gives each control to its player's seat.
class ContestScreen : public PlayScreen {
 public:
  ContestScreen(Shell& shell, const Launch& launch, Timeline timeline, const Path& continued = {});

  void compose(Page& page) override;
  Keymap keymap() const override { return {Keymap::Kind::play, &game().info(), !shell().seating().is_shared()}; }
  bool press(const Press& press) override;
  void point(Pointing how, const Target& target) override;
  void advance(Micros elapsed) override;
  void resume() override;

 protected:
  void steer(const Press& press) override;
  std::optional<Inputs> next_inputs() override;
  void keep_score() override;
  void sum_up() override;

 private:
  const Contest& contest() const { return *game().contest(); }
  /// Whose press it is. A control that is nobody's takes any vacant place.
  std::optional<std::size_t> player_for(const Press& press);
  void begin_round();
  int countdown() const;
  void name_the_controls(Page& page, Standings& standings);

  int round_;
  int last_count_ = 0;
  Micros going_on_in_{};
  /// A hunter's stick stays where it was last pushed: at rest it would hand the ghost back to its own rules.
  std::array<Input, max_players> pushed_{};
  std::array<std::optional<Score>, 2> scores_;
  std::string second_score_id_;
};

}  // namespace wakka
