#include "view/pixels/scene_painter.hpp"

#include "core/message.hpp"
#include "view/panes.hpp"
#include "view/pixels/backdrop.hpp"
#include "view/pixels/figure_painter.hpp"
#include "view/pixels/mark_painter.hpp"
#include "view/pixels/scene_changes.hpp"
#include "view/pixels/show_painter.hpp"
#include "view/pixels/standings_painter.hpp"

namespace wakka {
namespace {

/// Level 256 has one row more than the screen has room for, among the scores.
int spilled_rows(const Scene& scene) { return scene.garbage_column ? 1 : 0; }

int top_margin(const Scene& scene, const Theme& theme) {
  return scene.standings ? std::max(theme.margins.top, standings_height + backdrop_overhang(theme)) : theme.margins.top;
}

/// One frame's worth of drawing.
struct Painting {
  Canvas canvas;
  const Scene& scene;
  const Theme& theme;
  Accessibility accessibility;
  Camera camera;

  Size screen() const { return {canvas.bounds().width, canvas.bounds().height}; }

  Rect whole_maze() const { return camera.maze_rect(*scene.maze).grown(backdrop_overhang(theme)); }
  Rect visible_maze() const {
    return whole_maze().clipped_to(camera.field.grown(backdrop_overhang(theme))).clipped_to(canvas.bounds());
  }

  void border(Canvas area, Rect maze) const {
    area.fill_around(maze, theme.border_for(scene));
    if (!theme.later_paper || scene.board.level == 1) return;
    const auto [top, bottom] = theme.paper_margins;
    area.clipped({0, top, screen().width, screen().height - top - bottom}).fill_around(maze, *theme.later_paper);
  }

  void haze(Canvas field) const {
    for (const auto [tile, percent] : scene.haze)
      field.tint(camera.rect_of(tile), theme.ink(Ink::player, accessibility), percent);
  }

  void food(Canvas field) const {
    const Maze& maze = *scene.maze;
    const Palette palette = theme.maze_palette(maze, false);
    const bool lit = theme.energizers_lit(scene, accessibility);
    std::vector<Pixel> dots;
    dots.reserve(maze.food_tiles().size());
    scene.food.for_each([&](std::size_t number) {
      const Tile tile = maze.food_tiles()[number];
      const Pixel middle = camera.rect_of(tile).middle();
      if (maze[tile].food == Food::dot) {
        dots.push_back(middle);
      } else if (lit) {
        field.stamp_centred(theme.sprites.energizer, middle, palette);
      }
    });
    field.scatter(theme.sprites.dot, dots, palette);
  }

  /// The same for a field of a few cells.
  void food_within(Canvas field, const Palette& palette) const {
    const Maze& maze = *scene.maze;
    const Rect area = field.bounds();
    if (area.height == 0) return;
    const Tile first = maze.nearest_cell(camera.tile_at(area.corner()));
    const Tile last = maze.nearest_cell(camera.tile_at({area.right() - 1, area.bottom() - 1}));
    for (int y = first.y; y <= last.y; ++y) {
      for (int x = first.x; x <= last.x; ++x) {
        const Food piece = scene.food.at(maze, {x, y});
        if (piece == Food::none || (piece == Food::energizer && !theme.energizers_lit(scene, accessibility))) continue;
        field.stamp_centred(piece == Food::dot ? theme.sprites.dot : theme.sprites.energizer,
                            camera.rect_of({x, y}).middle(), palette);
      }
    }
  }

  void marks(Canvas area, bool over_figures) const {
    for (const Mark& mark : scene.marks) {
      const bool on_top =
          mark.shape == Mark::Shape::target || mark.shape == Mark::Shape::arrow || mark.shape == Mark::Shape::box;
      const bool is_elsewhere =
          scene.standings && mark.shape == Mark::Shape::ring && !camera.field.contains(camera.pixel_at(mark.at));
      if (on_top == over_figures && !is_elsewhere)
        paint_mark(area, mark, camera, theme.ink_of(mark, accessibility), theme.floor);
    }
  }

