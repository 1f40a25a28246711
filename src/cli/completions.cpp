#include "agents/bots/bot.hpp"
#include "agents/search/solver.hpp"
#include "cli/self_description.hpp"
#include "core/text.hpp"
#include "maze/built_in.hpp"

namespace wakka {
namespace {

using Words = std::vector<std::string>;

Words values_for(const CLI::Option& option) {
  const std::string name = option.get_name();
  Words values;
  for (const GameInfo* game : all_games()) {
    if (name == "GAME") values.emplace_back(game->name);
    for (const Option& own : game->options) {
      if (name == "--set") values.push_back(concat(own.key, '='));
    }
  }
  for (const BotInfo& bot : all_bots()) {
    if (name == "--bot") values.emplace_back(bot.name);
  }
  if (name == "--goal") values.assign(goal_names.begin(), goal_names.end());
  if (name == "--maze") {
    values = built_in_maze_names();
    values.insert(values.end(), {std::string(tour_name), "random"});
  }
  if (option.get_type_name().ends_with("FILE") || (option.get_positional() && name != "GAME"))
    values.emplace_back(":files");
  return values;
}

Words candidates(const CLI::App& program, std::span<const std::string> words) {
  const CLI::App* command = &program;
  const CLI::Option* awaits_a_value = nullptr;
  for (const std::string& word : words.first(words.size() - 1)) {
    const CLI::Option* flag = word.starts_with("--") ? command->get_option_no_throw(word) : nullptr;
    awaits_a_value = flag != nullptr && flag->get_items_expected_max() > 0 ? flag : nullptr;
    for (const CLI::App* below : command->get_subcommands({})) command = below->get_name() == word ? below : command;
  }
  if (awaits_a_value != nullptr) return values_for(*awaits_a_value);

  Words found;
  for (const CLI::App* below : command->get_subcommands({})) found.push_back(below->get_name());
  for (const CLI::Option* option : command->get_options()) {
    if (option->get_positional() == words.back().starts_with('-')) continue;
    std::ranges::copy(option->get_positional() ? values_for(*option) : Words{option->get_name()},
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
