#pragma once

// What the places of a sign's cells say about it.

#include <functional>
#include <utility>
#include <vector>

#include "maze/grid/sign_grid.hpp"

namespace wakka {

using CellTest = std::function<bool(Tile)>;

/// The largest group of cells that pass the test and join side to side.
std::vector<Tile> largest_region(const SignGrid& grid, const CellTest& belongs);

/// The first cell that is not of the margin, from each end of each row and column.
std::vector<Tile> rim_of(const SignGrid& grid, const CellTest& is_margin);

/// Whether most cells of the edge are like the next one along it, as those of a wall are.
bool has_an_even_edge(const SignGrid& grid);

/// Of the largest group of open cells inside the edge, how many lie in a way of one cell's width.
std::size_t corridor_length(const SignGrid& grid, const CellTest& is_open);

/// The sign, other than `wall`, for which that is most, and that number.
std::pair<std::size_t, std::size_t> likeliest_corridor(const SignGrid& grid, std::size_t wall);

/// How many of the four cells beside one pass the test.
int count_beside(const SignGrid& grid, Tile tile, const CellTest& test);

/// Whether a cell is part of a square of four in which the other three pass the test.
bool is_in_a_square(const SignGrid& grid, Tile tile, const CellTest& test);

/// Whether a few cells lie apart from each other and far across the grid, as energizers do.
bool is_scattered(const SignGrid& grid, const std::vector<Tile>& cells);

/// Whether they lie close together, as ghosts and their house do.
bool is_huddled(const SignGrid& grid, const std::vector<Tile>& cells);

/// Whether they are one short, straight line between two walls, as a door is.
bool bridges_a_gap(const SignGrid& grid, const std::vector<Tile>& cells, const CellTest& is_wall);

}  // namespace wakka
