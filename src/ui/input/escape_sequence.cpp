#include "ui/input/escape_sequence.hpp"

#include <array>
#include <vector>

#include "core/text.hpp"

namespace wakka {
namespace {

using Kind = EscapeSequence::Kind;
using Next = std::function<std::optional<char>()>;

/// `code` has the button in its lowest bits, 32 for a move and 64 for the wheel. The place counts from 1.
EscapeSequence mouse_report(int code, int column, int line, bool released) {
  constexpr int largest = 10'000;
  if (code < 0 || code >= 128 || column < 1 || column > largest || line < 1 || line > largest) return {};
  const int button = code % 4;
  if (code >= 64)
    return button < 2 && !released ? EscapeSequence{Kind::key, button == 0 ? "wheel-up" : "wheel-down"}
                                   : EscapeSequence{};
  if (button == 1) return {};
  Kind kind = button == 0 ? Kind::press : Kind::second_press;
  if (released || button == 3) kind = Kind::release;
  if (code >= 32) kind = button == 3 ? Kind::unknown : Kind::drag;
  return {kind, "", column - 1, line - 1};
}

/// The old form, with a byte for each number.
EscapeSequence read_x10_mouse_report(const Next& next) {
  std::array<int, 3> numbers{};
  for (int& number : numbers) number = static_cast<unsigned char>(next().value_or('\0')) - 32;
  return mouse_report(numbers[0], numbers[1], numbers[2], false);
}

EscapeSequence sgr_mouse_report(std::string_view parameters, bool released) {
  const std::vector<std::string_view> parts = split(parameters, ';');
  const auto number = [&](std::size_t at) { return parts.size() == 3 ? parse_number(parts[at]).value_or(-1) : -1; };
  return mouse_report(number(0), number(1), number(2), released);
}

/// The keys that terminals send in more than one way, of which a `TERM` entry knows just one.
EscapeSequence key_for(std::string_view sequence) {
  constexpr std::string_view keypad = "*+,-./0123456789";  // As Oj to Oy.
  if (sequence.size() == 2 && sequence[0] == 'O' && sequence[1] >= 'j' && sequence[1] <= 'y')
    return {Kind::key, concat(keypad[static_cast<std::size_t>(sequence[1] - 'j')])};
  for (const auto& [ending, name] : {std::pair{"A", "up"},
                                     {"B", "down"},
                                     {"C", "right"},
                                     {"D", "left"},
                                     {"H", "home"},
                                     {"1~", "home"},
                                     {"F", "end"},
                                     {"4~", "end"},
                                     {"M", "enter"}}) {
    if (sequence.substr(1) == ending) return {Kind::key, name};
  }
  return {};
}

/// A reply to a question, such as for a colour. It ends with a bell, or with Escape and a backslash.
void skip_string(const Next& next) {
  std::optional<char> byte = next();
  while (byte && byte != '\a' && byte != '\x1B') byte = next();
  if (byte == '\x1B') next();
}

}  // namespace

EscapeSequence read_escape_sequence(char first, const Next& next) {
  constexpr std::size_t longest_known = 32;
  if (std::string_view("]P_^X").find(first) != std::string_view::npos) skip_string(next);
  if (first != '[' && first != 'O') return {};  // Or else it is Alt and a key.

  std::string sequence(1, first);
  std::optional<char> last = next();
  for (; last && *last >= ' ' && *last < '@'; last = next()) {
    if (sequence.size() < longest_known) sequence += *last;
  }
  if (!last || sequence.size() == longest_known) return {};
  if (sequence.starts_with("[<") && (last == 'M' || last == 'm'))
    return sgr_mouse_report(sequence.substr(2), last == 'm');
  sequence += *last;
  if (sequence == "[M") return read_x10_mouse_report(next);
  if (sequence == "[200~") return {Kind::paste};
  if (sequence == "[[") next();  // The Linux console's function keys have one more letter.
  return key_for(sequence);
}

}  // namespace wakka
