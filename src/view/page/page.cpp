#include "view/page/page.hpp"

#include "core/text.hpp"

namespace wakka {

std::vector<PanelLine> fit_panel(const std::vector<PanelLine>& panel, int width, int room) {
  std::vector<PanelLine> lines;
  for (std::size_t left_out = 0; left_out <= panel.size() && (left_out == 0 || std::ssize(lines) > room); ++left_out) {
    lines.clear();
    std::size_t prose_seen = 0;
    for (const PanelLine& line : panel) {
      if (!line.wraps) lines.push_back(line);
      if (!line.wraps || prose_seen++ < left_out) continue;
      for (const std::string& text : wrap_words(line.readout.label, width - 1))
        lines.push_back({{.label = ' ' + text, .ink = line.readout.ink}});
    }
  }
  return lines;
}

std::string describe(const Page& page) {
  std::vector<std::string> parts{page.title};
  if (page.selected >= 0) {
    const Row& row = page.rows[static_cast<std::size_t>(page.selected)];
    parts.emplace_back(trim(concat(row.label, ' ', row.value)));
  } else if (page.scene && page.scene->maze && !page.scene->still) {
    const Scoreboard& board = page.scene->board;
    parts.push_back(
        concat(page.scene->theme, ", score ", board.score, ", level ", board.level, ", lives ", board.lives));
  } else if (page.scene && !page.scene->still) {
    parts.emplace_back(page.scene->theme);
  }
  parts.insert(parts.end(), {page.status, page.toast});
  std::erase(parts, "");
  return join(parts, ". ");
}

}  // namespace wakka
