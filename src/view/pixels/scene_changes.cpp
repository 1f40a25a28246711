#include "view/pixels/scene_changes.hpp"

#include <tuple>

#include "view/pixels/scene_painter.hpp"

namespace wakka {
namespace {

bool is_plain_play(const Scene& scene) {
  return scene.maze && scene.show.empty() && scene.banner == Banner::none && scene.popups.empty() &&
         !scene.rows_drawn && !scene.standings;
}

auto setting_of(const Scene& scene) {
  return std::tie(scene.maze, scene.theme, scene.walls_lit, scene.board.level, scene.board.lives);
}

Rect around(Rect a, Rect b) {
  const int left = std::min(a.x, b.x);
  const int top = std::min(a.y, b.y);
  return {left, top, std::max(a.right(), b.right()) - left, std::max(a.bottom(), b.bottom()) - top};
}

class ChangeList {
 public:
  ChangeList(Size screen, std::vector<Rect>& parts) : screen_{0, 0, screen.width, screen.height}, parts_(parts) {
    parts_.clear();
  }

  /// Joins it to an earlier part if that makes no more work.
  void add(Rect part) {
    part = part.clipped_to(screen_);
    if (part.height == 0) return;
    const auto area_of = [](Rect rect) { return rect.width * rect.height; };
    for (Rect& earlier : parts_) {
      if (area_of(around(earlier, part)) > area_of(earlier) + area_of(part)) continue;
      earlier = around(earlier, part);
      return;
    }
    parts_.push_back(part);
  }

 private:
  Rect screen_;
  std::vector<Rect>& parts_;
};

}  // namespace

bool find_changes(const Scene& before, const Scene& scene, const Theme& theme, Size screen, std::vector<Rect>& parts) {
  if (!is_plain_play(before) || !is_plain_play(scene) || setting_of(before) != setting_of(scene)) return false;
  const Camera camera = camera_for(scene, theme, screen);
  if (camera.origin != camera_for(before, theme, screen).origin) return false;
  ChangeList changes(screen, parts);

  // All of a theme's figures are of one size.
  const int side = theme.sprites.ghost.front().width() + (theme.flashing_outline ? 2 : 0);
  for (const Scene* each : {&before, &scene}) {
    for (const Figure& figure : each->cast.all()) {
      const Pixel centre = camera.pixel_at(figure.spot);
      changes.add({centre.x - side / 2, centre.y - side / 2, side, side});
    }
  }

  const Maze& maze = *scene.maze;
  scene.food.for_each_difference(before.food,
                                 [&](std::size_t number) { changes.add(camera.rect_of(maze.food_tiles()[number])); });
  if (theme.energizers_lit(before, {}) != theme.energizers_lit(scene, {})) {
    for (const Tile tile : maze.energizer_tiles()) changes.add(camera.rect_of(tile));
  }

  if (before.board.score == scene.board.score) return true;
  for (const ScreenLabel& label : theme.labels) {
    if (!label.shows_the_score()) continue;
    const Scoreboard& longer = before.board.score > scene.board.score ? before.board : scene.board;
    changes.add(label_area(label.anchor.on(screen), theme.font->width_of(label.filled(longer)), label.align));
  }
  return true;
}

}  // namespace wakka
