#include "store/settings.hpp"

#include <algorithm>
#include <set>

#include "core/error.hpp"
#include "core/message.hpp"
#include "core/user_text.hpp"
#include "games/game.hpp"
#include "games/house.hpp"
#include "net/protocol/address.hpp"
#include "store/folders.hpp"
#include "store/toml_file.hpp"
#include "ui/languages.hpp"

namespace wakka {
namespace {

constexpr int settings_version = 1;

void read_top_level(const TomlFile::Entry& entry, Settings& settings) {
  const auto option = std::ranges::find(setting_options, entry.key, &Option::key);
  if (option != setting_options.end()) {
    settings.values[static_cast<std::size_t>(option - setting_options.begin())] = option->parse(entry.text);
  } else if (entry.key == "initials") {
    settings.initials = printable(first_characters(entry.text, longest_initials));
  } else if (entry.key == "name") {
    settings.name = trim(printable(first_characters(entry.text, net::longest_player_name)));
  } else if (entry.key == "server") {
    settings.server = entry.text.empty() ? "" : net::parse_server(entry.text).text();
  } else if (entry.key == "language") {
    if (!entry.text.empty() && language_for(entry.text) == nullptr) throw Error(no_such_language(entry.text));
    settings.language = printable(first_characters(entry.text, 35));
  } else if (entry.key != "format") {
    throw Error(tr("unknown setting {0}; it is ignored", quote(entry.key)));
  } else if (parse_number(entry.text).value_or(0) > settings_version) {
    throw Error(tr("these settings are from a newer Wakka; those that this one knows are used"));
  } else if (entry.text != concat(settings_version)) {
    throw Error(tr("format must be {0}, not {1}; it is ignored", settings_version, quote(entry.text)));
  }
}

void read_in_section(const TomlFile::Entry& entry, Settings& settings) {
  if (const auto action = std::ranges::find(action_names, entry.key);
      entry.section == "keys" && action != action_names.end()) {
    if (entry.words.empty()) throw Error(tr("{0} must be a list of keys, such as {1}", entry.key, R"(["x", "pad-a"])"));
    std::vector<std::string>& names = settings.keys[static_cast<Action>(action - action_names.begin())] = entry.words;
    for (std::string& name : names) name = printable(lower_case(name));
    return;
  }
  for (const GameInfo* game : all_games()) {
    const std::vector<Option> options = options_of(*game);
    const auto option = std::ranges::find(options, entry.key, &Option::key);
    if (game->name != entry.section || option == options.end()) continue;
    const std::string value = option->to_text(option->parse(entry.text));
    settings.games[entry.section][entry.key] = value;
    return;
  }
  if (entry.key == "language" || entry.key == "name" || entry.key == "server" ||
      std::ranges::count(setting_options, entry.key, &Option::key) > 0)
    throw Error(tr("{0} belongs at the top, above any [section]; it is ignored here", entry.key));
  throw Error(tr("unknown setting {0} in {1}; it is ignored", quote(entry.key), quote(entry.section)));
}

Settings settings_in(const TomlFile& file, std::vector<TomlFile::Mistake>& mistakes) {
  Settings settings;
  std::set<std::pair<std::string, std::string>> seen;
  for (const TomlFile::Entry& entry : file.entries()) {
    try {
      if (!seen.emplace(entry.section, entry.key).second)
        throw Error(tr("{0} is set twice; the first counts", quote(entry.key)));
      (entry.section.empty() ? read_top_level : read_in_section)(entry, settings);
    } catch (const Error& error) {
      mistakes.push_back({entry.line, error.what()});
    }
  }
  return settings;
}

std::string option_as_toml(const std::string& text) {
  const bool is_bare = parse_number(text) || std::ranges::count(false_and_true, text) > 0;
  return is_bare ? text : TomlFile::quoted(text);
}

void put_changes(TomlFile& file, const Settings& before, const Settings& after) {
  for (std::size_t at = 0; at < setting_options.size(); ++at) {
    if (before.values[at] != after.values[at])
      file.set("", setting_options[at].key, option_as_toml(setting_options[at].to_text(after.values[at])));
  }
  if (before.initials != after.initials) file.set("", "initials", TomlFile::quoted(after.initials));
  if (before.name != after.name) file.set("", "name", TomlFile::quoted(after.name));
  if (before.server != after.server) file.set("", "server", TomlFile::quoted(after.server));
  if (before.language != after.language) file.set("", "language", TomlFile::quoted(after.language));
  for (std::size_t at = 0; at < action_names.size(); ++at) {
    std::vector<std::string> names = after.keys[static_cast<Action>(at)];
    if (names == before.keys[static_cast<Action>(at)]) continue;
    for (std::string& name : names) name = TomlFile::quoted(name);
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
    Settings settings = settings_in(file, mistakes);
    std::ranges::stable_sort(mistakes, {}, &TomlFile::Mistake::line);
    const std::size_t listed = file.is_beyond_use() ? 1 : std::min(mistakes.size(), most_listed);
    for (const auto& [line, message] : std::span(mistakes).first(listed))
      warnings.push_back(concat(display_name(path), ':', line, ": ", message));
    if (file.is_beyond_use()) {
      warnings.back() = tr("{0}. No setting in the file can be read; {1}", warnings.back(), set_aside(path));
    } else if (listed < mistakes.size()) {
      warnings.push_back(tr("{0}: {1} more lines have mistakes", display_name(path), mistakes.size() - listed));
    }
    return settings;
  } catch (const Error& error) {
    warnings.push_back(tr("{0}; the default settings are used", error.what()));
  }
  return {};
}

void save_settings(const Path& path, const Settings& before, const Settings& after) {
  make_folder(path.parent_path());
  while_locked(path.parent_path(), [&] {
    TomlFile file(file_exists(path) ? read_file(path) : "");
    try {
      if (file.is_beyond_use()) throw Error(tr("the file is damaged"));
      if (!file.has("", "format")) file.set("", "format", concat(settings_version));
      put_changes(file, before, after);
    } catch (const Error& error) {
      throw Error(tr("{0}: the settings were not saved: {1}", display_name(path), error.what()));
    }
    write_file(path, file.bytes());
  });
}

int merge_settings(const Path& path, std::string_view others) {
  const TomlFile theirs(others);
  int added = 0;
  make_folder(path.parent_path());
  while_locked(path.parent_path(), [&] {
    const bool exists = file_exists(path);
    TomlFile own(exists ? read_file(path) : "");
    for (const TomlFile::Entry& entry : theirs.entries()) {
      if (own.has(entry.section, entry.key)) continue;
      if (exists) own.set(entry.section, entry.key, entry.toml);
      added += entry.key == "format" ? 0 : 1;
    }
    if (added > 0) write_file(path, exists ? own.bytes() : std::string(others));
  });
  return added;
}

void SettingsFile::change(const std::function<void(Settings&)>& change) {
  const Settings before = settings_;
  change(settings_);
  if (settings_ == before) return;
  const auto write = [this] {
    save_settings(path_, saved_, settings_);
    saved_ = settings_;
  };
  const auto contents = [this] {
    TomlFile file("");
    put_changes(file, {}, settings_);
    return file.bytes();
  };
  saves_.add({path_, tr("Your setting"), write, contents});
}

void SettingsFile::reload() {
  if (settings_ != saved_) return;
  std::vector<std::string> mistakes;
  settings_ = saved_ = load_settings(path_, mistakes);
  for (const std::string& mistake : mistakes) {
    if (std::ranges::count(mistakes_, mistake) == 0) saves_.warn(mistake);
  }
  mistakes_ = std::move(mistakes);
}

}  // namespace wakka
