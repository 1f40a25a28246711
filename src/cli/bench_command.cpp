#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "agents/batch/signature.hpp"
#include "agents/batch/speed.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "core/message.hpp"
#include "games/game.hpp"

namespace wakka {
namespace {

void run_benchmarks(bool json) {
  if (!json)
    print(fmt::format("{:<9}{:>15}{:>15}{:>10}{:>11}  {}\n", "game", "ticks a second", "on all cores", "copy", "frame",
                      "signature"));
  for (const GameInfo* game : all_games()) {
    const Speed speed = measure_speed(*game);
    const auto one = static_cast<std::int64_t>(speed.ticks_a_second);
    const auto all = static_cast<std::int64_t>(speed.ticks_a_second_on_all);
    const std::string signature = signature_of(*game);
    const nlohmann::ordered_json object{{"game", game->name},
                                        {"ticks_per_second", one},
                                        {"threads", speed.threads},
                                        {"threaded_ticks_per_second", all},
                                        {"copy_ns", speed.copy_nanoseconds},
                                        {"frame_us", speed.frame_microseconds},
                                        {"signature", signature}};
    print(json ? object.dump() + '\n'
               : fmt::format("{:<9}{:>15}{:>15}{:>7.1f} ns{:>8.1f} us  {}\n", game->name, grouped(one), grouped(all),
                             speed.copy_nanoseconds, speed.frame_microseconds, signature));
    flush_output();
  }
}

}  // namespace

void add_bench_command(CLI::App& program) {
  CLI::App* command = program.add_subcommand("bench", "Measure each game's speed, and print its signature");
  CLI::Option* json = command->add_flag("--json")->description("Print one JSON object a line for each game");
  command->callback([json] { run_benchmarks(json->count() > 0); });
}

}  // namespace wakka
