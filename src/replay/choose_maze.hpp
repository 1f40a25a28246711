#pragma once

#include <string>

#include "games/setup.hpp"

namespace wakka {

/// Gives a set-up the maze that the user named: "random", a built-in one or a file. Returns any warnings about it.
std::string choose_maze(Setup& setup, const std::string& name_or_path);

}  // namespace wakka
