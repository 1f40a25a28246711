#include "app/storage/settings.hpp"

#include <toml++/toml.h>

#include <algorithm>
#include <sstream>

#include "app/storage/folders.hpp"
#include "core/encoding.hpp"
#include "core/error.hpp"
#include "games/game.hpp"

namespace wakka {
namespace {

constexpr int settings_version = 1;

std::string canonical_key(std::string_view key) {
  std::string name = lower_case(key);
  std::ranges::replace(name, '-', '_');
  return name == "color_blind" ? "colour_blind" : name;
}

std::string text_of(const toml::node& node) {
  if (node.is_boolean()) return node.value_or(false) ? "true" : "false";
  if (node.is_integer()) return concat(node.value_or(std::int64_t{}));
  return node.value_or(std::string("that"));
}

/// People write True and FALSE, which TOML does not allow.
std::string with_lower_case_booleans(std::string text) {
  const std::string lower = lower_case(text);
  for (std::size_t at = lower.find('='); at != std::string::npos; at = lower.find('=', at + 1)) {
    const std::size_t word = std::min(lower.find_first_not_of(" \t", at + 1), lower.size());
    for (const std::string_view boolean : false_and_true) {
      if (lower.compare(word, boolean.size(), boolean) == 0) text.replace(word, boolean.size(), boolean);
    }
  }
  return text;
}

std::string read_settings_text(const Path& file) { return with_lower_case_booleans(decode_text(read_file(file))); }

class SettingsReader {
 public:
  SettingsReader(const Path& file, std::vector<std::string>& warnings) : file_(file), warnings_(warnings) {}

  Settings read(const toml::table& root) {
    read_table(root, [this](const std::string& key, const toml::node& node) { return read_top_level(key, node); });
    return settings_;
  }

 private:
  /// `read_entry` returns whether it knows the key.
  template <class Read>
  void read_table(const toml::table& table, Read read_entry) {
    for (const auto& [key, node] : table) {
      const std::string place = concat(display_name(file_), ':', key.source().begin.line, ": ");
      try {
        if (!read_entry(canonical_key(key.str()), node))
          warnings_.push_back(concat(place, "unknown setting ", quote(key.str()), "; it is ignored"));
      } catch (const Error& error) {
        warnings_.push_back(place + error.what());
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
    const auto* option = std::ranges::find(setting_options, key, &Option::key);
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
    const auto* action = std::ranges::find(action_names, key);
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

  const Path& file_;
  std::vector<std::string>& warnings_;
  Settings settings_;
};

/// The key as the file spells it, so that a changed setting does not end up in it twice.
std::string spelling_in(const toml::table& table, std::string_view key) {
  for (const auto& [spelled, node] : table) {
    if (canonical_key(spelled.str()) == key) return std::string(spelled.str());
  }
  return std::string(key);
}

toml::table& section_of(toml::table& root, std::string_view name) {
  const std::string key = spelling_in(root, name);
  if (!root[key].is_table()) root.insert_or_assign(key, toml::table{});
  return *root[key].as_table();
}

void put_value(toml::table& table, std::string_view name, const std::string& text) {
  const std::string key = spelling_in(table, name);
  if (const auto number = parse_number(text)) {
    table.insert_or_assign(key, *number);
  } else if (text == "true" || text == "false") {
    table.insert_or_assign(key, text == "true");
  } else {
    table.insert_or_assign(key, text);
  }
}

void put_changes(toml::table& root, const Settings& before, const Settings& after) {
  for (std::size_t at = 0; at < setting_options.size(); ++at) {
    if (before.values[at] != after.values[at])
      put_value(root, setting_options[at].key, setting_options[at].to_text(after.values[at]));
  }
  for (std::size_t at = 0; at < action_names.size(); ++at) {
    const std::vector<std::string>& names = after.keys[static_cast<Action>(at)];
    if (names == before.keys[static_cast<Action>(at)]) continue;
    toml::array list;
    list.insert(list.end(), names.begin(), names.end());
    toml::table& keys = section_of(root, "keys");
    keys.insert_or_assign(spelling_in(keys, action_names[at]), list);
  }
  for (const auto& [game, options] : after.games) {
    if (before.games.contains(game) && before.games.at(game) == options) continue;
    for (const auto& [key, value] : options) put_value(section_of(root, game), key, value);
  }
}

/// toml++ drops comments, so they are gathered at the top.
std::string comments_in(std::string_view text) {
  std::string comments;
  for (const Line& line : lines_of(text)) {
    const std::size_t hash = line.text.find('#');
    const bool in_a_string =
        std::ranges::count_if(line.text.substr(0, hash),
                              [](char character) { return character == '"' || character == '\''; }) %
            2 ==
        1;
    if (hash != std::string_view::npos && !in_a_string) comments += concat(line.text.substr(hash), '\n');
  }
  return comments;
}

}  // namespace

Settings load_settings(const Path& file, std::vector<std::string>& warnings) {
  if (!file_exists(file)) return {};
  try {
    return SettingsReader(file, warnings).read(toml::parse(read_settings_text(file)));
  } catch (const toml::parse_error& error) {
    warnings.push_back(concat(display_name(file), ':', error.source().begin.line, ": ", printable(error.description()),
                              "; ", set_aside(file)));
  } catch (const Error& error) {
    warnings.push_back(concat(error.what(), "; the default settings are used"));
  }
  return {};
}

void save_settings(const Path& file, const Settings& before, const Settings& after) {
  const std::string old = file_exists(file) ? read_settings_text(file) : "";
  toml::table root;
  try {
    root = toml::parse(old);
  } catch (const toml::parse_error& error) {
    throw Error(display_name(file), ':', error.source().begin.line,
                ": the file is damaged, so the settings were not saved over it");
  }
  root.insert(spelling_in(root, "format"), settings_version);
  put_changes(root, before, after);
  std::ostringstream text;
  text << comments_in(old) << toml::toml_formatter(root, toml::format_flags::allow_unicode_strings) << '\n';
  save_file(file, text.str());
}

}  // namespace wakka
