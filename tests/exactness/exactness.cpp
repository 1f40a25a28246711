// Prints what the engine must answer alike on every system, as `name: answer` lines. Each argument is a game to put
// through all that agents do with one, or else a trace or a replay to play.

#include <cstdio>

#include "agents/batch/signature.hpp"
#include "agents/bots/seat_bots.hpp"
#include "agents/coach/review.hpp"
#include "agents/course/cell_steps.hpp"
#include "agents/course/position_key.hpp"
#include "agents/search/solver.hpp"
#include "games/minds/all_minds.hpp"
#include "platform/console.hpp"
#include "replay/trace/trace.hpp"
#include "support/environment_digest.hpp"

namespace wakka {
namespace {

template <class... Parts>
void answer(const Parts&... parts) {
  write_text(stdout, concat(parts..., '\n'));
}

std::string standing_of(const Game& game) {
  return concat(game.status().score, " points, ", game.counters().levels_cleared, " cleared, ", game.counters().deaths,
                " deaths, ", hexadecimal(game.fingerprint(), 16));
}

void observe(const Setup& setup) {
  for (const std::string_view type : {"features", "planes", "grey"}) {
    const TaskOptions options{.mazes = {{.setup = setup, .generated = type == "planes"}},
                              .maze_seeds = {0, 9},
                              .observation_type = observation_type_named(type),
                              .frame_skip = 4,
                              .stickiness = 0.25};
    const std::uint64_t digest = digest_of(options, 1, type == "features" ? 1000 : 40, Hashing::portable);
    answer(setup.game, ' ', type, ": ", hexadecimal(digest, 16));
  }
}

/// The standing is that of its replay.
void play(const Setup& setup, const Lineup& lineup, int cells) {
  Game game(setup);
  std::vector<Inputs> inputs;
  SeatBots(game, lineup).play(game, std::int64_t{cells} * game.info().ticks_per_cell, &inputs);
  answer(setup.game, ' ', lineup.player->name, lineup.ghosts.empty() ? "" : " against ", lineup.ghosts, ": ",
         standing_of(play_again(decode_replay(encode_replay(setup, inputs), ""), "")));
}

void let_bots_play(const Setup& setup) {
  for (const BotInfo& bot : all_bots()) play(setup, {BotOptions{std::string(bot.name), min_budget}}, 100);
  for (const GhostBotInfo& bot : all_ghost_bots())
    play(with_ghosts_seated(setup), {BotOptions{"greedy"}, std::string(bot.name)}, 100);
}

void let_minds_play(const Setup& usual) {
  for (const Mind& mind : all_minds()) {
    Setup setup = GhostTeam(mind.name).in(usual);
    for (const char* rule : {"ghost_speed=120", "fright=50", "start=random"}) setup.set(rule);
    Game game(setup);
    make_bot(game, {"greedy"})->play(game, std::int64_t{100} * game.info().ticks_per_cell, nullptr);
    answer(setup.game, " mind ", mind.name, ": ", standing_of(game));
  }
}

void coach(const Setup& usual) {
  const Setup setup{.game = usual.game, .lives = 1};
  Game game(setup);
  std::vector<Input> inputs;
  make_bot(game, {"random"})->play(game, 20'000, &inputs);
  Review review(Game(setup), inputs);
  review.finish();
  for (const Death& death : review.deaths())
    answer(setup.game, " coach: ", death.reason, ' ', review.verdict_on(death));
}

void walk(const Setup& setup) {
  LoggedGame logged{Game(setup)};
  std::vector<std::string> cells;
  for (Random random; cells.size() < 6;) {
    const std::uint64_t key = position_key(logged.game);
    step_to_cell(logged, push(random.pick(ways_of_seat(logged.game, player_seat))));
    const Tile cell = cell_of_seat(logged.game, player_seat);
    cells.push_back(concat(cell.x, ',', cell.y, position_key(logged.game) == key ? " again" : ""));
  }
  answer(setup.game, " walk: ", join(cells, " "));
}

void clear(const Setup& setup) {
  solve({.setup = setup,
         .solved_board = [&](const Game& game, const auto&) { answer(setup.game, " solved: ", standing_of(game)); },
         .keep_going = [](const auto&) { return true; }});
}

void answer_for(const std::string& argument) {
  if (extension_of(argument) == "wakka") {
    answer(text_of(Path(argument).filename()), ": ", standing_of(play_again(read_replay(argument), argument)));
  } else if (extension_of(argument) == "tsv") {
    Hasher hasher;
    write_trace(read_trace(read_file(argument, replay_limit), argument), [&](std::string_view rows) { hasher(rows); });
    answer(text_of(Path(argument).filename()), ": ", hexadecimal(hasher.hash(), 16));
  } else {
    answer(argument, " signature: ", signature_of(game_named(argument)));
    for (const auto act : {observe, let_bots_play, let_minds_play, coach, walk, clear}) act({.game = argument});
  }
}

}  // namespace
}  // namespace wakka

int main(int count, char** arguments) {  // NOLINT(bugprone-exception-escape): that is how it fails.
  wakka::prepare_standard_streams();
  for (int at = 1; at < count; ++at) wakka::answer_for(arguments[at]);
}
