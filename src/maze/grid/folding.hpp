#pragma once

#include <vector>

#include "maze/grid/sign_rows.hpp"

namespace wakka {

/// The rows of a flat list whose lines are not its rows, as when a formatter has wrapped it. None if it is not such a
/// list.
std::vector<SignRow> folded(const SignRow& list);

}  // namespace wakka
