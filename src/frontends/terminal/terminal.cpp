#include "frontends/terminal/terminal.hpp"

#include <langinfo.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <clocale>
#include <cstdlib>
#include <cwchar>
#include <deque>

#include "core/encoding.hpp"
#include "core/error.hpp"

#define NCURSES_NOMACROS
#include <curses.h>

#include "platform/system.hpp"

namespace wakka {
namespace {

// Pasted text comes between two marks, so that its letters are not taken for keys.
constexpr int paste_begins = KEY_MAX + 1000;
constexpr int paste_ends = paste_begins + 1;

void mark_pastes(bool on) {
  putp(on ? "\x1B[?2004h" : "\x1B[?2004l");
  static_cast<void>(std::fflush(stdout));
}

/// Up to the closing mark, or to a silence if that is lost.
std::string read_pasted_text() {
  constexpr int patience_ms = 500;
  std::u32string text;
  wint_t code = 0;
  wtimeout(stdscr, patience_ms);
  for (int status = get_wch(&code); status != ERR && !(status == KEY_CODE_YES && code == paste_ends);
       status = get_wch(&code)) {
    if (status == OK && text.size() <= text_limit.bytes()) text += static_cast<char32_t>(code);
  }
  nodelay(stdscr, true);
  return to_utf8(text);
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

void read_mouse(App& app, const Hotspots& hotspots) {
  // Reports that arrive together, as those of a quick click do, are handed out last first.
  std::deque<MEVENT> events;
  for (MEVENT event{}; getmouse(&event) == OK;) events.push_front(event);
  for (const MEVENT& event : events) {
    const Target target = hotspots.at({event.x, event.y});
    const auto has = [&](mmask_t state) { return (event.bstate & state) != 0; };
    if (has(BUTTON1_PRESSED)) app.point(Pointing::press, target);
    if (has(BUTTON3_PRESSED) && target.tile) app.point(Pointing::second_press, target);
    // Terminals say nothing between press and release, so the end of a drag has to stand for all of it.
    if (has(BUTTON1_RELEASED | BUTTON3_RELEASED)) {
      app.point(Pointing::drag, {.tile = target.tile, .permille = target.permille});
      app.point(Pointing::release, {});
    }
    if (has(BUTTON4_PRESSED | BUTTON5_PRESSED))
      app.press({.name = has(BUTTON4_PRESSED) ? "wheel-up" : "wheel-down", .latches = true});
  }
}

screen* open_screen() {
  std::setlocale(LC_CTYPE, "");
  screen* opened = newterm(nullptr, stdout, stdin);
  const char* can_place_the_cursor = opened == nullptr ? nullptr : tigetstr("cup");
  if (can_place_the_cursor != nullptr) return opened;
  if (opened != nullptr) endwin();
  throw Error("this terminal (TERM=", quote(environment_variable("TERM")),
              ") cannot show the game; try TERM=xterm-256color");
}

}  // namespace

Terminal::Terminal() : screen_(open_screen()) {
  capabilities_ = {.unicode = std::string_view(nl_langinfo(CODESET)) == "UTF-8",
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
  define_key("\x1B[200~", paste_begins);
  define_key("\x1B[201~", paste_ends);
  mouseinterval(0);
  mousemask(BUTTON1_PRESSED | BUTTON1_RELEASED | BUTTON3_PRESSED | BUTTON3_RELEASED | BUTTON4_PRESSED | BUTTON5_PRESSED,
            nullptr);
  // Ctrl-S must not freeze the picture of a game that goes on.
  if (termios modes{}; tcgetattr(STDIN_FILENO, &modes) == 0) {
    modes.c_iflag &= ~static_cast<tcflag_t>(IXON);
    tcsetattr(STDIN_FILENO, TCSANOW, &modes);
    def_prog_mode();
  }
  take_over();
}

Terminal::~Terminal() {
  hand_back();
  delscreen(screen_);
}

void Terminal::hand_back() {
  mark_pastes(false);
  endwin();
}

void Terminal::take_over() { mark_pastes(true); }

Size Terminal::size() { return {COLS, LINES}; }

void Terminal::read_input(App& app, const Hotspots& hotspots) {
  wint_t code = 0;
  for (int status = get_wch(&code); status != ERR; status = get_wch(&code)) {
    if (status == KEY_CODE_YES && code == KEY_MOUSE) read_mouse(app, hotspots);
    if (status == KEY_CODE_YES && code == paste_begins) app.paste(read_pasted_text());
    if (status == OK && app.takes_text() && code >= ' ' && code != '\x7F') {
      app.type({to_utf8(std::u32string(1, code))});
      continue;
    }
    const std::string name = key_name(status, code);
    // A terminal does not tell where a key lies, so assume a US keyboard.
    if (!name.empty()) app.press({.name = name, .position = name.size() == 1 ? name.front() : '\0', .latches = true});
  }
}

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
  refresh();
}

}  // namespace wakka
