// A page's scene within the room that it is given, which is called its stage.

#include <cmath>

#include "ui/layout/sheet.hpp"
#include "view/panes.hpp"

namespace wakka {

Colour border_of(const Scene& scene) {
  const Show* show = Theme::of(scene).show_of(scene);
  return show != nullptr && show->border() ? *show->border() : Theme::of(scene).border_for(scene);
}

Rect place_still_board(Sheet& sheet, Rect stage, const Scene& scene) {
  const Rect part = shown_part(scene);
  const double all_of_it = scale_to_fit(part, stage);
  const double closest = 1.0 * sheet.points(64) / Theme::of(scene).cell;
  ViewState& view = sheet.layout.view;
  sheet.layout.closest_zoom = std::max(closest / all_of_it, 1.0);
  view.zoom = std::clamp(view.zoom, 1.0, sheet.layout.closest_zoom);
  const double scale = all_of_it * view.zoom;
  const auto shift = [scale](double& middle, int room, int length) {
    const double half_in_view = std::min(room / (2 * scale * length), 0.5);
    middle = std::clamp(middle, half_in_view, 1 - half_in_view);
    return static_cast<int>(std::lround((0.5 - middle) * scale * length));
  };
  stage.x += shift(view.middle_x, stage.width, part.width);
  stage.y += shift(view.middle_y, stage.height, part.height);
  return sheet.board(stage, scene, scale);
}

void place_wide_show(Sheet& sheet, Rect stage, const Scene& scene) {
  const Rect band = shown_part(scene);
  const double scale = scale_to_fit(band, stage);
  const Size size{static_cast<int>(std::ceil(stage.width / scale)), static_cast<int>(std::ceil(stage.height / scale))};
  sheet.layout.elements.push_back({stage, stage, Layout::Picture{&scene, centred_in(band, size)}});
  sheet.layout.board = stage;
}

void place_picture(Sheet& sheet, Rect stage) {
  const Scene& scene = *sheet.page.scene();
  const Board::Click click = sheet.page[block::board].click;
  if (click == Board::Click::first_row && stage.height >= sheet.target())
    sheet.hotspot(stage, {.press = Press{}, .row = 0}, "Picture", {});
  const double room = scale_to_fit(shown_part(scene), stage);
  sheet.layout.board = sheet.board(stage, scene, room - sheet.crisp(room) < 0.12 * room ? sheet.crisp(room) : room);
  if (click == Board::Click::cell) sheet.offer_cells(sheet.layout.board.clipped_to(sheet.clip), scene);
}

void place_thumb_pad(Sheet& sheet, Rect& stage, int board_height) {
  const auto points = [&sheet](int count) { return static_cast<int>(count * sheet.viewport.density); };
  const int height = std::min(stage.height - board_height, points(210));
  if (!sheet.page.has(block::pad) || height < points(92)) return;
  Rect pad = centred_in(cut(stage, Direction::down, height), {std::min(stage.width, points(420)), height});
  sheet.layout.pad = pad;
  std::array<Rect, 4>& arrows = sheet.layout.hotspots.pad;
  const int third = pad.width / 3;
  for (const Direction side : {Direction::left, Direction::right}) arrows[index_of(side)] = cut(pad, side, third);
  arrows[index_of(Direction::up)] = cut(pad, Direction::up, height / 2);
  arrows[index_of(Direction::down)] = pad;
}

Rect place_for_prompt(const Sheet& sheet, Rect stage) {
  const Page& page = sheet.page;
  const Scene& scene = *page.scene();
  Rect board = sheet.layout.board.clipped_to(stage);
  const Rect below{board.x, board.bottom(), board.width, stage.bottom() - board.bottom()};
  if (page[block::halves].empty() && sheet.layout.pad.height == 0 && below.height >= sheet.points(60)) return below;
  // A game under study can stop anywhere, and the words must not hide the player.
  const bool is_up_there = page.has(block::status) && scene.maze &&
                           camera_for(scene).pixel_at(scene.cast.player().spot).y < picture_size(scene).height / 2;
  return cut(board, is_up_there ? Direction::down : Direction::up, board.height * 3 / 5);
}

Layout lay_out_stage(const Page& page, const Viewport& viewport, const ViewState& view, const Measure& measure) {
  Sheet sheet(page, viewport, view, measure);
  if (!page.has(block::board)) return std::move(sheet.layout);
  const Scene& scene = *page.scene();
  const Show* show = Theme::of(scene).show_of(scene);
  const Rect part = shown_part(scene);
  Rect stage = sheet.whole;
  sheet.box(stage, border_of(scene));
  if (page.kind == PageKind::menu || page.kind == PageKind::home) {
    place_picture(sheet, stage);
  } else if (show != nullptr && show->band()) {
    place_wide_show(sheet, stage, scene);
  } else if (scene.still && !page.has_menu()) {
    sheet.layout.board = place_still_board(sheet, stage, scene);
  } else {
    const double scale = sheet.crisp(scale_to_fit(part, stage));
    const int height = static_cast<int>(part.height * scale);
    place_thumb_pad(sheet, stage, height);
    // Held upright, a phone has its spare room at the bottom, for the thumb.
    if (page.for_touch() && !page.has_menu() && sheet.layout.pad.height == 0)
      cut(stage, Direction::down, (stage.height - height) * 2 / 3);
    sheet.layout.board = sheet.board(stage, scene, scale);
  }
  if (!page.has_menu() && show == nullptr) sheet.offer_cells(sheet.whole, scene);
  if (page.has(block::prompt)) sheet.layout.prompt = place_for_prompt(sheet, sheet.whole);
  return std::move(sheet.layout);
}

Layout lay_out_row_picture(const Page& page, const Viewport& viewport, const Row& row, const Measure& measure) {
  Sheet sheet(page, viewport, {}, measure);
  const bool is_a_demo = page.kind == PageKind::home;
  if (is_a_demo) sheet.box(sheet.whole, border_of(*row.picture));
  sheet.board(sheet.whole, *row.picture, scale_to_fit(shown_part(*row.picture), sheet.whole),
              is_a_demo ? nullptr : row.picture);
  return std::move(sheet.layout);
}

Layout lay_out_wallpaper(const Page& page, const Viewport& viewport, const Measure& measure) {
  Sheet sheet(page, viewport, {}, measure);
  sheet.wallpaper();
  return std::move(sheet.layout);
}

}  // namespace wakka
