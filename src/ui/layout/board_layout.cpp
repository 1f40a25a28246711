// A board as large as it can be, with its buttons and its panel wherever they cost it least.

#include "ui/layout/sheet.hpp"
#include "view/pixels/scene_painter.hpp"

namespace wakka {
namespace {

/// What must go around the board.
struct Needs {
  int buttons = 0;
  int tools = 0;
  bool studies = false;  ///< It has a status line and a panel.
  bool progress = false;
  bool speech = false;  ///< The panel must have room for some sentences.
  std::string_view caption;
  int readouts = 0;
};

struct Places {
  Rect stage, caption, status, progress, buttons, tools, panel;
  int button_columns = 1;
  int tool_columns = 1;
  bool fits = true;
};

void place_buttons(const Sheet& sheet, Needs needs, bool beside, Places& places) {
  const bool touch = sheet.page.for_touch();
  const int cell_width = sheet.points(touch ? 74 : 132);
  const int cell_height = touch ? sheet.points(52) : sheet.target();
  const int margin = sheet.points(4);
  // A thumb steers at the bottom, so the button that pauses a game is at the top.
  const Direction end = touch && !needs.studies ? Direction::up : Direction::down;
  if (beside) {
    places.button_columns = touch && needs.studies ? 2 : 1;
    Rect column = cut(places.stage, Direction::left, places.button_columns * cell_width + 2 * margin).grown(-margin);
    if (needs.studies) places.status = cut(column, Direction::up, 4 * sheet.small.height());
    const int rows = rows_for(needs.buttons, places.button_columns);
    places.fits = rows * sheet.target() <= column.height;
    places.buttons = cut(column, end, places.fits ? std::min(rows * cell_height, column.height) : rows * cell_height);
    return;
  }
  const int rows = rows_for(needs.buttons, std::max((places.stage.width - 2 * margin) / cell_width, 1));
  places.button_columns = std::max(rows_for(needs.buttons, std::max(rows, 1)), 1);
  Rect strip = cut(places.stage, end, rows * cell_height + margin).grown(-margin / 2);
  const int width = std::min(strip.width, places.button_columns * cell_width * 5 / 4);
  places.buttons =
      touch && !needs.studies ? cut(strip, Direction::right, width) : centred_in(strip, {width, strip.height});
  if (needs.studies) places.status = cut(places.stage, Direction::down, sheet.small.height() + margin);
}

void place_panel(const Sheet& sheet, Needs needs, bool beside, Places& places) {
  const bool touch = sheet.page.for_touch();
  const int margin = sheet.points(4);
  const int tool_width = touch ? sheet.target() : sheet.points(132);
  const int tool_height = touch ? sheet.target() + margin : sheet.points(26);
  // Sentences take what a square stage leaves, which keeps them close to the board.
  const int width_for_speech =
      std::clamp(places.stage.width - places.stage.height, sheet.points(240), sheet.points(440));
  const int width_beside = needs.speech ? width_for_speech : sheet.points(touch ? 172 : 190);
  const int width = beside ? width_beside : places.stage.width;
  places.tool_columns = std::max((width - 2 * margin) / tool_width, 1);
  const int rows = rows_for(needs.tools, places.tool_columns);
  places.tool_columns = std::max(rows_for(needs.tools, std::max(rows, 1)), 1);
  const int least = rows * tool_height +
                    (needs.speech ? 14 : std::clamp(needs.readouts / 2 + 1, 3, 8)) * sheet.tiny.height() + 2 * margin;
  places.panel = cut(places.stage, beside ? Direction::right : Direction::down, beside ? width : least).grown(-margin);
  places.fits = places.fits && places.panel.height >= rows * tool_height;
  places.tools = cut(places.panel, beside ? Direction::up : Direction::down, rows * tool_height);
}

int caption_width(const Sheet& sheet, Rect area) { return area.width - sheet.points(16); }

Places best_places(const Sheet& sheet, Needs needs, Rect part) {
  std::optional<Places> best;
  const auto worth = [&](const Places& places) { return scale_to_fit(part, places.stage) * (places.fits ? 1 : 0.01); };
  for (const auto& [buttons_beside, panel_beside] : {std::pair{true, true}, {false, true}, {false, false}}) {
    if (panel_beside && !sheet.landscape()) continue;
    Places places{.stage = sheet.whole};
    place_buttons(sheet, needs, buttons_beside, places);
    if (needs.studies) place_panel(sheet, needs, panel_beside, places);
    if (needs.progress) places.progress = cut(places.stage, Direction::down, sheet.target());
    if (!needs.caption.empty()) {
      const int wrapped = sheet.height_of(needs.caption, sheet.tiny, caption_width(sheet, places.stage));
      places.caption = cut(places.stage, Direction::up, std::max(sheet.small.height(), wrapped) + sheet.points(6));
    }
    if (!best || worth(places) > 1.04 * worth(*best)) best = places;
  }
  return *best;
}

/// The scale in play. It is held back where a board under study could not be nine tenths of that size.
double scale_on_a_desktop(const Sheet& sheet, Rect part) {
  const double in_study = scale_to_fit(part, best_places(sheet, {13, 10, true, true}, part).stage);
  const double alone = scale_to_fit(part, best_places(sheet, {.buttons = 3}, part).stage);
  const bool is_a_desktop = sheet.landscape() && sheet.whole.height >= 700 * sheet.viewport.density;
  return sheet.crisp(is_a_desktop ? std::min(alone, in_study / 0.91) : alone);
}

void place_scene(Sheet& sheet, const Places& places, bool studies) {
  const Scene& scene = *sheet.page.scene();
  const Show* show = Theme::of(scene).show_of(scene);
  const Rect part = shown_part(scene);
  Rect stage = places.stage;
  if (show != nullptr && show->band()) {
    place_wide_show(sheet, studies ? stage : sheet.whole, scene);
    return;
  }
  sheet.clip = stage;
  Rect& board = sheet.layout.board;
  if (scene.still) {
    board = place_still_board(sheet, stage, scene);
  } else {
    const double room = scale_to_fit(part, stage);
    const double scale = sheet.page.for_touch() ? room : std::min(room, scale_on_a_desktop(sheet, part));
    const Rect in_the_middle = centred_in(sheet.whole, {static_cast<int>(std::ceil(part.width * scale)),
                                                        static_cast<int>(std::ceil(part.height * scale))});
    place_thumb_pad(sheet, stage, in_the_middle.height);
    const auto nearest = [](int wanted, int length, int start, int end) {
      return std::max(std::min(wanted, end - length), start);
    };
    // Held upright, a phone has its spare room at the bottom, for the thumb.
    const int top = sheet.page.for_touch() && !sheet.landscape() ? in_the_middle.y / 2 : in_the_middle.y;
    board = sheet.board(
        {nearest(in_the_middle.x, in_the_middle.width, stage.x, stage.right()),
         nearest(top, in_the_middle.height, stage.y, stage.bottom()), in_the_middle.width, in_the_middle.height},
        scene, scale);
  }
  sheet.offer_cells(stage, scene);
  sheet.clip = sheet.whole;
}

void lay_out_thumb_pad(Sheet& sheet) {
  const ThumbPad& pad = sheet.page[block::pad];
  for (const Direction way : all_directions) {
    const Rect area = sheet.layout.hotspots.pad[index_of(way)].grown(-sheet.points(3));
    const bool is_filled = pad.lit == way && pad.is_remembered;
    sheet.framed_box(area, is_filled ? chrome::accent : chrome::card, pad.lit == way ? chrome::accent : chrome::card);
    sheet.icon(area, name_of(way), is_filled ? chrome::paper : (pad.lit == way ? chrome::accent : chrome::dim), 2);
  }
}

void lay_out_line(Sheet& sheet, Rect area, const std::string& text) {
  const bool fits = sheet.measure(text, sheet.small) <= area.width;
  sheet.text(area, text, fits ? sheet.small : sheet.tiny, chrome::text, Align::centre);
}

void lay_out_caption(Sheet& sheet, Rect area) {
  const std::string& text = sheet.page[block::caption];
  sheet.box(area, chrome::paper);
  const int width = caption_width(sheet, area);
  if (const int height = sheet.height_of(text, sheet.tiny, width); height > sheet.tiny.height()) {
    sheet.paragraph(centred_in(area, {width, height}), text, sheet.tiny, chrome::text, Align::centre);
  } else {
    lay_out_line(sheet, area, text);
  }
}

/// Deaths stand above the bar and levels hang below it, so that they differ in more than colour.
void lay_out_progress(Sheet& sheet, Rect area, int done) {
  const Rect bar = centred_in(area, {area.width - sheet.points(32), area.height});
  const Rect line = centred_in(bar, {bar.width, sheet.points(7)});
  const int length = sheet.points(7);
  sheet.layout.hotspots.progress = bar;
  for (const auto [permille, is_a_death] : sheet.page[block::seek_bar].marks) {
    sheet.box({bar.x + bar.width * permille / 1000 - sheet.points(1), is_a_death ? line.y - length : line.bottom(),
               sheet.points(3), length},
              chrome::ink(is_a_death ? Ink::bad : Ink::good, sheet.page));
  }
  sheet.bar(line, {.parts = {{done, Ink::cool}, {1000 - done, Ink::faint}}, .needle = done});
}

void lay_out_prompt(Sheet& sheet, Rect area) {
  const int padding = sheet.points(8);
  const int width = std::min(sheet.measure(sheet.page[block::prompt], sheet.small), sheet.whole.width - 2 * padding);
  const Rect words = centred_in(area, {width, sheet.small.height()});
  sheet.framed_box(words.grown(padding), chrome::paper, chrome::accent);
  sheet.text(words, sheet.page[block::prompt], sheet.small, chrome::text);
}

}  // namespace

Rect lay_out_board(Sheet& sheet) {
  const Page& page = sheet.page;
  if (!page.has(block::board)) return sheet.whole;
  const Scene& scene = *page.scene();
  const Theme& theme = Theme::of(scene);
  Needs needs{static_cast<int>(page[block::hints].size()),
              static_cast<int>(page[block::tools].size()),
              !page[block::status].empty(),
              page.has(block::seek_bar),
              !page[block::speech].empty(),
              page[block::caption],
              static_cast<int>(std::ranges::count(page[block::panel], false, &PanelLine::wraps))};
  // Buttons must not move when a show takes the maze's place.
  const Rect part = scene.still || scene.show.empty()
                        ? shown_part(scene)
                        : Rect{0, 0, theme.screen.width - 2 * theme.trim, theme.screen.height};
  Places places = best_places(sheet, needs, scene.still ? Rect{0, 0, 1, 1} : part);
  const bool is_cramped = !page.for_touch() && !needs.studies && scale_to_fit(part, places.stage) < 1;
  if (is_cramped) places = {.stage = sheet.whole};

  const Colour border = border_of(scene);
  sheet.box(sheet.whole, needs.studies ? chrome::paper : border);
  if (needs.studies) sheet.box(places.stage, border);
  if (is_cramped) {
    sheet.layout.board = sheet.board(sheet.whole, scene, std::min(scale_to_fit(shown_part(scene), sheet.whole), 1.0));
  } else {
    place_scene(sheet, places, needs.studies);
    sheet.buttons(places.buttons, page[block::hints], places.button_columns);
  }
  if (sheet.layout.pad.height > 0) lay_out_thumb_pad(sheet);
  lay_out_halves_in_play(sheet);
  if (!page[block::prompt].empty()) lay_out_prompt(sheet, place_for_prompt(sheet, places.stage));
  if (!page[block::caption].empty()) lay_out_caption(sheet, places.caption);
  if (!needs.studies) return places.stage;

  const Rect status = places.status.grown(-sheet.points(2));
  if (status.height > 2 * sheet.small.height()) {
    sheet.paragraph(status, page[block::status], sheet.small, chrome::text, Align::centre);
  } else {
    lay_out_line(sheet, status, page[block::status]);
  }
  sheet.buttons(places.tools, page[block::tools], places.tool_columns, page.for_touch());
  lay_out_panel(sheet, places.panel);
  if (page.has(block::seek_bar)) lay_out_progress(sheet, places.progress, page[block::seek_bar].permille);
  return places.stage;
}

}  // namespace wakka
