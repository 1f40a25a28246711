#include "ui/pixels/typesetter.hpp"

#include "core/user_text.hpp"
#include "view/pixels/resample.hpp"

namespace wakka {
namespace {

constexpr int line_rows = 12;
constexpr int rows_to_descenders = 10;
constexpr int baseline_row = 9;
constexpr std::size_t most_kept = 600;

int scaled(int length, double unit) { return static_cast<int>(std::lround(length * unit)); }

/// Empty if our font has no such letter. It stands on the row of the font's descenders.
const Bitmap& letter_for(char32_t code) {
  static const Font& font = Font::named("small");
  static const Art accented("font-accented");
  return code < 0x80 ? font.glyph(code) : accented[to_utf8({&code, 1})];
}

bool has_letter(char32_t code) { return code < 0x80 || letter_for(code).width() > 0; }
bool has_letters(const std::string& text) {
  return is_ascii(text) || std::ranges::all_of(code_points(text), has_letter);
}

/// Calls `place(glyph, x)` for each letter, set as close as it is wide. Returns the line's length.
template <class Place>
int set_letters(const std::string& text, bool heavy, Place place) {
  int pen = 0;
  for (const char32_t code : code_points(text)) {
    const Bitmap& glyph = letter_for(has_letter(code) ? code : U'?');
    int first = glyph.width();
    int last = -1;
    glyph.for_each_tile([&](Tile at) {
      if (glyph[at] == '.') return;
      first = std::min<int>(first, at.x);
      last = std::max<int>(last, at.x);
    });
    // Digits are all one width, so that a running number does not shake.
    if (code >= '0' && code <= '9') std::tie(first, last) = std::pair(0, glyph.width() - 1);
    if (last >= first) place(glyph, pen - first);
    pen += last >= first ? last - first + (heavy ? 3 : 2) : 3;
  }
  return pen;
}

/// Pixel art at any size, with its slopes smoothed. `bold` thickens it by half a pixel.
Coverage smoothly_scaled(const Bitmap& art, Size size, bool bold = false) {
  constexpr int samples = 4;
  Bitmap fine = smoothly_doubled(art);
  // Smoothing also rounds square corners off, which would make an O of a D.
  const auto is_inked = [&](Tile at) { return art.contains(at) && art[at] != '.'; };
  fine.for_each_tile([&](Tile at) {
    const Tile whole{at.x / 2, at.y / 2};
    const Tile across{at.x % 2 == 0 ? 1 : -1, 0};
    const Tile down{0, at.y % 2 == 0 ? 1 : -1};
    if (is_inked(whole) && is_inked(whole + across) && is_inked(whole + down)) fine[at] = art[whole];
  });
  Grid<int> inked(size.width, size.height);
  for_each_sample({fine.width(), fine.height()}, size, samples, [&](Tile pixel, Tile source) {
    const bool beside = bold && source.x > 0 && fine[source.moved(Direction::left)] != '.';
    inked[pixel] += fine[source] != '.' || beside ? 1 : 0;
  });
  Coverage coverage(size.width, size.height);
  std::ranges::transform(inked, coverage.begin(), [](int count) {
    return static_cast<std::uint8_t>(255 * std::sqrt(1.0 * count / (samples * samples)));
  });
  return coverage;
}

}  // namespace

bool Typesetter::can_set(const std::string& text) const { return system_font_ || has_letters(text); }

bool Typesetter::needs_system_font(const std::string& text) const { return system_font_ && !has_letters(text); }

Coverage Typesetter::coverage(const std::string& text, Lettering lettering) const {
  const double unit = lettering.unit;
  if (needs_system_font(text))
    return system_font_(text, {scaled(10, unit), scaled(baseline_row, unit), lettering.height()});
  Bitmap art(set_letters(text, lettering.heavy, [](const Bitmap&, int) {}), line_rows, '.');
  set_letters(text, lettering.heavy, [&](const Bitmap& glyph, int x) {
    glyph.for_each_tile([&](Tile at) {
      if (glyph[at] != '.') art[at + Tile{x, rows_to_descenders - glyph.height()}] = 'B';
    });
  });
  return smoothly_scaled(art, {scaled(art.width(), unit), lettering.height()}, lettering.heavy);
}

int Typesetter::width_of(const std::string& text, Lettering lettering) {
  if (widths_.size() > 4 * most_kept) widths_.clear();
  const auto [entry, is_new] = widths_.try_emplace({text, lettering});
  if (is_new) {
    entry->second = needs_system_font(text)
                        ? coverage(text, lettering).width()
                        : scaled(set_letters(text, lettering.heavy, [](const Bitmap&, int) {}), lettering.unit);
  }
  return entry->second;
}

template <class Make>
std::shared_ptr<const Sprite> Typesetter::kept(Key key, Colour colour, Make make) {
  std::get<int>(key) = colour.red << 16 | colour.green << 8 | colour.blue;
  if (const auto found = sprites_.find(key); found != sprites_.end()) return found->second;
  if (sprites_.size() > most_kept)
    std::erase_if(sprites_, [](const auto& entry) { return entry.second.use_count() == 1; });
  const Coverage inked = make();
  auto sprite = std::make_shared<Sprite>();
  sprite->opaque = false;
  sprite->pixels.reset(inked.width(), inked.height());
  std::ranges::transform(inked, sprite->pixels.begin(), [colour](std::uint8_t alpha) {
    return Sprite::Rgba{colour.red, colour.green, colour.blue, alpha};
  });
  return sprites_[std::move(key)] = std::move(sprite);
}

std::shared_ptr<const Sprite> Typesetter::line(const std::string& text, Lettering lettering, Colour colour) {
  return kept({text, lettering, 0}, colour, [&] { return coverage(text, lettering); });
}

std::shared_ptr<const Sprite> Typesetter::icon(std::string_view name, int side, Colour colour) {
  static const Art icons("icons");
  // No line of text has a line end in it.
  return kept({'\n' + std::string(name), {1.0 * side}, 0}, colour, [&] {
    return icons[name].width() == 0 ? Coverage() : smoothly_scaled(icons[name], {side, side});
  });
}

}  // namespace wakka
