#include "play/narration.hpp"

#include <algorithm>

#include "core/message.hpp"
#include "maze/distances.hpp"
#include "play/outlook.hpp"

namespace wakka {
namespace {

/// Further ones are left out, unless they are the nearest.
constexpr int steps_worth_saying = 12;

bool is_drawn_as_the_route(const Scene& scene, Tile cell, Direction way) {
  const Spot centre = centre_of(cell);
  return std::ranges::any_of(scene.marks, [&](const Mark& mark) {
    if (mark.shape == Mark::Shape::line)
      return mark.ink == Ink::good && mark.at == centre && mark.to == centre_of(cell.moved(way));
    return mark.shape == Mark::Shape::arrow && mark.ink == Ink::plain &&
           mark.at == centre.moved(way, spots_per_cell / 2);
  });
}

std::string ghost_in_words(const Game& game, const Outlook::Ghost& ghost) {
  const std::string name = tr(game.info().ghost_names[ghost.number]);
  if (ghost.is_edible) return tr("edible ghost {0} away", ghost.steps);
  return ghost.is_coming ? tr("{0} {1} away and coming", name, ghost.steps) : tr("{0} {1} away", name, ghost.steps);
}

std::vector<std::string> food_in_words(const Outlook& outlook) {
  std::vector<std::string> parts;
  if (outlook.dots > 0) parts.push_back(tr_n("{0} dot", "{0} dots", outlook.dots));
  if (outlook.energizers > 0) parts.push_back(tr_n("{0} energizer", "{0} energizers", outlook.energizers));
  if (parts.empty())
    parts.push_back(outlook.steps_to_food ? tr("food {0} away", *outlook.steps_to_food) : tr("no food"));
  return parts;
}

std::string offset_in_words(Tile offset) {
  return listed(
      {offset.x == 0 ? "" : (offset.x < 0 ? tr("{0} left of you", -offset.x) : tr("{0} right of you", offset.x)),
       offset.y == 0 ? "" : (offset.y < 0 ? tr("{0} above you", -offset.y) : tr("{0} below you", offset.y))});
}

}  // namespace

std::string ways_in_words(const Game& game, const Scene& scene, std::optional<Direction> way_back) {
  const std::vector<Outlook> outlooks = look_around(game, scene.goal);
  const auto is_the_best_way = [&](const Outlook& outlook, std::optional<int> Outlook::*steps) {
    return outlook.*steps && std::ranges::none_of(outlooks, [&](const Outlook& other) {
             return other.*steps && other.*steps < outlook.*steps;
           });
  };
  int nearest = Distances::unreachable;
  for (const Outlook& outlook : outlooks)
    nearest = outlook.ghosts.empty() ? nearest : std::min(nearest, outlook.ghosts.front().steps);
  std::vector<std::string> ways;
  for (const Outlook& outlook : outlooks) {
    std::vector<std::string> parts = food_in_words(outlook);
    if (is_drawn_as_the_route(scene, game.cast().player().tile, outlook.way))
      parts.insert(parts.begin(), tr("the route"));
    if (is_the_best_way(outlook, &Outlook::steps_to_goal)) parts.push_back(tr("flag {0} away", *outlook.steps_to_goal));
    if (is_the_best_way(outlook, &Outlook::steps_to_fruit))
      parts.push_back(tr("fruit {0} away", *outlook.steps_to_fruit));
    for (const Outlook::Ghost& ghost : outlook.ghosts) {
      if (ghost.steps <= std::max(steps_worth_saying, nearest)) parts.push_back(ghost_in_words(game, ghost));
    }
    if (outlook.way == way_back) parts.push_back(tr("the way back"));
    ways.push_back(as_sentence(tr("{0}: {1}", tr(name_of(outlook.way)), listed(parts))));
  }
  return sentences(ways);
}

std::string game_in_words(const Game& game) {
  const Status status = game.status();
  const Cast cast = game.cast();
  const Tile place = game.maze()->nearest_cell(cast.player().tile);
  std::vector<std::string> parts{
      as_sentence(listed({tr("score {0}", grouped(status.score)), tr("level {0}", status.level),
                          tr_n("{0} life", "{0} lives", status.lives),
                          tr_n("{0} dot left", "{0} dots left", status.food_left)})),
      tr("You are in column {0} of {1}, row {2} of {3}.", place.x + 1, game.maze()->width(), place.y + 1,
         game.maze()->height())};
  for (const Figure& ghost : cast.ghosts()) {
    const std::string doing =
        tr(game.explain(ghost.number).activity.present, tr(game.info().ghost_names[ghost.number]));
    const std::string where = ghost.indoors ? "" : offset_in_words(tile_under(ghost.spot) - place);
    parts.push_back(sentences({doing, where.empty() ? "" : as_sentence(where)}));
  }
  return sentences(parts);
}

std::string events_in_words(const Game& game, Events events) {
  std::vector<std::string> parts;
  if (events.has(Event::fruit_appeared)) parts.push_back(tr("Fruit has appeared."));
  if (events.has(Event::energizer_eaten)) parts.push_back(tr("Energizer eaten."));
  if (events.has(Event::fruit_eaten)) parts.push_back(tr("Fruit eaten."));
  if (ghosts_eaten_in(events) > 0) parts.push_back(tr("Ghost eaten."));
  if (events.has(Event::extra_life)) parts.push_back(tr("Extra life."));
  if (events.has(Event::caught)) parts.push_back(tr("Caught by {0}.", tr(game.info().ghost_names[game.catcher()])));
  if (events.has(Event::level_cleared)) parts.push_back(tr("Board cleared!"));
  if (events.has(Event::game_over)) parts.push_back(tr("Game over."));
  return sentences(parts);
}

}  // namespace wakka
