#pragma once

// House rules and minds as one list of options, and the named sets of them.

#include "games/shared/contract.hpp"

namespace wakka {

/// The four house rules, and then a mind for each ghost.
std::span<const Option> house_options();
/// A game's own, and then those.
std::vector<Option> options_of(const GameInfo& game);

/// The ghosts that a set-up has in a maze with enough of them.
std::size_t most_ghosts_in(const Setup& setup);
/// Whether one of the house options makes a difference there. A third ghost's mind makes none in Chomper.
bool is_changed(const Setup& setup, const Option& house_option);
bool has_house_rules(const Setup& setup);
/// Those that are not house options at their defaults. A file that names only these opens in the most releases.
decltype(Setup::options) options_to_store(const Setup& setup);

/// docs/house-rules.md has the figures that these were tuned by.
struct Preset {
  std::string_view name;  ///< Top tens are kept under it.
  std::string_view title;
  std::string_view description;
  std::string_view assignments;  ///< With spaces between them.
  bool has_nightmare_speed = false;

  /// Sets every house option.
  Setup applied_to(Setup setup) const;
};

/// With the house options of `other`, each of them written out.
Setup with_house_rules_of(const Setup& other, Setup setup);

/// The first has no house rules.
std::span<const Preset> all_presets();
/// Null if its house rules are those of none.
const Preset* preset_of(const Setup& setup);

}  // namespace wakka
