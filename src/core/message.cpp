#include "core/message.hpp"

#include <cstdlib>

#include "core/language.hpp"

namespace wakka {
namespace {

/// Every vowel gets an accent and a twin, which makes English a third longer.
std::string made_up(std::string_view message) {
  constexpr std::string_view vowels = "aeiouAEIOU";
  constexpr std::string_view accented = "áéíóúÁÉÍÓÚ";
  std::string strange;
  bool in_a_gap = false;
  for (const char letter : message) {
    in_a_gap = letter == '{' || (in_a_gap && letter != '}');
    const std::size_t vowel = in_a_gap ? std::string_view::npos : vowels.find(letter);
    const std::string_view twin = vowel == std::string_view::npos ? "" : accented.substr(2 * vowel, 2);
    strange += twin.empty() ? concat(letter) : concat(twin, twin);
  }
  return strange;
}

std::string filled_in(std::string_view original, std::string_view translation, detail::Arguments arguments) {
  std::string own(translation.empty() ? original : translation);
  if (language_in_use().is_made_up && !translation.empty()) own = made_up(original);
  std::string text;
  for (std::size_t at = 0; at < own.size(); ++at) {
    const bool is_a_gap = own[at] == '{' && at + 2 < own.size() && own[at + 2] == '}';
    const std::size_t number = is_a_gap ? static_cast<std::size_t>(own[at + 1] - '0') : arguments.size();
    if (number < arguments.size()) {
      text += std::data(arguments)[number];
      at += 2;
    } else {
      text += own[at];
    }
  }
  return text;
}

template <class Join>
std::string joined_by(const std::vector<std::string>& parts, Join join_two) {
  std::string text;
  for (const std::string& part : parts) {
    if (!part.empty()) text = text.empty() ? part : join_two(text, part);
  }
  return text;
}

}  // namespace

std::string detail::translate(std::string_view context, std::string_view message, Arguments arguments) {
  const Language& language = language_in_use();
  return filled_in(message, context.empty() ? language.find(message) : language.find(concat(context, '\4', message)),
                   arguments);
}

std::string detail::translate(std::string_view one, std::string_view many, std::int64_t count, Arguments arguments) {
  const Language& language = language_in_use();
  const std::vector<std::string_view> forms = split(language.find(one), '\0');
  const std::uint64_t form =
      language.plural_form == nullptr ? 0 : language.plural_form(static_cast<std::uint64_t>(std::abs(count)));
  return filled_in(count == 1 ? one : many, form < forms.size() ? forms[static_cast<std::size_t>(form)] : "",
                   arguments);
}

std::string grouped(std::int64_t number) {
  std::string text = std::to_string(number);
  for (auto at = std::ssize(text) - 3; at > (number < 0 ? 1 : 0); at -= 3)
    text.insert(static_cast<std::size_t>(at), tr_as("between thousands", ","));
  return text;
}

std::string counted(std::int64_t count, std::string_view noun) {
  return concat(grouped(count), ' ', noun, count == 1 ? "" : "s");
}

std::string seconds_text(Micros time) {
  const std::int64_t tenths = (time.count() + 50'000) / 100'000;
  return tr_as("seconds and tenths", "{0}.{1} s", tenths / 10, tenths % 10);
}

std::string listed(const std::vector<std::string>& parts) {
  return joined_by(parts, [](const auto& one, const auto& next) { return tr_as("list", "{0}, {1}", one, next); });
}

std::string sentences(const std::vector<std::string>& parts) {
  return joined_by(parts,
                   [](const auto& one, const auto& next) { return tr_as("two sentences", "{0} {1}", one, next); });
}

std::string as_sentence(std::string_view words) { return tr_as("sentence", "{0}.", capitalised(words)); }

}  // namespace wakka
