#include "agents/learning/environments.hpp"

#include "bindings.hpp"
#include "core/encoding.hpp"

namespace wakka::python {
namespace {

using namespace nb::literals;

template <class Value>
using Array = nb::ndarray<Value, nb::c_contig, nb::device::cpu>;
using AnyArray = nb::ndarray<nb::c_contig, nb::device::cpu>;

template <class SomeArray>
auto* start_of(const SomeArray& array, std::size_t bytes) {
  if (array.nbytes() != bytes) throw UsageError("an array has ", array.nbytes(), " bytes in place of ", bytes);
  return array.data();
}

std::shared_ptr<Task> make_task(const v1::Game& start,
                                std::optional<std::pair<std::uint64_t, std::uint64_t>> maze_seeds,
                                std::string_view observation_type, int frame_skip, double stickiness,
                                bool ends_on_lost_life, std::int64_t most_steps, bool logs_inputs) {
  const auto type_name = std::ranges::find(observation_type_names, observation_type);
  if (type_name == observation_type_names.end())
    throw UsageError("obs_type must be one of ", join(observation_type_names, ", "), ", not ", quote(observation_type));
  TaskOptions options{v1::Internals::of(start).game.setup(),
                      {},
                      static_cast<ObservationType>(type_name - observation_type_names.begin()),
                      frame_skip,
                      stickiness,
                      ends_on_lost_life,
                      most_steps,
                      logs_inputs};
  if (maze_seeds) options.maze_seeds = SeedRange{maze_seeds->first, std::max<std::uint64_t>(maze_seeds->second, 1)};
  return std::make_shared<Task>(std::move(options));
}

nb::tuple tuple_of(const Report& report) {
  return nb::make_tuple(static_cast<double>(report.reward), report.terminated, report.status.score, report.status.lives,
                        report.status.level, report.open_ways.bits());
}

void* room_in(const AnyArray& observation, const Environment& environment) {
  return start_of(observation, environment.task().observer.bytes());
}

void bind_one(nb::module_& module) {
  nb::class_<Environment>(module, "Environment")
      .def(nb::init<std::shared_ptr<Task>>())
      .def(
          "reset",
          [](Environment& self, std::optional<std::uint64_t> seed, const AnyArray& observation) {
            return tuple_of(self.reset(seed, room_in(observation, self)));
          },
          "seed"_a.none(), "observation"_a.noconvert())
      .def(
          "step",
          [](Environment& self, int action, const AnyArray& observation) {
            return tuple_of(self.step(input_from_action(action), room_in(observation, self)));
          },
          "action"_a, "observation"_a.noconvert())
      .def(
          "look",
          [](Environment& self, const AnyArray& observation) {
            return tuple_of(self.look(room_in(observation, self)));
          },
          "observation"_a.noconvert())
      .def("game", [](const Environment& self) { return v1::Internals::wrap(self.game()); })
      .def("episode",
           [](const Environment& self) {
             const EpisodeState& now = self.episode();
             return nb::make_tuple(now.last_seed, now.sticky_draws, static_cast<int>(now.held), now.terminated);
           })
      .def("restore", [](Environment& self, const v1::Game& game, std::uint64_t last_seed, std::uint64_t sticky_draws,
                         int held, bool terminated) {
        self.restore(v1::Internals::of(game), {.last_seed = last_seed,
                                               .sticky_draws = sticky_draws,
                                               .held = input_from_action(held),
                                               .terminated = terminated});
      });
}

/// Work goes on without the interpreter's lock, so a second Python thread has to be kept out.
class GuardedEnvironments {
 public:
  GuardedEnvironments(const std::shared_ptr<Task>& task, std::size_t count, int threads) : all_(task, count, threads) {}

  std::size_t size() const { return all_.all().size(); }

  ReportColumns columns(const AnyArray& observations, const Array<double>& rewards, const Array<bool>& ends,
                        const Array<std::int64_t>& numbers, const Array<std::int8_t>& masks) const {
    const std::size_t rows = size();
    bool* flags = start_of(ends, 2 * rows);
    std::int64_t* figures = start_of(numbers, 3 * rows * sizeof(std::int64_t));
    return {static_cast<std::byte*>(start_of(observations, rows * all_.task().observer.bytes())),
            start_of(rewards, rows * sizeof(double)),
            flags,
            flags + rows,
            figures,
            figures + rows,
            figures + 2 * rows,
            start_of(masks, rows * input_count)};
  }

  template <class Work>
  auto use(Work work) {
    if (std::exchange(busy_, true)) throw std::runtime_error("these environments are in use by another thread");
    const std::unique_ptr<bool, void (*)(bool*)> done(&busy_, [](bool* busy) { *busy = false; });
    const nb::gil_scoped_release unlocked;
    return work(all_);
  }

 private:
  Environments all_;
  bool busy_ = false;
};

void bind_many(nb::module_& module) {
  using Self = GuardedEnvironments;
  nb::class_<Self>(module, "Environments")
      .def(nb::init<const std::shared_ptr<Task>&, std::size_t, int>())
      .def(
          "reset",
          [](Self& self, const Array<const bool>& chosen, const std::vector<std::optional<std::uint64_t>>& seeds,
             const AnyArray& observations, const Array<double>& rewards, const Array<bool>& ends,
             const Array<std::int64_t>& numbers, const Array<std::int8_t>& masks) {
            if (!seeds.empty() && seeds.size() != self.size())
              throw UsageError("there must be a seed for each environment");
            const std::span flags(start_of(chosen, self.size()), self.size());
            const ReportColumns out = self.columns(observations, rewards, ends, numbers, masks);
            self.use([&](Environments& all) { all.reset(flags, seeds, out); });
          },
          "chosen"_a, "seeds"_a, "observations"_a.noconvert(), "rewards"_a.noconvert(), "ends"_a.noconvert(),
          "numbers"_a.noconvert(), "masks"_a.noconvert())
      .def(
          "step",
          [](Self& self, const Array<const std::int64_t>& actions, const AnyArray& observations,
             const Array<double>& rewards, const Array<bool>& ends, const Array<std::int64_t>& numbers,
             const Array<std::int8_t>& masks) {
            // A copy, which no other thread can change after it is checked.
            const std::int64_t* first = start_of(actions, self.size() * sizeof(std::int64_t));
            const std::vector<std::int64_t> chosen(first, first + self.size());
            const ReportColumns out = self.columns(observations, rewards, ends, numbers, masks);
            self.use([&](Environments& all) { all.step(chosen, out); });
          },
          "actions"_a, "observations"_a.noconvert(), "rewards"_a.noconvert(), "ends"_a.noconvert(),
          "numbers"_a.noconvert(), "masks"_a.noconvert())
      .def("game", [](Self& self, std::size_t row) {
        if (row >= self.size()) throw UsageError("there is no environment ", row);
        return self.use([row](Environments& all) { return v1::Internals::wrap(all.all()[row].game()); });
      });
}

}  // namespace

void bind_environments(nb::module_& module) {
  nb::class_<Task>(module, "Task")
      .def(nb::new_(&make_task), "start"_a, "maze_seeds"_a.none(), "obs_type"_a, "frame_skip"_a, "stickiness"_a,
           "ends_on_lost_life"_a, "most_steps"_a, "logs_inputs"_a)
      .def_prop_ro("shape", [](const Task& task) { return task.observer.shape(); })
      .def_prop_ro("tick_microseconds", [](const Task& task) {
        Game game = task.start;
        game.step(Input::none);  // The first tick may be held on show for longer.
        return game.duration().count();
      });
  bind_one(module);
  bind_many(module);
}

}  // namespace wakka::python
