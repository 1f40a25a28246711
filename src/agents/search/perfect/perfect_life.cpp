#include "agents/search/perfect/perfect_life.hpp"

#include "agents/search/perfect/perfect_evaluator.hpp"
#include "agents/search/perfect/tour_evaluator.hpp"
#include "core/text.hpp"

namespace wakka {
namespace {

/// Keeps the shortest of several tries.
class PerfectLife {
 public:
  PerfectLife(const Game& game, const Effort& effort)
      : game_(game),
        match_(game.match<ArcadeMatch>()),
        board_(match_.rules->board(match_.state)),
        effort_(effort),
        ticks_to_beat_(20LL * match_.maze().food_count() + 2500) {}

  /// Where ghosts are only in the way, the route can be worked out without them first.
  void try_the_shortest_tours(bool repeats) {
    if (has_ghosts_to_eat(match_) || board_.is_split_screen() || !Walks::fits(match_.maze())) return;
    const auto report = [this](std::int64_t dots) {
      return effort_.keep_going([&] { return concat("level ", game_.status().level, ": shortest tours, dot ", dots); });
    };
    const int width = std::min((repeats ? 10'000 : 300) * effort_.times, 20'000);
    const TourTable table(board_, match_.state, {width, report});
    for (const int bucket_size : {8, 60, 400}) {
      BeamLimits limits = next_limits(repeats ? 20'000 : 600);
      limits.bucket_size = bucket_size;
      consider(beam_search(match_, TourEvaluator(table), limits));
    }
  }

  /// Narrow tries until one succeeds, and then a few wide ones.
  void try_with_the_ghosts() {
    constexpr int most_tries = 24;
    constexpr int wide_tries = 4;
    const DistanceTable distances(match_.maze());
    for (int attempt = 0; attempt < most_tries && !best; ++attempt) try_some_weights(distances, 400 << (attempt / 5));
    const int width = has_ghosts_to_eat(match_) ? 2000 : 400;
    for (int attempt = 0; attempt < wide_tries && best; ++attempt) try_some_weights(distances, width);
  }

  std::optional<std::vector<Input>> best;

 private:
  BeamLimits next_limits(int width) { return effort_.limits_for(game_, width, tries_++, ticks_to_beat_); }

  void try_some_weights(const DistanceTable& distances, int width) {
    const bool hunts = has_ghosts_to_eat(match_);
    BeamLimits limits = next_limits(width);
    limits.stages = hunts ? 3 : 1;
    limits.bucket_size = hunts ? random_.between(4, 10) : 2;
    const PerfectEvaluator::Weights weights{random_.between(20, 60), random_.between(8, 18), random_.between(0, 10),
                                            random_.between(20, 50)};
    consider(beam_search(match_, PerfectEvaluator(match_, distances, weights), limits));
  }

  void consider(const BeamResult& result) {
    if (result.kind != Evaluation::Kind::solved || result.ticks >= ticks_to_beat_) return;
    std::vector<Input> inputs = inputs_of(result.line);
    ArcadeMatch played = match_;
    for (const Input input : inputs) played.step(input);
    // On a tiny maze the second fruit can take the place of the first, which a tour would not notice.
    if (played.counters.deaths == match_.counters.deaths &&
        played.state.score - match_.state.score < perfect_points(match_))
      return;
    ticks_to_beat_ = result.ticks;
    best = std::move(inputs);
  }

  const Game& game_;
  const ArcadeMatch& match_;
  const arcade::Board& board_;
  const Effort& effort_;
  std::int64_t ticks_to_beat_;
  Random random_;
  int tries_ = 0;
};

}  // namespace

std::optional<std::vector<Input>> perfect_life(const Game& game, const Effort& effort, bool repeats) {
  PerfectLife life(game, effort);
  life.try_the_shortest_tours(repeats);
  if (!life.best) life.try_with_the_ghosts();
  return std::move(life.best);
}

}  // namespace wakka
