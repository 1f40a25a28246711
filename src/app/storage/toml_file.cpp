#include "app/storage/toml_file.hpp"

#include <algorithm>
#include <optional>
#include <span>

#include "core/error.hpp"
#include "core/user_text.hpp"

namespace wakka {
namespace {

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
/// toml++ recurses once for each part of a dotted key, and sets no limit of its own.
constexpr std::ptrdiff_t most_dots = 1000;
/// Each bad line means parsing the file again.
constexpr int most_tries = 100;

/// People write True and FALSE, which TOML does not allow.
void lower_the_booleans(std::string& line) {
  const std::string lower = lower_case(line);
  for (std::size_t at = lower.find('='); at != std::string::npos; at = lower.find('=', at + 1)) {
    const std::size_t word = std::min(lower.find_first_not_of(" \t", at + 1), lower.size());
    for (const std::string_view boolean : {"true", "false"}) {
      if (lower.compare(word, boolean.size(), boolean) == 0) line.replace(word, boolean.size(), boolean);
    }
  }
}

bool is_comment(std::string_view line) { return trim(line).starts_with('#'); }
bool is_header(std::string_view line) { return trim(line).starts_with('['); }

std::optional<toml::parse_error> try_to_parse(std::span<const std::string> lines, toml::table& root) {
  try {
    root = toml::parse(join(lines, "\n"));
    return std::nullopt;
  } catch (const toml::parse_error& error) {
    return error;
  }
}

/// People also write `scaling = fit`. The quotes are put in for them, and the next save keeps those.
void quote_a_bare_word(std::string& line) {
  const std::size_t equals = line.find_first_of("=#\"'[{");
  if (equals == std::string::npos || line[equals] != '=') return;
  const std::string_view after = std::string_view(line).substr(equals + 1);
  const std::string_view value = trim(after.substr(0, after.find('#')));
  const std::string word = lower_case(value);
  const bool is_a_word = word.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-@") == std::string::npos;
  if (toml::table unused; word.empty() || !is_a_word || !try_to_parse(std::array{"key = " + word}, unused)) return;
  line.replace(static_cast<std::size_t>(value.data() - line.data()), value.size(), concat('"', value, '"'));
}

struct KeyAndValue {
  const toml::key* key = nullptr;
  const toml::node* node = nullptr;
};

/// Of two spellings of a key it is the last, as that is the one that a reader is left with.
KeyAndValue find_entry(const toml::table& table, std::string_view key) {
  KeyAndValue found;
  for (const auto& [spelled, node] : table) {
    if (canonical_key(spelled.str()) == key) found = {&spelled, &node};
  }
  return found;
}

}  // namespace

std::string canonical_key(std::string_view key) {
  std::string name = lower_case(key);
  std::ranges::replace(name, '-', '_');
  return name == "color_blind" ? "colour_blind" : name;
}

TomlFile::TomlFile(std::string_view bytes)
    : beginning_(bytes.starts_with(byte_order_mark) ? byte_order_mark : ""),
      line_end_(bytes.find("\r\n") == std::string_view::npos ? "\n" : "\r\n") {
  const std::string text = decode_text(bytes);
  for (const std::string_view line : split(text, '\n')) quote_a_bare_word(lines_.emplace_back(line));
  if (lines_.back().empty()) lines_.pop_back();
  parse();
}

/// What is left keeps its line and column.
std::vector<std::string> TomlFile::lines_to_parse() {
  std::vector<std::string> lines = lines_;
  std::ptrdiff_t dots = 0;
  for (std::size_t at = 0; at < lines.size(); ++at) {
    std::string& line = lines[at];
    if (const std::string valid = to_utf8(code_points(line)); valid != line) {
      line.erase(std::ranges::mismatch(line, valid).in1, line.end());
      const bool in_comment = line.find('#') != std::string::npos;
      line.resize(in_comment ? line.rfind('#') + 1 : 0);
      mistakes_.push_back({at + 1, concat("a character is not UTF-8, so ", in_comment ? "the comment" : "the line",
                                          " is skipped; save the file as UTF-8")});
    }
    // Only the end of a string of several lines could make a key of what looks like a comment.
    if (is_comment(line) && line.find(R"(""")") == std::string::npos && line.find("'''") == std::string::npos) continue;
    if (const auto own = std::ranges::count(line, '.'); dots + own <= most_dots) {
      dots += own;
    } else {
      mistakes_.push_back({at + 1, concat("keys may have at most ", most_dots, " dots in all; the line is skipped")});
      line.clear();
    }
    lower_the_booleans(line);
  }
  return lines;
}

void TomlFile::parse() {
  std::vector<std::string> lines = lines_to_parse();
  int tries = 0;
  while (const auto error = try_to_parse(lines, root_)) {
    has_bad_syntax_ = true;
    // A list or a string that is not closed is noticed only further on. The mistake follows the last line that parses.
    std::size_t good = std::clamp<std::size_t>(error->source().begin.line, 1, lines.size()) - 1;
    while (++tries < most_tries && try_to_parse(std::span(lines).first(good), root_)) --good;
    const bool gives_up = tries >= most_tries;
    mistakes_.push_back({good + 1, concat(printable(first_characters(error->description(), 160)),
                                          gives_up ? "; the rest of the file is skipped" : "; the line is skipped")});
    if (gives_up) break;
    lines[good].clear();
  }
}

bool TomlFile::has(std::string_view key) const { return find_entry(root_, key).node != nullptr; }

/// toml++ counts columns in characters, from 1.
std::size_t TomlFile::offset_of(toml::source_position position) const {
  return first_characters(lines_.at(position.line - 1), position.column - 1).size();
}

void TomlFile::replace(const toml::node& node, const std::string& value) {
  const toml::source_position begin = node.source().begin;
  const toml::source_position end = node.source().end;
  const std::string before = lines_.at(begin.line - 1).substr(0, offset_of(begin));
  const std::string after = lines_.at(end.line - 1).substr(offset_of(end));

  // A list of several lines may have comments in it. They go above it.
  std::vector<std::string> written;
  for (toml::source_index line = begin.line; line < end.line && node.is_array(); ++line) {
    std::size_t past_values = line == begin.line ? before.size() : 0;
    for (const toml::node& element : *node.as_array()) {
      if (element.source().end.line == line) past_values = offset_of(element.source().end);
    }
    if (const std::size_t hash = lines_[line - 1].find('#', past_values); hash != std::string::npos)
      written.push_back(lines_[line - 1].substr(hash));
  }
  written.push_back(before + value + after);
  const auto line_at = [this](toml::source_index line) {
    return lines_.begin() + static_cast<std::ptrdiff_t>(line - 1);
  };
  const auto place = lines_.erase(line_at(begin.line), line_at(end.line + 1));
  lines_.insert(place, written.begin(), written.end());
}

/// Before the next header and the comments that stand on it.
void TomlFile::insert_after_section(std::size_t first_line, const std::string& line) {
  const auto first = lines_.begin() + static_cast<std::ptrdiff_t>(first_line);
  auto place = std::find_if(first, lines_.end(), is_header);
  const bool is_last = place == lines_.end();
  while (!is_last && place != first && is_comment(place[-1])) --place;
  while (place != first && trim(place[-1]).empty()) --place;
  lines_.insert(place, line);
}

void TomlFile::set(std::string_view section, std::string_view key, const std::string& value) {
  const std::string assignment = concat(key, " = ", value);
  const KeyAndValue parent = section.empty() ? KeyAndValue{.node = &root_} : find_entry(root_, section);
  const toml::table* table = parent.node == nullptr ? nullptr : parent.node->as_table();
  const KeyAndValue entry = table == nullptr ? KeyAndValue{} : find_entry(*table, key);
  if (entry.node != nullptr && entry.node->is_table() && !entry.node->as_table()->is_inline()) {
    throw Error("line ", entry.key->source().begin.line, " makes ", key, " a section");
  }
  if (entry.node != nullptr) {
    replace(*entry.node, value);
  } else if (parent.key == nullptr && section.empty()) {
    insert_after_section(0, assignment);
  } else if (parent.key == nullptr) {
    if (!lines_.empty() && !trim(lines_.back()).empty()) lines_.emplace_back();
    lines_.insert(lines_.end(), {concat('[', section, ']'), assignment});
  } else if (table == nullptr) {
    replace(*parent.node, concat("{ ", assignment, " }"));
  } else if (const toml::source_position begin = table->source().begin; table->is_inline()) {
    lines_.at(begin.line - 1).insert(offset_of(begin) + 1, concat(' ', assignment, table->empty() ? " " : ","));
  } else if (is_header(lines_.at(begin.line - 1))) {
    insert_after_section(begin.line, assignment);
  } else {
    insert_after_section(0, concat(parent.key->str(), '.', assignment));
  }

  *this = TomlFile(bytes());  // The check must see what the next reader will.
  const toml::node* holder = section.empty() ? &root_ : find_entry(root_, section).node;
  if (holder == nullptr || !holder->is_table() || find_entry(*holder->as_table(), key).node == nullptr)
    throw Error("there is no place for ", key, " until the file's mistakes are mended");
}

std::string TomlFile::bytes() const { return concat(beginning_, join(lines_, line_end_), line_end_); }

}  // namespace wakka
