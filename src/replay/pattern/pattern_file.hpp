#pragma once

#include <optional>

#include "games/shared/setup.hpp"
#include "platform/files.hpp"
#include "replay/pattern/pattern.hpp"

namespace wakka {

struct PatternFile {
  Pattern moves;
  std::optional<Setup> setup;   ///< The game that it is for, if it says.
  bool lacks_its_maze = false;  ///< It says only that it was made on some other maze, as release 1's files do.
};

/// `source` names the file in errors.
PatternFile parse_pattern_file(std::string_view bytes, std::string_view source);
PatternFile read_pattern_file(const Path& path);

// The same for those who want only the moves.
Pattern parse_pattern(std::string_view bytes, std::string_view source);
Pattern read_pattern(const Path& path);

/// Whether it begins as a pattern, though it may go wrong further on.
bool looks_like_a_pattern(std::string_view bytes);

inline constexpr std::string_view pattern_file_comment =
    "A pattern for Wakka. To watch it: wakka play --pattern THIS-FILE";

/// `comment` goes at the top.
std::string to_text(const Pattern& pattern, std::string_view comment, const std::optional<Setup>& setup = {});

}  // namespace wakka
