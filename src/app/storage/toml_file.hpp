#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "app/storage/toml.hpp"

namespace wakka {

/// Keys are alike whatever their case, with hyphens or underscores, and in either spelling of "colour".
std::string canonical_key(std::string_view key);

/// A TOML file that people edit. A line with a mistake costs only that line, and a change rewrites only its value, so
/// the comments and the order stay as they are.
class TomlFile {
 public:
  struct Mistake {
    std::size_t line;
    std::string message;
  };

  explicit TomlFile(std::string_view bytes);

  /// What the good lines say.
  const toml::table& root() const { return root_; }
  const std::vector<Mistake>& mistakes() const { return mistakes_; }
  /// Whether it has lines that are not TOML, and nothing else that could be used.
  bool is_beyond_use() const { return root_.empty() && has_bad_syntax_; }

  /// `section` is empty for a key at the top, and `value` is as TOML writes it. Throws an `Error` if it cannot.
  void set(std::string_view section, std::string_view key, const std::string& value);
  bool has(std::string_view key) const;

  std::string bytes() const;

 private:
  void parse();
  std::vector<std::string> lines_to_parse();
  void replace(const toml::node& node, const std::string& value);
  void insert_after_section(std::size_t first_line, const std::string& line);
  std::size_t offset_of(toml::source_position position) const;

  std::vector<std::string> lines_;
  std::string_view beginning_;
  std::string_view line_end_;
  toml::table root_;
  std::vector<Mistake> mistakes_;
  bool has_bad_syntax_ = false;
};

}  // namespace wakka
