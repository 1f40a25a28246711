#include "ui/page/page.hpp"

#include "core/message.hpp"

namespace wakka {

std::vector<std::string> words_in_hand(const Page& page) {
  if (page.has(block::field)) return {page[block::field].text};
  const auto selected = static_cast<std::size_t>(page.selected());
  if (page.has(block::calendar)) return {page[block::calendar].days[selected].words};
  if (page.selected() >= 0) {
    const Row& row = page[block::rows].all[selected];
    // A setting is read with its value, and anything else with what tells it from its like.
    std::vector<std::string> words{row.label, row.adjustable ? row.value : row.detail, row.adjustable ? "" : row.value};
    if (row.stars) words.push_back(tr_n("{0} star", "{0} stars", *row.stars));
    std::erase(words, "");
    return {std::string(trim(join(words, " ")))};
  }
  const Scene& scene = page[block::board].scene;
  std::vector<std::string> words;
  if (scene.standings) {
    for (const Standings::Player& player : scene.standings->players)
      words.push_back(player.runs ? tr("{0} runs, {1}", player.name, player.score)
                                  : listed({player.name, concat(player.score)}));
    for (const Standings::Line& line : scene.standings->news) words.push_back(line.text);
  } else if (scene.maze && !scene.still) {
    const Scoreboard& board = scene.board;
    words.push_back(listed(
        {page[block::board].name, tr("score {0}, level {1}, lives {2}", board.score, board.level, board.lives)}));
  }
  return words;
}

void Page::drop_empty_blocks() {
  const auto is_empty = [](const auto& content) {
    if constexpr (std::ranges::range<decltype(content)>) return content.empty();
    return false;
  };
  std::erase_if(blocks, [&](const auto& entry) { return std::visit(is_empty, entry.second); });
}

std::string describe_choice(const Page& page) { return listed(words_in_hand(page)); }

Colour chrome::ink(Ink which, const Page& page) {
  if (which <= Ink::ghost4 && page.has(block::board))
    return blend(Theme::of(*page.scene()).ink(which, page.accessibility), text, 20);
  return which == Ink::faint ? dim : Theme::named("arcade").ink(which, page.accessibility);
}

}  // namespace wakka
