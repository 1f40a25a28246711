#include "maze/sign_grid.hpp"

#include <numeric>

namespace wakka {

void SignGrid::set(Tile tile, const std::string& sign, Location where) {
  const std::size_t number = numbers.emplace(sign, signs.size()).first->second;
  if (number == signs.size()) signs.push_back({sign});
  signs[number].cells.push_back(tile);
  cells[tile] = number;
  places[tile] = where;
}

std::size_t SignGrid::count(std::string_view sign) const {
  const auto found = numbers.find(sign);
  return found == numbers.end() ? 0 : signs[found->second].cells.size();
}

std::vector<std::size_t> SignGrid::commonest_first() const {
  std::vector<std::size_t> order(signs.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(), [this](std::size_t sign) { return signs[sign].cells.size(); });
  return order;
}

std::string plain_sign(std::string_view sign) {
  if (const auto number = sign.starts_with("0x") ? parse_number<std::int64_t>(sign.substr(2), 16) : std::nullopt)
    return concat(*number);
  const std::size_t power = std::min(lower_case(sign).find("e+"), sign.size());
  const std::size_t point = std::min(sign.find('.'), power);
  const std::size_t places =
      power < sign.size() ? parse_number<std::uint8_t>(sign.substr(power + 2)).value_or(UINT8_MAX) : 0;
  std::string fraction(point < power ? sign.substr(point + 1, power - point - 1) : "");
  fraction.resize(std::max(fraction.size(), places), '0');
  const auto number = parse_number<std::int64_t>(concat(sign.substr(0, point), fraction.substr(0, places)));
  return number && fraction.find_first_not_of('0', places) == std::string::npos ? concat(*number) : std::string(sign);
}

}  // namespace wakka
