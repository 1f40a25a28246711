#pragma once

#include "store/archive.hpp"
#include "store/folders.hpp"

namespace wakka {

/// Merges a backup's files in. Nothing that is here is deleted or lowered, and a second time adds nothing. Returns what
/// was added, as a sentence. Throws an `Error` if a file cannot be written; it can then be run again.
std::string restore(const Folders& folders, const ArchivedFiles& backup);

}  // namespace wakka
