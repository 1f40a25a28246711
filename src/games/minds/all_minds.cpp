// Each mind calls its own game's rule, with the ways that a seat allows.

#include "games/minds/all_minds.hpp"

#include "games/arcade/rules/targets.hpp"
#include "games/chomper/rules.hpp"
#include "games/pocket/board.hpp"
#include "games/trail/choosing.hpp"

namespace wakka {
namespace {

Thought aiming_at(Tile target, const GhostChoice& choice, bool is_unusual = false) {
  const auto distance = [target](Tile next) { return squared_distance(next, target); };
  return {arcade::nearest_way(choice.tile, choice.ways, distance), is_unusual, {}, true, target};
}

Thought think_as_blinky(const Situation& now) { return aiming_at(now.cast.player().tile, now.choice); }

Thought think_as_pinky(const Situation& now) {
  const Figure& player = now.cast.player();
  return aiming_at(arcade::pinky_target(player), now.choice, player.heading == Direction::up);
}

/// The first of the other ghosts stands in for Blinky.
Thought think_as_inky(const Situation& now) {
  const std::size_t partner = now.ghost == 0 && now.cast.ghosts().size() > 1 ? 1 : 0;
  return aiming_at(arcade::far_side(now.cast.player(), now.cast.ghosts()[partner].tile), now.choice);
}

Thought think_as_clyde(const Situation& now) {
  const Tile player = now.cast.player().tile;
  const bool is_shy = arcade::is_too_near_for_clyde(squared_distance(now.choice.tile, player));
  return aiming_at(is_shy ? Tile{0, now.maze.height()} : player, now.choice, is_shy);
}

Thought think_as_explorer(const Situation& now) {
  return {trail::explore(now.history, now.maze, now.choice.tile, now.choice.ways, now.ghost, now.random)};
}

/// A seat cannot turn back, so where the scent only fades it looks for another way.
Thought think_by_scent(const Situation& now) {
  const Tile cell = now.choice.tile;
  const std::optional<Direction> way = trail::follow_scent(now.history, now.maze, cell, now.choice.ways);
  const bool rises = way && now.history[now.maze.neighbour(cell, *way)].scent >= now.history[cell].scent;
  return {rises ? *way : think_as_explorer(now).way, !rises};
}

Thought think_as_in_pocket(const Situation& now) {
  const Directions ways = pocket::ways_open_to(now.choice, now.cast.player().tile, false);
  return {.way = now.random.pick(ways), .considered = ways};
}

/// A seat cannot stop a ghost. So where one of Chomper's would stand, this one drifts on.
Thought think_as_in_chomper(const Situation& now) {
  using chomper::Verdict;
  const GhostChoice& choice = now.choice;
  const Directions steps = directions_towards(choice.tile, now.cast.player().tile) & choice.ways;
  Thought thought{.way = choice.ways.has(choice.heading) ? choice.heading : now.random.pick(choice.ways),
                  .is_unusual = true};
  std::array<Verdict, chomper::test_order.size()> verdicts{};
  auto seed = static_cast<std::uint16_t>(now.random.next());
  chomper::ask_in_turn(verdicts, seed, chomper::skill_option.default_value, true, [&](Direction asked) {
    if (steps.has(asked)) thought = {asked};
    return steps.has(asked) ? Verdict::stepped : Verdict::answered_no;
  });
  return thought;
}

constexpr Activity exploring{msgid("{0} is exploring."), msgid("{0} was exploring.")};

constexpr std::array known_minds{
    Mind{.name = "blinky",
         .title = msgid_as("a ghost's mind", "Blinky"),
         .badge = 'B',
         .rule = msgid("It takes the way that is nearest to you, as the crow flies."),
         .activities = {{{msgid("{0} is aiming straight at you."), msgid("{0} was aiming straight at you.")}}},
         .think = think_as_blinky},
    Mind{.name = "pinky",
         .title = msgid_as("a ghost's mind", "Pinky"),
         .badge = 'P',
         .rule = msgid("It heads for where you will be, to cut you off."),
         .activities = {{{msgid("{0} is aiming four tiles ahead of you."),
                          msgid("{0} was aiming four tiles ahead of you.")},
                         {msgid("{0} is aiming four tiles ahead of you and four to the left."),
                          msgid("{0} was aiming four tiles ahead of you and four to the left.")}}},
         .think = think_as_pinky},
    Mind{.name = "inky",
         .title = msgid_as("a ghost's mind", "Inky"),
         .badge = 'I',
         .rule = msgid("It aims past you, at the far side from the first of the other ghosts."),
         .activities = {{{msgid("{0} is aiming past you, to cut you off."),
                          msgid("{0} was aiming past you, to cut you off.")}}},
         .think = think_as_inky},
    Mind{.name = "clyde",
         .title = msgid_as("a ghost's mind", "Clyde"),
         .badge = 'C',
         .rule = msgid("It aims at you from afar, and at the bottom left corner from within eight tiles."),
         .activities = {{{msgid("{0} is aiming at you from afar."), msgid("{0} was aiming at you from afar.")},
                         {msgid("{0} is heading for his corner, as he does when you are near."),
                          msgid("{0} was heading for his corner, as he does when you are near.")}}},
         .think = think_as_clyde},
    Mind{.name = "scent",
         .title = msgid_as("a ghost's mind", "Scent"),
         .badge = 'S',
         .rule = msgid("It follows the scent that you leave, and explores where there is none."),
         .activities = {{{msgid("{0} is following your scent."), msgid("{0} was following your scent.")}, exploring}},
         .think = think_by_scent,
         .has_luck = true,
         .remembers = true,
         .smells = true},
    Mind{.name = "explorer",
         .title = msgid_as("a ghost's mind", "Explorer"),
         .badge = 'E',
         .rule = msgid("It steps to the neighbouring cell that it has visited least."),
         .activities = {exploring},
         .think = think_as_explorer,
         .has_luck = true,
         .remembers = true},
    Mind{.name = "pocket",
         .title = msgid_as("a ghost's mind", "Pocket"),
         .badge = 'T',
         .rule = msgid("It turns at random, but never away from you."),
         .activities = {{{msgid("{0} is wandering, but never turning away from you."),
                          msgid("{0} was wandering, but never turning away from you.")}}},
         .think = think_as_in_pocket,
         .has_luck = true},
    Mind{.name = "chomper",
         .title = msgid_as("a ghost's mind", "Chomper"),
         .badge = 'H',
         .rule = msgid("It steps towards you, but often hesitates and misses the turn."),
         .activities = {{{msgid("{0} is stepping towards you."), msgid("{0} was stepping towards you.")},
                         {msgid("{0} is drifting on, with no step towards you."),
                          msgid("{0} was drifting on, with no step towards you.")}}},
         .think = think_as_in_chomper,
         .has_luck = true},
};

constexpr auto mind_names = [] {
  std::array<std::string_view, 1 + known_minds.size()> names{own_mind};
  std::ranges::transform(known_minds, names.begin() + 1, &Mind::name);
  return names;
}();

constexpr Option mind_option(std::string_view key) {
  return {.key = key, .help = msgid("how that ghost chooses its way"), .high = known_minds.size(), .names = mind_names};
}

}  // namespace

std::span<const Mind> all_minds() { return known_minds; }

std::span<const Option> mind_options() {
  static constexpr std::array options{mind_option("mind_1"), mind_option("mind_2"), mind_option("mind_3"),
                                      mind_option("mind_4")};
  return options;
}

const Mind* mind_in(const Setup& setup, std::size_t ghost) {
  const int value = setup[mind_options()[ghost]];
  return value == 0 ? nullptr : &known_minds[static_cast<std::size_t>(value - 1)];
}

Box<Minds> minds_in(const Setup& setup, std::size_t ghosts) {
  Minds::OfGhosts chosen{};
  for (std::size_t ghost = 0; ghost < ghosts; ++ghost) chosen[ghost] = mind_in(setup, ghost);
  return chosen == Minds::OfGhosts{} ? Box<Minds>() : Box(Minds(chosen, trail::leave_scent));
}

}  // namespace wakka
