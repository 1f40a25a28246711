#include "agents/learning/environments.hpp"

#include "core/fields.hpp"
#include "support/support.hpp"

namespace wakka {
namespace {

/// The standard library's hash is far quicker over pictures, but is not the same on every system.
enum class Hashing : std::uint8_t { quick, portable };

/// A hash of all that some environments say over many steps.
std::uint64_t digest_of(const TaskOptions& options, int threads, int steps = 30, Hashing hashing = Hashing::quick) {
  constexpr std::size_t count = 5;
  const auto task = std::make_shared<const Task>(options);
  Environments environments(task, count, threads);
  std::string first(count * task->observer.arrays().front().bytes, '\0');
  std::string second(count * task->observer.arrays().back().bytes, '\0');
  std::array<double, count> rewards{};
  std::array<std::array<bool, count>, 2> ends{};
  std::array<std::array<std::int64_t, count>, 5> numbers{};
  std::array<Events, count> events{};
  std::array<std::int8_t, count * input_count> masks{};
  const ReportColumns out{{reinterpret_cast<std::byte*>(first.data()), reinterpret_cast<std::byte*>(second.data())},
                          rewards.data(),
                          ends[0].data(),
                          ends[1].data(),
                          numbers[0].data(),
                          numbers[1].data(),
                          numbers[2].data(),
                          numbers[3].data(),
                          numbers[4].data(),
                          events.data(),
                          masks.data()};
  environments.reset(std::array{true, true, true, true, true},
                     std::array<std::optional<std::uint64_t>, count>{1, 2, 3, 4, 5}, {}, out);
  Random random;
  Hasher hasher;
  for (int step = 0; step < steps; ++step) {
    std::array<std::int64_t, count> actions{};
    for (std::int64_t& action : actions) action = random.below(input_count);
    environments.step(actions, out);
    if (hashing == Hashing::portable) hasher(first, second);
    if (hashing == Hashing::quick) hasher(std::hash<std::string>()(first + second));
    hasher(numbers, ends, masks);
  }
  return hasher.hash();
}

}  // namespace

TEST(Environments, SayTheSameOnAnyNumberOfThreads) {
  for (const GameInfo* game : all_games()) {
    for (const ObservationType observation_type :
         {ObservationType::features, ObservationType::planes, ObservationType::rgb, ObservationType::grey,
          ObservationType::atari, ObservationType::planes_and_features}) {
      TaskOptions options{.mazes = {{.setup = {.game = std::string(game->name)}, .generated = game->name == "chomper"}},
                          .maze_seeds = {0, 9},
                          .observation_type = observation_type,
                          .frame_skip = 9,
                          .most_steps = 20};
      if (game->name == "arcade") options.mazes[0].setup.level = 256;
      EXPECT_EQ(digest_of(options, 1), digest_of(options, 3)) << game->name;
      if (observation_type >= ObservationType::atari) continue;  // Version 0 lacks these.
      options.version = 0;
      EXPECT_EQ(digest_of(options, 1), digest_of(options, 3)) << game->name << ", version 0";
    }
  }
}

TEST(Environments, OfVersion0ObserveTheSameToTheBitOnEverySystem) {
  const std::string pinned = read_file(source_path("tests/observations-v0.json"));
  for (const GameInfo* game : all_games()) {
    for (const std::string_view type : {"features", "planes", "grey"}) {
      const TaskOptions options{.version = 0,
                                .mazes = {{.setup = {.game = std::string(game->name)}, .generated = type == "planes"}},
                                .maze_seeds = {0, 9},
                                .observation_type = observation_type_named(type, 0),
                                .frame_skip = 4,
                                .stickiness = 0.25};
      const std::string digest =
          hexadecimal(digest_of(options, 1, type == "features" ? 1000 : 40, Hashing::portable), 16);
      EXPECT_THAT(pinned, HasSubstr(concat('"', game->name, ' ', type, R"(": ")", digest, '"')));
    }
  }
}

}  // namespace wakka
