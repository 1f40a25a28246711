#pragma once

#include "ui/page/page.hpp"

namespace wakka {
namespace page_words {

using Words = std::vector<std::string>;

inline Words of(const std::string& line) { return {line}; }
inline Words of(const Announcement& announcement) { return {announcement.text}; }
inline Words of(const Prose& prose) { return prose; }
inline Words of(const Stars& stars) { return {tr_n("{0} star", "{0} stars", stars.won)}; }
Words of(const auto& /*controls*/) { return {}; }

inline Words of(const Facts& facts) {
  Words words;
  for (const auto& [label, value] : facts) words.push_back(concat(label, ' ', value));
  return words;
}

}  // namespace page_words

/// A page in one line of words. Of its controls, only the one in hand is read out.
inline std::string describe(const Page& page) {
  page_words::Words parts{page[block::title].text, page[block::headline]};
  std::ranges::copy(words_in_hand(page), std::back_inserter(parts));
  for (const PlayerCard& card : page[block::players])
    parts.emplace_back(trim(concat(card.name, ' ', card.words, ' ', card.small_words)));
  for (const auto& [id, content] : std::ranges::subrange(page.blocks.upper_bound(block::players), page.blocks.end()))
    std::ranges::copy(std::visit([](const auto& some) { return page_words::of(some); }, content),
                      std::back_inserter(parts));
  std::erase(parts, "");
  for (std::string& part : parts) {
    part.erase(part.find_last_not_of('.') + 1);
    if (&part != &parts.back() && !part.ends_with('!') && !part.ends_with('?')) part += '.';
  }
  return join(parts, " ");
}

}  // namespace wakka
