#include "maze/formats/text_rows.hpp"

#include "core/message.hpp"
#include "core/user_text.hpp"

namespace wakka {
namespace {

std::ptrdiff_t count_foreign(std::string_view line, const Alphabet& alphabet) {
  return std::ssize(line) - count_among(line, concat(alphabet.main, alphabet.other_marks, alphabet.letters, ' '));
}

}  // namespace

std::ptrdiff_t count_among(std::string_view text, std::string_view characters) {
  return std::ranges::count_if(lower_case(text),
                               [=](char each) { return characters.find(each) != std::string_view::npos; });
}

bool looks_like_a_row(std::string_view line, const Alphabet& alphabet) {
  const auto walls = count_among(line, alphabet.main.substr(0, 1));
  const auto letters = count_among(line, alphabet.letters);
  const auto in_words = count_among(line, "abcdefghijklmnopqrstuvwxyz0123456789") - letters;
  const auto marks = count_among(line, alphabet.main);
  return marks > 0 && in_words < 2 &&
         marks + count_among(line, alphabet.other_marks) > count_foreign(line, alphabet) + (walls >= 3 ? 0 : letters);
}

std::vector<Line> rows_among(MazeFile& file, std::vector<Line> lines, const Alphabet& alphabet, int format_line) {
  const std::vector<std::string_view> whole = split(file.text, '\n');
  const auto whole_line = [&](int number) { return whole[static_cast<std::size_t>(number - 1)]; };
  std::vector<std::size_t> widths;
  for (const Line& line : lines) {
    if (looks_like_a_row(line.text, alphabet)) widths.push_back(line.text.size());
  }
  const std::size_t width = commonest(widths);
  const auto first = std::ranges::find_if(lines, [&](const Line& line) {
    const auto foreign = count_foreign(line.text, alphabet);
    const bool is_as_wide = line.text.size() == width || whole_line(line.number).size() == width;
    return looks_like_a_row(line.text, alphabet) || (line.number > format_line && foreign == 0) ||
           (is_as_wide && 3 * foreign < std::ssize(trim(line.text)));
  });
  for (auto title = lines.begin(); title != first; ++title) {
    file.warn({title->number, 1}, tr("this line is skipped as a title"));
    file.plan.comments.push_back(concat("// ", trim(title->text)));
  }
  lines.erase(lines.begin(), first);
  if (lines.empty()) return {};

  const std::size_t indent = lines.front().text.find_first_not_of(" \t");
  const Line top = lines.front();
  const Line bottom = lines.back();
  const int end = std::min(bottom.number + 1, static_cast<int>(whole.size()));
  for (int number = std::max(top.number - 1, 1); number <= end; ++number) {
    const std::string_view line = whole_line(number);
    if (line.empty() || line.find_first_not_of(' ') != std::string_view::npos) continue;
    if (number < top.number || number > bottom.number) {
      // Beyond a closed edge it would change nothing but the numbers of the rows.
      const std::string_view edge = trim(number < top.number ? top.text : bottom.text);
      if (line.size() == width && edge.find_first_not_of(concat(alphabet.main[0], "+-")) != std::string_view::npos)
        lines.push_back({number, line});
    } else if (width > 0 && line.size() >= width) {
      lines.push_back({number, line.substr(0, width)});
    } else if (width > 0 && is_nearly_a_row(line.size(), indent, width)) {
      file.error({number, 1}, tr(short_blank_row));
    }
  }
  std::ranges::sort(lines, {}, &Line::number);
  return lines;
}

std::vector<NumberRow> read_number_rows(MazeFile& file, int highest) {
  std::vector<NumberRow> rows;
  const std::string spaced = join(split(join(split(file.text, ','), " "), ';'), " ");
  for (const auto& [number, text] : lines_of(spaced)) {
    if (rows.empty() && 2 * count_among(text, "0123456789") + count_among(text, " \t") <= std::ssize(text)) {
      file.warn({number, 1}, tr("this line is skipped as a title"));
      continue;
    }
    rows.emplace_back();
    for (const std::string_view word : words_of(text)) {
      const Location where{number, static_cast<int>(word.data() - text.data()) + 1};
      const int value = parse_number(word).value_or(-1);
      if (value < 0 || value > highest)
        file.error(where, tr("{0} is not a number from 0 to {1}", quote(word), highest));
      rows.back().push_back({value < 0 || value > highest ? 0 : value, where});
    }
  }
  return rows;
}

std::size_t check_widths(MazeFile& file, const std::vector<NumberRow>& rows) {
  std::vector<std::size_t> widths;
  for (const NumberRow& row : rows) widths.push_back(row.size());
  const std::size_t width = commonest(widths);
  for (const NumberRow& row : rows) {
    if (row.size() != width) file.error(row.back().where, wrong_width(std::ssize(row), static_cast<int>(width)));
  }
  return width;
}

}  // namespace wakka
