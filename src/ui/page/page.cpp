#include "ui/page/page.hpp"

#include "core/message.hpp"

namespace wakka {

namespace {

using Words = std::vector<std::string>;

Words words_for(const std::string& line) { return {line}; }
Words words_for(const Announcement& announcement) { return {announcement.text}; }
Words words_for(const Prose& prose) { return prose; }
Words words_for(const Stars& stars) { return {tr_n("{0} star", "{0} stars", stars.won)}; }

Words words_for(const Facts& facts) {
  Words words;
  for (const auto& [label, value] : facts) words.push_back(concat(label, ' ', value));
  return words;
}

/// What there is to work with is not read out, but for what is in hand.
Words words_for(const auto& /*controls*/) { return {}; }

/// The field, row, day or game that the player is busy with.
Words words_in_hand(const Page& page) {
  if (page.has(block::field)) return {page[block::field].text};
  const auto selected = static_cast<std::size_t>(page.selected());
  if (page.has(block::calendar)) return {page[block::calendar].days[selected].words};
  if (page.selected() >= 0) {
    const Row& row = page[block::rows].all[selected];
    // A setting is read with its value, and anything else with what tells it from its like.
    Words words{row.label, row.adjustable ? row.value : row.detail, row.adjustable ? "" : row.value};
    if (row.stars) words.push_back(words_for(Stars{*row.stars}).front());
    std::erase(words, "");
    return {std::string(trim(join(words, " ")))};
  }
  const Scene& scene = page[block::board].scene;
  Words words;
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

}  // namespace

void Page::drop_empty_blocks() {
  const auto is_empty = [](const auto& content) {
    if constexpr (std::ranges::range<decltype(content)>) return content.empty();
    return false;
  };
  std::erase_if(blocks, [&](const auto& entry) { return std::visit(is_empty, entry.second); });
}

std::string describe_choice(const Page& page) { return listed(words_in_hand(page)); }

std::string describe(const Page& page) {
  Words parts{page[block::title].text, page[block::headline]};
  std::ranges::copy(words_in_hand(page), std::back_inserter(parts));
  for (const PlayerCard& card : page[block::players])
    parts.emplace_back(trim(concat(card.name, ' ', card.words, ' ', card.small_words)));
  for (const auto& [id, content] : std::ranges::subrange(page.blocks.upper_bound(block::players), page.blocks.end()))
    std::ranges::copy(std::visit([](const auto& some) { return words_for(some); }, content), std::back_inserter(parts));
  std::erase(parts, "");
  for (std::string& part : parts) {
    part.erase(part.find_last_not_of('.') + 1);
    if (&part != &parts.back() && !part.ends_with('!') && !part.ends_with('?')) part += '.';
  }
  return join(parts, " ");
}

Colour chrome::ink(Ink which, const Page& page) {
  if (which <= Ink::ghost4 && page.has(block::board))
    return blend(Theme::of(*page.scene()).ink(which, page.accessibility), text, 20);
  return which == Ink::faint ? dim : Theme::named("arcade").ink(which, page.accessibility);
}

}  // namespace wakka
