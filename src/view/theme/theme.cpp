#include "view/theme/theme.hpp"

#include <algorithm>
#include <map>

#include "core/assets.hpp"
#include "core/cache.hpp"
#include "core/error.hpp"
#include "core/inputs.hpp"
#include "core/message.hpp"

namespace wakka {
namespace {

using Words = std::vector<std::string_view>;

Colour read_colour(std::string_view word) {
  const auto colour = parse_colour(word);
  if (!colour) throw Error("a theme has '", word, "' where a colour belongs");
  return *colour;
}

Anchor read_anchor(std::string_view word) {
  const Words parts = split(word, ',');
  return {parse_number(parts.at(0)), asset_number(parts.at(1))};
}

class ThemeReader {
 public:
  explicit ThemeReader(std::string_view name) { gather(name); }

  Theme theme() const {
    Theme theme{.cell = number("cell"),
                .screen = {number("screen", 0), number("screen", 1)},
                .largest_screen = {number("largest-screen", 0), number("largest-screen", 1)},
                .margins = {number("margins", 0), number("margins", 1), number("margins", 2), number("margins", 3)},
                .trim = number("trim"),
                .paper_margins = {number("paper-margins", 0), number("paper-margins", 1)},
                .terminal_shows_labels = last("terminal-labels") == "own",
                .thin_walls = last("walls") == "thin",
                .flash_swaps = last("flash") == "swap",
                .wall_inset = number("wall-inset"),
                .snap = number("snap"),
                .blink_ms = number("blink-ms"),
                .shuffle_ms = number("shuffle-ms"),
                .chew_ms = number("chew-ms"),
                .font = &Font::named(last("font")),
                .ready_text = last("ready-text"),
                .over_text = last("over-text"),
                .shows = load_shows(last("shows"))};
    read_colours(theme);
    read_labels(theme);
    read_art(theme);
    return theme;
  }

 private:
  void gather(std::string_view name) {
    for (const std::string_view line : asset_lines(concat("themes/", name, ".theme"))) {
      const Field field = parse_field(line).value_or(Field{});
      if (field.key == "base") gather(field.value);
      values_[field.key].push_back(field.value);
    }
  }

  Words all(const std::string& key) const { return values_.contains(key) ? values_.at(key) : Words{}; }
  std::string_view last(const std::string& key) const { return values_.contains(key) ? values_.at(key).back() : ""; }
  int number(const std::string& key, std::size_t nth = 0) const { return asset_number(words_of(last(key)).at(nth)); }
  Colour colour(const std::string& key, std::size_t nth = 0) const { return read_colour(words_of(last(key)).at(nth)); }

  void read_colours(Theme& theme) const {
    for (const auto& [key, member] : {std::pair{"border", &Theme::border},
                                      {"floor", &Theme::floor},
                                      {"outline", &Theme::outline},
                                      {"wall", &Theme::wall},
                                      {"lit", &Theme::lit},
                                      {"door", &Theme::door},
                                      {"dot", &Theme::dot},
                                      {"frightened", &Theme::frightened},
                                      {"frightened-face", &Theme::frightened_face},
                                      {"flashing", &Theme::flashing},
                                      {"flashing-face", &Theme::flashing_face}}) {
      theme.*member = colour(key);
    }
    for (const auto& [key, member] : {std::pair{"later-border", &Theme::later_border},
                                      {"later-paper", &Theme::later_paper},
                                      {"label-paper", &Theme::label_paper},
                                      {"flashing-outline", &Theme::flashing_outline},
                                      {"safe-frightened", &Theme::safe_frightened}}) {
      theme.*member = parse_colour(last(key));
    }
    std::ranges::transform(ink_names, theme.inks.begin(),
                           [&](std::string_view name) { return colour(std::string(name)); });
    theme.safe_inks = theme.inks;
    for (std::size_t ghost = 0; ghost < max_ghosts; ++ghost) theme.safe_inks[ghost] = colour("safe-ghosts", ghost);
    for (std::size_t player = 0; player < seat_count; ++player)
      theme.safe_inks[static_cast<std::size_t>(player_ink(player))] = colour("safe-players", player);
    theme.safe_inks[static_cast<std::size_t>(Ink::good)] = colour("safe-good-and-bad", 0);
    theme.safe_inks[static_cast<std::size_t>(Ink::bad)] = colour("safe-good-and-bad", 1);
    for (const std::string_view line : all("paints")) {
      const Words words = words_of(line);
      for (std::size_t at = 0; at < words.size(); at += 2)
        theme.palette[words[at].front()] = read_colour(words.at(at + 1));
    }
  }

