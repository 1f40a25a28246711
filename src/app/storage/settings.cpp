#include "app/storage/settings.hpp"

#include <algorithm>
#include <sstream>

#include "app/storage/folders.hpp"
#include "app/storage/toml_file.hpp"
#include "core/error.hpp"
#include "core/user_text.hpp"
#include "games/game.hpp"

namespace wakka {
namespace {

constexpr int settings_version = 1;

template <class Node>
std::string as_toml(const Node& node) {
  std::ostringstream text;
  text << toml::toml_formatter(node, toml::format_flags::allow_unicode_strings);
  return text.str();
}

/// 40.0 is as good as 40.
std::string text_of(const toml::node& node) {
  if (node.is_string()) return node.value_or(std::string());
  if (const auto whole = node.value<std::int64_t>(); whole && node.is_number()) return concat(*whole);
  return node.is_table() ? "a section" : as_toml(node);
}

class SettingsReader {
 public:
  explicit SettingsReader(std::vector<TomlFile::Mistake>& mistakes) : mistakes_(mistakes) {}

  Settings read(const toml::table& root) {
    read_table(root, [this](const std::string& key, const toml::node& node) { return read_top_level(key, node); });
    return settings_;
  }

 private:
  /// `read_entry` returns whether it knows the key.
  template <class Read>
  void read_table(const toml::table& table, Read read_entry) {
    for (const auto& [key, node] : table) {
      try {
        const std::string name = canonical_key(key.str());
        if (read_entry(name, node)) continue;
        if (std::ranges::count(setting_options, name, &Option::key) > 0)
          throw Error(name, " belongs at the top, above any [section]; it is ignored here");
        throw Error("unknown setting ", quote(key.str()), "; it is ignored");
      } catch (const Error& error) {
        mistakes_.push_back({key.source().begin.line, error.what()});
      }
    }
  }

  bool read_top_level(const std::string& key, const toml::node& node) {
    if (key == "format") {
      if (text_of(node) != concat(settings_version))
        throw Error("these settings are from a newer Wakka; those that this one knows are used");
      return true;
    }
    if (const toml::table* table = node.as_table()) return read_section(key, *table);
    if (key == "initials") {
      settings_.initials = printable(first_characters(text_of(node), longest_initials));
      return true;
    }
    const auto option = std::ranges::find(setting_options, key, &Option::key);
    if (option == setting_options.end()) return false;
    settings_.values[static_cast<std::size_t>(option - setting_options.begin())] = option->parse(text_of(node));
    return true;
  }

  bool read_section(const std::string& name, const toml::table& table) {
    if (name == "keys") {
      read_table(table, [this](const std::string& key, const toml::node& node) { return read_binding(key, node); });
      return true;
    }
    const auto game = std::ranges::find(all_games(), name, &GameInfo::name);
    if (game == all_games().end()) return false;
    read_table(table, [&](const std::string& key, const toml::node& node) {
      const auto option = std::ranges::find((*game)->options, key, &Option::key);
      if (option == (*game)->options.end()) return false;
      settings_.games[name][key] = option->to_text(option->parse(text_of(node)));
      return true;
    });
    return true;
  }

  bool read_binding(const std::string& key, const toml::node& node) {
    const auto action = std::ranges::find(action_names, key);
    if (action == action_names.end()) return false;
    std::vector<std::string> names;
    if (node.is_string()) names.push_back(printable(lower_case(text_of(node))));
    if (const toml::array* list = node.as_array()) {
      for (const toml::node& name : *list) names.push_back(printable(lower_case(text_of(name))));
    }
    if (names.empty()) throw Error(key, R"( must be a list of keys, such as ["x", "pad-a"])");
    settings_.keys[static_cast<Action>(action - action_names.begin())] = names;
    return true;
  }

  std::vector<TomlFile::Mistake>& mistakes_;
  Settings settings_;
};

std::string option_as_toml(const std::string& text) {
  const bool is_bare = parse_number(text) || std::ranges::count(false_and_true, text) > 0;
  return is_bare ? text : as_toml(toml::value(text));
}

void put_changes(TomlFile& file, const Settings& before, const Settings& after) {
  for (std::size_t at = 0; at < setting_options.size(); ++at) {
    if (before.values[at] != after.values[at])
      file.set("", setting_options[at].key, option_as_toml(setting_options[at].to_text(after.values[at])));
  }
  if (before.initials != after.initials) file.set("", "initials", as_toml(toml::value(after.initials)));
  for (std::size_t at = 0; at < action_names.size(); ++at) {
    std::vector<std::string> names = after.keys[static_cast<Action>(at)];
    if (names == before.keys[static_cast<Action>(at)]) continue;
    for (std::string& name : names) name = as_toml(toml::value(name));
    file.set("keys", action_names[at], concat('[', join(names, ", "), ']'));
  }
  auto games_before = before.games;
  for (const auto& [game, options] : after.games) {
    for (const auto& [key, value] : options) {
      if (games_before[game][key] != value) file.set(game, key, option_as_toml(value));
    }
  }
}

}  // namespace

Settings load_settings(const Path& path, std::vector<std::string>& warnings) {
  constexpr std::size_t most_listed = 10;
  if (!file_exists(path)) return {};
  try {
    const TomlFile file(read_file(path));
    std::vector<TomlFile::Mistake> mistakes = file.mistakes();
    Settings settings = SettingsReader(mistakes).read(file.root());
    std::ranges::stable_sort(mistakes, {}, &TomlFile::Mistake::line);
    const std::size_t listed = file.is_beyond_use() ? 1 : std::min(mistakes.size(), most_listed);
    for (const auto& [line, message] : std::span(mistakes).first(listed))
      warnings.push_back(concat(display_name(path), ':', line, ": ", message));
    if (file.is_beyond_use()) {
      warnings.back() += concat(". No setting in the file can be read; ", set_aside(path));
    } else if (listed < mistakes.size()) {
      warnings.push_back(concat(display_name(path), ": ", mistakes.size() - listed, " more lines have mistakes"));
    }
    return settings;
  } catch (const Error& error) {
    warnings.push_back(concat(error.what(), "; the default settings are used"));
  }
  return {};
}

void save_settings(const Path& path, const Settings& before, const Settings& after) {
  TomlFile file(file_exists(path) ? read_file(path) : "");
  try {
    if (file.is_beyond_use()) throw Error("the file is damaged");
    if (!file.has("format")) file.set("", "format", concat(settings_version));
    put_changes(file, before, after);
  } catch (const Error& error) {
    throw Error(display_name(path), ": the settings were not saved: ", error.what());
  }
  save_file(path, file.bytes());
}

}  // namespace wakka
