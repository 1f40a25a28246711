#include "scene/scene.hpp"

#include <algorithm>

#include "core/inputs.hpp"
#include "core/message.hpp"

namespace wakka {

std::optional<std::size_t> Scene::player_of(const Figure& figure) const {
  if (!standings || figure.role == Role::fruit) return std::nullopt;
  return standings->player_in(figure.role == Role::ghost ? seat_of_ghost(figure.number) : player_seat);
}

Ink Scene::ink_of(const Figure& figure) const {
  if (const auto player = player_of(figure)) return player_ink(*player);
  if (figure.role != Role::ghost) return Ink::player;
  return standings && standings->is_versus() ? Ink::faint : ghost_ink(figure.number);
}

std::vector<Spot> Scene::places_to_follow() const {
  std::vector<Spot> places{focus.value_or(cast.player().spot)};
  for (const Figure& ghost : cast.ghosts()) {
    if (player_of(ghost)) places.push_back(ghost.spot);
  }
  return places;
}

void Scene::hide_ghosts() {
  for (Figure& figure : cast.all().subspan(1)) figure.look = Look::hidden;
}

void Scene::fold_player(int percent) {
  hide_ghosts();
  cast.player().look = percent >= 100 ? Look::hidden : Look::dying;
  dying_percent = percent;
}

void Scene::mark_path(const std::vector<Tile>& path, Ink ink, Spot shift) {
  for (std::size_t step = 1; step < path.size(); ++step) {
    if (squared_distance(path[step - 1], path[step]) != 1) continue;
    marks.push_back({Mark::Shape::line, ink, centre_of(path[step - 1]) + shift, centre_of(path[step]) + shift});
  }
}

int Readout::length() const {
  int total = 0;
  for (const Part& part : parts) total += part.length;
  return total;
}

Readout gauge(std::string label, int value, int limit, Ink ink) {
  const int filled = std::clamp(value, 0, limit);
  return {std::move(label), concat(value, '/', limit), ink, {{filled, ink}, {std::max(limit, 1) - filled, Ink::faint}}};
}

Readout timer(std::string label, int ticks, int limit, Micros tick_time, Ink ink) {
  Readout readout = gauge(std::move(label), ticks, limit, ink);
  readout.value = listed({readout.value, seconds_text(ticks * tick_time)});
  return readout;
}

}  // namespace wakka
