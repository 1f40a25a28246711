#include "agents/learning/environments.hpp"

#include "support/support.hpp"

namespace wakka {
namespace {

/// A hash of all that some environments say over many steps.
std::uint64_t course_of(const TaskOptions& options, int threads) {
  constexpr std::size_t count = 5;
  const auto task = std::make_shared<const Task>(options);
  Environments environments(task, count, threads);
  std::string observations(count * task->observer.bytes(), '\0');
  std::array<double, count> rewards{};
  std::array<std::array<bool, count>, 2> ends{};
  std::array<std::array<std::int64_t, count>, 3> numbers{};
  std::array<std::int8_t, count * input_count> masks{};
  const ReportColumns out{reinterpret_cast<std::byte*>(observations.data()),
                          rewards.data(),
                          ends[0].data(),
                          ends[1].data(),
                          numbers[0].data(),
                          numbers[1].data(),
                          numbers[2].data(),
                          masks.data()};
  environments.reset(std::array{true, true, true, true, true},
                     std::array<std::optional<std::uint64_t>, count>{1, 2, 3, 4, 5}, out);
  Random random;
  std::uint64_t hash = 0;
  for (int step = 0; step < 30; ++step) {
    std::array<std::int64_t, count> actions{};
    for (std::int64_t& action : actions) action = random.below(input_count);
    environments.step(actions, out);
    hash = scramble(hash + std::hash<std::string>()(observations) + static_cast<std::uint64_t>(numbers[0][0]));
  }
  return hash;
}

}  // namespace

TEST(Environments, SayTheSameOnAnyNumberOfThreads) {
  for (const GameInfo* game : all_games()) {
    for (const Sight sight : {Sight::features, Sight::planes, Sight::rgb, Sight::grey}) {
      TaskOptions options{
          .setup = {.game = std::string(game->name)}, .sight = sight, .frame_skip = 9, .most_steps = 20};
      if (game->name == "arcade") options.setup.level = 256;
      if (game->name == "chomper") options.maze_seeds = SeedRange{0, 9};
      EXPECT_EQ(course_of(options, 1), course_of(options, 3)) << game->name;
    }
  }
}

TEST(Crews, DoAllTheWorkOnceAndPassOnAFailure) {
  Crew crew(4);
  const auto fail_late = [](std::size_t /*first*/, std::size_t last) {
    if (last == 50) throw Error("no");
  };
  EXPECT_THROW(crew.share_out(50, fail_late), Error);
  for (std::size_t count = 0; count < 300; ++count) {
    std::vector<int> done(count);
    crew.share_out(count, [&](std::size_t first, std::size_t last) {
      for (; first < last; ++first) ++done[first];
    });
    ASSERT_THAT(done, testing::Each(1));
  }
}

}  // namespace wakka
