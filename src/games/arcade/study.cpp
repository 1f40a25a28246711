// The overlays that show why the ghosts do what they do.

#include "core/message.hpp"
#include "games/arcade/arcade.hpp"
#include "games/arcade/rules/house.hpp"
#include "games/arcade/rules/targets.hpp"

namespace wakka::arcade {
namespace {

/// What that many of the player's moves take.
int frames_for(int moves, const Level& level) {
  const int speed = level.pace.player.pixels_in_16_frames();
  return (moves * 16 + speed / 2) / speed;
}

Readout verdict_on(const Corner& corner) {
  if (corner.after_standing) return {tr("After a stop"), tr("not counted"), Ink::faint, {}, corner.pixel};
  const std::string cost =
      corner.pixel == 0 ? tr("perfect") : tr_n("{0} frame lost", "{0} frames lost", corner.frames_lost);
  if (corner.is_early()) return {tr("Early"), cost, Ink::good, {}, corner.pixel};
  if (corner.pixel == corner.centre) return {tr("Centre"), cost, Ink::player, {}, corner.pixel};
  return {tr("Late"), cost, Ink::bad, {}, corner.pixel};
}

class Study {
 public:
  Study(const State& state, const Board& board, Scene& scene)
      : state_(state), board_(board), level_(board.level(state.level)), scene_(scene) {}

  void targets() {
    for (std::size_t ghost = 0; ghost < ghost_count; ++ghost) {
      if (!hunts(ghost)) continue;
      const Tile target = target_of(state_, board_, ghost);
      const Tile player = state_.player.tile;
      const Tile ahead = state_.ghosts[ghost].ahead;
      add(Mark::Shape::target, ghost, target, target);
      if (heads_for_corner(state_, ghost) || ghost == blinky) {
        add(Mark::Shape::dashes, ghost, ahead, target);
      } else if (ghost == pinky) {
        add(Mark::Shape::dashes, ghost, player, player.moved(state_.player.heading, 4));
        add(Mark::Shape::dashes, ghost, player.moved(state_.player.heading, 4), target);
      } else if (ghost == inky) {
        add(Mark::Shape::box, ghost, tile_ahead(state_.player, 2), {});
        add(Mark::Shape::dashes, ghost, state_.ghosts[blinky].ahead, target);
      } else {
        add(Mark::Shape::circle, ghost, player, player.moved(Direction::right, clyde_shyness));
      }
    }
  }

  void paths() {
    for (std::size_t ghost = 0; ghost < ghost_count; ++ghost) {
      if (!state_.ghosts[ghost].on_the_maze()) continue;
      const int shift =
          (static_cast<int>(ghost) - 2) * spots_per_cell / 8;  // Side by side where they share a corridor.
      scene_.mark_path(predicted_path(ghost), ghost_ink(ghost), {shift, shift});
    }
  }

  void timeline() {
    constexpr int longest_shown = 1200;
    Readout line{.label = state_.scattering() ? tr("Scatter") : tr("Chase"),
                 .value = tr("for good"),
                 .ink = state_.scattering() ? Ink::good : Ink::bad};
    int start = 0;
    int drawn = 0;
    for (std::size_t period = 0; period <= last_period; ++period) {
      const int end = period == last_period ? start + longest_shown / 2 : level_.pace.period_ends[period];
      const int length = std::clamp(end - start, 40, longest_shown);
      if (period == state_.period) line.needle = drawn + (state_.mode_timer - start) * length / (end - start);
      if (period == state_.period && period != last_period)
        line.value = listed({tr_n("{0} frame", "{0} frames", end - state_.mode_timer),
                             seconds_text((end - state_.mode_timer) * frame_time)});
      line.parts.push_back({length, period % 2 == 0 ? Ink::good : Ink::bad});
      start = end;
      drawn += length;
    }
    scene_.readouts.push_back(line);
  }

  void fright() {
    const std::size_t next = state_.fright.draws_taken;
    std::string coming;
    for (std::size_t draw = next; draw < next + 5; ++draw) coming += letter_of(draws[draw % draws.size()]);
    scene_.readouts.push_back({tr("Random turns"), coming, Ink::cool});
    scene_.readouts.push_back(timer(tr("Fright"), (state_.fright.half_steps_left + 1) / 2, level_.fright_half_steps / 2,
                                    frame_time, Ink::cool));
  }

  void house() {
    const House& house = state_.house;
    if (house.global_counter_on)
      scene_.readouts.push_back({tr("Shared counter"), tr_n("{0} dot", "{0} dots", house.global_counter)});
    for (const std::size_t ghost : {pinky, inky, clyde}) {
      if (state_.ghosts[ghost].place == Place::absent || state_.ghosts[ghost].place == Place::stuck) continue;
      const std::string name(Rules::info.ghost_names[ghost]);
      if (!state_.ghosts[ghost].is_waiting()) {
        scene_.readouts.push_back({name, tr_as("of the house", "out"), ghost_ink(ghost)});
      } else if (house.global_counter_on && house.global_counter > global_limits[ghost]) {
        scene_.readouts.push_back({name, tr("stuck"), ghost_ink(ghost)});
      } else if (house.global_counter_on) {
        scene_.readouts.push_back(
            {name, tr("shared {0}/{1}", house.global_counter, global_limits[ghost]), ghost_ink(ghost)});
      } else {
        scene_.readouts.push_back(
            {name, tr("dots {0}/{1}", house.personal_counters[ghost], level_.dot_limits[ghost]), ghost_ink(ghost)});
      }
    }
    scene_.readouts.push_back(timer(tr("Idle timer"), house.idle_frames, level_.idle_frames, frame_time, Ink::plain));
  }

