#pragma once

#include <map>
#include <string>

#include "core/path.hpp"

namespace wakka {

struct SiteFile {
  std::string_view type;
  std::string bytes;
  std::string tag;  ///< For `ETag`.
};

/// The page's files by their paths, such as "/icon-192.png". They are read once, so no request ever names a file on
/// disk.
using Site = std::map<std::string, SiteFile, std::less<>>;

/// The page there is told that its server is where it came from. Throws an `Error` if a file is missing.
Site read_site(const Path& folder);

/// Where a package or a build has put the page for this program. Empty if nowhere.
Path usual_site_folder();

}  // namespace wakka
