#include "agents/learning/environments.hpp"

#include "api/events.hpp"
#include "learning.hpp"

namespace wakka::python {
namespace {

using namespace nb::literals;

/// Work goes on without the interpreter's lock, so a second Python thread has to be kept out.
class GuardedEnvironments {
 public:
  GuardedEnvironments(const std::shared_ptr<Task>& task, std::size_t count, int threads)
      : all_(task, count, threads), events_(count) {}

  std::size_t size() const { return all_.all().size(); }

  template <class Work>
  auto use(Work work) {
    if (std::exchange(busy_, true)) throw std::runtime_error("these environments are in use by another thread");
    const std::unique_ptr<bool, void (*)(bool*)> done(&busy_, [](bool* busy) { *busy = false; });
    const nb::gil_scoped_release unlocked;
    return work(all_);
  }

  /// The same for work that has results. They go into the arrays of Python's `_Results`.
  template <class Work>
  void fill(const nb::tuple& results, Work work) {
    const auto array = [&]<class Kind>(std::size_t place, std::type_identity<Kind>) {
      return nb::cast<Kind>(results[place], false);
    };
    const std::size_t rows = size();
    const auto start = [&]<class Value>(std::size_t place, std::size_t each, Value) {
      return start_of(array(place, std::type_identity<Array<Value>>()), each * rows * sizeof(Value));
    };
    const ObservationRoom room = room_in(array(0, std::type_identity<AnyArray>()),
                                         array(1, std::type_identity<SecondArray>()), all_.task().observer, rows);
    bool* const ends = start(3, 2, bool{});
    std::int64_t* const numbers = start(4, 5 + all_.task().draw_count(), std::int64_t{});
    const ReportColumns out{room,
                            start(2, 1, double{}),
                            ends,
                            ends + rows,
                            numbers,
                            numbers + rows,
                            numbers + 2 * rows,
                            numbers + 3 * rows,
                            numbers + 4 * rows,
                            events_.data(),
                            start(5, input_count, std::int8_t{})};
    bool* flags = start(6, v1::public_events.size(), bool{});
    use([&](Environments& all) {
      work(all, out);
      write_event_flags(flags);
      write_draws(numbers + 5 * rows);
    });
  }

 private:
  void write_event_flags(bool* flags) const {
    std::fill_n(flags, v1::public_events.size() * size(), false);
    for (const Events events : events_) {
      if (!events.empty()) {  // Most steps have none.
        for (std::size_t kind = 0; kind < v1::public_events.size(); ++kind)
          flags[kind * events_.size()] = events.has_any(v1::public_events[kind].causes);
      }
      ++flags;
    }
  }

  void write_draws(std::int64_t* numbers) const {
    for (std::size_t draw = 0; draw < all_.task().draw_count(); ++draw) {
      for (const Environment& one : all_.all()) *numbers++ = one.drawn()[draw];
    }
  }

  Environments all_;
  std::vector<Events> events_;
  bool busy_ = false;
};

void write_action_masks(GuardedEnvironments& self, const Array<bool>& masks) {
  bool* flag = start_of(masks, self.size() * input_count);
  self.use([&flag](const Environments& all) {
    for (const Environment& one : all.all()) {
      *flag++ = true;
      const Directions allowed = one.allowed();
      for (const Direction way : all_directions) *flag++ = allowed.has(way);
    }
  });
}

ResetOptions reset_options_of(const EpisodeOptions& options, const Task& task) {
  std::optional<v1::Game> game;
  if (options.maze) game = v1::Internals::wrap({task.start_for(options, 0)});
  return {options.maze_index, options.generated, options.maze_seed, std::move(game), options.level};
}

/// An episode's seed, where it is played unless it was restored, and a byte for each action.
using Record = std::tuple<std::uint64_t, std::optional<ResetOptions>, nb::bytes>;

std::vector<Record> records_of(GuardedEnvironments& self) {
  const Task* task = nullptr;
  std::vector<EpisodeRecord> kept;
  self.use([&](const Environments& all) {
    task = &all.task();
    for (const Environment& one : all.all()) kept.push_back(one.record());
  });
  std::vector<Record> records;
  records.reserve(kept.size());
  for (const auto& [seed, options, actions] : kept) {
    records.emplace_back(seed, options ? std::optional(reset_options_of(*options, *task)) : std::nullopt,
                         nb::bytes(actions.data(), actions.size()));
  }
  return records;
}

void play_again(GuardedEnvironments& self, const std::vector<Record>& records, const nb::tuple& results) {
  std::vector<EpisodeRecord> kept;
  for (const auto& [seed, reset_options, actions] : records) {
    EpisodeRecord& record = kept.emplace_back(EpisodeRecord{seed});
    if (reset_options) record.options = options_of(reset_options);
    for (const char action : view_of(actions)) record.actions.push_back(input_from_action(action));
  }
  self.fill(results, [&](Environments& all, const ReportColumns& out) { all.play_again(kept, out); });
}

Environment& row_of(Environments& all, std::size_t row) {
  if (row >= all.all().size()) throw UsageError("there is no environment ", row);
  return all.all()[row];
}

void restore_row(GuardedEnvironments& self, std::size_t row, const v1::Game& game, const Progress& progress,
                 std::int64_t steps) {
  EpisodeState episode = episode_of(progress);
  episode.steps = steps;
  self.use([&](Environments& all) {
    episode.truncated = steps > 0 && steps == all.task().options.most_steps;
    row_of(all, row).restore({v1::Internals::of(game).game}, episode, {});
  });
}

}  // namespace

void bind_environments(nb::module_& module) {
  using Self = GuardedEnvironments;
  nb::class_<Self>(module, "Environments")
      .def(nb::init<const std::shared_ptr<Task>&, std::size_t, int>())
      .def(
          "reset",
          [](Self& self, const Array<const bool>& chosen, const std::vector<std::optional<std::uint64_t>>& seeds,
             const std::optional<ResetOptions>& reset_options, const nb::tuple& results) {
            if (!seeds.empty() && seeds.size() != self.size())
              throw UsageError("there must be a seed for each environment");
            const std::span flags(start_of(chosen, self.size()), self.size());
            const EpisodeOptions wanted = options_of(reset_options);
            self.fill(results,
                      [&](Environments& all, const ReportColumns& out) { all.reset(flags, seeds, wanted, out); });
          },
          "chosen"_a, "seeds"_a, "reset_options"_a.none(), "results"_a)
      .def("step",
           [](Self& self, const Array<const std::int64_t>& actions, const nb::tuple& results) {
             // A copy, which no other thread can change after it is checked.
             const std::int64_t* first = start_of(actions, self.size() * sizeof(std::int64_t));
             const std::vector<std::int64_t> chosen(first, first + self.size());
             self.fill(results, [&](Environments& all, const ReportColumns& out) { all.step(chosen, out); });
           })
      .def("write_action_masks", &write_action_masks, "masks"_a.noconvert())
      .def("restore", &restore_row)
      .def("records", &records_of)
      .def("play_again", &play_again)
      .def("game", [](Self& self, std::size_t row) {
        return self.use([row](Environments& all) { return v1::Internals::wrap(row_of(all, row).game()); });
      });
}

}  // namespace wakka::python
