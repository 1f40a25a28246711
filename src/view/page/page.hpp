#pragma once

// What a screen of the app shows, in terms that pixels and character cells can both draw.

#include <optional>
#include <string>
#include <vector>

#include "view/camera.hpp"
#include "view/theme/theme.hpp"

namespace wakka {

struct Row {
  std::string label;
  std::string value;
  bool adjustable = false;      ///< Left and right change the value.
  std::string_view icon_theme;  ///< Shows that theme's player beside the label.
};

/// A key and what it does. Clicking or tapping a hint presses its key.
struct Hint {
  std::string key;
  std::string label;
};

struct PanelLine {
  Readout readout;
  std::string key;     ///< What a click on the line presses.
  bool wraps = false;  ///< The label is prose.
};

struct Page {
  std::optional<Scene> scene;
  std::vector<PanelLine> panel;  ///< Beside the scene.

  // A menu, over the scene if there is one.
  bool logo = false;
  std::string title;
  std::vector<Row> rows;
  int selected = -1;
  std::vector<std::string> notes;

  std::string status;
  std::optional<int> progress_permille;
  std::vector<Hint> hints;
  std::string toast;
  bool takes_drags = false;  ///< A finger draws here, and does not swipe.
  bool for_touch = false;    ///< It is worked with fingers, which need larger things to press.
  Accessibility accessibility;
  Micros time{};

  bool has_menu() const { return logo || !title.empty(); }
};

/// A page in one line of words, for a screen reader.
std::string describe(const Page& page);

/// What lies under the pointer.
struct Target {
  std::string key;
  std::optional<int> row;
  int side = 0;  ///< On a row, -1 over the arrow that lowers its value.
  std::optional<Tile> tile;
  std::optional<int> permille;
};

/// Where a painter put the things that can be clicked.
struct Hotspots {
  std::vector<std::pair<Rect, Target>> areas;
  Rect progress;
  Camera camera;

  Target at(Pixel pixel) const {
    for (const auto& [area, target] : areas) {
      if (area.contains(pixel)) return target;
    }
    if (progress.contains(pixel)) return {.permille = (pixel.x - progress.x) * 1000 / std::max(progress.width - 1, 1)};
    if (camera.field.contains(pixel)) return {.tile = camera.tile_at(pixel)};
    return {};
  }
};

/// The colours of menus, whatever the game.
namespace chrome {
inline constexpr Colour paper = rgb(0x070919);
inline constexpr Colour raised = rgb(0x1a2150);
inline constexpr Colour edge = rgb(0x3d6bff);
inline constexpr Colour text = rgb(0xe8eaff);
inline constexpr Colour dim = rgb(0x929ac4);
inline constexpr Colour accent = rgb(0xffdd21);

/// Panels are dark even where a game's own screen is light, so they take only the ghosts' inks from its theme.
inline Colour ink(Ink which, const Page& page) {
  if (which <= Ink::ghost4 && page.scene)
    return blend(Theme::named(page.scene->theme).ink(which, page.accessibility), text, 20);
  return which == Ink::faint ? dim : Theme::named("arcade").ink(which, page.accessibility);
}
}  // namespace chrome

/// A panel's lines with its prose broken to `width`. Prose is left out, from the top down, until they fit in `room`.
std::vector<PanelLine> fit_panel(const std::vector<PanelLine>& panel, int width, int room);

/// The first of `count` rows to show, so that `selected` is among the `room` that fit.
inline int first_row_shown(int count, int selected, int room) {
  return std::max(0, std::min(selected - room / 2, count - room));
}

/// A key's name as a hint shows it.
inline std::string key_label(std::string key) {
  if (key == "escape") return "Esc";
  if (key.starts_with('@') && key.size() > 1) key.erase(0, 1);
  if (!key.empty() && key[0] >= 'a' && key[0] <= 'z') key[0] = static_cast<char>(key[0] - 'a' + 'A');
  return key;
}

}  // namespace wakka
