#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace wakka {

/// A TOML file that people edit. Each line is read by itself, so a mistake costs only its line. A change rewrites only
/// its value, so the comments and the order stay as they are.
class TomlFile {
 public:
  /// A key and its value. Keys are alike whatever their case, with hyphens or underscores, and in either spelling of
  /// "colour".
  struct Entry {
    std::size_t line;     ///< From 1.
    std::string section;  ///< Empty at the top.
    std::string key;
    std::string text;                ///< A string's or a word's own, and otherwise as TOML writes it.
    std::vector<std::string> words;  ///< Those of a list, or a string as a list of one.
    std::string toml;
  };
  struct Mistake {
    std::size_t line;
    std::string message;
  };

  explicit TomlFile(std::string_view bytes);

  const std::vector<Entry>& entries() const { return entries_; }
  const std::vector<Mistake>& mistakes() const { return mistakes_; }
  /// Whether it has lines that are not TOML, and nothing else that could be used.
  bool is_beyond_use() const { return entries_.empty() && !mistakes_.empty(); }
  bool has(std::string_view section, std::string_view key) const;

  /// `value` is as TOML writes it.
  void set(std::string_view section, std::string_view key, const std::string& value);
  std::string bytes() const;

  static std::string quoted(const std::string& text);

 private:
  /// Where a section has its `[header]`, or else the line that holds it as `section = { ... }` or `section.key = ...`.
  struct Section {
    enum class Form : std::uint8_t { header, braces, dotted };
    std::string name;
    Form form;
    std::size_t line;
  };

  void read();
  std::size_t end_of_statement(std::size_t line) const;
  void read_assignment(std::size_t line, std::size_t end, const std::string& section);
  void replace_value(std::size_t line, const std::string& value);
  void insert_after_section(std::size_t header, const std::string& text);

  std::vector<std::string> lines_;
  std::string_view beginning_;
  std::string_view line_end_;
  std::vector<Entry> entries_;
  std::vector<Section> sections_;
  std::vector<Mistake> mistakes_;
};

}  // namespace wakka
