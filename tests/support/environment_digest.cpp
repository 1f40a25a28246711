#include "support/environment_digest.hpp"

#include "agents/learning/environments.hpp"

namespace wakka {

std::uint64_t digest_of(const TaskOptions& options, int threads, int steps, Hashing hashing) {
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

}  // namespace wakka
