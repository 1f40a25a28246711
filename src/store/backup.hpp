#pragma once

// A backup is a zip file of the data folder and the settings. docs/formats.md says what it holds.

#include "store/archive.hpp"
#include "store/store.hpp"

namespace wakka {

inline constexpr std::string_view settings_in_a_backup = "settings.toml";

/// Of everything, with what could not be saved yet. Throws an `Error` if a file cannot be read, or past the limits.
std::string make_backup(const Store& store);

/// Spreadsheets are zip files too, and this tells them apart whatever they are called.
bool looks_like_a_backup(std::string_view bytes);

/// A backup's files by their places in the data folder. Throws an `Error` that begins with `source` if it is damaged,
/// too large or no backup.
ArchivedFiles read_backup(std::string_view bytes, std::string_view source);

}  // namespace wakka
