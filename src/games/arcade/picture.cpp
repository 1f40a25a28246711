// What there is to see of the arcade game.

#include "core/message.hpp"
#include "games/arcade/arcade.hpp"
#include "games/arcade/rules/fright.hpp"
#include "games/arcade/rules/scoring.hpp"
#include "maze/files/built_in.hpp"

namespace wakka::arcade {
namespace {

Ambience ambience_of(const State& state, const Board& board) {
  if (std::ranges::any_of(state.ghosts, &Ghost::is_eyes)) return Ambience::eyes;
  return state.fright.on() ? Ambience::fright : siren_for(state.dots_eaten, board.dots_to_clear);
}

void describe_play(const State& state, const Board& board, Scene& scene) {
  scene.ambience = ambience_of(state, board);
  scene.fright_ending = state.fright.half_steps_left < flashing_half_steps;
  if (state.fruit.points_shown_seconds > 0) {
    scene.popups.push_back({spot_of(board, board.fruit_spot), board.level(state.level).fruit_points, true});
  }
  if (state.freeze.on) {
    Figure& eaten = scene.cast.ghosts()[state.freeze.ghost];
    eaten.look = scene.cast.player().look = Look::hidden;
    scene.popups.push_back({eaten.spot, ghost_points(state.fright.ghosts_eaten - 1)});
  }
}

void describe_dying(const State& state, Scene& scene) {
  constexpr int folding_frames = 100;
  const int frames = dying_frames - 1 - state.pause.frames_left - dying_still_frames;
  if (frames >= 0) scene.fold_player(frames * 100 / folding_frames);
}

/// Everyone stands for 20 tenths of a second, the walls flash for 16, and the screen is blank for 3.
void describe_cleared(const State& state, Scene& scene) {
  const int tenths = cleared_tenths - state.pause.tenths_left - 20;
  if (tenths < 0) return;
  scene.hide_ghosts();
  scene.walls_lit = tenths < 16 && tenths / 2 % 2 == 0;
  if (tenths >= 16) scene.rows_drawn = 0;
}

void describe_intermission(const State& state, const Board& board, Scene& scene) {
  const std::string_view later = state.level == 5 ? "intermission-2" : "intermission-3";
  scene.show = state.level == 2 ? "intermission-1" : later;
  scene.show_time =
      (board.level(state.level).intermission_frames - 1 - state.pause.frames_left) * Rules::duration(state);
}

}  // namespace

Cast Rules::cast(const arcade::State& state) const {
  Cast cast;
  for_each_figure(state, [&](const Figure& figure) {
    if (figure.role == Role::player) {
      cast.player() = figure;
    } else {
      cast.add(figure);
    }
  });
  return cast;
}

void Rules::describe(const arcade::State& state, Micros /*elapsed*/, Scene& scene) const {
  const Board& now = board(state);
  for (int level = std::max(1, state.level - 6); level <= state.level; ++level)
    scene.board.fruits.push_back(now.level(level).fruit);
  for (const std::uint16_t food : now.invisible_food) scene.food.take(food);
  if (now.is_split_screen()) scene.garbage_column = now.maze->width() / 2;
  switch (state.phase) {
    case Phase::play: describe_play(state, now, scene); break;
    case Phase::dying: describe_dying(state, scene); break;
    case Phase::cleared: describe_cleared(state, scene); break;
    case Phase::intermission: describe_intermission(state, now, scene); break;
    case Phase::ready: scene.banner = Banner::ready; break;
    case Phase::over: scene.fold_player(Scene::gone); break;
  }
}

void Rules::present(const arcade::State& /*state*/, Scene& scene) {
  if (scene.garbage_column) scene.intact_maze = built_in_maze(own_mazes[0]);
}

std::string switches_caption(const Setup& setup) {
  const Switches switches = switches_of(setup);
  const std::string hard = switches.speed_up_chip ? tr("Hard, fast.") : tr("Hard.");
  const std::string normal = switches.speed_up_chip ? tr("Fast.") : "";
  const std::optional<int> bonus = switches.bonus_life_score;
  return sentences(
      {switches.hard ? hard : normal, bonus ? tr("Extra life at {0}", grouped(*bonus)) : tr("No extra life")});
}

}  // namespace wakka::arcade
