#include "app/storage/link.hpp"

#include <algorithm>

#include "core/encoding.hpp"
#include "core/error.hpp"
#include "maze/built_in.hpp"
#include "replay/setup_text.hpp"

namespace wakka {
namespace {

std::string percent_encoded(std::string_view text) {
  std::string encoded;
  for (const char character : text) {
    const bool plain = std::isalnum(static_cast<unsigned char>(character)) != 0 || character == '.' ||
                       character == '-' || character == '_';
    encoded += plain ? concat(character) : concat('%', hexadecimal(static_cast<unsigned char>(character), 2));
  }
  return encoded;
}

std::string percent_decoded(std::string_view text) {
  std::string decoded;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const auto code =
        text[at] == '%' && at + 2 < text.size() ? parse_number<std::uint8_t>(text.substr(at + 1, 2), 16) : std::nullopt;
    decoded += code ? static_cast<char>(*code) : text[at];
    if (code) at += 2;
  }
  return decoded;
}

}  // namespace

std::string link_to(const Setup& setup) {
  Setup brief = setup;
  if (uses_own_mazes(setup)) brief.mazes.clear();
  brief.endless_lives = false;
  const std::string text = setup_to_text(brief);
  std::vector<std::string> pairs;
  for (const Line& line : lines_of(text)) {
    const Field field = parse_field(line.text).value_or(Field{});
    pairs.push_back(concat(field.key, '=', percent_encoded(field.value)));
  }
  return join(pairs, "&");
}

Launch read_link(std::string_view fragment) {
  Launch launch;
  try {
    if (fragment.size() > text_limit.bytes()) throw Error("it is longer than ", text_limit.text());
    for (const std::string_view pair : split(fragment, '&')) {
      if (pair.empty()) continue;
      const std::size_t equals = std::min(pair.find('='), pair.size());
      const std::string value = percent_decoded(pair.substr(std::min(equals + 1, pair.size())));
      const Field field{lower_case(pair.substr(0, equals)), trim(value)};
      launch.seed_given = launch.seed_given || field.key == "seed";
      if (const MazePtr maze = built_in_maze(lower_case(value)); maze && field.key == "maze") {
        launch.setup.mazes = {maze};
      } else if (!read_setup_field(launch.setup, field)) {
        throw Error(quote(field.key), " is not one of game, seed, maze, level, lives and set");
      }
    }
    launch.setup = Game(launch.setup).setup();
    launch.shared = launch.seed_given;
  } catch (const Error& error) {
    throw Error("This link cannot be opened: ", error.what());
  }
  return launch;
}

}  // namespace wakka
