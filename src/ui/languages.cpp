#include "ui/languages.hpp"

#include "core/message.hpp"
#include "core/user_text.hpp"

namespace wakka {
namespace {

std::string normal_tag(std::string_view tag) {
  return lower_case(join(split(trim(tag).substr(0, trim(tag).find_first_of(".@")), '_'), "-"));
}

}  // namespace

std::vector<const Language*> all_languages() {
  std::vector<const Language*> all{&english};
  for (const Language& language : translations()) all.push_back(&language);
  return all;
}

std::string own_name_of(const Language& language) {
  // TRANSLATORS: Give the name of your own language here, in that language.
  constexpr std::string_view name = msgid("English");
  if (language.is_made_up) return tr(name);
  if (language.find(name).empty()) return std::string(&language == &english ? name : language.tag);
  return std::string(language.find(name));
}

const Language* language_for(std::string_view tag) {
  static const Language made_up{"en-XA", translations().front().catalogue, nullptr, true};
  const std::string wanted = normal_tag(tag);
  if (wanted == normal_tag(made_up.tag)) return &made_up;
  const Language* nearest = nullptr;
  for (const Language* language : all_languages()) {
    const std::string own = normal_tag(language->tag);
    if (own == wanted) return language;
    if (nearest == nullptr && split(own, '-').front() == split(wanted, '-').front()) nearest = language;
  }
  return nearest;
}

std::string no_such_language(std::string_view tag) {
  std::vector<std::string> tags;
  for (const Language* language : all_languages()) tags.emplace_back(language->tag);
  return tr("there is no language {0}; the languages are {1}", quote(tag), listed(tags));
}

}  // namespace wakka
