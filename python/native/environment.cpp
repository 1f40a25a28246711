#include "agents/learning/environment.hpp"

#include "learning.hpp"

namespace wakka::python {
namespace {

using namespace nb::literals;

nb::tuple tuple_of(const Report& report) {
  return nb::make_tuple(static_cast<double>(report.reward), report.terminated, report.status.score, report.status.lives,
                        report.status.level, report.allowed.bits(), bits_of(report.events), report.maze_index,
                        report.maze_seed);
}

void restore(Environment& self, const v1::Game& game, const Progress& progress, const nb::bytes& frames) {
  self.restore(v1::Internals::of(game), episode_of(progress),
               {static_cast<const std::uint8_t*>(frames.data()), frames.size()});
}

void write_planes_for_seat(const Environment& self, std::size_t seat, std::optional<int> sight,
                           const Array<std::uint8_t>& planes) {
  const Game& game = self.game().game;
  if (self.task().observer.type() != ObservationType::planes || seat > game.cast().ghosts().size())
    throw UsageError("this environment has no planes for seat ", seat);
  const Observer::Array& array = self.task().observer.arrays().front();
  const std::size_t bytes = array.bytes + array.bytes / array.shape.front() * PlaneWriter::extra_planes_for_a_seat;
  self.memory()->planes.write_for_seat(game, seat, sight, start_of(planes, bytes));
}

}  // namespace

void bind_environment(nb::module_& module) {
  // Each of these takes one argument and then the arrays for an observation.
  nb::class_<Environment> one(module, "Environment");
  const auto add = [&one]<class Argument>(const char* name, Transition (*act)(Environment&, Argument)) {
    one.def(
        name,
        [act](Environment& self, Argument argument, const AnyArray& first, const SecondArray& second) {
          const ObservationRoom room = room_in(first, second, self.task().observer);
          return tuple_of(self.report(act(self, argument), room));
        },
        "argument"_a.none(), "first"_a.noconvert(), "second"_a.noconvert().none() = nb::none());
  };
  using Start = std::pair<std::optional<std::uint64_t>, std::optional<ResetOptions>>;
  add(
      "reset",
      +[](Environment& self, const Start& start) { return self.reset(start.first, options_of(start.second)); });
  add(
      "step", +[](Environment& self, int action) { return self.step(input_from_action(action)); });
  add(
      "step_seats", +[](Environment& self, unsigned sticks) { return self.step_seats(inputs_from(sticks)); });
  one.def(nb::init<std::shared_ptr<Task>>())
      .def(
          "look",
          [](Environment& self, const AnyArray& first, const SecondArray& second) {
            return tuple_of(self.report({}, room_in(first, second, self.task().observer)));
          },
          "first"_a.noconvert(), "second"_a.noconvert().none() = nb::none())
      .def("planes_for_seat", &write_planes_for_seat, "seat"_a, "sight"_a.none(), "planes"_a.noconvert())
      .def("allowed", [](const Environment& self) { return self.allowed().bits(); })
      .def("drawn", &Environment::drawn)
      .def("game", [](const Environment& self) { return v1::Internals::wrap(self.game()); })
      .def("episode",
           [](const Environment& self) {
             const EpisodeState& now = self.episode();
             return nb::make_tuple(now.last_seed, now.sticky_draws, static_cast<int>(now.held), now.terminated,
                                   now.maze_index, now.maze_seed);
           })
      .def("restore", &restore);
}

}  // namespace wakka::python
