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

void mark_way(Scene& scene, const Way& way, const Attempt& attempt) {
  constexpr std::size_t cells_shown = 28;
  const auto rest = std::span(way.cells).subspan(attempt.reached());
  const std::vector<Tile> cells(rest.begin(),
                                rest.begin() + static_cast<std::ptrdiff_t>(std::min(rest.size(), cells_shown)));
  scene.mark_path(cells, Ink::good);
  for (std::size_t at = 0; at + 1 < cells.size(); ++at) {
    const Tile step = cells[at + 1] - cells[at];
    const bool turns = at == 0 || step != cells[at] - cells[at - 1];
    if (turns && squared_distance(step, Tile{}) == 1)
      scene.mark_way(Ink::good, cells[at], directions_towards(Tile{}, step).first());
  }
  if (attempt.ticks() < std::ssize(way.figures))
    scene.rivals.push_back({way.figures[static_cast<std::size_t>(attempt.ticks())]});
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
