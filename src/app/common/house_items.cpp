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

std::vector<Item> rows_for(Context& context, Plan& plan) {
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
      preset_item(tr("Ghosts"), setup,
                  [&context, &plan](const Setup& chosen) { choose_house_rules(context, plan, chosen); }),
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

Item preset_item(std::string label, const Setup& setup, std::function<void(const Setup&)> choose) {
  const Preset* preset = preset_of(setup);
  const std::string detail = preset == nullptr ? as_sentence(house_rules_in_words(setup)) : tr(preset->description);
  const auto adjust = [setup, preset, choose = std::move(choose)](int step) {
    const std::span<const Preset> all = all_presets();
    const int next =
        preset == nullptr ? 0 : wrap(static_cast<int>(preset - all.data()) + step, static_cast<int>(all.size()));
    choose(all[static_cast<std::size_t>(next)].applied_to(setup));
  };
  return {.row = {std::move(label), preset_title(setup), detail}, .adjust = adjust};
}

void choose_house_rules(Context& context, Plan& plan, const Setup& chosen) {
  for (const Option& option : house_options()) {
    if (context.setup_of(plan)[option] != chosen[option]) choose_option(context, plan, option, chosen[option]);
  }
}

Item house_rules_item(Context& context, Plan& plan) {
  const route::Menu menu{tr("HOUSE RULES"), [&context, &plan] { return rows_for(context, plan); }};
  return {.row = {.label = tr("House rules"), .value = preset_title(context.setup_of(plan)), .icon = "ghost"},
          .choose = [&context, menu] { context.navigation.open(menu); }};
}

Facts house_facts(const Setup& setup) {
  if (!has_house_rules(setup)) return {};
  return {{tr("Ghosts"), preset_title(setup)}};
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
