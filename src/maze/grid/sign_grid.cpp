#include "maze/grid/sign_grid.hpp"

#include <algorithm>

namespace wakka {

bool SignGrid::make(std::int64_t width, std::int64_t height, Location where) {
  if (std::string fault = fault_of_size(width, height); !fault.empty()) {
    problems.push_back({Severity::error, where, std::move(fault)});
    return false;
  }
  cells.reset(static_cast<int>(width), static_cast<int>(height));
  places.reset(cells.width(), cells.height());
  return true;
}

void SignGrid::set(Tile tile, std::string_view sign, Location where) {
  const auto number = static_cast<std::size_t>(std::ranges::find(signs, sign, &Sign::text) - signs.begin());
  if (number == signs.size()) signs.push_back({std::string(sign)});
  signs[number].cells.push_back(tile);
  cells[tile] = number;
  places[tile] = where;
}

}  // namespace wakka
