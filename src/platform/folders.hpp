#pragma once

#include <vector>

#include "platform/files.hpp"

namespace wakka {

/// Where this user's programs keep their settings, and their other files.
Path user_config_folder();
Path user_data_folder();
/// Where they expect a file that they asked for.
Path user_downloads_folder();

/// A folder of our own in the temporary space. Empty if someone else has taken its name.
Path private_temporary_folder();

/// What a folder holds, by name and without what is hidden. Nothing if there is no such folder.
std::vector<Path> files_in(const Path& folder);
std::vector<Path> folders_in(const Path& folder);

/// Makes a folder and those above it. A failure shows when something is written there.
void make_folder(const Path& folder);

/// `write_file`, making the folder first.
void save_file(const Path& path, std::string_view bytes);

}  // namespace wakka
