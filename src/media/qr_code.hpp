#pragma once

#include <string>
#include <vector>

namespace wakka {

/// Its rows, with `#` for a dark square and a space for a light one. The light margin is a part of it.
std::vector<std::string> qr_code_of(const std::string& text);

}  // namespace wakka
