#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "core/error.hpp"
#include "core/user_text.hpp"

namespace wakka {

/// Where `name` is among `names`, in either letter case. Throws a `UsageError` that lists all of that `kind`.
inline std::size_t place_of_name(const std::vector<std::string_view>& names, std::string_view name,
                                 std::string_view kind) {
  const auto found = std::ranges::find(names, lower_case(name));
  if (found == names.end())
    throw UsageError("there is no ", kind, ' ', quote(name), "; the ", kind, "s are ", join(names, ", "));
  return static_cast<std::size_t>(found - names.begin());
}

template <class Info>
const Info& named(std::span<const Info> all, std::string_view name, std::string_view kind) {
  std::vector<std::string_view> names;
  for (const Info& each : all) names.push_back(each.name);
  return all[place_of_name(names, name, kind)];
}

}  // namespace wakka
