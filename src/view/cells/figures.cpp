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
  if (figure.looks_frightened()) name = "scared";
  if (figure.role != Role::ghost) name = mouth_is_open(figure, scene) ? "player-open" : "player-shut";
  if (figure.role == Role::fruit) name = "fruit";
  const Bitmap& bitmap = art[name];
  Image pixels(bitmap.width(), bitmap.height(), Theme::of(scene).floor);
  canvas_of(pixels).stamp(bitmap, {}, palette, figure.role == Role::player ? figure.facing : Direction::right);
  buffer.draw_half_blocks(centre - Pixel{bitmap.width() / 2, 1}, pixels, {});
}

/// From the side he has an eye and a wedge for a mouth. Half blocks are body, and all else is cut out of the body.
void draw_player(CellBuffer& buffer, Pixel centre, const Figure& player, const Scene& scene, Colour body,
                 Colour floor) {
  constexpr std::array<std::u32string_view, 4> open{U"▐˙◄", U"▐▀▌", U"►˙▌", U"▐▄▌"};
  constexpr std::array<std::u32string_view, 4> shut{U"▐˙─", U"▐╷▌", U"─˙▌", U"▐╵▌"};
  Pixel place = centre.moved(Direction::left);
  for (const char32_t character : (mouth_is_open(player, scene) ? open : shut)[index_of(player.facing)]) {
    const bool is_body = std::u32string_view(U"▐▌▀▄").find(character) != std::u32string_view::npos;
    if (Glyph* glyph = buffer.at(place)) *glyph = {character, is_body ? body : floor, is_body ? floor : body};
    place = place.moved(Direction::right);
  }
}

/// The colour that most of a fruit's picture has.
Colour colour_of_fruit(const Theme& theme, std::size_t number) {
  if (theme.sprites.fruit.empty()) return theme.palette['r'];
  const Bitmap& picture = theme.sprites.fruit[number % theme.sprites.fruit.size()];
  std::array<int, 128> pixels{};
  for (const char letter : picture) pixels[static_cast<std::size_t>(letter) % pixels.size()] += letter == '.' ? 0 : 1;
  return theme.palette[static_cast<char>(std::ranges::max_element(pixels) - pixels.begin())];
}

/// What tells a ghost from the others without its colour. That is its mind's badge, or in versus its player's tag.
char32_t sign_of(const Figure& ghost, const Scene& scene) {
  if (ghost.badge != 0) return static_cast<char32_t>(ghost.badge);
  if (!scene.standings || !scene.standings->is_versus()) return U'1' + ghost.number;
  const std::optional<std::size_t> player = scene.player_of(ghost);
  return player ? static_cast<char32_t>(scene.standings->tag_of(*player)) : U'"';
}

/// The left, middle and right characters.
std::u32string shape_of(const Figure& figure, const Scene& scene, Accessibility accessibility, bool blocks) {
  const bool scared = figure.looks_frightened();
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
  const char32_t face =
      accessibility.colour_blind || !blocks || is_tagged || figure.badge != 0 ? sign_of(figure, scene) : U'"';
  if (blocks) return {U'▟', scared && !is_tagged ? U'~' : face, U'▙'};
  if (scared && is_tagged) return {U'~', face, U'~'};
  if (scared) return figure.look == Look::flashing ? U"~!~" : U"~w~";
  return {U'/', face, U'\\'};
}

}  // namespace

void draw_fruit(CellBuffer& buffer, Pixel place, std::size_t number, const Scene& scene) {
  constexpr std::size_t kinds = 8;  // In the order of `assets/art/fruit.art`.
  buffer.put(place, buffer.either(U"%♥óò♣▲Ω¬"[number % kinds], "%vb@&A$F"[number % kinds]),
             colour_of_fruit(Theme::of(scene), number));
}

void draw_figure(CellBuffer& buffer, Pixel centre, const Figure& figure, const Scene& scene,
                 Accessibility accessibility, bool large) {
  if (figure.look == Look::hidden) return;
  const Theme& theme = Theme::of(scene);
  const bool blocks = buffer.can_draw_blocks();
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
    if (((accessibility.colour_blind || figure.badge != 0) && figure.dangerous()) ||
        (figure.role == Role::ghost && scene.player_of(figure)))
      buffer.put(centre, sign_of(figure, scene), palette['F']);
    return;
  }
  const Colour floor = scene.show.empty() ? theme.floor : theme.border_for(scene);
  if (figure.role == Role::fruit) {
    draw_fruit(buffer, centre, figure.number, scene);
    return;
  }
  if (figure.role == Role::player && has_body && blocks) {
    draw_player(buffer, centre, figure, scene, body, floor);
    return;
  }
  Pixel place = centre.moved(Direction::left);
  for (const char32_t character : shape_of(figure, scene, accessibility, blocks)) {
    if (Glyph* glyph = character == ' ' ? nullptr : buffer.at(place)) {
      const bool filled = has_body && blocks && place == centre;
      const Colour face = brightness(body) > 100 ? Colour{} : rgb(0xffffff);
      *glyph = {character, filled ? face : body, filled ? body : floor, figure.role == Role::player && has_body};
    }
    place = place.moved(Direction::right);
  }
}

}  // namespace wakka::cells
