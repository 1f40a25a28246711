#include "core/language.hpp"

#include <atomic>

namespace wakka {
namespace {

std::atomic<const Language*> chosen_language = &english;

std::size_t word_at(std::string_view bytes, std::size_t at) {
  std::size_t word = 0;
  for (std::size_t byte = 4; byte-- > 0;) word = word << 8U | static_cast<unsigned char>(bytes[at + byte]);
  return word;
}

}  // namespace

/// The file has two tables of lengths and places: the messages in order, and their translations.
std::string_view Language::find(std::string_view id) const {
  constexpr std::size_t count_at = 8;
  constexpr std::size_t messages_at = 12;
  constexpr std::size_t translations_at = 16;
  if (catalogue.empty() || id.empty()) return {};
  const auto entry = [this](std::size_t table, std::size_t number) {
    const std::size_t at = word_at(catalogue, table) + 8 * number;
    return catalogue.substr(word_at(catalogue, at + 4), word_at(catalogue, at));
  };
  for (std::size_t low = 0, high = word_at(catalogue, count_at); low < high;) {
    const std::size_t middle = (low + high) / 2;
    const std::string_view forms = entry(messages_at, middle);
    const int order = forms.substr(0, forms.find('\0')).compare(id);
    if (order == 0) return entry(translations_at, middle);
    if (order < 0) low = middle + 1;
    if (order > 0) high = middle;
  }
  return {};
}

const Language& language_in_use() { return *chosen_language; }
void use_language(const Language& language) { chosen_language = &language; }

}  // namespace wakka
