#pragma once

#include <array>

#include "maze/sign_grid.hpp"

namespace wakka {

/// What a sign stands for.
enum class SignRole : std::uint8_t { wall, floor, dot, energizer, player, ghost, door, house, fruit };

inline constexpr std::array<std::string_view, 9> sign_role_names{"wall",  "floor", "dot",   "energizer", "player",
                                                                 "ghost", "door",  "house", "fruit"};

constexpr std::string_view name_of(SignRole role) { return sign_role_names[static_cast<std::size_t>(role)]; }

/// What the user says of the signs: "wall=1,3-8 dot=0 floor=space,rest".
class Legend {
 public:
  Legend() = default;
  /// Throws a `UsageError` that names the faulty part.
  explicit Legend(std::string_view text);

  bool empty() const { return entries_.empty(); }
  /// A sign's own entry counts before a range, and that before `rest`.
  std::optional<SignRole> role_of(std::string_view sign) const;
  /// Of the signs that it names one by one.
  std::optional<std::string> first_missing_from(const SignGrid& grid) const;

 private:
  struct Entry {
    std::string sign;  ///< As `sign_name` spells it.
    SignRole role;
  };

  void add(std::string_view sign, SignRole role);

  std::vector<Entry> entries_;
};

/// A sign as a legend spells it.
std::string sign_name(std::string_view sign);

/// The legend that gives each of a grid's signs its role.
std::string legend_text(const SignGrid& grid, const std::vector<SignRole>& roles);

/// `--legend` and a legend, quoted for a shell.
std::string legend_flag(std::string_view legend);

}  // namespace wakka
