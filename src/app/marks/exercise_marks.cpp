#include "app/marks/exercise_marks.hpp"

#include "core/text.hpp"

namespace wakka {
namespace {

std::optional<Spot> place_of_subject(const Scene& scene, const Note& note) {
  using enum Note::Subject;
  const auto cross = std::ranges::find(scene.marks, Mark::Shape::target, &Mark::shape);
  if (note.subject == player) return scene.cast.player().spot;
  if (note.subject == fruit && scene.cast.fruit() != nullptr) return scene.cast.fruit()->spot;
  if (note.subject == target && cross != scene.marks.end()) return cross->at;
  if (note.subject == ghost) return scene.cast.ghosts()[note.ghost].spot;
  if (note.subject == cell) return centre_of(note.cell);
  return std::nullopt;
}

}  // namespace

void mark_flags(Scene& scene, const LessonGoal& goal, const Attempt& attempt) {
  for (std::size_t flag = goal.flags.size(); flag-- > attempt.flags_reached();)
    scene.mark_cell(Mark::Shape::flag, flag == attempt.flags_reached() ? Ink::good : Ink::plain, goal.flags[flag]);
  if (attempt.flags_reached() < goal.flags.size())
    scene.mark_cell(Mark::Shape::ring, Ink::good, goal.flags[attempt.flags_reached()]);
}

std::string mark_way(Scene& scene, const Way& way, const Attempt& attempt) {
  constexpr std::size_t cells_shown = 28;
  if (attempt.ticks() < std::ssize(way.figures))
    scene.rivals.push_back({way.figures[static_cast<std::size_t>(attempt.ticks())]});
  std::vector<Tile> line;
  std::string advice;
  for (std::size_t place = attempt.reached(); place < way.cells.size() && line.size() < cells_shown; ++place) {
    const Tile cell = way.cells[place];
    if (std::ranges::count(line, cell) > 0) break;
    line.push_back(cell);
    if (const Way::Wait* wait = way.wait_at(place, attempt.ticks())) {
      const auto left = std::chrono::ceil<std::chrono::seconds>(attempt.time_until(wait->until));
      scene.mark_cell(Mark::Shape::ring, Ink::cool, cell);
      scene.mark_cell(Mark::Shape::number, Ink::cool, cell, static_cast<int>(left.count()));
      advice = tr("Wait in the ring until the line goes on.");
      break;
    }
    if (place + 1 == way.cells.size()) break;
    if (line.size() == 1 || way.step_from(place) != way.step_from(place - 1))
      scene.mark_way(Ink::good, cell, way.step_from(place));
    if (!way.turns_back_at(place)) continue;
    scene.mark_cell(Mark::Shape::ring, Ink::good, cell);
    advice = tr("Turn back at the ring.");
  }
  scene.mark_path(line, Ink::good);
  return advice;
}

void mark_subject(Scene& scene, const Note& note) {
  const std::optional<Spot> place = place_of_subject(scene, note);
  if (!place) return;
  scene.marks.push_back({Mark::Shape::ring, Ink::plain, *place});
  scene.focus = place;
}

Readout turns_readout(const Attempt& attempt) {
  constexpr int room = 16;
  Readout line{.label = tr("Each turn")};
  int others = 0;
  for (const Corner& corner : attempt.corners()) {
    const Ink not_early = corner.pixel == corner.centre ? Ink::player : Ink::bad;
    line.parts.push_back({1, corner.is_early() ? Ink::good : not_early});
    others += corner.is_early() ? 0 : 1;
  }
  line.value = tr("{0} early, {1} not", std::ssize(line.parts) - others, others);
  line.parts.push_back({std::max(room - static_cast<int>(line.parts.size()), 0), Ink::faint});
  return line;
}

void mark_catcher(Scene& scene, std::size_t ghost) {
  Figure& catcher = scene.cast.ghosts()[ghost];
  catcher.look = Look::normal;
  scene.banner = Banner::none;
  scene.marks.push_back({Mark::Shape::ring, Ink::bad, catcher.spot});
}

}  // namespace wakka
