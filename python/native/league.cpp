#include "agents/bots/bot.hpp"
#include "agents/course/cell_steps.hpp"
#include "agents/course/shown_position.hpp"
#include "bindings.hpp"
#include "replay/recording/replay_file.hpp"

namespace wakka::python {
namespace {

/// A built-in bot's name, or a function from a position to everyone's sticks.
using Side = std::variant<std::string, nb::callable>;

Inputs answer_of(const nb::callable& program, const Game& game) {
  return inputs_from(nb::cast<unsigned>(program(position_of(game))));
}

class AskedTeam final : public GhostBot {
 public:
  explicit AskedTeam(nb::callable program) : program_(std::move(program)) {}

  void choose(const Game& game, std::bitset<max_ghosts> ghosts, Inputs& inputs) override {
    const std::optional<std::uint64_t> situation = situation_of(game, ghosts);
    if (std::exchange(situation_, situation) != situation) sticks_ = situation ? answer_of(program_, game) : Inputs();
    for (std::size_t ghost = 0; ghost < max_ghosts; ++ghost) inputs.set(seat_of_ghost(ghost), sticks_.ghost(ghost));
  }

 private:
  nb::callable program_;
  std::optional<std::uint64_t> situation_;
  Inputs sticks_;
};

/// If a program raises, the game stays where that happened.
void play_out(v1::Game& outer, const Side& runner, const Side& hunters, std::int64_t last_tick) {
  LoggedGame& logged = v1::Internals::of(outer);
  const Game& game = logged.game;
  if (game.contest() != nullptr) throw UsageError("a league plays games of one player");
  const auto* team_name = std::get_if<std::string>(&hunters);
  const std::unique_ptr<GhostBot> team = team_name != nullptr ? GhostTeam(*team_name).make(game.seed())
                                                              : std::make_unique<AskedTeam>(std::get<1>(hunters));
  if (team_name == nullptr || !GhostTeam(*team_name).bots().empty()) logged.game.seat_all_ghosts();
  const auto* bot_name = std::get_if<std::string>(&runner);
  const std::unique_ptr<Bot> bot = bot_name != nullptr ? make_bot(game, {*bot_name}) : nullptr;

  while (game.tick() < last_tick && !game.status().over) {
    if (bot) {
      Inputs inputs(bot->choose(game));
      if (game.status().playing) team->choose(game, game.seated_ghosts(), inputs);
      logged.hold(inputs, 1);
    } else {
      step_to_cell_against(logged, answer_of(std::get<1>(runner), game).player(), *team);
    }
  }
}

}  // namespace

void bind_league(nb::class_<v1::Game>& game_class) {
  game_class.def("play_out", &play_out)
      .def("shown_start",
           [](const v1::Game& game) {
             return bytes_of(encode_replay(shown_setup(v1::Internals::of(game).game), std::span<const Inputs>()));
           })
      .def("shown_position",
           [](const v1::Game& game) { return bytes_of(shown_position(v1::Internals::of(game).game)); })
      .def("at_position", [](const v1::Game& start, const nb::bytes& position) {
        Game game = v1::Internals::of(start).game;
        game.load(view_of(position));
        return position_of(std::move(game));
      });
}

}  // namespace wakka::python
