#include "store/packing.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "maze/files/series.hpp"
#include "store/range_coder.hpp"

namespace wakka {
namespace {

/// Tell apart the kinds of thing that odds are kept for.
enum class About : std::uint8_t { mirror = 1, cell, letter, stick, run };

template <class... Bytes>
std::uint64_t situation(About about, Bytes... bytes) {
  auto key = static_cast<std::uint64_t>(about);
  ((key = key << 8U | static_cast<unsigned char>(bytes)), ...);
  return key;
}

/// The commonest characters of a maze's text. The last two end a maze, and all of them.
constexpr std::string_view common_signs = "#.\n _o+-|\1\2";
constexpr std::string_view letters_of_no_cell = "abcdeijklmqrsuvwxyz:";
/// How most mazes' texts begin.
constexpr std::string_view usual_words = "format: 1\nname: ";

/// A cell is most often like its mirror image, and otherwise follows from the cells to its left and above it.
class MazeText {
 public:
  explicit MazeText(RangeCoder& coder) : coder_(coder) {}

  char code(char wanted) {
    const std::size_t column = row_.size();
    const char left = column > 0 ? row_.back() : '\n';
    const bool has_a_mirror =
        !is_in_words_ && 2 * column >= above_.size() && column <= above_.size() && !above_.empty();
    const char mirror = has_a_mirror && column < above_.size() ? row_[above_.size() - 1 - column] : '\n';
    const bool is_mirrored =
        has_a_mirror && coder_.code(wanted == mirror, situation(About::mirror, was_mirrored_, mirror == '\n'));
    if (has_a_mirror) was_mirrored_ = is_mirrored;
    const char got = is_mirrored
                         ? mirror
                         : code_sign(wanted, is_in_words_ ? situation(About::letter)
                                                          : situation(About::cell, kind_of(left), above(column - 1),
                                                                      above(column), above(column + 1)));
    row_ += got;
    is_in_words_ = is_in_words_ || letters_of_no_cell.find(got) != std::string_view::npos;
    if (got != '\n') return got;
    above_ = is_in_words_ ? "" : row_.substr(0, column);
    row_.clear();
    is_in_words_ = false;
    return got;
  }

 private:
  static char kind_of(char sign) { return sign == '#' || sign == '.' || sign == '\n' ? sign : ' '; }
  char above(std::size_t column) const { return column < above_.size() && above_[column] != '#' ? '.' : '#'; }

  char code_sign(char wanted, std::uint64_t around) {
    for (const char sign : common_signs) {
      // The rarer signs are too rare to be learnt for each neighbourhood.
      const bool is_usual = sign == '#' || sign == '.' || around == situation(About::letter);
      if (coder_.code(wanted == sign, is_usual ? around << 8U | static_cast<unsigned char>(sign)
                                               : situation(About::cell, sign, row_.empty() ? '\n' : row_.back())))
        return sign;
    }
    unsigned bits = 1;
    for (unsigned bit = 8; bit-- > 0;)
      bits = 2 * bits + (coder_.code((static_cast<unsigned char>(wanted) >> bit & 1U) != 0,
                                     situation(About::letter, 0, bits < 16 ? bits : 0))
                             ? 1
                             : 0);
    return static_cast<char>(bits & 255U);
  }

  RangeCoder& coder_;
  std::string row_;
  std::string above_;
  bool is_in_words_ = false;  ///< The row is a line of the header.
  bool was_mirrored_ = true;
};

constexpr std::array<Input, 5> sticks{Input::none, Input::right, Input::down, Input::left, Input::up};

/// The place in `sticks` of the next one that differs, or one past them for the end.
std::size_t code_stick(RangeCoder& coder, std::size_t wanted, std::size_t last, std::size_t before_that) {
  std::size_t stick = 0;
  while (stick < sticks.size() &&
         (stick == last ||
          !coder.code(wanted == stick, situation(About::stick, stick, last == 0 ? before_that : last, last == 0))))
    ++stick;
  return stick;
}

}  // namespace

std::string pack_mazes(const std::vector<std::string>& mazes) {
  RangeCoder coder;
  MazeText text(coder);
  for (const std::string& line : mazes) {
    const bool begins_as_usual = coder.code(line.starts_with(usual_words), 0);
    for (const char sign : line.substr(begins_as_usual ? usual_words.size() : 0)) text.code(sign);
    text.code(&line == &mazes.back() ? '\2' : '\1');
  }
  return coder.text();
}

std::vector<std::string> unpack_mazes(std::string_view packed) {
  RangeCoder coder(packed);
  MazeText text(coder);
  std::vector<std::string> mazes;
  std::size_t length = 0;
  for (char sign = '\1'; sign == '\1';) {
    mazes.emplace_back(coder.code(false, 0) ? usual_words : "");
    do {
      if (++length > text_limit.bytes() || mazes.size() > max_series_length)
        throw Error(tr("it is longer than {0}", text_limit.text()));
      sign = text.code(0);
      mazes.back() += sign;
    } while (sign != '\1' && sign != '\2');
    mazes.back().pop_back();
  }
  return mazes;
}

std::string pack_play(std::span<const Input> inputs) {
  RangeCoder coder;
  std::size_t last = sticks.size();
  std::size_t before_that = last;
  for (auto run = inputs.begin(); run != inputs.end();) {
    const auto next = std::find_if(run, inputs.end(), [&](Input input) { return input != *run; });
    const auto stick = static_cast<std::size_t>(std::ranges::find(sticks, *run) - sticks.begin());
    before_that = std::exchange(last, code_stick(coder, stick, last, before_that));
    coder.code_number(static_cast<std::size_t>(next - run), situation(About::run, last == 0));
    run = next;
  }
  code_stick(coder, sticks.size(), last, before_that);
  return coder.text();
}

std::vector<Input> unpack_play(std::string_view packed) {
  RangeCoder coder(packed);
  std::vector<Input> inputs;
  for (std::size_t last = sticks.size(), before_that = last;;) {
    before_that = std::exchange(last, code_stick(coder, 0, last, before_that));
    if (last == sticks.size()) return inputs;
    const std::size_t ticks = coder.code_number(1, situation(About::run, last == 0));
    if (ticks > most_ticks_in_a_link - inputs.size())
      throw Error(tr("its play is longer than {0} ticks", most_ticks_in_a_link));
    inputs.insert(inputs.end(), ticks, sticks[last]);
  }
}

}  // namespace wakka
