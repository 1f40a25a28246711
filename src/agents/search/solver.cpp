#include "agents/search/solver.hpp"

#include "agents/search/food_evaluator.hpp"
#include "agents/search/perfect_evaluator.hpp"
#include "core/error.hpp"
#include "replay/pattern/pattern_player.hpp"

namespace wakka {
namespace {

using Inputs = std::vector<Input>;

class Solver {
 public:
  explicit Solver(const SolveJob& job) : job_(job), game_(job.setup), earlier_(job.earlier) {
    if (job.goal != Goal::perfect) return;
    const bool is_arcade =
        game_.visit([]<class SomeMatch>(const SomeMatch&) { return std::is_same_v<SomeMatch, ArcadeMatch>; });
    if (!is_arcade) throw UsageError("only the arcade game has a perfect score; use --goal clear");
    if (game_.maze()->width() * game_.maze()->height() > DistanceTable::most_cells)
      throw UsageError("--goal perfect is limited to mazes of ", DistanceTable::most_cells, " cells");
  }

  int run() {
    int solved = 0;
    for (; solved < job_.levels && !game_.status().over; ++solved) {
      wait_out_the_pause(game_, inputs_);
      boards_left_ = job_.levels - solved;
      const std::optional<Inputs> board = find_board();
      if (!board) break;
      for (const Input input : *board) game_.step(input);
      inputs_.insert(inputs_.end(), board->begin(), board->end());
      if (std::ranges::count(boards_, *board) == 0) boards_.push_back(*board);
      job_.solved_board(game_, inputs_);
    }
    return solved;
  }

 private:
  static void wait_out_the_pause(Game& game, Inputs& inputs) {
    for (; !game.status().over && !stick_counts(game); game.step(Input::none)) inputs.push_back(Input::none);
  }

  bool on_split_screen() const {
    Scene scene;
    game_.describe(scene);
    return scene.garbage_column.has_value();
  }

  /// The part of `inputs` that meets the goal on this board, if they do.
  std::optional<Inputs> works(std::span<const Input> inputs) const {
    const bool to_the_end = on_split_screen();
    Game game = game_;
    for (std::size_t count = 1; count <= inputs.size(); ++count) {
      const Events events = game.step(inputs[count - 1]);
      if (events.has(Event::caught) && !to_the_end) break;
      if (!events.has(Event::level_cleared) && !game.status().over) continue;
      if (job_.goal == Goal::perfect &&
          game.status().score - game_.status().score < perfect_points(game_.match<ArcadeMatch>()))
        break;
      return Inputs(inputs.begin(), inputs.begin() + static_cast<std::ptrdiff_t>(count));
    }
    return std::nullopt;
  }

  std::optional<Inputs> find_board() {
    if (auto kept = works(earlier_.subspan(std::min(inputs_.size(), earlier_.size())))) return kept;
    earlier_ = {};
    // Many arcade levels play exactly alike.
    for (auto board = boards_.rbegin(); board != boards_.rend() && !game_.info().has_luck; ++board) {
      if (auto again = works(*board)) return again;
    }
    if (job_.goal == Goal::clear) return on_split_screen() ? std::nullopt : clear_board();
    return on_split_screen() ? perfect_split_screen() : perfect_life(game_);
  }

  BeamLimits limits_for(int width, int attempt, std::int64_t ticks) {
    // Both the games in hand and the steps that led to them must fit in memory.
    constexpr std::int64_t bytes = 400'000'000;
    const std::int64_t affordable =
        std::min(bytes / 24 / (std::ssize(game_.save()) + 200), bytes / 8 * game_.info().ticks_per_cell / (2 * ticks));
    const auto keep_going = [this, width, attempt](std::int64_t searched) {
      stopped_ = stopped_ || !job_.keep_going([&] {
        return concat("level ", game_.status().level, ", score ", with_commas(game_.status().score), ": try ",
                      attempt + 1, " at width ", width, ", tick ", searched);
      });
      return !stopped_;
    };
    return {.width = static_cast<int>(std::clamp<std::int64_t>(affordable, 1, width)),
            .ticks = ticks,
            .threads = job_.threads,
            .seed = static_cast<std::uint64_t>(attempt),
            .keep_going = keep_going};
  }

  std::optional<Inputs> clear_board() {
    const Maze& maze = *game_.maze();
    const std::int64_t ticks = std::int64_t{game_.info().ticks_per_cell} * (300 + 3 * maze.width() * maze.height());
    for (int attempt = 0; attempt < 4 && !stopped_; ++attempt) {
      BeamLimits limits = limits_for((40 << (2 * attempt)) * job_.effort, attempt, ticks);
      limits.bucket_size = 2 << (2 * attempt);
      const BeamResult result = game_.visit([&]<class SomeMatch>(const SomeMatch& match) {
        return beam_search(match, FoodEvaluator<SomeMatch>{.first_tick = match.counters.play_ticks}, limits);
      });
      if (result.kind == Evaluation::Kind::solved) return inputs_of(result.line);
    }
    return std::nullopt;
  }

  /// Keeps the shortest of several tries. A board that will be played again and again gets more and wider ones.
  std::optional<Inputs> perfect_life(const Game& game) {
    const auto& match = game.match<ArcadeMatch>();
    const DistanceTable distances(match.maze());
    const bool hunts = has_ghosts_to_eat(match);
    const bool repeats =
        game.status().level >= std::ssize(arcade::levels) && boards_left_ > 20 && !job_.setup.random_mazes;
    const int tries = repeats ? 24 : 3;
    constexpr int most_tries = 24;
    Random random;
    std::optional<Inputs> best;
    std::int64_t ticks_to_beat = 20LL * match.maze().food_count() + 2500;
    for (int attempt = 0; attempt < (best ? tries : most_tries) && !stopped_; ++attempt) {
      const int width = repeats ? 2000 : 400 << (attempt / 5);
      BeamLimits limits = limits_for(width * job_.effort, attempt, ticks_to_beat);
      limits.stages = hunts ? 3 : 1;
      limits.bucket_size = hunts ? random.between(4, 10) : 2;
      const PerfectEvaluator::Weights weights{random.between(20, 60), random.between(8, 18), random.between(0, 10),
                                              random.between(20, 50)};
      const BeamResult result = beam_search(match, PerfectEvaluator(match, distances, weights), limits);
      if (result.kind != Evaluation::Kind::solved || result.ticks >= ticks_to_beat) continue;
      ticks_to_beat = result.ticks;
      best = inputs_of(result.line);
    }
    return stopped_ ? std::nullopt : best;
  }

  std::optional<Inputs> perfect_split_screen() {
    Game game = game_;
    Inputs inputs;
    while (!game.status().over) {
      const std::optional<Inputs> life = perfect_life(game);
      if (!life) return std::nullopt;
      for (const Input input : *life) game.step(input);
      inputs.insert(inputs.end(), life->begin(), life->end());
      wait_out_the_pause(game, inputs);
    }
    return inputs;
  }

  const SolveJob& job_;
  Game game_;
  std::span<const Input> earlier_;
  Inputs inputs_;
  std::vector<Inputs> boards_;
  int boards_left_ = 0;
  bool stopped_ = false;
};

}  // namespace

int solve(const SolveJob& job) { return Solver(job).run(); }

}  // namespace wakka
