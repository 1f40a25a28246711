#include "store/toml_file.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <sstream>
#include <utility>

#include "core/error.hpp"
#include "core/message.hpp"
#include "core/user_text.hpp"
#include "store/toml.hpp"

namespace wakka {
namespace {

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
/// toml++ recurses once for each part of a dotted key, and sets no limit of its own.
constexpr std::size_t longest_value = 2000;

/// A line taken apart, with no regard to what stands in quotes.
struct Parts {
  explicit Parts(std::string_view line) {
    std::size_t at = 0;
    for (char quote = 0; at < line.size() && (quote != 0 || line[at] != '#'); ++at) {
      const char letter = line[at];
      if (quote == '"' && letter == '\\') ++at;
      if (quote != 0) {
        quote = letter == quote ? '\0' : quote;
      } else if (letter == '"' || letter == '\'') {
        quote = letter;
      } else if (letter == '=' && !key) {
        key = line.substr(0, at);
      } else {
        lists_opened += static_cast<int>(letter == '[') - static_cast<int>(letter == ']');
      }
    }
    code = line.substr(0, at);
    comment = line.substr(code.size());
    value = trim(key ? code.substr(key->size() + 1) : code);
  }

  bool is_header() const { return !key && value.starts_with('['); }

  std::string_view code;
  std::string_view comment;
  std::optional<std::string_view> key;
  std::string_view value;  ///< All of the code, if there is no key.
  int lists_opened = 0;
};

std::string name_of(std::string_view key) {
  std::string name = lower_case(trim(key));
  std::erase_if(name, [](char letter) { return letter == '"' || letter == '\''; });
  std::ranges::replace(name, '-', '_');
  return name == "color_blind" ? "colour_blind" : name;
}

std::string section_begun_by(std::string_view header) {
  const std::size_t brackets = header.starts_with("[[") && header.ends_with("]]") ? 2 : 1;
  std::string name = header.ends_with(']') ? name_of(header.substr(brackets, header.size() - 2 * brackets)) : "";
  if (name.empty() || name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_.") != std::string::npos)
    throw Error(tr("a section begins with a line such as [keys]"));
  return name;
}

/// A table that has the value under "value". A single word needs no quotes.
toml::table parse_value(std::string_view text) {
  if (text.size() > longest_value) throw Error(tr("a value has at most {0} characters", longest_value));
  if (to_utf8(code_points(text)) != text) throw Error(tr("a character is not UTF-8"));
  try {
    return toml::parse(concat("value = ", text));
  } catch (const toml::parse_error& error) {
    if (!text.empty() && text.find_first_of("\"'[]{}= \t") == std::string_view::npos)
      return toml::table{{"value", std::string(text)}};
    throw Error(printable(first_characters(error.description(), 160)));
  }
}

std::string as_toml(const toml::node& node) {
  std::ostringstream text;
  text << toml::toml_formatter(node, toml::format_flags::allow_unicode_strings);
  return join(split(text.str(), '\n'), " ");
}

/// 40.0 is as good as 40.
std::string text_of(const toml::node& node) {
  if (node.is_string()) return node.value_or(std::string());
  // The library converts a float to a whole number without looking at its size.
  const bool fits = node.is_number() && std::abs(node.value_or(0.0)) < 1e15;
  const auto whole = fits ? node.value<std::int64_t>() : std::nullopt;
  return whole ? concat(*whole) : as_toml(node);
}

TomlFile::Entry entry_for(std::size_t line, const std::string& section, std::string_view key, const toml::node& node) {
  TomlFile::Entry entry{line, section, name_of(key), text_of(node), {}, as_toml(node)};
  if (node.is_string()) entry.words.push_back(entry.text);
  if (const toml::array* list = node.as_array()) {
    for (const toml::node& element : *list) entry.words.push_back(text_of(element));
  }
  return entry;
}

}  // namespace

TomlFile::TomlFile(std::string_view bytes)
    : beginning_(bytes.starts_with(byte_order_mark) ? byte_order_mark : ""),
      line_end_(bytes.find("\r\n") == std::string_view::npos ? "\n" : "\r\n") {
  const std::string text = decode_text(bytes);
  for (const std::string_view line : split(text, '\n')) lines_.emplace_back(line);
  if (lines_.back().empty()) lines_.pop_back();
  read();
}

std::string TomlFile::quoted(const std::string& text) { return as_toml(toml::value(text)); }

/// Lines count from 1 here, as for people.
void TomlFile::read() {
  entries_.clear();
  sections_.clear();
  mistakes_.clear();
  std::string section;
  for (std::size_t line = 1; line <= lines_.size(); ++line) {
    try {
      if (const Parts parts(lines_[line - 1]); parts.key) {
        const std::size_t end = end_of_statement(line);
        read_assignment(line, end, section);
        line = end;
      } else if (parts.is_header()) {
        section = section_begun_by(parts.value);
        sections_.push_back({section, Section::Form::header, line});
      } else if (!parts.value.empty()) {
        throw Error(tr("a setting is a line such as volume = 50"));
      }
    } catch (const Error& error) {
      mistakes_.push_back({line, tr("{0}; the line is skipped", error.what())});
    }
  }
}

/// A list may run over several lines. One that is not closed before the next key or section spoils only its first.
std::size_t TomlFile::end_of_statement(std::size_t line) const {
  std::size_t end = line;
  for (int open = Parts(lines_[line - 1]).lists_opened; open > 0; ++end) {
    if (end == lines_.size()) return line;
    const Parts next(lines_[end]);
    if (next.key || next.is_header()) return line;
    open += next.lists_opened;
  }
  return end;
}

void TomlFile::read_assignment(std::size_t line, std::size_t end, const std::string& section) {
  const Parts first(lines_[line - 1]);
  if (first.lists_opened > 0 && end == line) throw Error(tr("this list has no closing ]"));
  std::string text(first.value);
  for (std::size_t next = line; next < end; ++next) text += concat(' ', Parts(lines_[next]).value);
  const toml::table parsed = parse_value(text);
  const toml::node& value = parsed.at("value");
  const std::string_view key = *first.key;
  if (const std::size_t dot = key.find('.'); section.empty() && dot != std::string_view::npos) {
    sections_.push_back({name_of(key.substr(0, dot)), Section::Form::dotted, line});
    entries_.push_back(entry_for(line, sections_.back().name, key.substr(dot + 1), value));
  } else if (section.empty() && value.is_table()) {
    sections_.push_back({name_of(key), Section::Form::braces, line});
    for (const auto& [inner, node] : *value.as_table()) entries_.push_back(entry_for(line, name_of(key), inner, node));
  } else {
    entries_.push_back(entry_for(line, section, key, value));
  }
}

bool TomlFile::has(std::string_view section, std::string_view key) const {
  return std::ranges::any_of(entries_, [&](const Entry& each) { return each.section == section && each.key == key; });
}

/// A list of several lines may have comments in it. They go above it.
void TomlFile::replace_value(std::size_t line, const std::string& value) {
  const std::size_t end = end_of_statement(line);
  std::vector<std::string> written;
  for (std::size_t inside = line; inside < end; ++inside) {
    if (const Parts parts(lines_[inside - 1]); !parts.comment.empty()) written.emplace_back(parts.comment);
  }
  const std::string& first = lines_[line - 1];
  const std::string& last = lines_[end - 1];
  const auto value_begins = static_cast<std::size_t>(Parts(first).value.data() - first.data());
  written.push_back(first.substr(0, value_begins) + value + last.substr(trim_end(Parts(last).code).size()));
  const auto after = [this](std::size_t number) { return lines_.begin() + static_cast<std::ptrdiff_t>(number); };
  lines_.insert(lines_.erase(after(line - 1), after(end)), written.begin(), written.end());
}

/// Before the next header and the comments that stand on it. The top's header is line 0.
void TomlFile::insert_after_section(std::size_t header, const std::string& text) {
  const auto is_next = [header](const Section& each) {
    return each.form == Section::Form::header && each.line > header;
  };
  const auto next = std::ranges::find_if(sections_, is_next);
  std::size_t last = next == sections_.end() ? lines_.size() : next->line - 1;
  while (next != sections_.end() && last > header && trim(lines_[last - 1]).starts_with('#')) --last;
  while (last > header && trim(lines_[last - 1]).empty()) --last;
  lines_.insert(lines_.begin() + static_cast<std::ptrdiff_t>(last), text);
}

void TomlFile::set(std::string_view section, std::string_view key, const std::string& value) {
  const std::string assignment = concat(key, " = ", value);
  const auto is_it = [&](const Entry& each) { return each.section == section && each.key == key; };
  const auto entry = std::ranges::find_if(entries_, is_it);
  const auto home = entry != entries_.end() ? std::ranges::find(sections_, entry->line, &Section::line)
                                            : std::ranges::find(sections_, section, &Section::name);
  if (home != sections_.end() && home->form == Section::Form::braces) {
    std::vector<std::string> all{assignment};
    for (const Entry& other : entries_) {
      if (other.line == home->line && !is_it(other)) all.push_back(concat(other.key, " = ", other.toml));
    }
    replace_value(home->line, concat("{ ", join(all, ", "), " }"));
  } else if (entry != entries_.end()) {
    replace_value(entry->line, value);
  } else if (section.empty()) {
    insert_after_section(0, assignment);
  } else if (home == sections_.end()) {
    if (!lines_.empty() && !trim(lines_.back()).empty()) lines_.emplace_back();
    lines_.insert(lines_.end(), {concat('[', section, ']'), assignment});
  } else if (home->form == Section::Form::dotted) {
    insert_after_section(0, concat(section, '.', assignment));
  } else {
    insert_after_section(home->line, assignment);
  }
  read();
  if (!has(section, key)) throw Error(tr("there is no place for {0} until the file's mistakes are mended", key));
}

std::string TomlFile::bytes() const { return concat(beginning_, join(lines_, line_end_), line_end_); }

}  // namespace wakka
