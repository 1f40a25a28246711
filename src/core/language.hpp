#pragma once

#include <cstdint>
#include <string_view>

namespace wakka {

/// The words of one language. The default is English, which is what the source is written in.
struct Language {
  std::string_view tag = "en";
  std::string_view catalogue;  ///< A .mo file, as gettext's `msgfmt` makes it of a .po file.
  /// Which of a message's plural forms goes with a count.
  std::uint64_t (*plural_form)(std::uint64_t count) = nullptr;
  /// Then each message of the catalogue is its English, made longer and strange. That shows what would be cut off,
  /// and what is no message yet.
  bool is_made_up = false;

  /// The translation of a message, with a zero byte between its plural forms. Empty if there is none.
  std::string_view find(std::string_view id) const;
};

inline constexpr Language english;

/// That in which `tr` speaks. Only the app changes it, so the command line and Python always have English.
const Language& language_in_use();
/// It must outlive its use.
void use_language(const Language& language);

}  // namespace wakka
