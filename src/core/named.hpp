#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "core/error.hpp"
#include "core/user_text.hpp"

namespace wakka {

/// The one with that `name`, in either letter case. Throws a `UsageError` that lists all of that `kind`.
template <class Info>
const Info& named(std::span<const Info> all, std::string_view name, std::string_view kind) {
  if (const auto found = std::ranges::find(all, lower_case(name), &Info::name); found != all.end()) return *found;
  std::vector<std::string_view> names;
  for (const Info& each : all) names.push_back(each.name);
  throw UsageError("there is no ", kind, ' ', quote(name), "; the ", kind, "s are ", join(names, ", "));
}

}  // namespace wakka
