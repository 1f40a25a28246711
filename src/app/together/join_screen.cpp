#include "app/together/join_screen.hpp"

#include "app/screens/help_screen.hpp"
#include "app/storage/game_log.hpp"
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

}  // namespace

JoinScreen::JoinScreen(Shell& shell, Launch launch, bool chooses_the_game)
    : MenuScreen(shell, "MULTIPLAYER"),
      launch_(std::move(launch)),
      chooses_the_game_(chooses_the_game),
      is_versus_(!launch_.setup.take_turns) {
  if (const std::optional<Versus>& versus = launch_.setup.versus) {
    players_ = versus->players;
    target_ = versus->target;
  } else if (launch_.setup.level == 1) {
    launch_.setup.level = usual_level();
  }
  launch_.setup = launch_.setup.solo();
  shell.seating() = Seating();
}

void JoinScreen::refresh() {
  ghosts_ = static_cast<int>(ghosts_in(launch_.setup));
  if (target_ == 0) target_ = info().versus.target;
  const Folders& folders = shell().host().folders;
  unfinished_ = unfinished_game(folders, info().name, is_versus_ ? GameKind::versus : GameKind::real);
  unfinished_scores_ = unfinished_ ? read_label(folders, *unfinished_).scores : "";
  if (unfinished_scores_.empty()) unfinished_.reset();
}

void JoinScreen::change(bool is_versus, const GameInfo& game) {
  const bool has_the_usual_level = launch_.setup.level == usual_level();
  if (&game != &info()) {
    launch_.setup = {.game = std::string(game.name)};
    target_ = 0;
  }
  is_versus_ = is_versus;
  if (has_the_usual_level || launch_.setup.level == 1) launch_.setup.level = usual_level();
  refresh();
}

Launch JoinScreen::chosen() const {
  Launch launch = launch_;
  launch.setup.take_turns = !is_versus_;
  if (!is_versus_) return launch;
  const int players = std::clamp(std::max(players_, people()), 2, places());
  launch.setup = with_versus_option(launch.setup);
  launch.setup.versus = {players, players - people(), target_, people() == 1 ? 1 : 0};
  return launch;
}

void JoinScreen::advance(Micros elapsed) {
  shell().seating().drop_the_vacant();
  for (Micros& time : lit_for_) time = std::max(time - elapsed, Micros{});
}

void JoinScreen::join(Control control) {
  Seating& seating = shell().seating();
  if (static_cast<int>(seating.size()) >= places())
    throw Error(is_versus_ ? concat(info().title, " has only ", places(), " places here") : "Only two can take turns");
  seating.join(control);
  seating.put_left_before_right();
  lit_for_[seating.owner_of(control).value_or(0)] = flash_of_a_press;
  shell().sound(MenuSound::choose);
}

bool JoinScreen::works_the_menu(Control control) const {
  const Seating& seating = shell().seating();
  for (std::size_t player = 0; player < seating.size(); ++player) {
    if (!seating[player].is_a_half()) return seating[player] == control;
  }
  return false;
}

