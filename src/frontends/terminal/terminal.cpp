#include "frontends/terminal/terminal.hpp"

#include <langinfo.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <clocale>
#include <cstdlib>
#include <cwchar>

#include "core/error.hpp"
#include "core/user_text.hpp"

#define NCURSES_NOMACROS
#include <curses.h>

#include "platform/signals.hpp"
#include "platform/system.hpp"

namespace wakka {
namespace {

/// Pasted text then comes between two marks, so that its letters are not taken for keys. Mouse reports are read
/// without curses, whose versions hand them out in different orders.
void ask_for_reports(bool on) {
  const char* has_a_mouse = tigetstr("kmous");
  for (const int mode : {2004, 1000, 1002, 1006}) {
    if (mode == 2004 || has_a_mouse != nullptr) putp(concat("\x1B[?", mode, on ? 'h' : 'l').c_str());
  }
  static_cast<void>(std::fflush(stdout));
}

int nearest_of_256(Colour colour) {
  const auto [least, most] = std::minmax({colour.red, colour.green, colour.blue});
  if (most - least < 28 && most > 30 && least < 238) return 232 + std::clamp((brightness(colour) - 3) / 10, 0, 23);
  const auto notch = [](int part) { return part < 48 ? 0 : std::max((part - 35) / 40, 1); };
  return 16 + 36 * notch(colour.red) + 6 * notch(colour.green) + notch(colour.blue);
}

int nearest_of_8(Colour colour) {
  const int most = std::max({colour.red, colour.green, colour.blue});
  const auto on = [most](int part) { return most > 75 && part * 100 > most * 62 ? 1 : 0; };
  return on(colour.red) + 2 * on(colour.green) + 4 * on(colour.blue);
}

/// The terminal's number for a colour, from whatever it offers.
int colour_number(Colour colour) {
  if (COLORS >= 1 << 24)
    return std::max(colour.red << 16 | colour.green << 8 | colour.blue, 8);  // 0 to 7 are named colours.
  return COLORS >= 256 ? nearest_of_256(colour) : nearest_of_8(colour);
}

screen* open_screen() {
  screen* opened = newterm(nullptr, stdout, stdin);
  // Over SSH the machine often has no entry for the user's terminal. Those of today all understand xterm's.
  for (const char* other : {"xterm-256color", "xterm", "vt100"}) {
    if (opened == nullptr) opened = newterm(other, stdout, stdin);
  }
  const char* can_place_the_cursor = opened == nullptr ? nullptr : tigetstr("cup");
  if (can_place_the_cursor != nullptr) return opened;
  if (opened != nullptr) endwin();
  throw Error("this terminal (TERM=", quote(environment_variable("TERM")),
              ") cannot show the game; try TERM=xterm-256color");
}

}  // namespace

bool Terminal::has_unicode() {
  // Over SSH the machine often lacks the locale that the user's terminal asks for.
  if (std::setlocale(LC_CTYPE, "") == nullptr) std::setlocale(LC_CTYPE, "C.UTF-8");
  return std::string_view(nl_langinfo(CODESET)) == "UTF-8";
}

Terminal::Terminal() {
  const bool unicode = has_unicode();
  screen_ = open_screen();
  capabilities_ = {.unicode = unicode,
                   .colour = environment_variable("NO_COLOR").empty() && has_colors(),
                   .columns_of = [](char32_t code) { return wcwidth(static_cast<wchar_t>(code)); }};
  if (capabilities_.colour) start_color();
  cbreak();
  noecho();
  curs_set(0);
  keypad(stdscr, true);
  nodelay(stdscr, true);
  idlok(stdscr, true);
  set_escdelay(40);
  keyok(KEY_MOUSE, false);
  // Ctrl-S must not freeze the picture of a game that goes on.
  if (termios modes{}; tcgetattr(STDIN_FILENO, &modes) == 0) {
    modes.c_iflag &= ~static_cast<tcflag_t>(IXON);
    tcsetattr(STDIN_FILENO, TCSANOW, &modes);
    def_prog_mode();
  }
  take_over();
  before_a_crash(hand_back);
}

Terminal::~Terminal() {
  before_a_crash(nullptr);
  hand_back();
  delscreen(screen_);
}

void Terminal::hand_back() {
  ask_for_reports(false);
  endwin();
}

void Terminal::take_over() { ask_for_reports(true); }

Size Terminal::size() { return {COLS, LINES}; }

void Terminal::show(const cells::CellBuffer& buffer) const {
  buffer.glyphs().for_each_tile([&](Tile at) {
    cells::Glyph glyph = buffer.glyphs()[at];
    // A wide character is drawn whole or not at all, and something may have covered one of its cells.
    const auto is_whole_and_wide = [&](Tile first) {
      const Grid<cells::Glyph>& all = buffer.glyphs();
      const Tile second = first.moved(Direction::right);
      return all.contains(first) && all.contains(second) && all[second].character == 0 &&
             wcwidth(static_cast<wchar_t>(all[first].character)) == 2;
    };
    if (is_whole_and_wide(at.moved(Direction::left))) return;
    if (glyph.character == 0 || (wcwidth(static_cast<wchar_t>(glyph.character)) == 2 && !is_whole_and_wide(at)))
      glyph.character = ' ';
    const bool few_colours = COLORS < 256;
    attr_t attributes = glyph.stands_out && !capabilities_.colour ? A_REVERSE : A_NORMAL;
    int pair = 0;
    if (capabilities_.colour) {
      const int paper = colour_number(glyph.paper);
      int ink = glyph.character == ' ' ? paper : colour_number(glyph.ink);
      if (few_colours && ink == paper && glyph.character != ' ') ink = paper == COLOR_BLACK ? COLOR_WHITE : COLOR_BLACK;
      if (few_colours && ink == COLOR_BLUE && paper == COLOR_BLACK) attributes |= A_BOLD;
      pair = std::max(alloc_pair(ink, paper), 0);
    }
    const std::array<wchar_t, 4> text{static_cast<wchar_t>(glyph.character), static_cast<wchar_t>(glyph.accents[0]),
                                      static_cast<wchar_t>(glyph.accents[1]), 0};
    cchar_t cell{};
    setcchar(&cell, text.data(), attributes, 0, &pair);
    mvadd_wch(at.y, at.x, &cell);
  });
  if (buffer.cursor) wmove(stdscr, buffer.cursor->y, buffer.cursor->x);
  refresh();
}

}  // namespace wakka
