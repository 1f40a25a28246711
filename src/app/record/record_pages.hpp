#pragma once

// What the player's record shows, in the app and on the command line.

#include "play/stats/stats.hpp"
#include "ui/page/page.hpp"

namespace wakka {

/// A table's charts and totals. It must have games.
void show_scores(Page& page, const TableStats& stats);

/// Its mazes, in the order of their levels.
std::vector<const TableStats::InMaze*> mazes_of(const TableStats& stats);
/// Throws an `Error` if the game that had it is gone.
Scene picture_of(const TableStats::InMaze& maze, const PastGames& past);
/// The deaths to each ghost.
Facts ghost_facts(const TableStats& stats);
/// Those to one ghost, or to any.
void show_deaths(Page& page, Scene maze, const MazeLosses& losses, std::optional<std::size_t> ghost);

Row time_row(int level, const TableStats::Times& times);
Row pattern_row(int level, const PatternStats& pattern);
/// The turns that are missed most, on the maze and by name.
void show_pattern(Page& page, int level, const PatternStats& pattern);

}  // namespace wakka
