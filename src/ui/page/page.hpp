#pragma once

#include <map>

#include "ui/page/blocks.hpp"
#include "view/theme/theme.hpp"

namespace wakka {

/// Says what a block is for. It is the same from frame to frame and on every screen, so a renderer can keep what it
/// made for it.
struct BlockId {
  int place;  ///< In the order of reading.
  std::string_view name;

  bool operator<(const BlockId& other) const { return place < other.place; }
};

template <class Content>
struct BlockOf : BlockId {};

namespace block {
inline constexpr BlockOf<Heading> title{{0, "title"}};
inline constexpr BlockOf<Buttons> tabs{{1, "tabs"}};
inline constexpr BlockOf<Award> award{{2, "award"}};
inline constexpr BlockOf<std::string> headline{{3, "headline"}};
inline constexpr BlockOf<Board> board{{4, "board"}};
inline constexpr BlockOf<QrCode> qr_code{{5, "qrCode"}};
inline constexpr BlockOf<Charts> charts{{6, "charts"}};
inline constexpr BlockOf<Cards> players{{7, "players"}};
inline constexpr BlockOf<Facts> facts{{8, "facts"}};
inline constexpr BlockOf<TextField> field{{9, "field"}};
inline constexpr BlockOf<Prose> prose{{10, "prose"}};  ///< Paragraphs that are the point of the page.
inline constexpr BlockOf<Prose> notes{{11, "notes"}};
inline constexpr BlockOf<Stars> stars{{12, "stars"}};
inline constexpr BlockOf<std::string> speech{{13, "speech"}};    ///< What a lesson is saying.
inline constexpr BlockOf<std::string> caption{{14, "caption"}};  ///< Above a board.
inline constexpr BlockOf<std::string> prompt{{15, "prompt"}};    ///< Over it.
inline constexpr BlockOf<std::string> status{{16, "status"}};    ///< Below it.
inline constexpr BlockOf<SeekBar> seek_bar{{17, "seekBar"}};
inline constexpr BlockOf<Readouts> panel{{18, "panel"}};
inline constexpr BlockOf<Rows> rows{{19, "rows"}};
inline constexpr BlockOf<Calendar> calendar{{20, "calendar"}};
inline constexpr BlockOf<Buttons> tools{{21, "tools"}};  ///< Things that are on or off.
/// The left and the right half of a touch screen. In a menu a tap on one gives `Command::join`.
inline constexpr BlockOf<Cards> halves{{22, "halves"}};
inline constexpr BlockOf<Buttons> ways{{23, "ways"}};  ///< Out of a junction at which the game waits.
inline constexpr BlockOf<ThumbPad> pad{{24, "pad"}};
inline constexpr BlockOf<Buttons> hints{{25, "hints"}};
inline constexpr BlockOf<Announcement> announcement{{26, "announcement"}};
inline constexpr BlockOf<std::string> toast{{27, "toast"}};
}  // namespace block

/// How the blocks are arranged.
enum class PageKind : std::uint8_t {
  board,     ///< The scene, with buttons and a panel around it.
  menu,      ///< Rows, with the scene beside them if there is one.
  dialog,    ///< Rows on a card, over the dimmed scene.
  home,      ///< The name, the leading rows, a card for each row that has a picture, and the other rows.
  calendar,  ///< The days of a month.
};

/// For so long, a page that `comes_unasked` takes no tap.
inline constexpr Micros time_to_notice_a_page{700'000};

/// What a screen shows.
struct Page {
  PageKind kind = PageKind::board;
  int id = 0;  ///< Of the screen, so that its scrolling can be remembered.
  /// It comes up by itself, while fingers may still be busy with the screen before.
  bool comes_unasked = false;
  Device device = Device::keyboard;
  bool has_one_switch = false;
  bool has_a_lit_button = false;
  Accessibility accessibility;
  Micros time{};
  std::optional<Micros> confetti;  ///< How long it has been falling.
  std::map<BlockId, Block> blocks;

  /// Adds the block if there is none.
  template <class Content>
  Content& operator[](BlockOf<Content> which) {
    return std::get<Content>(blocks.try_emplace(which, std::in_place_type<Content>).first->second);
  }
  /// An empty block if there is none.
  template <class Content>
  const Content& operator[](BlockOf<Content> which) const {
    static const Content none;
    return has(which) ? std::get<Content>(blocks.at(which)) : none;
  }
  bool has(BlockId which) const { return blocks.contains(which); }
  /// Adds the blocks of another that it lacks.
  void add(const Page& other) { blocks.insert(other.blocks.begin(), other.blocks.end()); }
  /// Takes out the blocks that hold nothing.
  void drop_empty_blocks();

  /// Puts a scene on the board, and returns it there.
  Scene& show(Scene shown) { return (*this)[block::board].scene = std::move(shown); }
  /// Null if there is no board.
  const Scene* scene() const { return has(block::board) ? &(*this)[block::board].scene : nullptr; }
  Scene* scene() { return has(block::board) ? &(*this)[block::board].scene : nullptr; }
  /// The row or the day, or -1.
  int selected() const {
    return has(block::calendar) ? (*this)[block::calendar].selected : (*this)[block::rows].selected;
  }

  bool has_menu() const { return kind != PageKind::board; }
  bool for_touch() const { return device == Device::touch; }
  /// A finger needs no cursor, and one switch must light only one thing.
  bool shows_the_choice() const { return !for_touch() && !has_a_lit_button; }
};

/// For a screen reader: the field, row, day or game that the player is busy with.
std::vector<std::string> words_in_hand(const Page& page);
/// The same in one line.
std::string describe_choice(const Page& page);

/// The colours of menus, whatever the game.
namespace chrome {
inline constexpr Colour paper = rgb(0x070919);
inline constexpr Colour card = rgb(0x111637);
inline constexpr Colour raised = rgb(0x202a66);
inline constexpr Colour primary = rgb(0x2b47af);
inline constexpr Colour edge = rgb(0x3d6bff);
inline constexpr Colour text = rgb(0xe8eaff);
inline constexpr Colour dim = rgb(0x9aa2cc);
inline constexpr Colour accent = rgb(0xffdd21);
/// For no medal, and then for bronze, silver and gold.
inline constexpr std::array medals{dim, rgb(0xe0915a), rgb(0xd5dcf0), accent};
/// The shape tells them apart too.
inline constexpr std::array<std::string_view, 4> medal_icons{"tick", "energizer", "star", "cup"};

/// Panels are dark even where a game's own screen is light, so they take only the ghosts' inks from its theme.
Colour ink(Ink which, const Page& page);
}  // namespace chrome

}  // namespace wakka