  void read_labels(Theme& theme) const {
    constexpr std::array<std::string_view, 3> align_names{"left", "centre", "right"};
    for (const std::string_view line : all("label")) {
      const Words words = words_of(line);
      if (words.empty()) {  // Drops those of the base.
        theme.labels.clear();
        continue;
      }
      theme.labels.push_back({read_anchor(words.at(0)),
                              asset_word<Align>(align_names, words.at(1)),
                              asset_word<Ink>(ink_names, words.at(2)),
                              {words.at(3).data(), line.data() + line.size()}});
    }
    if (!last("over-at").empty()) theme.over_at = read_anchor(last("over-at"));
    if (!last("lives").empty()) theme.lives = read_anchor(last("lives"));
    if (!last("fruits").empty()) theme.fruits = read_anchor(last("fruits"));
  }

  void read_art(Theme& theme) const {
    Art& art = theme.art;
    for (const std::string_view file : words_of(last("art"))) art.load(file);
    theme.sprites = {
        art.series("player"),
        art.series("dying"),
        art.series("ghost"),
        art.series("mark"),
        art.series("fruit"),
        {trimmed(art["eyes-right"]), trimmed(art["eyes-down"]), trimmed(art["eyes-left"]), trimmed(art["eyes-up"])},
        trimmed(art["scared"]),
        trimmed(art["dot"]),
        art["energizer"]};
  }

  std::map<std::string, Words> values_;
};

}  // namespace

std::string ScreenLabel::filled(const Scoreboard& board) const {
  std::string result = tr(text);
  for (const auto& [gap, value] : {std::pair<std::string_view, std::int64_t>{"{score}", board.score},
                                   {"{high}", board.best()},
                                   {"{level}", board.level},
                                   {"{lives}", board.lives}}) {
    if (const std::size_t at = result.find(gap); at != std::string::npos) result.replace(at, gap.size(), concat(value));
  }
  return result;
}

const Theme& Theme::named(std::string_view name) {
  return cached<Theme>(name, [](std::string_view file) { return ThemeReader(file).theme(); });
}

const Theme& Theme::of(const Scene& scene) {
  return scene.variant.empty() ? named(scene.theme) : named(concat(scene.theme, '-', scene.variant));
}

const Show* Theme::show_of(const Scene& scene) const {
  const auto found = shows.find(scene.show);
  return found == shows.end() ? nullptr : &found->second;
}

Size Theme::stage_of(std::string_view show) const {
  const auto found = shows.find(show);
  return found == shows.end() ? screen : found->second.stage().value_or(screen);
}

Colour Theme::border_for(const Scene& scene) const {
  const Show* show = show_of(scene);
  const Colour usual = scene.board.level > 1 ? later_border.value_or(border) : border;
  return show == nullptr ? usual : show->paper().value_or(usual);
}

Palette Theme::maze_palette(const Maze& maze, bool walls_lit) const {
  // A maze's colours are chosen for a dark screen and solid walls.
  const MazeColours own = thin_walls || label_paper ? MazeColours{} : maze.plan().colours;
  Palette colours = palette;
  colours.set_body(own.dot.value_or(dot));
  colours['D'] = colours['B'];
  colours['O'] = walls_lit ? lit : own.outline.value_or(outline);
  colours['W'] = own.wall.value_or(wall);
  colours['I'] = colours['W'] == floor ? floor : blend(colours['W'], colours['O'], 30);
  colours['P'] = door;
  return colours;
}

Colour Theme::body_colour(const Figure& figure, const Scene& scene, Accessibility accessibility) const {
  const bool pale = figure.looks_frightened();
  if (figure.role != Role::ghost && pale) return ink(Ink::plain, accessibility);
  if (figure.role == Role::fruit) return palette['r'];
  if (!pale) return ink(scene.ink_of(figure), accessibility);
  const bool warns = accessibility.reduced_flashing ? scene.fright_ending : figure.look == Look::flashing;
  const Colour edible = accessibility.colour_blind ? safe_frightened.value_or(frightened) : frightened;
  if (!warns) return edible;
  if (!flash_swaps) return flashing;
  return accessibility.reduced_flashing ? blend(edible, floor, 45) : edible;
}

Colour Theme::ink_of(const Mark& mark, Accessibility accessibility) const {
  constexpr int brightest = 80;
  const Colour usual = ink(mark.ink, accessibility);
  const bool is_too_pale =
      mark.shape == Mark::Shape::number && brightness(floor) > 160 && brightness(usual) > brightest;
  return is_too_pale ? blend(Colour{}, usual, 100 * brightest / brightness(usual)) : usual;
}

bool Theme::energizers_lit(const Scene& scene, Accessibility accessibility) const {
  const bool steady = blink_ms == 0 || accessibility.reduced_flashing || scene.banner != Banner::none || scene.still;
  return steady || to_millis(scene.time) / blink_ms % 2 == 0;
}

}  // namespace wakka
