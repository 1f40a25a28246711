#pragma once

#include <span>
#include <utility>

#include "ui/layout/layout.hpp"

namespace wakka {

/// Cuts a strip off one side of `area`, and returns the strip.
Rect cut(Rect& area, Direction side, int length);
Rect centred_in(Rect area, Size size);
/// One of the equal cells of a grid, counted along its rows.
Rect grid_cell(Rect area, int columns, int rows, int number);
constexpr int rows_for(int count, int columns) { return (count + columns - 1) / columns; }

/// The part of a scene's picture that is worth showing.
Rect shown_part(const Scene& scene);
double scale_to_fit(Rect part, Rect area);

/// A layout in the making, with the pieces that all kinds of page are made of.
class Sheet {
 public:
  Sheet(const Page& shown, const Viewport& screen, const ViewState& view, const Measure& measurer);

  /// Text and buttons grow on a large screen, so these are more than the screen's own points there.
  int points(double count) const { return static_cast<int>(std::ceil(count * point_)); }
  /// The least size of something to press.
  int target() const { return points(page.for_touch() ? 46 : 32); }
  /// The height of a menu's row, without its detail.
  int row_line() const { return points(page.for_touch() ? 50 : 42); }
  bool landscape() const { return whole.width > whole.height; }
  double crisp(double scale) const;

  void box(Rect area, Colour colour, int corner = 0, int opacity = 100);
  void framed_box(Rect area, Colour colour, Colour edge);
  /// One line, in the middle of the area's height, and smaller or cut short if it does not fit. Returns its width.
  int text(Rect area, std::string words, Lettering lettering, Colour colour, Align align = Align::left);
  std::vector<std::string> wrap(std::string_view words, Lettering lettering, int width) const;
  int height_of(std::string_view words, Lettering lettering, int width) const;
  /// Returns its height.
  int paragraph(Rect area, std::string_view words, Lettering lettering, Colour colour, Align align = Align::left);
  void icon(Rect area, std::string_view name, Colour colour, int enlargement = 1);
  void bar(Rect area, const Readout& readout);
  /// Three in a row, of which `count` are lit.
  void stars(Rect area, int count);

  /// A scene in the middle of `area`. Returns where it is.
  Rect board(Rect area, const Scene& scene, double scale, std::shared_ptr<const Scene> unchanging = {});
  /// Lets the cells of the layout's board be clicked, as far as they lie on `stage`.
  void offer_cells(Rect stage, const Scene& scene);
  /// Faint walls behind everything.
  void wallpaper();

  /// Makes an area give a command. Returns the colour for it, which is lighter under a pointer.
  Colour hotspot(Rect area, Target target, std::string name, Colour colour);
  void button(Rect area, const Button& button, bool icon_only = false);
  void buttons(Rect area, std::span<const Button> all, int columns, bool icons_only = false);
  /// Scrolls what follows within `area`. Returns the y at which the content starts.
  int scroll(Rect area, int content_height);

  const Page& page;
  const Viewport& viewport;
  const Measure& measure;
  Rect whole;
  Rect clip;
  Lettering tiny, small, body, heading;
  Layout layout;

 private:
  double point_;
};

// Each of these returns the area in which a message may lie.
Rect lay_out_board(Sheet& sheet);
Rect lay_out_menu(Sheet& sheet);
Rect lay_out_home(Sheet& sheet);
Rect lay_out_calendar(Sheet& sheet);

/// The colour around a scene's picture.
Colour border_of(const Scene& scene);
/// The editor's board, which the player zooms and pans. Returns where it is.
Rect place_still_board(Sheet& sheet, Rect stage, const Scene& scene);
/// A show with a band takes the whole stage.
void place_wide_show(Sheet& sheet, Rect stage, const Scene& scene);
/// A menu's.
void place_picture(Sheet& sheet, Rect stage);
/// Puts the thumb pad at the bottom of the stage if a board of that height leaves room for it, and cuts it off.
void place_thumb_pad(Sheet& sheet, Rect& stage, int board_height);
/// It goes in the middle of this. The board must be placed already.
Rect place_for_prompt(const Sheet& sheet, Rect stage);

void lay_out_charts(Sheet& sheet, Rect area);
/// What a lesson says, and the readouts.
void lay_out_panel(Sheet& sheet, Rect area);
/// The players' cards, side by side. They take no room if there are none.
int cards_height(const Sheet& sheet);
void lay_out_cards(Sheet& sheet, Rect area);
/// A button for each half of a touch screen, in a strip that is cut off the bottom of `area`.
void lay_out_halves_to_join(Sheet& sheet, Rect& area);
/// Says whose each half is, along the bottom of the screen.
void lay_out_halves_in_play(Sheet& sheet);
/// A menu's title, with its button for going back.
void lay_out_header(Sheet& sheet, Rect area);

/// The keys of a menu, in a strip that is cut off the bottom of `area`.
void lay_out_footer(Sheet& sheet, Rect& area);
/// Draws one of the page's rows.
void lay_out_row(Sheet& sheet, Rect area, int number);
int row_height(const Sheet& sheet, const Row& row, int width);

}  // namespace wakka
