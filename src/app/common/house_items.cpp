#include "app/common/house_items.hpp"

#include "app/common/items.hpp"
#include "app/screen/menu_screen.hpp"
#include "games/conditions.hpp"
#include "games/house.hpp"
#include "games/minds/all_minds.hpp"

namespace wakka {
namespace {

std::string preset_title(const Setup& setup) {
  const Preset* preset = preset_of(setup);
  return preset == nullptr ? tr("Custom") : tr(preset->title);
}

std::vector<Item> rows_for(Context& context, Plan& plan, std::optional<Setup>& custom) {
  const Setup setup = context.setup_of(plan);
  const GameInfo& game = game_named(setup.game);
  const auto setter = [&context, &plan](const Option& option) {
    return [&context, &plan, &option](int value) { choose_option(context, plan, option, value); };
  };
  const std::size_t ghosts = most_ghosts_in(setup);
  const auto step_ghosts = [set = setter(ghosts_option), ghosts, most = game.most_ghosts()](int step) {
    set(std::clamp(static_cast<int>(ghosts) + step, 0, static_cast<int>(most)));
  };
  std::vector<Item> items{
      preset_item(setup, custom, [&context, &plan](const Setup& chosen) { choose_house_rules(context, plan, chosen); }),
      {.row = {tr("How many"), concat(ghosts)}, .adjust = step_ghosts}};
  for (const Option* option : {&ghost_speed_option, &fright_option, &start_option})
    items.push_back(option_item(*option, setup[*option], setter(*option)));
  items.back().row.label = tr_as("how a game begins", "Start");
  for (std::size_t ghost = 0; ghost < ghosts; ++ghost) {
    const Option& option = mind_options()[ghost];
    const Mind* mind = mind_in(setup, ghost);
    items.push_back(option_item(option, setup[option], setter(option)));
    items.back().row = {tr("{0}'s mind", tr(game.ghost_names[ghost])),
                        mind == nullptr ? tr_as("a ghost's mind", "its own") : title_and_badge(*mind),
                        mind == nullptr ? tr("Any ghost can think as those of the other games do.") : tr(mind->rule)};
  }
  return items;
}

}  // namespace

Item preset_item(const Setup& setup, std::optional<Setup>& custom, std::function<void(const Setup&)> choose) {
  const Preset* preset = preset_of(setup);
  if (preset == nullptr) custom = setup;
  const std::string detail = preset == nullptr ? as_sentence(house_rules_in_words(setup)) : tr(preset->description);
  const auto adjust = [setup, preset, custom, choose = std::move(choose)](int step) {
    const std::span<const Preset> all = all_presets();
    const std::size_t now = preset == nullptr ? all.size() : static_cast<std::size_t>(preset - all.data());
    const std::size_t next = stepped(now, step, all.size() + (custom ? 1 : 0));
    choose(custom && next == all.size() ? with_house_rules_of(*custom, setup) : all[next].applied_to(setup));
  };
  return {.row = {tr("Ghosts"), preset_title(setup), detail}, .adjust = adjust};
}

void choose_house_rules(Context& context, Plan& plan, const Setup& chosen) {
  const Setup before = context.setup_of(plan);
  std::vector<std::pair<Option, int>> changes;
  for (const Option& option : house_options()) {
    if (before[option] != chosen[option]) changes.emplace_back(option, chosen[option]);
  }
  choose_options(context, plan, changes);
}

Item house_rules_item(Context& context, Plan& plan) {
  const auto rows = [&context, &plan, custom = std::optional<Setup>()]() mutable {
    return rows_for(context, plan, custom);
  };
  const route::Menu menu{tr("HOUSE RULES"), rows};
  return {.row = {.label = tr("House rules"), .value = preset_title(context.setup_of(plan)), .icon = "ghost"},
          .choose = [&context, menu] { context.navigation.open(menu); }};
}

Facts house_facts(const Setup& setup) {
  if (!has_house_rules(setup)) return {};
  return {{tr("Ghosts"), preset_title(setup)}};
}

std::optional<Row> house_help(const Setup& setup) {
  if (!has_house_rules(setup)) return std::nullopt;
  Prose lines = key_to_badges(setup);
  lines.insert(lines.begin(), as_sentence(house_rules_in_words(setup)));
  return Row{
      .label = tr("{0}: {1}", tr("House rules"), preset_title(setup)), .detail = join(lines, " "), .only_text = true};
}

Prose key_to_badges(const Setup& setup) {
  Prose lines;
  for (std::size_t ghost = 0; ghost < most_ghosts_in(setup); ++ghost) {
    const Mind* mind = mind_in(setup, ghost);
    const std::string line = mind == nullptr ? "" : tr("{0}: {1}", title_and_badge(*mind), tr(mind->rule));
    if (mind != nullptr && std::ranges::count(lines, line) == 0) lines.push_back(line);
  }
  return lines;
}

}  // namespace wakka
