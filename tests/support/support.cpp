#include "support/support.hpp"

#include <regex>

#include "agents/bots/bot.hpp"
#include "games/house.hpp"
#include "maze/check.hpp"
#include "maze/formats/formats.hpp"
#include "media/trace_file.hpp"
#include "platform/system.hpp"
#include "store/folders.hpp"

namespace wakka {

testing::Matcher<const std::string&> has_match_for(const std::string& expression) {
  const auto search = [compiled = std::regex(expression)](const std::string& text) {
    return std::regex_search(text, compiled);
  };
  return testing::ResultOf("a search for " + expression, search, true);
}

MazePtr draw_maze(std::string_view text) {
  MazeFile file = read_native_maze(text);
  check(file);
  for (const Problem& problem : file.problems) {
    if (problem.severity == Severity::error) throw std::logic_error(problem.message);
  }
  return std::make_shared<Maze>(file.plan);
}

std::string unpacked(const Path& path) {
  std::string text;
  read_maybe_gzipped(path, [&](std::string_view piece) { text += piece; });
  return text;
}

std::string error_of(const std::function<void()>& action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return "(no error)";
}

std::vector<Input> play_with(Game& game, std::string_view bot, std::int64_t ticks) {
  std::vector<Input> inputs;
  make_bot(game, {std::string(bot)})->play(game, game.tick() + ticks, &inputs);
  return inputs;
}

Inputs random_sticks(Random& random) {
  Inputs inputs;
  for (std::size_t seat = 0; seat < seat_count; ++seat) inputs.set(seat, static_cast<Input>(random.below(input_count)));
  return inputs;
}

std::vector<Inputs> play_at_random(Game& game, std::int64_t ticks) {
  Random random(game.seed(), static_cast<std::uint64_t>(game.tick()));
  std::vector<Inputs> played;
  while (std::ssize(played) < ticks && !game.status().over) {
    played.push_back(played.empty() || random.percent(25) ? random_sticks(random) : played.back());
    game.step(played.back());
  }
  return played;
}

std::vector<Setup> with_several_seats(const Setup& solo) {
  std::vector<Setup> setups{with_ghosts_seated(solo), solo, solo};
  setups[1].take_turns = true;
  setups[2].versus = Versus{.players = static_cast<int>(ghosts_in(solo)) + 1};
  return setups;
}

std::vector<Setup> every_kind_of_movement() {
  return {{.game = "arcade"},
          {.game = "arcade", .options = {{"fast", "true"}}},
          {.game = "trail"},
          {.game = "pocket"},
          {.game = "pocket", .options = {{"slow", "true"}}},
          {.game = "chomper"},
          {.game = "chomper", .options = {{"faithful", "true"}}}};
}

Setup with_any_house_rules(Setup setup, Random& random, bool with_minds) {
  for (const Option& option : house_options().first(house_options().size() - (with_minds ? 0 : max_ghosts))) {
    // The ends of a range are where the faults are.
    const std::array values{option.default_value, option.low, option.high, random.between(option.low, option.high),
                            random.between(option.low, option.high)};
    setup.options[std::string(option.key)] =
        option.to_text(values[static_cast<std::size_t>(random.below(values.size()))]);
  }
  return setup;
}

int amount(const char* variable, int usual) {
  const char* wanted = std::getenv(variable);
  return wanted == nullptr ? usual : std::stoi(wanted);
}

std::vector<std::string> as_people_save_it(std::string_view text) {
  const std::vector<std::string_view> lines = split(text, '\n');
  const std::string windows = join(lines, "\r\n");
  std::string little = "\xFF\xFE";
  std::string big = "\xFE\xFF";
  for (const char character : windows) {
    little += concat(character, '\0');
    big += concat('\0', character);
  }
  return {windows,
          join(lines, "\r"),
          concat("\xEF\xBB\xBF", text),
          little,
          big,
          concat("\n\n", text, "\n \n\n"),
          join(lines, "  \n"),
          std::string(trim_end(text))};
}

Scratch::Scratch() : folder_(std::filesystem::temp_directory_path() / ("wakka-test-" + unique_stamp())) {
  std::filesystem::create_directory(folder_);
}

Scratch::~Scratch() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

}  // namespace wakka