  void translucent(Canvas field, const RivalFigure& figure) const {
    constexpr Colour clear = rgb(0x010203);
    const int side = 2 * theme.cell + 8;
    const Pixel middle{side / 2, side / 2};
    Image alone(side, side, clear);
    paint_figure(canvas_of(alone), middle, figure, scene, theme, accessibility);
    const Pixel corner = camera.pixel_at(figure.spot) - middle;
    const Colour ink = theme.ink(figure.ink, accessibility);
    alone.for_each_tile([&](Tile at) {
      if (alone[at] != clear && alone[at] != theme.floor)
        field.tint({corner.x + at.x, corner.y + at.y, 1, 1}, blend(alone[at], ink, figure.tag == 0 ? 50 : 100), 50);
    });
    if (figure.tag == 0 || figure.spot == scene.cast.player().spot) return;
    const Pixel above = camera.pixel_at(figure.spot) - Pixel{0, theme.sprites.ghost.front().height() / 2 + 8};
    Font::named("small").draw(field, above, concat(figure.tag), ink, Align::centre);
  }

  void figures(Canvas field) const {
    const auto paint = [&](const Figure& figure) {
      paint_figure(field, camera.pixel_at(figure.spot), figure, scene, theme, accessibility);
    };
    paint_tags(field, camera, scene, accessibility);  // First, so that none hides a figure.
    if (const Figure* fruit = scene.cast.fruit()) paint(*fruit);
    for (const RivalFigure& rival : scene.rivals) translucent(field, rival);
    paint(scene.cast.player());
    scene.for_each_ghost_from_below(paint);
    for (const Popup& popup : scene.popups) {
      const Colour colour = theme.ink(popup.for_fruit ? Ink::ghost2 : Ink::ghost3, {});
      Font::named("small").draw(field, camera.pixel_at(popup.spot) + Pixel{0, -4}, concat(popup.points), colour,
                                Align::centre);
    }
  }

  void banner(Rect visible, bool scrolls) const {
    const bool ready = scene.banner == Banner::ready;
    const std::string text = tr(ready ? theme.ready_text : theme.over_text);
    if (scene.banner == Banner::none || text.empty()) return;
    if (theme.over_at && !ready) {
      label(theme.over_at->on(screen()), text, Ink::plain);
      return;
    }
    const int width = theme.font->width_of(text);
    const int row = scrolls ? visible.y + visible.height / 4 : camera.rect_of(scene.maze->fruit_spot().tile).middle().y;
    const int height = theme.thin_walls ? 18 : 10;
    const Rect paper{visible.middle().x - width / 2 - height / 4, row - height / 2, width + height / 2, height};
    canvas.fill(paper, theme.floor);
    if (theme.thin_walls) canvas.outline(paper, theme.outline);
    theme.font->draw(canvas, {visible.middle().x, row - 4}, text,
                     theme.ink(ready ? Ink::player : Ink::bad, accessibility), Align::centre);
  }

  void label(Pixel at, std::string_view text, Ink ink, Align align = Align::left) const {
    const Rect paper = label_area(at, theme.font->width_of(text), align);
    if (theme.label_paper) canvas.fill(paper, *theme.label_paper);
    theme.font->draw(canvas, paper.corner() + Pixel{2, 1}, text, theme.ink(ink, accessibility));
  }

  void spare_lives(Pixel at) const {
    const int spare = scene.board.lives - 1;
    const int room = screen().width < 200 ? 2 : 5;
    Palette palette = theme.palette;
    palette.set_body(theme.ink(Ink::player, accessibility));
    for (int life = 0; life < (spare > room ? 1 : spare); ++life) {
      canvas.stamp_centred(theme.sprites.player[theme.sprites.player.size() / 2], at + Pixel{17 * life, 0}, palette,
                           Direction::left);
    }
    if (spare > room)
      Font::named("small").draw(canvas, at + Pixel{10, -4}, concat('x', spare), theme.ink(Ink::plain, accessibility));
  }

  void fruit_row(Pixel at) const {
    for (const std::uint8_t fruit : scene.board.fruits) {
      paint_figure(canvas, at, {.role = Role::fruit, .number = fruit}, scene, theme, accessibility);
      at = at.moved(Direction::left, 15);
    }
  }

