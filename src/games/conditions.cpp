#include "games/conditions.hpp"

#include "core/message.hpp"
#include "core/user_text.hpp"
#include "games/game.hpp"
#include "games/house.hpp"
#include "games/minds/all_minds.hpp"
#include "maze/files/built_in.hpp"

namespace wakka {
namespace {

constexpr std::string_view minds_word = "minds ";

void add_house_rules(const Setup& setup, std::vector<std::string>& parts) {
  const HouseRules house(setup);
  if (is_changed(setup, ghosts_option)) parts.push_back(counted(static_cast<int>(house.ghosts), "ghost"));
  if (is_changed(setup, ghost_speed_option)) parts.push_back(concat("ghost speed ", house.ghost_speed, '%'));
  if (is_changed(setup, fright_option)) parts.push_back(concat("fright ", house.fright, '%'));
  if (house.random_start) parts.emplace_back("random start");
  std::vector<std::string> minds;
  for (const Option& option : mind_options().first(most_ghosts_in(setup)))
    minds.push_back(option.to_text(setup[option]));
  if (std::ranges::count(minds, own_mind) == std::ssize(minds)) return;
  const bool are_alike = std::ranges::count(minds, minds[0]) == std::ssize(minds);
  parts.push_back(concat(minds_word, are_alike ? minds[0] : join(minds, "/")));
}

std::string minds_in_words(std::string_view names) {
  std::vector<std::string> titles;
  for (const std::string_view name : split(names, '/')) {
    const auto mind = std::ranges::find(all_minds(), name, &Mind::name);
    titles.push_back(mind == all_minds().end() ? tr_as("a ghost's mind", "its own") : title_of(*mind));
  }
  return tr("minds: {0}", join(titles, "/"));
}

std::vector<std::string> rules_changed(const Setup& setup, bool within_top_ten) {
  const GameInfo& game = game_named(setup.game);
  Setup usual{.game = setup.game};
  if (setup.versus) usual = with_versus_option({.game = setup.game, .level = game.versus.level});
  std::vector<std::string> parts;
  if (setup.level != usual.level) parts.push_back(concat("from level ", setup.level));
  if (setup.endless_lives) {
    parts.emplace_back("endless lives");
  } else if (setup.lives != usual.lives) {
    parts.push_back(concat(setup.lives, setup.lives == 1 ? " life" : " lives"));
  }
  for (const Option& option : game.options) {
    if (setup[option] == usual[option] || (within_top_ten && option.ranking == Ranking::own_top_ten)) continue;
    const std::string name = join(split(option.key, '_'), " ");
    const std::string value = option.to_text(setup[option]);
    parts.push_back(value == "true" ? name : value == "none" ? "no " + name : concat(name, ' ', value));
  }
  if (const Preset* preset = preset_of(setup); preset == nullptr) {
    add_house_rules(setup, parts);
  } else if (!within_top_ten && has_house_rules(setup)) {
    parts.emplace_back(preset->name);
  }
  if (setup.seated_ghosts.any() && !setup.versus) parts.emplace_back("steered ghosts");
  return parts;
}

/// Its message is the condition itself, with a gap for the value that it may end or begin with.
std::string condition_in_words(std::string_view condition) {
  if (condition.starts_with(minds_word)) return minds_in_words(condition.substr(minds_word.size()));
  std::string message = join(split(condition, '_'), " ");
  const std::size_t first = message.find_first_of("0123456789");
  if (first == std::string::npos) return tr(message);
  const std::string value = message.substr(first, message.find_first_not_of("0123456789x", first) - first);
  message.replace(first, value.size(), "{0}");
  const int count = parse_number(value).value_or(0);
  if (message == "{0} life" || message == "{0} lives") return tr_n("{0} life", "{0} lives", count);
  return message.starts_with("{0} ghost") ? tr_n("{0} ghost", "{0} ghosts", count) : tr(message, value);
}

}  // namespace

std::string conditions_in_words(std::string_view stored) {
  std::vector<std::string> parts;
  for (const std::string_view part : split(stored, ',')) parts.push_back(condition_in_words(trim(part)));
  return listed(parts);
}

std::string house_rules_in_words(const Setup& setup) {
  std::vector<std::string> parts;
  add_house_rules(setup, parts);
  return conditions_in_words(join(parts, ","));
}

std::string mazes_in_words(const Setup& setup) {
  const bool is_ours = setup.random_mazes || setup.series == the_tour().name;
  return is_ours ? tr(setup.maze_name()) : setup.maze_name();
}

std::string conditions_of(const Setup& setup) {
  std::vector<std::string> parts = rules_changed(setup, false);
  std::ranges::transform(parts, parts.begin(), condition_in_words);
  if (setup.versus && setup.versus->target != 0 && setup.versus->target != game_named(setup.game).versus.target)
    parts.push_back(tr("first to {0}", grouped(setup.versus->target)));
  if (setup.random_mazes) {
    parts.push_back(tr("random mazes"));
  } else if (!uses_own_mazes(setup)) {
    const std::string name = mazes_in_words(setup);
    parts.push_back(setup.series.empty() ? tr("maze {0}", quote(name)) : tr("series {0}", quote(name)));
    if (name.empty()) parts.back() = tr("another maze");
  }
  return listed(parts);
}

std::string conditions_within_top_ten(const Setup& setup) { return join(rules_changed(setup, true), ", "); }

std::string with_conditions(std::string_view text, std::string_view conditions) {
  return conditions.empty() ? std::string(text) : tr("{0} ({1})", text, conditions);
}

}  // namespace wakka
