#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace wakka {

/// Gives any bytes to one parser, and plays what it accepts. A refusal is fine; anything else that goes wrong throws.
struct FuzzTarget {
  std::string_view name;
  void (*run)(std::string_view bytes);
};

std::span<const FuzzTarget> fuzz_targets();

/// Good inputs to start from.
std::vector<std::string> fuzz_seeds(std::string_view target);

}  // namespace wakka
