#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace wakka {

/// Names the first row and column in which two traces differ.
std::optional<std::string> first_difference(std::string_view expected, std::string_view actual);

}  // namespace wakka
