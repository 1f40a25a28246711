#include "view/page/page.hpp"

#include "core/text.hpp"

namespace wakka {

std::string describe(const Page& page) {
  std::vector<std::string> parts{page.title, page.headline};
  if (page.field) parts.push_back(page.field->text);
  if (page.selected >= 0) {
    const Row& row = page.rows[static_cast<std::size_t>(page.selected)];
    // A setting is read with its value, and anything else with what tells it from its like.
    std::vector words{row.label, row.adjustable ? row.value : row.detail, row.adjustable ? "" : row.value};
    if (row.stars && page.kind != PageKind::calendar) words.push_back(counted(*row.stars, "star"));
    std::erase(words, "");
    parts.emplace_back(trim(join(words, " ")));
  } else if (page.scene && page.scene->standings) {
    for (const Standings::Player& player : page.scene->standings->players)
      parts.push_back(concat(player.name, player.runs ? " runs, " : ", ", player.score));
    for (const Standings::Line& line : page.scene->standings->news) parts.push_back(line.text);
  } else if (page.scene && page.scene->maze && !page.scene->still) {
    const Scoreboard& board = page.scene->board;
    parts.push_back(
        concat(page.scene->theme, ", score ", board.score, ", level ", board.level, ", lives ", board.lives));
  }
  for (const PlayerCard& card : page.cards)
    parts.emplace_back(trim(concat(card.name, ' ', card.words, ' ', card.small_words)));
  for (const auto& [label, value] : page.facts) parts.push_back(concat(label, ' ', value));
  parts.insert(parts.end(), page.prose.begin(), page.prose.end());
  parts.insert(parts.end(), page.notes.begin(), page.notes.end());
  parts.insert(parts.end(), {page.stars ? counted(*page.stars, "star") : "", page.speech, page.caption, page.prompt,
                             page.status, page.toast});
  std::erase(parts, "");
  for (std::string& part : parts) {
    part.erase(part.find_last_not_of('.') + 1);
    if (&part != &parts.back() && !part.ends_with('!') && !part.ends_with('?')) part += '.';
  }
  return join(parts, " ");
}

Colour chrome::ink(Ink which, const Page& page) {
  if (which <= Ink::ghost4 && page.scene) return blend(Theme::of(*page.scene).ink(which, page.accessibility), text, 20);
  return which == Ink::faint ? dim : Theme::named("arcade").ink(which, page.accessibility);
}

}  // namespace wakka
