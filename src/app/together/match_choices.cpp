#include "app/together/match_choices.hpp"

#include "app/common/house_items.hpp"
#include "games/house.hpp"

namespace wakka {
namespace {

/// The one after `now` in a list that goes round, or the one before.
template <class Range, class Value>
auto next_in(const Range& all, const Value& now, int step) {
  return all[stepped(static_cast<std::size_t>(std::ranges::find(all, now) - all.begin()), step, all.size())];
}

}  // namespace

MatchChoices::MatchChoices(Plan plan, bool is_versus) : plan_(std::move(plan)), is_versus_(is_versus) {
  if (const std::optional<Versus>& versus = plan_.setup.versus) {
    players = versus->players;
    target_ = versus->target;
  } else if (plan_.setup.level == 1) {
    plan_.setup.level = usual_level();
  }
  change_setup([](Setup& setup) {
    setup = setup.solo();
    if (uses_own_mazes(setup)) setup.mazes.clear();
  });
}

/// In a series each level has its own maze, and so its own number of ghosts.
void MatchChoices::change_setup(const std::function<void(Setup&)>& change) {
  change(plan_.setup);
  // House rules that were saved for playing alone stay out of a match.
  plan_.setup = with_house_rules_of(plan_.setup, plan_.setup);
  ghosts_ = static_cast<int>(ghosts_in(plan_.setup));
  if (target_ == 0) target_ = info().versus.target;
}

void MatchChoices::change(bool is_versus, const GameInfo& game) {
  const bool has_the_usual_level = plan_.setup.level == usual_level();
  is_versus_ = is_versus;
  change_setup([&](Setup& setup) {
    if (&game != &info()) {
      const Preset* preset = preset_of(setup);
      setup = {.game = std::string(game.name),
               .mazes = setup.mazes,
               .random_mazes = setup.random_mazes,
               .seed = setup.seed,
               .series = setup.series};
      if (preset != nullptr) setup = preset->applied_to(setup);
      target_ = 0;
    }
    if (has_the_usual_level || setup.level == 1) setup.level = usual_level();
  });
}

Versus MatchChoices::versus_for(int people) const {
  const int all = std::clamp(std::max(players, people), 2, versus_places());
  return {all, all - std::min(people, all), target_, people == 1 ? 1 : 0};
}

Item MatchChoices::mode_item(std::string other) {
  return {.row = {tr("Mode"), is_versus_ ? tr("versus") : std::move(other)},
          .adjust = [this](int /*step*/) { change(!is_versus_, info()); }};
}

Item MatchChoices::game_item() {
  return {.row = {tr("Game"), tr(info().title)},
          .adjust = [this](int step) { change(is_versus_, *next_in(all_games(), &info(), step)); }};
}

std::optional<Item> MatchChoices::bots_item(int people, int places) {
  const int fewest = std::max(people, 2);
  if (places <= fewest) return std::nullopt;
  const int now = std::clamp(players, fewest, places);
  return Item{.row = {tr("Bots"), concat(now - people)}, .adjust = [=, this](int step) {
                // Where no bot was asked for, none comes in for someone who leaves.
                players = now + step > fewest ? std::min(now + step, places) : 2;
              }};
}

Item MatchChoices::strength_item() {
  return {.row = {tr("Strength"), tr(plan_.lineup.strengths.front()->name)}, .adjust = [this](int step) {
            const auto now = static_cast<std::size_t>(plan_.lineup.strengths.front() - strengths.data());
            plan_.lineup.strengths = {&strengths[stepped(now, step, strengths.size())]};
          }};
}

Item MatchChoices::target_item() {
  return {.row = {tr("First to"), grouped(target_)}, .adjust = [this](int step) {
            const int stride = info().versus.target / 2;
            target_ = std::clamp(target_ + step * stride, stride, max_target);
          }};
}

Item MatchChoices::house_item() {
  Item item = preset_item(plan_.setup, custom_rules_,
                          [this](const Setup& chosen) { change_setup([&](Setup& setup) { setup = chosen; }); });
  // A preset's description is of ghosts that nobody steers.
  if (is_versus_) item.row.detail = as_sentence(house_rules_in_words(plan_.setup));
  if (!has_house_rules(plan_.setup)) item.row.detail.clear();
  return item;
}

Item MatchChoices::ghost_bot_item() {
  std::vector<std::string_view> names{""};
  for (const GhostBotInfo& bot : all_ghost_bots()) names.push_back(bot.name);
  const std::string none = is_versus_ ? tr("their own rules") : tr("none");
  return {.row = {is_versus_ ? tr("Grey ghosts") : tr("Ghost bot"),
                  plan_.lineup.ghosts.empty() ? none : tr("{0} bot", tr(plan_.lineup.ghosts)),
                  is_versus_ ? tr("Those that no player steers.") : ""},
          .adjust = [this, names](int step) { plan_.lineup.ghosts = next_in(names, plan_.lineup.ghosts, step); }};
}

Item MatchChoices::level_item(const Context& context) {
  const Option* asked = info().asked_first;
  if (asked == nullptr) {
    return {.row = {tr("Level"), concat(plan_.setup.level)}, .adjust = [this](int step) {
              change_setup([step](Setup& setup) { setup.level = std::clamp(setup.level + step, 1, max_level); });
            }};
  }
  Plan shown = plan_;
  if (is_versus_) shown.setup = with_versus_option(shown.setup);
  Item item = option_item(*asked, context.setup_of(shown)[*asked], [this, asked](int value) {
    plan_.setup.options[std::string(asked->key)] = asked->to_text(value);
  });
  item.row.detail.clear();
  return item;
}

}  // namespace wakka
