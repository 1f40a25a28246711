#include "app/common/challenging.hpp"

#include "app/common/items.hpp"
#include "games/conditions.hpp"
#include "replay/recording/solo.hpp"

namespace wakka {
namespace {

std::string line_to_share(const Rival& own, std::optional<std::int64_t> their_score) {
  const std::string game = own.daily ? tr("the daily game of {0}", date_in_words(*own.daily))
                                     : with_conditions(tr(game_named(own.setup.game).title), conditions_of(own.setup));
  return their_score ? tr("Wakka, {0}: I scored {1} against your {2}.", game, grouped(own.score), grouped(*their_score))
                     : tr("Wakka, {0}: I scored {1}. Can you beat that?", game, grouped(own.score));
}

void send_challenge(Context& context, const Replay& whole, std::optional<std::int64_t> their_score) {
  const Rival own("", whole.setup, solo_sticks(whole.setup, whole.inputs, tr("A race")));
  const Replay raced{own.setup, as_inputs(own.inputs)};
  link_to_race(raced);  // A game that is too long is refused before any question.
  const auto share = [&context, raced, line = line_to_share(own, their_score)] {
    context.host.share_link(link_to_race(raced, context.settings().name), line);
  };
  const auto send = [&context, share] {
    context.settings().name.empty()
        ? ask_for_own_name(context, "", tr("Your friend will see it with your score."), share)
        : share();
  };
  Game game(whole.setup);
  for (const Inputs inputs : whole.inputs) game.step(inputs);
  if (game.status().score == own.score) {
    send();
    return;
  }
  context.navigation.open(route::Dialog{
      .title = tr("A LOWER SCORE"),
      .items = {action(tr("Send {0}", grouped(own.score)), "share", send), action(tr("Do not send it"), "cross")},
      .notes = {
          tr_n("Practice has endless lives, and a race has {1}. When those were gone you had {2} of your {0} point.",
               "Practice has endless lives, and a race has {1}. When those were gone you had {2} of your {0} points.",
               game.status().score, own.setup.lives, grouped(own.score))}});
}

}  // namespace

Item challenge_item(Context& context, const std::function<Replay()>& replay) {
  return action(tr("Challenge a friend"), "share", [&context, replay] { send_challenge(context, replay(), {}); });
}

Item answering_item(Context& context, const std::function<Replay()>& replay, std::int64_t their_score) {
  return action(tr("Send yours back"), "share",
                [&context, replay, their_score] { send_challenge(context, replay(), their_score); });
}

bool is_own_name(const Context& context, const std::string& name) {
  return !name.empty() && name == context.settings().name;
}

void take_up_challenge(Context& context, const Plan& race, const std::string& sender) {
  const Rival& rival = *race.as<mode::Race>()->rival;
  Entry game = described({.shelf = Shelf::replays,
                          .file = "challenge.wakka",
                          .bytes = encode_replay(rival.setup, rival.inputs),
                          .label = {.name = sender.empty() ? tr("A friend's game") : tr("{0}'s game", sender),
                                    .points = rival.score,
                                    .sender = sender,
                                    .day = rival.daily ? date_text(*rival.daily) : ""}});
  // People try their own links, and must not become their own friends by that.
  const bool is_own = is_own_name(context, sender);
  try {
    if (!is_own) game = context.store.library.keep(game);
  } catch (const Error& error) {
    context.warn(tr("This game could not be kept: {0}", error.what()));
  }
  context.navigation.open(route::Challenge{race, game});
}

}  // namespace wakka
