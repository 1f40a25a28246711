#include "app/common/opening.hpp"

#include "app/common/challenging.hpp"
#include "app/common/items.hpp"
#include "core/error.hpp"
#include "platform/files.hpp"
#include "replay/pattern/pattern_run.hpp"

namespace wakka {
namespace {

void enter_room(Context& context, const net::RoomAddress& address) {
  if (!context.room) {
    context.navigation.open(route::Room{address});
  } else if (context.room->code != address.code) {
    context.notify(tr("Leave this room before you join another"));
  }
}

}  // namespace

void open_game(Context& context, const Plan& plan) {
  Navigation& screens = context.navigation;
  if (plan.is<mode::Contest>() && !plan.lineup.player) {
    screens.open(route::Join{plan});
    return;
  }
  const bool waits =
      (plan.is<mode::Ranked>() || plan.is<mode::Daily>()) && !plan.lineup.player && plan.lineup.ghosts.empty();
  if (plan.daily()) {
    const bool follows_today = plan.is<mode::Daily>() && plan.as<mode::Daily>()->follows_today;
    screens.open(route::Daily{follows_today ? std::nullopt : plan.daily(), plan.record});
  } else {
    screens.open(route::Title{waits ? plan : Plan{plan.setup.solo(), plan.seed_given}});
  }
  if (!waits) screens.open(route::Board{plan});
}

std::optional<net::ServerAddress> usual_server(const Context& context) {
  const std::string& text = context.host.own_server.empty() ? context.settings().server : context.host.own_server;
  try {
    return net::parse_server(text);
  } catch (const Error&) {
    return std::nullopt;
  }
}

void open_link(Context& context, std::string_view fragment) {
  try {
    if (net::is_link_to_room(fragment)) {
      enter_room(context, net::parse_room(fragment, usual_server(context)));
      return;
    }
    const Link link = read_link(fragment);
    const Plan plan = plan_for(link);
    if (is_link_to_maze(fragment)) {
      context.navigation.open(route::Details{entry_for(plan.setup.mazes.front()->plan())});
    } else if (plan.is<mode::Race>()) {
      take_up_challenge(context, plan, link.sender);
    } else {
      open_game(context, plan);
    }
  } catch (const Error& error) {
    context.navigation.open(announcement(tr("BAD LINK"), printable(error.what())));
  }
}

void show_link(Context& context, const std::string& address) {
  route::Dialog dialog =
      announcement(tr("YOUR LINK"), tr("Wakka cannot copy it for you here. Copy it, and send it to a friend."));
  dialog.field = {.text = address, .is_read_only = true};
  context.navigation.open(dialog);
}

void offer_what_was_rescued(Context& context) {
  const Folders& folders = context.store.folders;
  std::vector<Item> items;
  for (const auto& [shelf, folder] :
       {std::pair{Shelf::replays, folders.unfinished_games()}, {Shelf::mazes, folders.mazes()}}) {
    for (const Path& file : files_in(folder)) {
      if (!read_label(folders, file).rescued) continue;
      try {
        change_label(folders, file, [](Label& label) { label.rescued = false; });
      } catch (const Error&) {
        // Then it is offered again next time.
      }
      const Entry entry = context.store.library.stored(shelf, file);
      items.push_back(shelf == Shelf::replays ? continuing_item(context, entry)
                                              : Item{{tr("Go on editing"), "", entry.name},
                                                     [&context, entry] { open_in_editor(context, entry); }});
      items.back().row.picture = entry.picture;
      items.back().row.icon = {};
    }
  }
  if (items.empty()) return;
  items.push_back(action(tr("Not now"), "cross"));
  context.navigation.open(route::Dialog{.title = tr("WELCOME BACK"),
                                        .items = std::move(items),
                                        .notes = {tr("Wakka kept what you had open. It will wait.")}});
}

route::Board watching(const Entry& replay) {
  const std::string source = display_name(replay.file.filename());
  return {.plan = watch_plan(decode_replay(replay.read(), source), source), .watched = replay};
}

route::Board watching(Replay replay, const std::string& name) {
  return {.plan = watch_plan(std::move(replay), name), .watched = {.shelf = Shelf::replays, .name = name}};
}

void watch_pattern(Context& context, const Plan& plan, std::int64_t from_tick) {
  Plan playing = plan;
  playing.mode = mode::Pattern{plan.pattern()};
  Game game = playing.new_game(context.settings().games);
  Pattern played = plan.pattern().from(game);
  if (plan.pattern().is_the_book) played.resize(boards_of(played).front().size());
  const std::optional<std::int64_t> early_end = early_end_of(played, game);
  const PatternRun run = run_pattern(game, played, early_end.value_or(max_recorded_ticks));
  route::Board board = watching(decode_replay(encode_replay(game.setup(), run.inputs), ""), plan.pattern().name);
  board.plan.as<mode::Watch>()->guide = plan.pattern();
  board.plan.as<mode::Watch>()->from_tick = from_tick;
  context.navigation.open(board);
  if (early_end)
    context.notify(
        tr_n("This pattern ends with {0} dot left", "This pattern ends with {0} dots left", game.status().food_left));
  if (!early_end && run.end != PatternEnd::cleared) context.warn(run.verdict);
}

}  // namespace wakka
