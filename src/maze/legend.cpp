#include "maze/legend.hpp"

#include <algorithm>
#include <set>

#include "core/error.hpp"
#include "core/user_text.hpp"

namespace wakka {
namespace {

constexpr std::string_view every_other_sign = "rest";

/// Of numbers, as in 3-8, or of characters, as in a-z.
struct SignRange {
  std::int64_t first;
  std::int64_t last;
  bool of_numbers;

  static std::optional<std::int64_t> value_of(std::string_view sign, bool as_a_number) {
    if (as_a_number) return parse_number<std::int64_t>(sign);
    const std::u32string characters = code_points(sign);
    return characters.size() == 1 ? std::optional<std::int64_t>(characters.front()) : std::nullopt;
  }

  static std::optional<SignRange> in(std::string_view text) {
    const std::size_t dash = text.find('-', 1);
    if (dash == std::string_view::npos) return std::nullopt;
    for (const bool of_numbers : {true, false}) {
      const auto first = value_of(text.substr(0, dash), of_numbers);
      const auto last = value_of(text.substr(dash + 1), of_numbers);
      if (first && last) return SignRange{*first, *last, of_numbers};
    }
    return std::nullopt;
  }

  bool has(std::string_view sign) const {
    const auto value = value_of(sign, of_numbers);
    return value && *value >= first && *value <= last;
  }
};

}  // namespace

Legend::Legend(std::string_view text) {
  constexpr std::size_t longest = 4096;
  if (text.size() > longest) throw UsageError("the legend is longer than the limit of ", longest, " bytes");
  const std::string decoded = decode_text(text);
  for (const std::string_view part : words_of(decoded)) {
    const std::size_t equals = part.find('=');
    if (equals == std::string_view::npos)
      throw UsageError("in the legend, ", quote(part), " is not of the form ROLE=SIGNS, such as wall=1,3-8");
    const auto name = std::ranges::find(sign_role_names, lower_case(part.substr(0, equals)));
    if (name == sign_role_names.end()) {
      throw UsageError("in the legend, ", quote(part.substr(0, equals)), " is no role; the roles are ",
                       join(sign_role_names, ", "));
    }
    const std::string_view signs = part.substr(equals + 1);
    if (signs.empty())
      throw UsageError("in the legend, ", quote(part), " names no sign; for the space, write ", *name, "=space");
    for (const std::string_view sign : split(signs == "," ? "comma" : signs, ',')) {
      if (!sign.empty()) add(sign, static_cast<SignRole>(name - sign_role_names.begin()));
    }
  }
  if (empty()) throw UsageError("the legend is empty; write one such as 'wall=1 dot=0'");
}

void Legend::add(std::string_view sign, SignRole role) {
  const std::string word = lower_case(sign);
  if (const std::size_t equals = word.find('=');
      equals != std::string::npos && std::ranges::count(sign_role_names, word.substr(0, equals)) > 0)
    throw UsageError("in the legend, put a space before ", quote(sign), ", not a comma");
  Entry entry{word == every_other_sign ? word : sign_name(plain_sign(sign)), role};
  if (const auto range = SignRange::in(sign); range && range->first > range->last)
    throw UsageError("in the legend, the range ", quote(sign), " runs backwards");
  if (const auto earlier = std::ranges::find(entries_, entry.sign, &Entry::sign);
      earlier != entries_.end() && earlier->role != role)
    throw UsageError("in the legend, ", quote(sign), " is both ", name_of(earlier->role), " and ", name_of(role));
  entries_.push_back(std::move(entry));
}

std::optional<SignRole> Legend::role_of(std::string_view sign) const {
  auto found = std::ranges::find(entries_, sign_name(sign), &Entry::sign);
  if (found == entries_.end()) {
    found = std::ranges::find_if(entries_, [sign](const Entry& entry) {
      const auto range = SignRange::in(entry.sign);
      return range && range->has(sign);
    });
  }
  if (found == entries_.end()) found = std::ranges::find(entries_, every_other_sign, &Entry::sign);
  return found == entries_.end() ? std::nullopt : std::optional(found->role);
}

std::optional<std::string> Legend::first_missing_from(const SignGrid& grid) const {
  std::set<std::string> names{std::string(every_other_sign)};
  for (const SignGrid::Sign& sign : grid.signs) names.insert(sign_name(sign.text));
  for (const auto& [sign, role] : entries_) {
    if (!names.contains(sign) && !SignRange::in(sign)) return sign;
  }
  return std::nullopt;
}

std::string sign_name(std::string_view sign) {
  const std::string word = lower_case(sign);
  if (word == " " || word == "space") return "space";
  if (word == "," || word == "comma") return "comma";
  std::string name = printable(first_characters(sign, 20));
  std::ranges::replace_if(
      name, [](char each) { return each == ' ' || each == ','; }, '_');
  return name;
}

std::string legend_text(const SignGrid& grid, const std::vector<SignRole>& roles) {
  constexpr std::size_t most_named = 6;
  std::map<SignRole, std::vector<std::string>> names;
  for (std::size_t sign = 0; sign < roles.size(); ++sign)
    names[roles[sign]].push_back(sign_name(grid.signs[sign].text));
  if (auto& most = names[commonest(roles)]; most.size() > most_named) most = {std::string(every_other_sign)};
  std::vector<std::string> parts;
  for (const auto& [role, signs] : names) parts.push_back(concat(name_of(role), '=', join(signs, ",")));
  return join(parts, " ");
}

std::string legend_flag(std::string_view legend) {
  return concat("--legend '", join(split(legend, '\''), "'\\''"), '\'');
}

}  // namespace wakka
