#include "app/common/items.hpp"
#include "app/together/match_choices.hpp"
#include "app/together/screens.hpp"
#include "core/error.hpp"

namespace wakka {
namespace {

constexpr Micros flash_of_a_press{250'000};

/// Where each person presses their own control to take a place, and the first of them chooses what to play.
class JoinScreen : public MenuScreen {
 public:
  /// It offers versus unless the plan is for taking turns.
  JoinScreen(Context& context, const Plan& plan, bool chooses_the_game)
      : MenuScreen(context, tr("MULTIPLAYER")),
        choices_(plan, !plan.setup.take_turns),
        chooses_the_game_(chooses_the_game) {
    context.seating = Seating();
  }

  void compose(Page& page) override {
    if (context().seating.size() > 0 && !page.for_touch()) page[block::hints].push_back({Command::undo, tr("remove")});
    MenuScreen::compose(page);
    show_the_places(page);
    page[block::notes] = {how_to_join(page)};
    if (!is_versus() && context().seating.size() < 2) page[block::notes].push_back(tr("Or share one control."));
    if (is_versus() && context().settings().waits_at_junctions())
      page[block::notes].push_back(tr("Versus cannot wait at junctions, or be played by ear or with one switch."));
  }

  Keymap keymap() const override { return {.kind = Keymap::Kind::join, .is_shared = true}; }

  bool press(const Press& press) override {
    Seating& seating = context().seating;
    seating.drop_the_vacant();
    const std::optional<std::size_t> player = seating.owner_of(press.control);
    const bool is_a_pad = press.control.kind == Control::Kind::pad;
    const bool asks_for_a_place =
        press.direction() || press.is(Command::join) || (is_a_pad && press.is(Command::confirm));
    if (press.control != Control{} && asks_for_a_place && !player) {
      if (!press.repeat) join(press.control);
      // Whoever begins with Down is on the way to a row.
      if (!press.repeat && press.direction() == Direction::down && works_the_menu(press.control))
        MenuScreen::press(press);
    } else if (player && (press.is(Command::join) || press.is(Command::undo))) {
      seating.vacate(press.control);
    } else if (press.is(Command::undo)) {
      seating.keep_first(std::max<std::size_t>(seating.size(), 1) - 1);
    } else if (player && press.direction()) {
      lit_for_[*player] = flash_of_a_press;
      // The key that someone joined with may still be down.
      if (works_the_menu(press.control) && !(press.repeat && selected() == 0)) MenuScreen::press(press);
    } else {
      return MenuScreen::press(press.is(Command::pause) ? Press{Command::confirm} : press);
    }
    seating.drop_the_vacant();
    return true;
  }

  void advance(Micros elapsed) override {
    context().seating.drop_the_vacant();
    for (Micros& time : lit_for_) time = std::max(time - elapsed, Micros{});
  }

  void refresh() override {
    // Its row must not come and go as the rows below it are changed.
    const std::vector<Entry> games = store().library.unfinished_games(chooses_the_game_ ? "" : info().name);
    const auto alike = std::ranges::find_if(games, [](const Entry& game) { return !game.label.scores.empty(); });
    unfinished_ = alike == games.end() ? std::nullopt : std::optional(*alike);
  }

  void leave() override { context().seating = Seating(); }

 protected:
  std::vector<Item> items() override {
    const Plan plan = chosen();
    const std::string rules =
        is_versus() ? rules_of_versus() : tr("Each has a board, and the turn passes at each death.");
    std::vector<Item> items{{.row = {.label = tr("Start"), .detail = rules, .icon = "play"},
                             .choose = [this, plan] { open(route::Board{plan}); }}};
    items.front().row.is_primary = true;
    if (unfinished_)
      items.push_back({continuing_item(context(), *unfinished_).row, [this] {
                         open(route::Continue{unfinished_->file, true});
                       }});
    items.push_back(
        {.row = {.label = tr("Online"), .detail = tr("With friends on their own devices."), .icon = "share"},
         .choose = [this, plan] { open(route::Online{plan}); }});
    const auto add = [&](Item item) {
      item.adjust = [this, adjust = item.adjust](int step) {
        adjust(step);
        context().seating.keep_first(static_cast<std::size_t>(places()));
      };
      items.push_back(std::move(item));
    };
    add(choices_.mode_item(tr("take turns")));
    if (chooses_the_game_) add(choices_.game_item());
    if (is_versus()) {
      if (const std::optional<Item> bots = choices_.bots_item(people(), places())) add(*bots);
      if (plan.setup.versus->bots > 0) add(choices_.strength_item());
      add(choices_.target_item());
    }
    add(choices_.house_item());
    if (!is_versus() || choices_.has_grey_ghosts(people())) add(choices_.ghost_bot_item());
    add(choices_.level_item(context()));
    if (is_versus()) items.push_back(action(tr("How to play"), "help", [this] { open(route::Help{"versus"}); }));
    return items;
  }

 private:
  std::string how_to_join(const Page& page) {
    if (page.for_touch() && context().seating.size() >= 2) return tr("Each swipes on their own half of the screen.");
    if (page.for_touch()) return tr("To join, each tap a button at the bottom.");
    return host().has_pixels ? tr("To join, each press a direction: arrows, WASD, IJKL or a pad.")
                             : tr("To join, each press a direction: arrows, WASD or IJKL.");
  }

  const GameInfo& info() const { return choices_.info(); }
  bool is_versus() const { return choices_.is_versus(); }
  int places() const { return is_versus() ? choices_.versus_places() : 2; }
  /// One person need not join, since then every control steers.
  int people() const { return std::clamp(static_cast<int>(context().seating.size()), 1, places()); }

  /// What Start would start.
  Plan chosen() const {
    Plan plan = choices_.solo();
    plan.mode = mode::Contest{};
    plan.setup.take_turns = !is_versus();
    if (!is_versus()) return plan;
    plan.setup = with_versus_option(plan.setup);
    plan.setup.versus = choices_.versus_for(people());
    return plan;
  }

  void join(Control control) {
    Seating& seating = context().seating;
    if (static_cast<int>(seating.size()) >= places())
      throw Error(is_versus() ? tr("{0} has only {1} places here", tr(info().title), places())
                              : tr("Only two can take turns"));
    seating.join(control);
    seating.put_left_before_right();
    lit_for_[seating.owner_of(control).value_or(0)] = flash_of_a_press;
    sound(MenuSound::choose);
  }

  /// The first person with keys or a pad does. The others' presses only light their cards.
  bool works_the_menu(Control control) const {
    const Seating& seating = context().seating;
    for (std::size_t player = 0; player < seating.size(); ++player) {
      if (!seating[player].is_a_half()) return seating[player] == control;
    }
    return false;
  }

  void show_the_places(Page& page) const {
    const Seating& seating = context().seating;
    const Setup setup = chosen().setup;
    const int players = setup.versus ? setup.versus->players : 2;
    for (std::size_t player = 0; player < static_cast<std::size_t>(places()); ++player) {
      PlayerCard& card =
          page[block::players].emplace_back(PlayerCard{.name = concat('P', player + 1), .words = tr("free")});
      if (static_cast<int>(player) >= players) continue;
      card = {.name = player_name(setup, player),
              .words = is_versus() ? tr("join") : tr("shared"),
              .ink = player_ink(player),
              .lit = lit_for_[player] > Micros{}};
      if (player < seating.size()) {
        card.words = seating.name_of_control(player);
      } else if (is_versus() && player > 0) {
        const std::size_t bot =
            std::min(player - static_cast<std::size_t>(people()), choices_.solo().lineup.strengths.size() - 1);
        card.words = tr(choices_.solo().lineup.strengths[bot]->name);
      }
    }
    if (!page.for_touch()) return;
    for (const bool right : {false, true}) {
      const std::optional<std::size_t> player = seating.owner_of(Control::half(right));
      page[block::halves].push_back({.name = right ? tr("Right half") : tr("Left half"), .words = tr("tap to join")});
      if (player)
        page[block::halves].back() = {player_name(setup, *player), tr("swipes here"), "", player_ink(*player)};
    }
  }

  MatchChoices choices_;
  bool chooses_the_game_;
  std::optional<Entry> unfinished_;
  std::array<Micros, max_players> lit_for_{};
};

}  // namespace

ScreenPtr screen_for(Context& context, const route::Join& route) {
  return std::make_unique<JoinScreen>(context, route.plan, route.chooses_the_game);
}

}  // namespace wakka
