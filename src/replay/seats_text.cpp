#include "replay/seats_text.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/message.hpp"
#include "core/user_text.hpp"
#include "replay/setup_text.hpp"

namespace wakka {
namespace {

struct VersusKey {
  std::string_view key;
  int Versus::*value;
  int counts_from = 0;
};

constexpr std::array<VersusKey, 4> versus_keys{{{"versus-players", &Versus::players},
                                                {"versus-bots", &Versus::bots},
                                                {"versus-target", &Versus::target},
                                                {"versus-first-runner", &Versus::first_runner, 1}}};

std::bitset<max_ghosts> seated_ghosts_in(const Field& field) {
  std::string list(field.value);
  std::ranges::replace_if(
      list, [](char character) { return character == ',' || character == ';'; }, ' ');
  std::bitset<max_ghosts> seated;
  for (const std::string_view word : words_of(list)) {
    const std::size_t seat = parse_number<std::size_t>(word).value_or(0);
    if (seat < 1 || seat > max_ghosts)
      throw Error(tr("{0} must be numbers from 1 to {1}, not {2}", field.key, max_ghosts, quote(word)));
    seated.set(seat - 1);
  }
  return seated;
}

}  // namespace

std::vector<std::string> seat_lines(const Setup& setup) {
  std::vector<std::string> lines;
  if (setup.take_turns) lines.emplace_back("take-turns: true");
  if (setup.versus) {
    for (const auto& [key, value, counts_from] : versus_keys)
      lines.push_back(concat(key, ": ", *setup.versus.*value + counts_from));
  } else if (setup.seated_ghosts.any()) {
    lines.emplace_back("seated-ghosts:");
    for (std::size_t ghost = 0; ghost < max_ghosts; ++ghost) {
      if (setup.seated_ghosts[ghost]) lines.back() += concat(' ', ghost + 1);
    }
  }
  return lines;
}

bool read_seat_field(Setup& setup, const Field& field) {
  const auto versus_key = std::ranges::find(versus_keys, std::string_view(field.key), &VersusKey::key);
  if (versus_key != versus_keys.end()) {
    Versus versus = setup.versus.value_or(Versus{});
    versus.*versus_key->value = std::max(whole_number<int>(field), -1) - versus_key->counts_from;
    setup.versus = versus;
  } else if (field.key == "take-turns") {
    setup.take_turns = Option{.key = field.key, .high = 1, .names = false_and_true}.parse(field.value) != 0;
  } else if (field.key == "seated-ghosts") {
    setup.seated_ghosts = seated_ghosts_in(field);
  } else {
    return false;
  }
  return true;
}

}  // namespace wakka