  void elroy() {
    std::string next = tr("full speed");
    if (state_.elroy_stage < 2) {
      const int dots = board_.dots_to_clear - state_.dots_eaten - level_.elroy_dots[state_.elroy_stage];
      next = dots > 0 ? tr_n("in {0} dot", "in {0} dots", dots) : tr("after Clyde");
    }
    scene_.readouts.push_back({tr("Elroy {0}", std::min(state_.elroy_stage + 1, 2)), next, Ink::ghost1});
  }

  void zones() {
    board_.maze->for_each_tile([&](Tile tile) {
      const Cell& cell = (*board_.maze)[tile];
      if (cell.ground == Ground::floor && (cell.slow || cell.no_up))
        scene_.mark_cell(Mark::Shape::shade, cell.slow ? Ink::cool : Ink::bad, tile);
    });
  }

  void speeds() {
    const Pace& pace = level_.pace;
    const int pixels = (state_.fright.on() ? pace.player_fright : pace.player).pixels_in_16_frames();
    // A tile takes 256 / pixels half-steps, and its dot some more.
    const int in_dots = (5 * pixels * 256 + 128) / (256 + level_.dot_stall * pixels);
    scene_.readouts.push_back({tr("You"), tr("{0}%, in dots {1}%", 5 * pixels, in_dots), Ink::player});
    State state = state_;
    for (std::size_t ghost = 0; ghost < ghost_count; ++ghost) {
      if (!state.ghosts[ghost].on_the_maze()) continue;
      scene_.readouts.push_back({std::string(Rules::info.ghost_names[ghost]),
                                 concat(5 * speed_of(state, ghost).pixels_in_16_frames(), '%'), ghost_ink(ghost)});
    }
  }

  void corners(const std::optional<Corner>& corner) {
    const int in_all = frames_for(state_.cornering.total_late, level_);
    scene_.readouts.push_back(
        {tr("Lost in turns"), listed({tr_n("{0} frame", "{0} frames", in_all), seconds_text(in_all * frame_time)})});
    Readout line = corner ? verdict_on(*corner) : Readout{tr("No turn yet"), "", Ink::faint};
    const int centre = corner ? corner->centre : 3;
    line.parts = {{centre, Ink::good}, {1, Ink::player}, {Corner::pixels - centre - 1, Ink::bad}};
    line.enlarged = true;
    scene_.readouts.push_back(line);
    if (corner && !corner->after_standing)
      scene_.mark_cell(Mark::Shape::note, line.ink, state_.cornering.last_corner - board_.origin, corner->frames_lost);
  }

 private:
  bool hunts(std::size_t ghost) const { return state_.ghosts[ghost].place == Place::out && !state_.ghosts[ghost].blue; }

  void add(Mark::Shape shape, std::size_t ghost, Tile from, Tile to) {
    scene_.marks.push_back({shape, ghost_ink(ghost), centre_of(from - board_.origin), centre_of(to - board_.origin)});
  }

  /// Runs one ghost by the real rules while everything else stands still.
  std::vector<Tile> predicted_path(std::size_t number) const {
    const std::size_t length =
        state_.ghosts[number].blue ? 2 : 16;  // The others' draws will change a blue ghost's way.
    State state = state_;
    const Ghost& ghost = state.ghosts[number];
    std::vector<Tile> path{tile_of(ghost.position) - board_.origin};
    while (path.size() <= length && (ghost.blue || path.back() + board_.origin != target_of(state, board_, number))) {
      Frame frame{state, board_};
      maze_move(frame, number);
      make_queued_decisions(frame);
      if (ghost.tile - board_.origin != path.back()) path.push_back(ghost.tile - board_.origin);
    }
    return path;
  }

  const State& state_;
  const Board& board_;
  const Level& level_;
  Scene& scene_;
};

}  // namespace

void Rules::study(const arcade::State& state, Layers shown, Scene& scene) const {
  Study study(state, board(state), scene);
  const bool is_on = state.phase == Phase::play || state.phase == Phase::dying;
  if (shown.has(zones_layer)) study.zones();
  if (shown.has(paths_layer) && is_on) study.paths();
  if (shown.has(targets_layer) && is_on) study.targets();
  if (shown.has(timeline_layer)) study.timeline();
  if (shown.has(fright_layer)) study.fright();
  if (shown.has(house_layer)) study.house();
  if (shown.has(elroy_layer)) study.elroy();
  if (shown.has(speeds_layer)) study.speeds();
  if (shown.has(corners_layer)) study.corners(last_corner(state));
}

std::optional<Corner> Rules::last_corner(const arcade::State& state) const {
  const Cornering& cornering = state.cornering;
  if (cornering.count == 0) return std::nullopt;
  // Rounded so that the corners of a life add up to its total.
  const int late = cornering.waited ? 0 : cornering.last_late;
  const int lost =
      frames_for(cornering.total_late, level(state)) - frames_for(cornering.total_late - late, level(state));
  const bool has_four_early = cornering.last_approach == Direction::left || cornering.last_approach == Direction::down;
  return Corner{cornering.count,        cornering.last_late,
                has_four_early ? 4 : 3, lost,
                cornering.waited,       cornering.last_corner - board(state).origin};
}

}  // namespace wakka::arcade
