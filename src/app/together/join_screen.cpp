#include "app/common/items.hpp"
#include "app/together/screens.hpp"
#include "core/error.hpp"

namespace wakka {
namespace {

constexpr Micros flash_of_a_press{250'000};

/// The one after `now` in a list that goes round, or the one before.
template <class Range, class Value>
auto stepped(const Range& all, const Value& now, int step) {
  const auto place = static_cast<int>(std::ranges::find(all, now) - all.begin());
  return all[static_cast<std::size_t>(wrap(place + step, static_cast<int>(all.size())))];
}

/// Where each person presses their own control to take a place, and the first of them chooses what to play.
class JoinScreen : public MenuScreen {
 public:
  /// It offers versus unless the plan is for taking turns.
  JoinScreen(Context& context, Plan plan, bool chooses_the_game)
      : MenuScreen(context, tr("MULTIPLAYER")),
        plan_(std::move(plan)),
        chooses_the_game_(chooses_the_game),
        is_versus_(!plan_.setup.take_turns) {
    if (const std::optional<Versus>& versus = plan_.setup.versus) {
      players_ = versus->players;
      target_ = versus->target;
    } else if (plan_.setup.level == 1) {
      plan_.setup.level = usual_level();
    }
    plan_.setup = plan_.setup.solo();
    context.seating = Seating();
  }

  void compose(Page& page) override {
    if (context().seating.size() > 0 && !page.for_touch()) page[block::hints].push_back({Command::undo, tr("remove")});
    MenuScreen::compose(page);
    show_the_places(page);
    page[block::notes] = {how_to_join(page)};
    if (!is_versus_ && context().seating.size() < 2) page[block::notes].push_back(tr("Or share one control."));
    if (is_versus_ && context().settings().waits_at_junctions())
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
    count_the_places();
    if (target_ == 0) target_ = info().versus.target;
    // Its row must not come and go as the rows below it are changed.
    const std::vector<Entry> games = store().library.unfinished_games(chooses_the_game_ ? "" : info().name);
    const auto alike = std::ranges::find_if(games, [](const Entry& game) { return !game.label.scores.empty(); });
    unfinished_ = alike == games.end() ? std::nullopt : std::optional(*alike);
  }

  void leave() override { context().seating = Seating(); }

 protected:
  std::vector<Item> items() override {
    const Plan plan = chosen();
    const std::string rules = is_versus_
                                  ? tr("One runs and scores, and the others hunt. Catch the runner, and you run next.")
                                  : tr("Each has a board, and the turn passes at each death.");
    std::vector<Item> items{{.row = {.label = tr("Start"), .detail = rules, .icon = "play"},
                             .choose = [this, plan] { open(route::Board{plan}); }}};
    if (unfinished_)
      items.push_back({continuing_item(context(), *unfinished_).row, [this] {
                         open(route::Continue{unfinished_->file, true});
                       }});
    items.push_back({.row = {tr("Mode"), is_versus_ ? tr("versus") : tr("take turns")},
                     .adjust = [this](int /*step*/) { change(!is_versus_, info()); }});
    if (chooses_the_game_) {
      items.push_back({.row = {tr("Game"), tr(info().title)},
                       .adjust = [this](int step) { change(is_versus_, *stepped(all_games(), &info(), step)); }});
    }
    if (plan.setup.versus) add_versus_items(items, *plan.setup.versus);
    if (!plan.setup.versus || plan.setup.versus->players <= ghosts_) items.push_back(ghost_bot_item());
    if (const Option* asked = info().asked_first) {
      items.push_back(option_item(*asked, context().setup_of(plan)[*asked], [this, asked](int value) {
        plan_.setup.options[std::string(asked->key)] = asked->to_text(value);
      }));
      items.back().row.detail.clear();
    } else {
      int& level = plan_.setup.level;
      items.push_back({.row = {tr("Level"), concat(level)}, .adjust = [this, &level](int step) {
                         level = std::clamp(level + step, 1, max_level);
                         count_the_places();
                       }});
    }
    if (is_versus_) items.push_back(action(tr("How to play"), "help", [this] { open(route::Help{"versus"}); }));
    return items;
  }

 private:
  std::string how_to_join(const Page& page) {
    if (page.for_touch() && context().seating.size() >= 2) return tr("Each swipes on their own half of the screen.");
    if (page.for_touch()) return tr("To join, each tap a button at the bottom.");
    return host().has_pixels ? tr("To join, each press a direction: arrows, WASD, IJKL or a pad.")
                             : tr("To join, each press a direction: arrows, WASD or IJKL.");
  }

  const GameInfo& info() const { return game_named(plan_.setup.game); }
  int usual_level() const { return is_versus_ ? info().versus.level : 1; }
  int places() const { return is_versus_ ? std::max(ghosts_ + 1, 2) : 2; }
  /// One person need not join, since then every control steers.
  int people() const { return std::clamp(static_cast<int>(context().seating.size()), 1, places()); }

  /// What Start would start.
  Plan chosen() const {
    Plan plan = plan_;
    plan.mode = mode::Contest{};
    plan.setup.take_turns = !is_versus_;
    if (!is_versus_) return plan;
    const int players = std::clamp(std::max(players_, people()), 2, places());
    plan.setup = with_versus_option(plan.setup);
    plan.setup.versus = {players, players - people(), target_, people() == 1 ? 1 : 0};
    return plan;
  }

  /// In a series each level has its own maze, and so its own number of ghosts.
  void count_the_places() {
    ghosts_ = static_cast<int>(ghosts_in(plan_.setup));
    context().seating.keep_first(static_cast<std::size_t>(places()));
  }

  void join(Control control) {
    Seating& seating = context().seating;
    if (static_cast<int>(seating.size()) >= places())
      throw Error(is_versus_ ? tr("{0} has only {1} places here", tr(info().title), places())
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

  void change(bool is_versus, const GameInfo& game) {
    const bool has_the_usual_level = plan_.setup.level == usual_level();
    if (&game != &info()) {
      plan_.setup = {.game = std::string(game.name)};
      target_ = 0;
    }
    is_versus_ = is_versus;
    if (has_the_usual_level || plan_.setup.level == 1) plan_.setup.level = usual_level();
    refresh();
  }

  void add_versus_items(std::vector<Item>& items, const Versus& versus) {
    if (places() > std::max(people(), 2)) {
      items.push_back({.row = {tr("Bots"), concat(versus.bots)}, .adjust = [this, players = versus.players](int step) {
                         players_ = std::clamp(players + step, std::max(people(), 2), places());
                       }});
    }
    if (versus.bots > 0) {
      items.push_back({.row = {tr("Strength"), tr(plan_.lineup.strengths.front()->name)}, .adjust = [this](int step) {
                         const auto now = static_cast<int>(plan_.lineup.strengths.front() - strengths.data());
                         plan_.lineup.strengths = {
                             &strengths[static_cast<std::size_t>(wrap(now + step, strengths.size()))]};
                       }});
    }
    items.push_back({.row = {tr("First to"), grouped(target_)}, .adjust = [this](int step) {
                       const int stride = info().versus.target / 2;
                       target_ = std::clamp(target_ + step * stride, stride, max_target);
                     }});
  }

  Item ghost_bot_item() {
    std::vector<std::string_view> names{""};
    for (const GhostBotInfo& bot : all_ghost_bots()) names.push_back(bot.name);
    return {.row = {is_versus_ ? tr("Grey ghosts") : tr("Ghosts"),
                    plan_.lineup.ghosts.empty() ? tr("their own rules") : tr("{0} bot", tr(plan_.lineup.ghosts)),
                    is_versus_ ? tr("Those that no player steers.") : ""},
            .adjust = [this, names](int step) { plan_.lineup.ghosts = stepped(names, plan_.lineup.ghosts, step); }};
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
              .words = is_versus_ ? tr("join") : tr("shared"),
              .ink = player_ink(player),
              .lit = lit_for_[player] > Micros{}};
      if (player < seating.size()) {
        card.words = seating.name_of_control(player);
      } else if (is_versus_ && player > 0) {
        const std::size_t bot =
            std::min(player - static_cast<std::size_t>(people()), plan_.lineup.strengths.size() - 1);
        card.words = tr(plan_.lineup.strengths[bot]->name);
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

  Plan plan_;  ///< For one player.
  bool chooses_the_game_;
  bool is_versus_;
  int players_ = 2;  ///< Bots make up this number.
  int target_ = 0;
  int ghosts_ = 0;
  std::optional<Entry> unfinished_;
  std::array<Micros, max_players> lit_for_{};
};

}  // namespace

ScreenPtr screen_for(Context& context, const route::Join& route) {
  return std::make_unique<JoinScreen>(context, route.plan, route.chooses_the_game);
}

}  // namespace wakka
