#pragma once

#include <array>

#include "maze/plan.hpp"

namespace wakka {

inline constexpr int native_maze_version = 1;

struct CellCharacter {
  char character;
  Cell cell;
};

/// What the characters of a `.maze` grid stand for. Where two give the same cell, the first is written.
inline constexpr std::array<CellCharacter, 11> cell_characters{{
    {'#', {.ground = Ground::wall}},
    {' ', {.ground = Ground::floor}},
    {'_', {.ground = Ground::floor}},
    {'.', {.ground = Ground::floor, .food = Food::dot}},
    {'o', {.ground = Ground::floor, .food = Food::energizer}},
    {'=', {.ground = Ground::door}},
    {'h', {.ground = Ground::house}},
    {'t', {.ground = Ground::floor, .slow = true}},
    {'~', {.ground = Ground::floor, .food = Food::dot, .slow = true}},
    {'n', {.ground = Ground::floor, .no_up = true}},
    {'^', {.ground = Ground::floor, .food = Food::dot, .no_up = true}},
}};

}  // namespace wakka
