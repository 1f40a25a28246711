#include "frontends/terminal/terminal_input.hpp"

#include "core/user_text.hpp"
#include "ui/input/escape_sequence.hpp"

#define NCURSES_NOMACROS
#include <curses.h>

namespace wakka {
namespace {

constexpr char escape = '\x1B';

/// The next byte, or nothing if none comes in time or curses has found a key there, which is left for later.
std::optional<char> next_byte(int patience_ms) {
  wtimeout(stdscr, patience_ms);
  const int byte = getch();
  nodelay(stdscr, true);
  if (byte >= KEY_MIN) ungetch(byte);
  return byte == ERR || byte >= KEY_MIN ? std::nullopt : std::optional(static_cast<char>(byte));
}

/// Up to the closing mark, or to a silence if that is lost.
std::string read_pasted_text() {
  constexpr std::string_view closing_mark = "\x1B[201~";
  constexpr int patience_ms = 500;
  std::string text;
  wtimeout(stdscr, patience_ms);
  for (int byte = 0; !text.ends_with(closing_mark) && (byte = getch()) != ERR;) {
    // Past the limit only the end is kept, for the mark.
    if (text.size() > text_limit.bytes() + 2 * closing_mark.size()) text.erase(text_limit.bytes(), 1);
    if (byte < KEY_MIN) text += static_cast<char>(byte);
  }
  nodelay(stdscr, true);
  return text.substr(0, text.rfind(closing_mark));
}

std::string key_name(int status, wint_t code) {
  if (status == KEY_CODE_YES) {
    for (const auto& [known, name] : {std::pair{KEY_UP, "up"},
                                      {KEY_DOWN, "down"},
                                      {KEY_LEFT, "left"},
                                      {KEY_RIGHT, "right"},
                                      {KEY_ENTER, "enter"},
                                      {KEY_BACKSPACE, "backspace"},
                                      {KEY_DC, "delete"},
                                      {KEY_HOME, "home"},
                                      {KEY_END, "end"},
                                      {KEY_PPAGE, "pageup"},
                                      {KEY_NPAGE, "pagedown"}}) {
      if (code == static_cast<wint_t>(known)) return name;
    }
    return code > KEY_F0 && code <= KEY_F(12) ? concat('f', code - KEY_F0) : "";
  }
  for (const auto& [known, name] : {std::pair{'\n', "enter"},
                                    {'\r', "enter"},
                                    {'\t', "tab"},
                                    {' ', "space"},
                                    {'\x1B', "escape"},
                                    {'\x7F', "backspace"},
                                    {'\b', "backspace"}}) {
    if (code == static_cast<wint_t>(known)) return name;
  }
  std::string name = code < ' ' ? "ctrl-" : "";
  append_utf8(name, code < ' ' ? code + '@' : code);
  return printable(lower_case(name));
}

void press(App& app, const std::string& name) {
  // A terminal does not tell where a key lies, so assume a US keyboard.
  if (!name.empty()) app.press({.name = name, .position = name.size() == 1 ? name.front() : '\0', .latches = true});
}

void obey(App& app, const EscapeSequence& sequence, const Hotspots& hotspots) {
  using Kind = EscapeSequence::Kind;
  const Target target = hotspots.at({sequence.column, sequence.line});
  const Kind kind = sequence.kind;
  if (kind == Kind::key && sequence.key.size() == 1 && app.takes_text()) {
    app.type({sequence.key});
  } else if (kind == Kind::key) {
    press(app, sequence.key);
  }
  if (kind == Kind::paste) app.paste(read_pasted_text());
  if (kind == Kind::press) app.point(Pointing::press, target);
  if (kind == Kind::second_press && target.tile) app.point(Pointing::second_press, target);
  // Some terminals say nothing between press and release, and then the end of a drag stands for all of it.
  if (kind == Kind::drag || kind == Kind::release)
    app.point(Pointing::drag, {.tile = target.tile, .permille = target.permille});
  if (kind == Kind::release) app.point(Pointing::release, {});
}

/// Curses has waited for more after the Escape, and knows no key that begins so. Returns false for the key itself.
bool read_sequence(App& app, const Hotspots& hotspots) {
  constexpr int patience_ms = 100;
  const std::optional<char> first = next_byte(0);
  const bool is_a_sequence = first && *first >= ' ' && *first <= '~';
  if (first && !is_a_sequence) ungetch(static_cast<unsigned char>(*first));
  if (is_a_sequence) obey(app, read_escape_sequence(*first, [] { return next_byte(patience_ms); }), hotspots);
  return is_a_sequence;
}

}  // namespace

void read_terminal_input(App& app, const Hotspots& hotspots) {
  wint_t code = 0;
  for (int status = get_wch(&code); status != ERR; status = get_wch(&code)) {
    if (status == OK && code == escape && read_sequence(app, hotspots)) continue;
    if (status == OK && app.takes_text() && code >= ' ' && code != '\x7F') {
      app.type({to_utf8(std::u32string(1, code))});
    } else {
      press(app, key_name(status, code));
    }
  }
}

}  // namespace wakka
