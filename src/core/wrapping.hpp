#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace wakka {

/// Breaks `text` into lines for which `fits` holds: between words, and in Chinese between characters. A word that no
/// line could hold, such as a path, is broken anywhere.
std::vector<std::string> wrap_text(std::string_view text, const std::function<bool(const std::string&)>& fits);

}  // namespace wakka
