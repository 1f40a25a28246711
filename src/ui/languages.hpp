#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/assets.hpp"
#include "core/language.hpp"

namespace wakka {

// The build makes these two of the files in `po/`.
std::span<const Asset> catalogues();
std::span<const Language> translations();

/// English first.
std::vector<const Language*> all_languages();
/// What its speakers call it.
std::string own_name_of(const Language& language);
/// The nearest to a tag such as "es", "zh-Hans-CN" or "es_MX.UTF-8", or null. "en-XA" is the made-up one.
const Language* language_for(std::string_view tag);
/// What to say of a tag for which that gives null.
std::string no_such_language(std::string_view tag);

}  // namespace wakka
