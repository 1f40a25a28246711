#include "app/marks/guide_marks.hpp"

#include "app/marks/route_marks.hpp"
#include "core/text.hpp"

namespace wakka {
namespace {

using Standing = PatternGuide::Standing;

constexpr std::size_t cells_ahead = 16;
constexpr std::size_t turns_named = 3;

std::string timing_of(std::int64_t late) {
  return late > 0 ? tr_n("{0} tick late", "{0} ticks late", late) : tr_n("{0} tick early", "{0} ticks early", -late);
}

Readout readout_for(const PatternGuide& guide, const RouteMap& map) {
  const Tile place = map.path().visits()[guide.reached()].cell + map.start().first_tile();
  const auto line = [](std::string words, Ink ink) {
    return Readout{tr("Pattern"), std::move(words), ink, {{1, ink}}};
  };
  switch (guide.standing()) {
    case Standing::on_time:
      return map.path().end() == PatternEnd::caught && guide.reached() + cells_ahead >= map.path().visits().size()
                 ? line(tr("ends in a catch"), Ink::bad)
                 : line(tr("on time"), Ink::good);
    case Standing::off_time:
      return line(listed({timing_of(guide.late()), map.path().end() == PatternEnd::cleared ? tr("still safe") : ""}),
                  Ink::player);
    case Standing::doomed:
      return line(listed({guide.late() == 0 ? "" : timing_of(guide.late()), tr("will fail")}), Ink::bad);
    case Standing::stopped: return line(listed({tr("stopped"), timing_of(guide.late())}), Ink::bad);
    case Standing::off_the_route: return line(tr("off route at {0},{1}", place.x, place.y), Ink::bad);
    case Standing::caught: return line(tr("caught"), Ink::bad);
    case Standing::done: return line(tr("board cleared"), Ink::good);
    default: return line(tr("no more moves"), Ink::faint);
  }
}

}  // namespace

void mark_guide(Scene& scene, const PatternGuide& guide, bool whole_route) {
  if (guide.map() == nullptr) {
    scene.readouts.push_back({tr("Pattern"), tr("none for this level"), Ink::faint});
    return;
  }
  const RouteMap& map = *guide.map();
  const Readout readout = readout_for(guide, map);
  scene.readouts.push_back(readout);
  if (guide.standing() == Standing::done || !scene.show.empty()) return;
  if (whole_route) mark_whole_route(scene, map);
  if (guide.standing() == Standing::run_out || guide.standing() == Standing::caught) return;

  const PatternPath::Leg rest = std::span(map.path().visits()).subspan(guide.reached());
  const bool has_left = guide.standing() == Standing::off_the_route;
  mark_part_of_route(scene, map, rest.first(std::min(has_left ? 4 : cells_ahead, rest.size())), readout.ink);
  if (has_left) return;
  std::vector<const PatternPath::Visit*> turns = map.turns_of(rest.first(std::min(4 * cells_ahead, rest.size())));
  turns.resize(std::min(turns.size(), turns_named));
  scene.readouts.push_back({tr("Next"), turns.empty() ? tr("straight on") : turns_in_words(map, turns)});
}

}  // namespace wakka