bool JoinScreen::press(const Press& press) {
  Seating& seating = shell().seating();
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

void JoinScreen::show_the_places(Page& page) const {
  const Seating& seating = shell().seating();
  const Setup setup = chosen().setup;
  const int players = setup.versus ? setup.versus->players : 2;
  for (std::size_t player = 0; player < static_cast<std::size_t>(places()); ++player) {
    PlayerCard& card = page.cards.emplace_back(PlayerCard{.name = concat('P', player + 1), .words = "free"});
    if (static_cast<int>(player) >= players) continue;
    card = {.name = player_name(setup, player),
            .words = is_versus_ ? "join" : "shared",
            .ink = player_ink(player),
            .lit = lit_for_[player] > Micros{}};
    if (player < seating.size()) {
      card.words = seating.name_of_control(player);
    } else if (is_versus_ && player > 0) {
      card.words =
          launch_.strengths[std::min(player - static_cast<std::size_t>(people()), launch_.strengths.size() - 1)]->name;
    }
  }
  if (!page.for_touch()) return;
  for (const bool right : {false, true}) {
    const std::optional<std::size_t> player = seating.owner_of(Control::half(right));
    page.halves.push_back({.name = right ? "Right half" : "Left half", .words = "tap to join"});
    if (player) page.halves.back() = {player_name(setup, *player), "swipes here", "", player_ink(*player)};
  }
}

void JoinScreen::compose(Page& page) {
  if (shell().seating().size() > 0 && !page.for_touch()) page.hints.push_back({Command::undo, "remove"});
  MenuScreen::compose(page);
  show_the_places(page);
  const std::string_view keys = shell().host().has_pixels ? "arrows, WASD, IJKL or a pad." : "arrows, WASD or IJKL.";
  const std::string how =
      page.for_touch() ? "each tap a button at the bottom." : concat("each press a direction: ", keys);
  page.notes = {(is_versus_ ? "To join, " : "Share one control, or ") + how};
  if (page.for_touch() && shell().seating().size() >= 2) page.notes = {"Each swipes on their own half of the screen."};
}

void JoinScreen::add_versus_items(std::vector<Item>& items, const Versus& versus) {
  if (places() > std::max(people(), 2)) {
    items.push_back({.row = {"Bots", concat(versus.bots)}, .adjust = [this, players = versus.players](int step) {
                       players_ = std::clamp(players + step, std::max(people(), 2), places());
                     }});
  }
  if (versus.bots > 0) {
    items.push_back({.row = {"Strength", std::string(launch_.strengths.front()->name)}, .adjust = [this](int step) {
                       const auto now = static_cast<int>(launch_.strengths.front() - strengths.data());
                       launch_.strengths = {&strengths[static_cast<std::size_t>(wrap(now + step, strengths.size()))]};
                     }});
  }
  items.push_back({.row = {"First to", with_commas(target_)}, .adjust = [this](int step) {
                     const int stride = info().versus.target / 2;
                     target_ = std::clamp(target_ + step * stride, stride, max_target);
                   }});
}

Item JoinScreen::ghost_bot_item() {
  std::vector<std::string_view> names{""};
  for (const GhostBotInfo& bot : all_ghost_bots()) names.push_back(bot.name);
  return {.row = {is_versus_ ? "Grey ghosts" : "Ghosts",
                  launch_.ghost_bot.empty() ? "their own rules" : launch_.ghost_bot + " bot",
                  is_versus_ ? "Those that no player steers." : ""},
          .adjust = [this, names](int step) { launch_.ghost_bot = stepped(names, launch_.ghost_bot, step); }};
}

std::vector<Item> JoinScreen::items() {
  const Launch launch = chosen();
  const std::string_view rules = is_versus_
                                     ? "One runs and scores, and the others hunt. Catch the runner, and you run next."
                                     : "Each has a board, and the turn passes at each death.";
  std::vector<Item> items{{.row = {.label = "Start", .detail = std::string(rules), .icon = "play"},
                           .choose = [this, launch] { start_game(shell(), launch); }}};
  if (unfinished_) {
    items.push_back({.row = {.label = "Continue", .value = unfinished_scores_, .icon = "play"},
                     .choose = [this, file = *unfinished_] { continue_game(shell(), file); }});
  }
  items.push_back({.row = {"Mode", is_versus_ ? "versus" : "take turns"},
                   .adjust = [this](int /*step*/) { change(!is_versus_, info()); }});
  if (chooses_the_game_) {
    items.push_back({.row = {"Game", std::string(info().title)},
                     .adjust = [this](int step) { change(is_versus_, *stepped(all_games(), &info(), step)); }});
  }
  if (launch.setup.versus) add_versus_items(items, *launch.setup.versus);
  if (!launch.setup.versus || launch.setup.versus->players <= ghosts_) items.push_back(ghost_bot_item());
  if (const Option* asked = info().asked_first) {
    items.push_back(option_item(*asked, launch.with(shell().settings())[*asked], [this, asked](int value) {
      launch_.setup.options[std::string(asked->key)] = asked->to_text(value);
    }));
    items.back().row.detail.clear();
  } else {
    int& level = launch_.setup.level;
    items.push_back({.row = {"Level", concat(level)},
                     .adjust = [&level](int step) { level = std::clamp(level + step, 1, max_level); }});
  }
  if (is_versus_)
    items.push_back(
        {.row = {.label = "How to play", .icon = "help"}, .choose = [this] { shell().open<HelpScreen>("versus"); }});
  return items;
}

}  // namespace wakka
