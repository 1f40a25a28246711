#include "games/house.hpp"
#include "learning.hpp"

namespace wakka::python {
namespace {

using namespace nb::literals;

nb::list shapes_of(const Observer& observer) {
  nb::list shapes;
  for (const Observer::Array& array : observer.arrays()) shapes.append(nb::make_tuple(array.shape, array.of_floats));
  return shapes;
}

using Sides = std::pair<int, int>;
/// Levels, the smallest and the largest maze, and the values of options.
using Draws = std::tuple<std::vector<int>, std::optional<std::pair<Sides, Sides>>,
                         std::vector<std::pair<std::string, std::vector<std::string>>>>;

void add_draws(TaskOptions& options, const Draws& draws, const GameInfo& game) {
  const auto& [levels, sizes, values_by_key] = draws;
  options.levels = levels;
  if (sizes)
    options.maze_sizes = {{sizes->first.first, sizes->first.second}, {sizes->second.first, sizes->second.second}};
  const std::vector<Option> known = options_of(game);
  for (const auto& [key, values] : values_by_key) {
    const auto option = std::ranges::find(known, key, &Option::key);
    if (option == known.end() || values.empty()) throw UsageError("there is nothing to draw for ", key);
    OptionDraw& draw = options.draws.emplace_back(OptionDraw{*option});
    for (const std::string& value : values) draw.values.push_back(option->parse(value));
  }
}

/// Each of `starts` is a game and whether a generated maze takes the place of its own.
std::shared_ptr<Task> make_task(const std::vector<std::pair<v1::Game, bool>>& starts,
                                std::pair<std::uint64_t, std::uint64_t> maze_seeds, const Draws& draws,
                                std::string_view observation_type, int frame_skip, double stickiness,
                                bool ends_on_lost_life, bool ends_on_cleared_level, std::int64_t most_steps,
                                bool logs_inputs, std::size_t seated_ghosts) {
  TaskOptions options{.maze_seeds = {maze_seeds.first, std::max<std::uint64_t>(maze_seeds.second, 1)},
                      .observation_type = observation_type_named(observation_type),
                      .frame_skip = frame_skip,
                      .stickiness = stickiness,
                      .most_steps = most_steps,
                      .logs_inputs = logs_inputs};
  for (const auto& [start, generated] : starts) {
    options.mazes.push_back({v1::Internals::of(start).game.setup(), generated});
    options.mazes.back().setup.seated_ghosts = (1U << std::min(seated_ghosts, max_ghosts)) - 1;
  }
  add_draws(options, draws, game_named(options.mazes.at(0).setup.game));
  if (ends_on_lost_life) options.ends_on.add(Event::caught);
  if (ends_on_cleared_level) options.ends_on.add(Event::level_cleared);
  return std::make_shared<Task>(std::move(options));
}

/// Observes games that are in no environment. The observer of the latest set-up is kept.
class GameObserver {
 public:
  explicit GameObserver(std::string_view type) : type_(observation_type_named(type)) {}

  nb::list prepare(const v1::Game& game) {
    const Game& inner = v1::Internals::of(game).game;
    if (!sample_ || !sample_->shares_rules_with(inner)) {
      Game start = inner;
      start.restart(inner.seed());
      observer_.emplace(type_, std::span(&start, 1), start.has_random_mazes());
      memory_ = observer_->new_memory();
      sample_ = std::move(start);
    }
    return shapes_of(*observer_);
  }

  void write(const v1::Game& game, const AnyArray& first, const SecondArray& second) {
    const Game& inner = v1::Internals::of(game).game;
    if (!observer_ || !sample_ || !sample_->shares_rules_with(inner)) throw UsageError("prepare for that game first");
    const ObservationRoom room = room_in(first, second, *observer_);
    inner.visit([&](const auto& match) { observer_->write(inner, match, memory_.get(), Moment::start, room); });
  }

 private:
  ObservationType type_;
  std::optional<Game> sample_;
  std::optional<Observer> observer_;
  std::unique_ptr<ObserverMemory> memory_;
};

}  // namespace

void bind_task(nb::module_& module) {
  nb::class_<Task>(module, "Task")
      .def(nb::new_(&make_task))
      .def_prop_ro("shapes", [](const Task& task) { return shapes_of(task.observer); })
      .def_prop_ro("tick_microseconds",
                   [](const Task& task) {
                     Game game = task.starts.front();
                     game.step(Input::none);  // The first tick may be held on show for longer.
                     return game.duration().count();
                   })
      .def("food_left_out", [](const Task& task, const ResetOptions& reset_options) {
        const Game start = task.start_for(task.settled(options_of(reset_options), 0), 0);
        task.observer.require_room_for(start);
        return task.observer.food_left_out(start);
      });
  nb::class_<GameObserver>(module, "Observer")
      .def(nb::init<std::string_view>())
      .def("prepare", &GameObserver::prepare)
      .def("write", &GameObserver::write, "game"_a, "first"_a.noconvert(), "second"_a.noconvert().none() = nb::none());
}

}  // namespace wakka::python
