#include "agents/search/solver.hpp"

#include "agents/search/human/human_solver.hpp"
#include "agents/search/perfect/perfect_evaluator.hpp"
#include "agents/search/perfect/perfect_life.hpp"
#include "agents/search/shared/food_evaluator.hpp"
#include "core/error.hpp"
#include "replay/pattern/pattern_run.hpp"

namespace wakka {
namespace {

using Sticks = std::vector<Input>;

class Solver {
 public:
  explicit Solver(const SolveJob& job)
      : job_(job),
        game_(job.setup),
        earlier_(job.earlier),
        effort_{job.effort, job.threads,
                [this](const auto& report) { return !(stopped_ = stopped_ || !job_.keep_going(report)); }},
        human_(effort_) {
    const bool is_arcade = &game_.info() == &arcade::Rules::info;
    if (job.goal == Goal::perfect && !is_arcade)
      throw UsageError("only the arcade game has a perfect score; use --goal clear");
    if (job.goal == Goal::human && !is_arcade)
      throw UsageError("--goal human is for the arcade game, whose ghosts can be foreseen; use --goal clear");
    if (job.goal == Goal::human && game_.minds() != nullptr)
      throw UsageError("--goal human is for ghosts with their own minds; use --goal clear");
    if (job.goal == Goal::perfect && game_.maze()->width() * game_.maze()->height() > DistanceTable::most_cells)
      throw UsageError("--goal perfect is limited to mazes of ", DistanceTable::most_cells, " cells");
  }

  int run() {
    int solved = 0;
    for (; solved < job_.levels && !game_.status().over; ++solved) {
      wait_out_the_pause(game_, inputs_);
      boards_left_ = job_.levels - solved;
      const std::optional<Sticks> board = find_board();
      if (!board || stopped_) break;
      for (const Input input : *board) game_.step(input);
      inputs_.insert(inputs_.end(), board->begin(), board->end());
      if (std::ranges::count(boards_, *board) == 0) boards_.push_back(*board);
      job_.solved_board(game_, inputs_);
    }
    return solved;
  }

 private:
  static void wait_out_the_pause(Game& game, Sticks& inputs) {
    for (; !game.status().over && !stick_counts(game); game.step(Input::none)) inputs.push_back(Input::none);
  }

  /// The part of `inputs` that meets the goal on this board, if they do.
  std::optional<Sticks> works(std::span<const Input> inputs) const {
    const bool to_the_end = cannot_be_cleared(game_);
    Game game = game_;
    for (std::size_t count = 1; count <= inputs.size(); ++count) {
      const Events events = game.step(inputs[count - 1]);
      if (events.has(Event::caught) && !to_the_end) break;
      if (!events.has(Event::level_cleared) && !game.status().over) continue;
      if (job_.goal == Goal::perfect &&
          game.status().score - game_.status().score < perfect_points(game_.match<ArcadeMatch>()))
        break;
      return Sticks(inputs.begin(), inputs.begin() + static_cast<std::ptrdiff_t>(count));
    }
    return std::nullopt;
  }

  std::optional<Sticks> find_board() {
    if (job_.goal != Goal::perfect && cannot_be_cleared(game_)) return std::nullopt;
    std::optional<Sticks> kept = works(earlier_.subspan(std::min(inputs_.size(), earlier_.size())));
    if (kept && (job_.goal != Goal::human || adopts(*kept))) return kept;
    earlier_ = {};
    if (job_.goal == Goal::human) return human_board();
    // Many arcade levels play exactly alike.
    std::optional<Sticks> again;
    for (auto board = boards_.rbegin(); board != boards_.rend() && !game_.has_luck() && !again; ++board)
      again = works(*board);
    if (again) return again;
    if (job_.goal == Goal::clear) return clear_board();
    const bool repeats =
        game_.status().level >= std::ssize(arcade::levels) && boards_left_ > 20 && !game_.has_several_mazes();
    return cannot_be_cleared(game_) ? perfect_split_screen() : perfect_life(game_, effort_, repeats);
  }

  std::optional<Sticks> inputs_for(const std::optional<Pattern>& pattern) const {
    Game game = game_;
    return pattern ? works(run_pattern(game, *pattern, max_recorded_ticks).inputs) : std::nullopt;
  }

  bool adopts(const Sticks& board) { return inputs_for(human_.adopt(game_.match<ArcadeMatch>(), board)) == board; }

  std::optional<Sticks> human_board() { return inputs_for(human_.solve(game_.match<ArcadeMatch>(), boards_left_ - 1)); }

  std::optional<Sticks> clear_board() {
    const Maze& maze = *game_.maze();
    const std::int64_t ticks = std::int64_t{game_.info().ticks_per_cell} * (300 + 3 * maze.width() * maze.height());
    for (int attempt = 0; attempt < job_.attempts && !stopped_; ++attempt) {
      BeamLimits limits = effort_.limits_for(game_, 40 << (2 * attempt), attempt, ticks);
      limits.bucket_size = 2 << (2 * attempt);
      const BeamResult result = game_.visit([&]<class SomeMatch>(const SomeMatch& match) {
        return beam_search(match, FoodEvaluator<SomeMatch>{.first_tick = match.counters.play_ticks}, limits);
      });
      if (result.kind == Evaluation::Kind::solved) return inputs_of(result.line);
    }
    return std::nullopt;
  }

  std::optional<Sticks> perfect_split_screen() {
    Game game = game_;
    Sticks inputs;
    while (!game.status().over) {
      const std::optional<Sticks> life = perfect_life(game, effort_, false);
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
  Effort effort_;
  HumanSolver human_;
  Sticks inputs_;
  std::vector<Sticks> boards_;
  int boards_left_ = 0;
  bool stopped_ = false;
};

}  // namespace

bool cannot_be_cleared(const Game& game) {
  Scene scene;
  game.describe(scene);
  return scene.garbage_column.has_value();
}

int solve(const SolveJob& job) { return Solver(job).run(); }

}  // namespace wakka