  void scoreboard() const {
    if (scene.still) return;
    if (scene.standings) paint_standings(canvas, scene, accessibility);
    if (scene.standings && scene.standings->is_versus()) return;
    for (const ScreenLabel& each : theme.labels) {
      if (!scene.standings || each.anchor.y < 0)
        label(each.anchor.on(screen()), each.filled(scene.board), each.ink, each.align);
    }
    if (theme.lives) spare_lives(theme.lives->on(screen()));
    if (theme.fruits) fruit_row(theme.fruits->on(screen()));
  }

  /// All that moves in the maze.
  void play(Canvas field, Canvas marked) const {
    marks(marked, false);
    if (!scene.rows_drawn) figures(field);
    marks(marked, true);
  }

  /// One of several views of a maze, with a gap and a line where it meets the one before.
  void pane(const Image& walls, Rect first) const {
    const Rect area = camera.field;
    const Canvas field = canvas.clipped(area);
    field.copy(walls, camera.maze_rect(*scene.maze).grown(backdrop_overhang(theme)).corner());
    haze(field);
    food(field);
    const Colour ink = theme.ink(Ink::plain, accessibility);
    if (area.y > first.y) field.fill({area.x, area.y, area.width, 5}, theme.floor);
    if (area.x > first.x) field.fill({area.x, area.y, 5, area.height}, theme.floor);
    if (area.y > first.y) field.fill({area.x, area.y + 2, area.width, 1}, ink);
    if (area.x > first.x) field.fill({area.x + 2, area.y, 1, area.height}, ink);
    play(field, field);
  }
};

Rect field_in(Rect screen, const Scene& scene, const Theme& theme) {
  const int top = top_margin(scene, theme);
  const auto& margins = theme.margins;
  return scene.still ? screen
                     : Rect{margins.left, top, screen.width - margins.left - margins.right,
                            screen.height - top - margins.bottom};
}

std::vector<Camera> aim(const Scene& scene, const Theme& theme, Rect screen) {
  std::vector<Camera> panes =
      panes_for(field_in(screen, scene, theme), {scene.maze->width(), scene.maze->height() - spilled_rows(scene)},
                {theme.cell, theme.cell}, scene.places_to_follow());
  const int spill = spilled_rows(scene) * theme.cell;
  Camera& camera = panes.front();
  camera.origin = camera.origin.moved(Direction::up, spill);
  camera.field.y -= spill;
  camera.field.height += spill;
  return panes;
}

}  // namespace

Size screen_size(const Scene& scene) {
  const Theme& theme = Theme::of(scene);
  if (scene.screen) return *scene.screen;
  if (!scene.maze) return theme.stage_of(scene.show);
  const Size around{theme.margins.left + theme.margins.right, top_margin(scene, theme) + theme.margins.bottom};
  return {std::clamp(scene.maze->width() * theme.cell + around.width, theme.screen.width, theme.largest_screen.width),
          std::clamp((scene.maze->height() - spilled_rows(scene)) * theme.cell + around.height, theme.screen.height,
                     theme.largest_screen.height)};
}

Camera camera_for(const Scene& scene) { return camera_for(scene, Theme::of(scene), screen_size(scene)); }

Camera camera_for(const Scene& scene, const Theme& theme, Size screen) {
  return scene.show.empty() ? aim(scene, theme, {0, 0, screen.width, screen.height}).front() : Camera{};
}

const Image& ScenePainter::backdrop(const Scene& scene, bool lit) {
  if (maze_ != scene.maze) backdrops_ = {};
  maze_ = scene.maze;
  std::shared_ptr<const Image>& kept = backdrops_[lit ? 1 : 0];
  if (!kept) {
    Image image = draw_backdrop(*maze_, *theme_, lit);
    if (scene.intact_maze) {
      canvas_of(image).fill({0, 0, image.width(), theme_->cell}, theme_->floor);
      canvas_of(image).copy(draw_backdrop(*scene.intact_maze, *theme_, lit), {0, theme_->cell});
    }
    if (scene.garbage_column) draw_garbage(image, *maze_, *theme_, *scene.garbage_column);
    kept = std::make_shared<const Image>(std::move(image));
  }
  return *kept;
}

const Theme& ScenePainter::use_theme_of(const Scene& scene) {
  if (scene.theme != theme_name_ || scene.variant != variant_ || theme_ == nullptr) {
    theme_name_ = scene.theme;
    variant_ = scene.variant;
    theme_ = &Theme::of(scene);
    maze_.reset();
  }
  return *theme_;
}

Camera ScenePainter::paint(Canvas canvas, const Scene& scene, Accessibility accessibility) {
  const Theme& theme = use_theme_of(scene);
  if (!scene.show.empty()) {
    paint_show(canvas, scene, theme, accessibility);
    return {};
  }
  const std::vector<Camera> panes = aim(scene, theme, canvas.bounds());
  const Camera& camera = panes.front();
  const Painting painting{canvas, scene, theme, accessibility, camera};
  const Image& walls = backdrop(scene, scene.walls_lit && !accessibility.reduced_flashing);
  if (panes.size() > 1) {
    canvas.fill(canvas.bounds(), theme.border_for(scene));
    for (const Camera& pane : panes) Painting{canvas, scene, theme, accessibility, pane}.pane(walls, camera.field);
    painting.scoreboard();
    paint_news(canvas, field_in(canvas.bounds(), scene, theme), panes, scene, accessibility);
    return camera;
  }
  const Rect whole = painting.whole_maze();
  const Rect visible = painting.visible_maze();
  const bool scrolls = visible.width < whole.width || visible.height < whole.height;
  Rect drawn = visible;
  if (scene.rows_drawn) drawn = visible.clipped_to({whole.x, whole.y, whole.width, *scene.rows_drawn * theme.cell});

  const Canvas field = canvas.clipped(drawn);
  painting.border(canvas, drawn);
  field.copy(walls, whole.corner());
  painting.haze(field);
  painting.food(field);
  painting.scoreboard();
  // Marks may lie beside and below the maze, but keep off the scores above it.
  const int below_scores = std::max(visible.y - 5, 0);
  const Canvas marked =
      scrolls ? field : canvas.clipped({0, below_scores, canvas.bounds().width, canvas.bounds().height - below_scores});
  painting.play(field, marked);
  painting.banner(visible, scrolls);
  paint_news(canvas, visible, panes, scene, accessibility);
  return camera;
}

std::span<const Rect> ScenePainter::paint_changes(Canvas canvas, const Scene& before, const Scene& scene,
                                                  const std::function<Rect(Rect)>& widened) {
  thread_local std::vector<Rect> changed;
  thread_local std::vector<Rect> painted;
  const Rect whole = canvas.bounds();
  if (find_changes(before, scene, use_theme_of(scene), {whole.width, whole.height}, changed)) {
    painted.resize(changed.size());
    std::ranges::transform(changed, painted.begin(), widened);
    paint_parts(canvas, scene, painted);
  } else {
    changed = {whole};
    paint(canvas, scene);
  }
  return changed;
}

void ScenePainter::paint_parts(Canvas canvas, const Scene& scene, std::span<const Rect> parts) {
  const Theme& theme = use_theme_of(scene);
  const Painting painting{canvas, scene, theme, {}, aim(scene, theme, canvas.bounds()).front()};
  const Image& walls = backdrop(scene, scene.walls_lit);
  const Palette palette = theme.maze_palette(*scene.maze, false);
  const Rect visible = painting.visible_maze();
  const Rect between_scores = field_in(canvas.bounds(), scene, theme);
  bool meets_the_scores = false;
  for (const Rect part : parts) {
    const Canvas field = canvas.clipped(part).clipped(visible);
    if (field.bounds() != part) painting.border(canvas.clipped(part), visible);
    field.copy(walls, painting.whole_maze().corner());
    painting.food_within(field, palette);
    meets_the_scores = meets_the_scores || part.y < between_scores.y || part.bottom() > between_scores.bottom();
  }
  if (meets_the_scores) painting.scoreboard();
  painting.figures(canvas.clipped(visible));
}

Camera ScenePainter::paint(Image& image, const Scene& scene, Accessibility accessibility) {
  const Size size = screen_size(scene);
  if (size_of(image) != size) image.reset(size.width, size.height);
  return paint(canvas_of(image), scene, accessibility);
}

}  // namespace wakka
