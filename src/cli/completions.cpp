#include "agents/bots/bot.hpp"
#include "agents/bots/ghost_bot.hpp"
#include "agents/bots/versus_bot.hpp"
#include "agents/search/solver.hpp"
#include "cli/self_description.hpp"
#include "core/text.hpp"
#include "games/house.hpp"
#include "maze/files/built_in.hpp"
#include "play/lesson/lesson.hpp"

namespace wakka {
namespace {

using Words = std::vector<std::string>;

/// "KEY=" for each option of the games, and once that is typed, its words.
Words settings_for(std::string_view typed) {
  Words settings;
  for (const GameInfo* game : all_games()) {
    for (const Option& option : options_of(*game)) {
      const std::string key = concat(option.key, '=');
      if (!typed.starts_with(key)) settings.push_back(key);
      if (!typed.starts_with(key)) continue;
      for (const std::string_view value : option.names) settings.push_back(concat(key, value));
    }
  }
  return settings;
}

Words values_for(const CLI::Option& option, std::string_view typed) {
  const std::string name = option.get_name();
  if (name == "--set") return settings_for(typed);
  Words values;
  for (const GameInfo* game : all_games()) {
    if (name == "GAME") values.emplace_back(game->name);
  }
  for (const BotInfo& bot : all_bots()) {
    if (name == "--bot") values.emplace_back(bot.name);
  }
  for (const std::string_view bot : ghost_bot_names()) {
    if (name == "--ghost-bot") values.emplace_back(bot);
  }
  if (name == "LESSON") std::ranges::transform(all_lessons(), std::back_inserter(values), &Lesson::name);
  for (const Strength& strength : strengths) {
    if (name == "--strength") values.emplace_back(strength.name);
  }
  if (name == "--goal") values.assign(goal_names.begin(), goal_names.end());
  if (name == "--maze") {
    values = built_in_maze_names();
    values.insert(values.end(), {std::string(tour_name), "random"});
  }
  if (option.get_type_name().ends_with("FILE") || name == "--race" || (option.get_positional() && values.empty()))
    values.emplace_back(":files");
  return values;
}

Words candidates(const CLI::App& program, std::span<const std::string> words) {
  const std::string& typed = words.back();
  const CLI::App* command = &program;
  const CLI::Option* awaits_a_value = nullptr;
  for (const std::string& word : words.first(words.size() - 1)) {
    const CLI::Option* flag = word.starts_with("--") ? command->get_option_no_throw(word) : nullptr;
    awaits_a_value = flag != nullptr && flag->get_items_expected_max() > 0 ? flag : nullptr;
    for (const CLI::App* below : command->get_subcommands({})) command = below->get_name() == word ? below : command;
  }
  if (awaits_a_value != nullptr) return values_for(*awaits_a_value, typed);
  const std::string flag_part = typed.substr(0, typed.find('='));
  if (const CLI::Option* flag = command->get_option_no_throw(flag_part);
      flag != nullptr && typed.starts_with("--") && flag_part != typed) {
    Words found = values_for(*flag, typed.substr(flag_part.size() + 1));
    for (std::string& value : found) value = value == ":files" ? value : concat(flag_part, '=', value);
    return found;
  }

  Words found;
  for (const CLI::App* below : command->get_subcommands({})) found.push_back(below->get_name());
  // Commands go before the file that may take their place.
  if (std::ranges::any_of(found, [&](const std::string& name) { return name.starts_with(typed); })) return found;
  for (const CLI::Option* option : command->get_options()) {
    if (option->get_positional() == typed.starts_with('-')) continue;
    std::ranges::copy(option->get_positional() ? values_for(*option, typed) : Words{option->get_name()},
                      std::back_inserter(found));
  }
  return found;
}

}  // namespace

std::string completions(const CLI::App& program, std::span<const std::string> words) {
  std::string lines;
  for (const std::string& word : words.empty() ? Words{} : candidates(program, words)) {
    if (word == ":files" || word.starts_with(words.back())) lines += word + '\n';
  }
  return lines;
}

}  // namespace wakka
