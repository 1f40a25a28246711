#pragma once

// The man page and shell completion, both worked out from the commands themselves so that they cannot go stale.

#include <CLI/App.hpp>
#include <span>
#include <string>

namespace wakka {

/// In roff.
std::string man_page(const CLI::App& program);

/// A line for each word that could stand in the place of the last one, and the line ":files" if a file's name could.
std::string completions(const CLI::App& program, std::span<const std::string> words);

}  // namespace wakka
