#pragma once

#include "maze/files/sources.hpp"

namespace wakka {

struct CheckRequest {
  bool plays = false;  ///< Proves the maze with the whole solver, and rates it.
  bool json = false;
  int threads = 1;
};

/// Prints what `maze check` says of one maze.
void report_on(SourcedMaze& maze, const CheckRequest& request);

}  // namespace wakka
