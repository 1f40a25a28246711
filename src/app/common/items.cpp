#include "app/common/items.hpp"

#include "app/common/challenging.hpp"
#include "games/conditions.hpp"
#include "maze/check.hpp"
#include "platform/files.hpp"
#include "replay/choose_maze.hpp"

namespace wakka {
namespace {

void share(Context& context, const Entry& entry) {
  const Host& host = context.host;
  if (entry.shelf == Shelf::mazes && host.share_link) {
    host.share_link(link_to_maze(playable(maze_of(entry), entry.name)), "");
  } else if (host.share_file) {
    host.share_file(Library::file_name_for(entry), entry.read());
  } else if (entry.shelf == Shelf::replays || extension_of(entry.file) == "pocket") {
    download(context, Library::file_name_for(entry), entry.read());
  } else {
    host.copy_text(decode_text(entry.read()));
    context.notify(tr("Its text is copied, to paste into a message"));
  }
}

}  // namespace

void download(Context& context, const std::string& name, const std::string& bytes) {
  if (context.host.download) {
    context.host.download(name, bytes);
    return;
  }
  const Path path = unused_path(context.host.folders.downloads / name);
  save_file(path, bytes);
  context.notify(tr("Saved as {0}", display_name(path)));
}

std::vector<Item> sharing_items(Context& context, const std::function<Entry()>& entry) {
  std::vector<Item> items;
  if (context.host.share_link && entry().shelf == Shelf::replays && entry().is_solo && entry().label.sender.empty())
    items.push_back(challenge_item(context, [entry] { return decode_replay(entry().read(), entry().name); }));
  if (context.host.share_link || context.host.copy_text)
    items.push_back(action(tr("Share"), "share", [&context, entry] { share(context, entry()); }));
  items.push_back(action(tr("Download"), "save",
                         [&context, entry] { download(context, Library::file_name_for(entry()), entry().read()); }));
  return items;
}

Entry keep_in_library(Context& context, const Entry& entry) {
  const bool is_new = !context.store.library.kept_copy_of(entry);
  Entry kept = context.store.library.keep(entry);
  context.notify_when_saved(is_new ? tr("{0} is kept in your library", kept.name)
                                   : tr("{0} is in your library already", kept.name));
  return kept;
}

Item maze_keeping_item(Context& context, const Game& game) {
  return {.row = {.label = tr("Keep this maze"), .icon = "maze"},
          .choose =
              [&context, game] {
                context.navigation.open(route::Details{keep_in_library(context, entry_for(maze_to_keep(game)))});
              },
          .stays_open = true};
}

Item opening_item(Context& context, std::string label, std::string_view icon, const Route& route) {
  return action(std::move(label), icon, [&context, route] { context.navigation.open(route); });
}

Item more_item(Context& context, std::function<route::Dialog()> rest) {
  return action(tr("More"), "more", [&context, rest = std::move(rest)] {
    route::Dialog dialog = rest();
    dialog.title = tr("MORE");
    context.navigation.open(dialog);
  });
}

void add_help_and_settings(std::vector<Item>& items, Context& context, const Setup& setup) {
  const route::Help help{setup.versus ? "versus" : game_named(setup.game).name, setup};
  items.push_back({.row = {.label = tr("How to play"), .icon = "help"},
                   .choose = [&context, help] { context.navigation.open(help); },
                   .stays_open = true});
  items.push_back({.row = {.label = tr("Settings"), .icon = "sliders"},
                   .choose = [&context] { context.navigation.open(route::Settings{}); },
                   .stays_open = true});
}

void delete_entry(Context& context, const Entry& entry) {
  context.store.library.remove(entry);
  context.notify(tr("{0} is deleted. Undo, in the library, brings it back", entry.name));
}

std::string standing_of(const Entry& game) {
  if (!game.label.scores.empty()) return game.label.scores;
  return game.label.points ? tr_n("{0} point", "{0} points", *game.label.points) : "";
}

Item continuing_item(Context& context, const Entry& game) {
  return {.row = {.label = tr("Continue"),
                  .value = standing_of(game),
                  .detail = with_conditions(game.title, game.other_conditions),
                  .icon = "play"},
          .choose = [&context, file = game.file] { context.navigation.open(route::Continue{file}); }};
}

void choose_options(Context& context, Plan& plan, const std::vector<std::pair<Option, int>>& values) {
  context.change_settings([&](Settings& settings) {
    for (const auto& [option, value] : values) {
      const std::string key(option.key);
      plan.setup.options.erase(key);
      (plan.exact ? plan.setup.options[key] : settings.games[plan.setup.game][key]) = option.to_text(value);
    }
  });
}

route::Dialog announcement(std::string title, std::string words) {
  return {.title = std::move(title), .items = {action(tr("Close"), "cross")}, .notes = {std::move(words)}};
}

void offer_one_switch(Context& context) {
  const auto set_to = [&context](int value) {
    context.change_settings([value](Settings& settings) { settings[Setting::one_switch] = value; });
  };
  set_to(1);
  context.navigation.open(route::Dialog{
      .title = tr("ONE SWITCH"),
      .items = {action(tr("Keep it on"), "tick"), action(tr("Turn it off"), "cross", [set_to] { set_to(0); })},
      .notes = {tr("You held a key, so choices now light up in turn. Press it to take the lit one. Settings, on the "
                   "first screen, has the pace.")}});
}

void ask_for_name(Context& context, const std::string& old_name, std::function<void(const std::string&)> answer) {
  context.navigation.open(route::Question{tr("NAME"), TextField{.text = old_name, .longest = longest_name},
                                          tr("Up to {0} characters, in any script.", longest_name), std::move(answer)});
}

void ask_for_own_name(Context& context, const std::string& old_name, const std::string& note,
                      std::function<void()> then) {
  context.navigation.open(route::Question{tr("YOUR NAME"),
                                          {.text = old_name, .longest = net::longest_player_name},
                                          note,
                                          [&context, then = std::move(then)](const std::string& name) {
                                            if (name.empty()) throw Error(tr("Type a name first"));
                                            context.change_settings([&](Settings& settings) { settings.name = name; });
                                            if (then) then();
                                          }});
}

void ask_for_initials(Context& context, Score score, const std::string& whose) {
  const bool remembers = whose.empty();
  const TextField field{.text = score.initials == no_initials ? "" : score.initials, .longest = longest_initials};
  context.navigation.open(
      route::Question{remembers ? tr("YOUR INITIALS") : tr("{0}'S INITIALS", whose), field,
                      remembers ? tr("Up to three letters or digits. They are remembered for your next score.")
                                : tr("Up to three letters or digits."),
                      [&context, score, remembers](const std::string& initials) mutable {
                        score.initials = initials.empty() ? no_initials : upper_case(initials);
                        context.store.scores.save(score);
                        if (remembers)
                          context.change_settings([&](Settings& settings) { settings.initials = score.initials; });
                      }});
}

void say_if_unsaved(Page& page, const Store& store) {
  if (store.saves.has_failed(store.folders.data))
    page[block::notes].push_back(tr("It could not be saved yet. Wakka keeps trying."));
}

Facts facts_of(const DailyMarks& marks) {
  Facts facts;
  for (const std::int64_t points : marks.points)
    facts.push_back({capitalised(tr(medal_names[facts.size() + 1])), grouped(points)});
  return facts;
}

}  // namespace wakka
