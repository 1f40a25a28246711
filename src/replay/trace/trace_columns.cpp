#include "replay/trace/trace_columns.hpp"

#include "games/house.hpp"

namespace wakka {
namespace {

std::string_view phase_name(const arcade::State& state) {
  constexpr std::array names{"play", "dying", "cleared", "intermission", "ready", "over"};
  if (state.phase == arcade::Phase::play && state.freeze.on) return "ghost_eaten";
  return names[static_cast<std::size_t>(state.phase)];
}

std::string_view state_name(const arcade::Ghost& ghost) {
  if (ghost.eyes == arcade::Eyes::returning) return "eyes";
  if (ghost.eyes != arcade::Eyes::no) return "entering";
  if (ghost.place == arcade::Place::absent) return "absent";
  if (ghost.place == arcade::Place::waiting || ghost.place == arcade::Place::stuck) return "house";
  if (ghost.place != arcade::Place::out) return "leaving";
  return ghost.blue ? "frightened" : "normal";
}

}  // namespace

std::string option_lines(const Setup& setup) {
  std::string lines;
  for (const auto& [key, value] : options_to_store(setup)) lines += concat("# set: ", key, '=', value, '\n');
  return lines;
}

std::string trace_header(const Match<arcade::Rules>& match, const Setup& setup, std::int64_t rows) {
  arcade::Clock clock = match.state.clock;
  clock.advance();
  Setup switches = setup;
  switches.options.erase(std::string(arcade::clock_option.key));
  return concat("# level: ", setup.level, "\n# lives: ", setup.lives, "\n# clock: ", clock.frame, '\n',
                setup.random_mazes || has_house_rules(setup) ? concat("# seed: ", setup.seed, '\n') : "",
                "# frames: ", rows, '\n', option_lines(switches));
}

std::string trace_column_names(const Match<arcade::Rules>& /*match*/) {
  std::string names = "frame\tstick\tphase\tlevel\tlives\tscore\tdots_eaten\tfruit\tplayer_x\tplayer_y\tplayer_dir";
  for (const std::string_view ghost : arcade::Rules::info.ghost_names) {
    for (const char* part : {"_x", "_y", "_dir", "_state"}) names += concat('\t', lower_case(ghost), part);
  }
  return names;
}

void append_trace_row(std::string& text, const Match<arcade::Rules>& match, Input stick) {
  constexpr int displayed_score_wraps_at = 1'000'000;
  const arcade::State& state = match.state;
  const bool fruit = state.fruit.showing() && state.phase == arcade::Phase::play;
  append_fields(text, match.counters.ticks - 1, letter_of(stick), phase_name(state), state.level, state.lives,
                state.score % displayed_score_wraps_at, state.dots_eaten, fruit ? 1 : 0, state.player.position.x,
                state.player.position.y, letter_of(state.player.facing));
  for (std::size_t ghost = 0; ghost < arcade::ghost_count; ++ghost) {
    const Pixel position = state.ghosts[ghost].position;
    append_fields(text, position.x, position.y, letter_of(state.ghosts[ghost].facing), state_name(state.ghosts[ghost]));
  }
}

std::string trace_header(const Match<chomper::Rules>& /*match*/, const Setup& setup, std::int64_t rows) {
  const Setup usual;
  Setup house = setup;
  for (const Option& option : chomper::options) house.options.erase(std::string(option.key));
  return concat("# game: chomper\n# rules: ", setup[chomper::faithful_option] != 0 ? "faithful" : "repaired",
                "\n# skill: ", setup[chomper::skill_option], "\n# seed: ", setup.seed, '\n',
                setup.level == usual.level ? "" : concat("# level: ", setup.level, '\n'),
                setup.lives == usual.lives ? "" : concat("# lives: ", setup.lives, '\n'), option_lines(house),
                "# passes: ", rows, '\n');
}

std::string trace_column_names(const Match<chomper::Rules>& /*match*/) {
  return "pass\tstick\tscore\tlives\ttarget\tcount\tfrightened\tplayer_row\tplayer_col\tghost1_row\tghost1_col\tghost2_"
         "row\tghost2_col\tcherry\tseed\tevent";
}

void append_trace_row(std::string& text, const Match<chomper::Rules>& match, Input stick) {
  const chomper::State& state = match.state;
  append_fields(text, match.counters.ticks, letter_of(stick), state.score, state.lives, state.target, state.count,
                state.frightened ? 1 : 0);
  for (const Tile tile : {state.player, state.ghosts[0], state.ghosts[1]}) append_fields(text, tile.y + 1, tile.x + 1);
  std::vector<std::string_view> happened;
  for (const auto& [event, name] : {std::pair{Event::fruit_appeared, "spawn"},
                                    {Event::tunnel_taken, "tunnel"},
                                    {Event::dot_eaten, "dot"},
                                    {Event::energizer_eaten, "pellet"},
                                    {Event::fruit_eaten, "cherry"},
                                    {Event::level_cleared, "level"},
                                    {Event::ghost_eaten, "eat1"},
                                    {Event::second_ghost_eaten, "eat2"},
                                    {Event::caught, state.lives == 0 ? "gameover" : "death"}}) {
    if (state.shown.events.has(event)) happened.emplace_back(name);
  }
  append_fields(text, state.cherry ? 1 : 0, state.seed, happened.empty() ? "-" : join(happened, "+"));
}

}  // namespace wakka
