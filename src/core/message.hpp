#pragma once

// All that a player reads goes through here. A message is whole, with {0}, {1} and so on for its arguments, so that a
// translation can put them in any order. scripts/messages collects the messages for translators.

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "core/text.hpp"
#include "core/time.hpp"

namespace wakka {
namespace detail {
using Arguments = std::initializer_list<std::string>;
std::string translate(std::string_view context, std::string_view message, Arguments arguments);
std::string translate(std::string_view one, std::string_view many, std::int64_t count, Arguments arguments);
}  // namespace detail

/// 1234567 as "1,234,567".
std::string grouped(std::int64_t number);
/// "1 dot", "2 dots", for reports that are always in English.
std::string counted(std::int64_t count, std::string_view noun);
/// To a tenth of a second: "5.3 s".
std::string seconds_text(Micros time);

/// A message in the language in use.
template <class... Arguments>
std::string tr(std::string_view message, const Arguments&... arguments) {
  return detail::translate("", message, {concat(arguments)...});
}

/// The same where one English message has several meanings. `context` tells the translator which.
template <class... Arguments>
std::string tr_as(std::string_view context, std::string_view message, const Arguments&... arguments) {
  return detail::translate(context, message, {concat(arguments)...});
}

/// The same in the plural form for `count`, which is {0}.
template <std::integral Count, class... Arguments>
std::string tr_n(std::string_view one, std::string_view many, Count count, const Arguments&... arguments) {
  const auto whole = static_cast<std::int64_t>(count);
  return detail::translate(one, many, whole, {grouped(whole), concat(arguments)...});
}

/// Marks a message in a table, which is given to `tr` when it is shown.
constexpr std::string_view msgid(std::string_view message) { return message; }
constexpr std::string_view msgid_as(std::string_view /*context*/, std::string_view message) { return message; }

// These leave out the parts that are empty.
/// "a, b, c".
std::string listed(const std::vector<std::string>& parts);
/// One after the other.
std::string sentences(const std::vector<std::string>& parts);
/// With a capital and a full stop.
std::string as_sentence(std::string_view words);

}  // namespace wakka
