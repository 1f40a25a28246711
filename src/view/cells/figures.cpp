#include "view/cells/figures.hpp"

namespace wakka::cells {
namespace {

bool mouth_is_open(const Figure& figure, const Scene& scene) {
  return scene.still || figure.spot == centre_of(figure.tile) || to_millis(scene.time) / 140 % 3 != 0;
}

void draw_large(CellBuffer& buffer, Pixel centre, const Figure& figure, const Scene& scene, const Palette& palette) {
  static const Art art = [] {
    Art loaded;
    loaded.load("terminal");
    return loaded;
  }();
  std::string_view name = figure.look == Look::eyes ? "eyes" : "ghost";
  if (figure.look == Look::frightened || figure.look == Look::flashing) name = "scared";
  if (figure.role != Role::ghost) name = mouth_is_open(figure, scene) ? "player-open" : "player-shut";
  if (figure.role == Role::fruit) name = "fruit";
  const Bitmap& bitmap = art[name];
  Image pixels(bitmap.width(), bitmap.height(), Theme::of(scene).floor);
  const auto cell_of = [&](Tile at) { return centre + Pixel{at.x - bitmap.width() / 2, at.y / 2 - 1}; };
  canvas_of(pixels).stamp(bitmap, {}, palette, figure.role == Role::player ? figure.facing : Direction::right);
  pixels.for_each_tile([&](Tile at) {
    Glyph* glyph = at.y % 2 == 0 ? buffer.at(cell_of(at)) : nullptr;
    if (glyph != nullptr)
      *glyph = {pixels[at] == pixels[at.moved(Direction::down)] ? U' ' : U'▀', pixels[at],
                pixels[at.moved(Direction::down)]};
  });
}

/// What tells a ghost from the others without its colour. In versus that is its player's tag.
char32_t sign_of(const Figure& ghost, const Scene& scene) {
  if (!scene.standings || !scene.standings->is_versus()) return U'1' + ghost.number;
  const std::optional<std::size_t> player = scene.player_of(ghost);
  return player ? static_cast<char32_t>(scene.standings->players[*player].tag()) : U'"';
}

/// The left, middle and right characters.
std::u32string shape_of(const Figure& figure, const Scene& scene, Accessibility accessibility, bool blocks) {
  const bool scared = figure.look == Look::frightened || figure.look == Look::flashing;
  if (figure.role == Role::fruit) return blocks ? U" ♥ " : U" % ";
  if (figure.look == Look::eyes && scene.player_of(figure)) return {U'o', sign_of(figure, scene), U'o'};
  if (figure.look == Look::eyes) return blocks ? U"° °" : U"o o";
  if (figure.look == Look::dying)
    return std::array{U"(*)", U"-*-", U" * ", U" . "}[static_cast<std::size_t>(scene.dying_percent / 25 % 4)];
  if (figure.role == Role::player) {
    const char32_t mouth =
        mouth_is_open(figure, scene) ? U"<^>v"[index_of(figure.facing)] : U"-|-|"[index_of(figure.facing)];
    return {blocks ? U'▐' : U'(', mouth, blocks ? U'▌' : U')'};
  }
  const bool is_tagged = scene.player_of(figure).has_value();
  const char32_t face = accessibility.colour_blind || !blocks || is_tagged ? sign_of(figure, scene) : U'"';
  if (blocks) return {U'▟', scared && !is_tagged ? U'~' : face, U'▙'};
  if (scared && is_tagged) return {U'~', face, U'~'};
  if (scared) return figure.look == Look::flashing ? U"~!~" : U"~w~";
  return {U'/', face, U'\\'};
}

}  // namespace

void draw_figure(CellBuffer& buffer, Pixel centre, const Figure& figure, const Scene& scene,
                 Accessibility accessibility, bool large) {
  if (figure.look == Look::hidden) return;
  const Theme& theme = Theme::of(scene);
  const bool blocks = buffer.capabilities().unicode && buffer.capabilities().colour;
  const bool has_body = figure.role != Role::fruit && figure.look != Look::eyes && figure.look != Look::dying;
  Colour body = figure.look == Look::eyes ? theme.ink(Ink::plain, accessibility)
                                          : theme.body_colour(figure, scene, accessibility);
  if (theme.flash_swaps && figure.look == Look::flashing && !accessibility.reduced_flashing)
    body = blend(body, theme.floor, 45);
  if (large && blocks && figure.look != Look::dying) {
    Palette palette = theme.palette;
    palette.set_body(body);
    palette['F'] = brightness(body) > 140 ? Colour{} : rgb(0xffffff);
    draw_large(buffer, centre, figure, scene, palette);
    if ((accessibility.colour_blind && figure.dangerous()) || (figure.role == Role::ghost && scene.player_of(figure)))
      buffer.put(centre, sign_of(figure, scene), palette['F']);
    return;
  }
  Pixel place = centre.moved(Direction::left);
  for (const char32_t character : shape_of(figure, scene, accessibility, blocks)) {
    if (Glyph* glyph = character == ' ' ? nullptr : buffer.at(place)) {
      const bool filled = has_body && blocks && place == centre;
      const Colour face = brightness(body) > 100 ? Colour{} : rgb(0xffffff);
      const Colour floor = scene.show.empty() ? theme.floor : theme.border_for(scene);
      *glyph = {character, filled ? face : body, filled ? body : floor, figure.role == Role::player && has_body};
    }
    place = place.moved(Direction::right);
  }
}

}  // namespace wakka::cells
