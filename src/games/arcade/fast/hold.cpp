#include "games/arcade/fast/hold.hpp"

#include "games/arcade/fast/ghost_moves.hpp"
#include "games/arcade/fast/horizon.hpp"
#include "games/arcade/fast/player_moves.hpp"
#include "games/arcade/rules/order.hpp"

namespace wakka::arcade::fast {
namespace {

/// How far a frame has come.
enum class Stage : std::uint8_t { first_half, first_ghost_update, second_half, second_ghost_update, done };

/// Plays a frame as `arcade::play_frame` does, for as long as the forecast holds.
Stage play_as_forecast(Frame& frame, ForecastState& state, bool fright) {
  Forecast& forecast = state.forecast;
  state.clock.advance();
  if (state.clock.begins_a_second()) [[unlikely]]
    count_down_fruit(state.fruit);
#pragma GCC unroll 2
  for (const bool first : {true, false}) {
    if (may_meet_a_ghost(state, forecast, fright)) [[unlikely]]
      return first ? Stage::first_half : Stage::second_half;
    if (move_player(frame, forecast.walk, fright) &&
        (frame.events.has(Event::energizer_eaten) || dots_make_something_due(frame)))
      return first ? Stage::first_ghost_update : Stage::second_ghost_update;
    move_ghosts(frame, state);
    if (fright) --state.fright.half_steps_left;
  }
  House& house = state.house;
  house.idle_frames = static_cast<std::uint16_t>(house.dots_seen == state.dots_eaten ? house.idle_frames + 1 : 0);
  house.odd_frame = !house.odd_frame;
  if (fright) {
    run_flashing(state.fright);
  } else if (state.period != last_period) {
    ++state.mode_timer;
  }
  if (frame.queued > 0) {
    catch_up(state, forecast.walk);  // Targets go by these two.
    catch_up(state, forecast.positions, blinky, 1);
    make_queued_decisions(frame);
  }
  return Stage::done;
}

/// It takes a copy of the frame, so that the caller's can stay in registers.
[[gnu::flatten, gnu::noinline]] Events finish_by_the_rules(Frame frame, Input stick, Stage stage) {
  if (stage == Stage::first_half) half_step(frame, stick);
  if (stage == Stage::first_ghost_update) update_ghosts(frame);
  if (stage == Stage::second_ghost_update) {
    update_ghosts(frame);
  } else {
    half_step(frame, stick);
  }
  end_frame(frame);
  return PlainRules::conclude(frame);
}

[[gnu::flatten, gnu::noinline]] bool make_forecast(ForecastState& state, const Board& board, Input stick) {
  Frame frame{state, board};
  state.forecast.frames = static_cast<std::int16_t>(horizon(frame));
  if (state.forecast.frames == 0) return false;
  foresee_ghosts(state, board);
  foresee_player(state.forecast.walk, frame, stick);
  return true;
}

/// Passes over frames of a pause in which nothing would happen but counting, and returns how many.
int skip_waiting(State& state, int most_frames) {
  Pause& pause = state.pause;
  int frames = 0;
  if (pause.frames_left > 0) {
    const bool yet_to_fold = state.phase == Phase::dying && pause.frames_left > frames_left_at_folding;
    frames = std::min(most_frames, pause.frames_left - 1 - (yet_to_fold ? frames_left_at_folding : 0));
    pause.frames_left = static_cast<std::uint16_t>(pause.frames_left - frames);
  } else if (pause.tenths_left > 0) {
    constexpr int tenth = Clock::frames_in_a_tenth;
    frames = std::min(most_frames, tenth * (pause.tenths_left - 1));
    pause.tenths_left = static_cast<std::uint8_t>(pause.tenths_left - (state.clock.frame % tenth + frames) / tenth);
  }
  state.clock.advance(frames);
  return frames;
}

}  // namespace

[[gnu::flatten, gnu::noinline]] HoldResult hold(const PlainRules& rules, ForecastState& __restrict state, Input stick,
                                                int most_frames) {
  Forecast& forecast = state.forecast;
  if (forecast.frames == 0 && (state.phase != Phase::play || rules.dots_left(state) == 0)) {
    const bool is_saved_by_last_dot = state.phase == Phase::dying && rules.dots_left(state) == 0;
    const int skipped = is_saved_by_last_dot ? 0 : skip_waiting(state, most_frames - 1);
    return {skipped + 1, rules.step(state, stick)};
  }

  Frame frame{state, rules.board(state)};
  if (forecast.frames == 0 && !make_forecast(state, frame.board, stick)) {
    begin_frame(state);
    return {1, finish_by_the_rules(frame, stick, Stage::first_half)};
  }
  if (forecast.walk.stick != stick) foresee_player(forecast.walk, frame, stick);

  most_frames = std::min<int>(most_frames, forecast.frames);
  int frames = 0;
  Stage stage = Stage::done;
  const auto play = [&](bool fright) {
    do {
      stage = play_as_forecast(frame, state, fright);
    } while (++frames < most_frames && stage == Stage::done && frame.events.empty());
  };
  state.fright.on() ? play(true) : play(false);  // Each gets a loop of its own.
  catch_up(state, forecast.walk);
  catch_up(state, forecast.positions, 0, ghost_count);
  forecast.frames = static_cast<std::int16_t>(forecast.frames - frames);
  if (stage == Stage::done) return {frames, frame.events};
  forecast.frames = 0;
  return {frames, finish_by_the_rules(frame, stick, stage)};
}

}  // namespace wakka::arcade::fast
