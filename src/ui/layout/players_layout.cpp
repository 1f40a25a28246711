// The players' cards, and the halves of a touch screen that two share.

#include "ui/layout/sheet.hpp"

namespace wakka {
namespace {

void lay_out_player_card(Sheet& sheet, Rect area, const PlayerCard& card, Colour paper) {
  const bool is_free = card.ink == Ink::faint;
  const Colour colour = chrome::ink(card.ink, sheet.page);
  area = area.grown(-sheet.points(2));
  sheet.framed_box(area, card.lit ? colour : blend(paper, colour, is_free ? 0 : 18), is_free ? chrome::raised : colour);
  const int height = sheet.body.height() + (card.words.empty() ? 0 : sheet.small.height()) +
                     (card.small_words.empty() ? 0 : sheet.tiny.height());
  area = centred_in(area, {area.width - sheet.points(6), height});
  const auto line = [&](const std::string& words, Lettering lettering, Colour ink) {
    const Rect place = cut(area, Direction::up, lettering.height());
    const bool fits = sheet.measure(words, lettering) <= place.width;
    sheet.text(place, words, fits ? lettering : sheet.tiny, card.lit ? chrome::paper : ink, Align::centre);
  };
  line(card.name, {sheet.body.unit, true}, colour);
  line(card.words, sheet.small, is_free ? chrome::dim : chrome::text);
  line(card.small_words, sheet.tiny, chrome::dim);
}

}  // namespace

int cards_height(const Sheet& sheet) { return sheet.page[block::players].empty() ? 0 : sheet.points(76); }

void lay_out_cards(Sheet& sheet, Rect area) {
  const int count = static_cast<int>(sheet.page[block::players].size());
  area = centred_in(area, {std::min(area.width, count * sheet.points(130)), area.height});
  for (int number = 0; number < count; ++number)
    lay_out_player_card(sheet, grid_cell(area, count, 1, number),
                        sheet.page[block::players][static_cast<std::size_t>(number)], chrome::card);
}

void lay_out_halves_to_join(Sheet& sheet, Rect& area) {
  if (sheet.page[block::halves].empty()) return;
  const Rect strip = cut(area, Direction::down, sheet.points(sheet.landscape() ? 60 : 84));
  for (const int half : {0, 1}) {
    const Rect place = grid_cell(strip, 2, 1, half);
    const Press press{.command = Command::join, .control = Control::half(half == 1)};
    const Colour paper = sheet.hotspot(place, {.press = press}, half == 0 ? "Left half" : "Right half", chrome::raised);
    lay_out_player_card(sheet, place, sheet.page[block::halves][static_cast<std::size_t>(half)], paper);
  }
}

void lay_out_halves_in_play(Sheet& sheet) {
  for (int half = 0; half < std::ssize(sheet.page[block::halves]); ++half) {
    const PlayerCard& card = sheet.page[block::halves][static_cast<std::size_t>(half)];
    const Colour colour = chrome::ink(card.ink, sheet.page);
    Rect side = grid_cell(sheet.whole, 2, 1, half).grown(-sheet.points(2));
    if (!sheet.landscape()) sheet.box(cut(side, Direction::down, sheet.points(3)), colour);
    side = cut(side, Direction::down, sheet.small.height() + sheet.points(8));
    const Rect label = cut(side, half == 0 ? Direction::left : Direction::right,
                           sheet.measure(card.name, sheet.small) + sheet.points(16));
    sheet.box(label, colour);
    sheet.text(label, card.name, sheet.small, chrome::paper, Align::centre);
  }
}

}  // namespace wakka
