#include "app/common/items.hpp"

#include "games/conditions.hpp"
#include "maze/check.hpp"
#include "platform/files.hpp"
#include "replay/choose_maze.hpp"
#include "replay/recording/solo.hpp"

namespace wakka {
namespace {

void share(Context& context, const Entry& entry) {
  const Host& host = context.host;
  if (entry.shelf == Shelf::mazes && host.share_link) {
    host.share_link(link_to_maze(*playable(maze_of(entry), entry.name)));
  } else if (host.share_file) {
    host.share_file(Library::file_name_for(entry), entry.read());
  } else if (entry.shelf == Shelf::replays || extension_of(entry.file) == "pocket") {
    download(context, Library::file_name_for(entry), entry.read());
  } else {
    host.copy_text(decode_text(entry.read()));
    context.notify("Its text is copied, to paste into a message");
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
  context.notify(concat("Saved as ", display_name(path)));
}

std::vector<Item> sharing_items(Context& context, const std::function<Entry()>& entry) {
  std::vector<Item> items;
  if (context.host.share_link && entry().shelf == Shelf::replays && entry().is_solo)
    items.push_back(challenge_item(context, [entry] { return decode_replay(entry().read(), entry().name); }));
  if (context.host.share_link || context.host.copy_text)
    items.push_back(action("Share", "share", [&context, entry] { share(context, entry()); }));
  items.push_back(action("Download", "save",
                         [&context, entry] { download(context, Library::file_name_for(entry()), entry().read()); }));
  return items;
}

Entry keep_in_library(Context& context, const Entry& entry) {
  const bool is_new = !context.store.library.kept_copy_of(entry);
  Entry kept = context.store.library.keep(entry);
  context.notify_when_saved(concat(kept.name, is_new ? " is kept in your library" : " is in your library already"));
  return kept;
}

Item challenge_item(Context& context, const std::function<Replay()>& replay) {
  const auto challenge = [&context, replay] {
    const Replay whole = replay();
    const Rival rival("", whole.setup, solo_sticks(whole.setup, whole.inputs, "A race"));
    const auto send = [&context, link = link_to_race({rival.setup, as_inputs(rival.inputs)})] {
      context.host.share_link(link);
    };
    Game game(whole.setup);
    for (const Inputs inputs : whole.inputs) game.step(inputs);
    if (game.status().score == rival.score) {
      send();
      return;
    }
    context.navigation.open(route::Dialog{
        .title = "A LOWER SCORE",
        .items = {action("Send " + with_commas(rival.score), "share", send), action("Do not send it", "cross")},
        .notes = {concat("Practice has endless lives, and a race has ", rival.setup.lives,
                         ". When those were gone you had ", with_commas(rival.score), " of your ",
                         counted(game.status().score, "point"), '.')}});
  };
  return action("Challenge a friend", "player", challenge);
}

Item maze_keeping_item(Context& context, const Game& game) {
  return {.row = {.label = "Keep this maze", .icon = "maze"},
          .choose =
              [&context, game] {
                context.navigation.open(route::Details{keep_in_library(context, entry_for(maze_to_keep(game)))});
              },
          .stays_open = true};
}

void delete_entry(Context& context, const Entry& entry) {
  context.store.library.remove(entry);
  context.notify(concat(entry.name, " is deleted. Undo, in the library, brings it back"));
}

std::string standing_of(const Entry& game) {
  if (!game.label.scores.empty()) return game.label.scores;
  return game.label.points ? counted(*game.label.points, "point") : "";
}

Item continuing_item(Context& context, const Entry& game) {
  return {.row = {.label = "Continue",
                  .value = standing_of(game),
                  .detail = with_conditions(game.title, game.other_conditions),
                  .icon = "play"},
          .choose = [&context, file = game.file] { context.navigation.open(route::Continue{file}); }};
}

void choose_option(Context& context, Plan& plan, const Option& option, int value) {
  const std::string key(option.key);
  if (plan.exact) {
    plan.setup.options[key] = option.to_text(value);
    return;
  }
  plan.setup.options.erase(key);
  context.change_settings([&](Settings& settings) { settings.games[plan.setup.game][key] = option.to_text(value); });
}

route::Dialog announcement(std::string title, std::string words) {
  return {.title = std::move(title), .items = {action("Close", "cross")}, .notes = {std::move(words)}};
}

void ask_for_name(Context& context, const std::string& old_name, std::function<void(const std::string&)> answer) {
  context.navigation.open(route::Question{"NAME", TextField{.text = old_name, .longest = longest_name},
                                          concat("Up to ", longest_name, " characters, in any script."),
                                          std::move(answer)});
}

void ask_for_initials(Context& context, Score score, const std::string& whose) {
  const bool remembers = whose.empty();
  const TextField field{.text = score.initials == no_initials ? "" : score.initials, .longest = longest_initials};
  context.navigation.open(
      route::Question{remembers ? "YOUR INITIALS" : whose + "'S INITIALS", field,
                      remembers ? "Up to three letters or digits. They are remembered for your next score."
                                : "Up to three letters or digits.",
                      [&context, score, remembers](const std::string& initials) mutable {
                        score.initials = initials.empty() ? no_initials : upper_case(initials);
                        context.store.scores.save(score);
                        if (remembers)
                          context.change_settings([&](Settings& settings) { settings.initials = score.initials; });
                      }});
}

Facts facts_of(const DailyMarks& marks) {
  Facts facts;
  for (const std::int64_t points : marks.points)
    facts.push_back({as_label(medal_names[facts.size() + 1]), with_commas(points)});
  return facts;
}

}  // namespace wakka
