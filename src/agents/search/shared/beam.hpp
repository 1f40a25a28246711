#pragma once

// Beam search over moves from cell to cell. Time is cut into short slices, and a game is compared only with the others
// in its slice, which have run for about as long.

#include <algorithm>
#include <bit>
#include <functional>
#include <map>
#include <tuple>
#include <vector>

#include "agents/bots/moves.hpp"
#include "core/random.hpp"
#include "platform/thread_pool.hpp"

namespace wakka {

/// What an evaluator makes of a game after a move. Evaluators are called as `evaluator(match, its_cast,
/// events_of_the_move)`.
struct Evaluation {
  enum class Kind : std::uint8_t { lost, open, solved };

  Kind kind = Kind::lost;
  std::int64_t cost = 0;     ///< Lower is better.
  std::uint64_t bucket = 0;  ///< Games that are much alike share one, and only a few of each are kept.
  int stage = 0;             ///< Games compete within their stage, and only the highest few stages go on.
  int penalty = 0;           ///< Added to the cost of this game and of all that follow from it.
  /// The games that follow are lost after this tick, until one of them sets another. 0 keeps the one before.
  std::int64_t deadline = 0;
};

struct BeamLimits {
  int width = 16;  ///< Games kept in each stage of each slice of time.
  int bucket_size = 2;
  int stages = 1;
  std::int64_t ticks = 0;  ///< Of play, to look ahead.
  int threads = 1;
  std::uint64_t seed = 0;  ///< Breaks ties.
  /// Called with the ticks searched so far. Returning false ends the search.
  std::function<bool(std::int64_t)> keep_going;
};

struct BeamResult {
  Evaluation::Kind kind = Evaluation::Kind::lost;  ///< Open if something lived until the limit.
  std::vector<InputRun> line;                      ///< To the solution, if there is one.
  std::int64_t ticks = 0;
};

template <class SomeMatch, class Evaluator>
class Beam {
 public:
  /// Each thread gets a copy of the evaluator, which must give the same evaluations whatever it has seen before.
  Beam(const Evaluator& evaluator, BeamLimits limits)
      : limits_(std::move(limits)), pool_(limits_.threads), evaluators_(pool_.size(), evaluator) {}

  BeamResult search(const SomeMatch& start) {
    const std::int64_t first_tick = start.counters.play_ticks;
    slices_[0].push_back({.match = start, .heading = start.cast().player().heading});
    BeamResult result;
    while (!slices_.empty() && !(solution_ && slices_.begin()->first * slice_ticks >= solved_at_ - first_tick)) {
      const std::int64_t slice = slices_.begin()->first;
      std::vector<Node> nodes = std::move(slices_.extract(slices_.begin()).mapped());
      choose_survivors(nodes, slice == 0);
      result = {Evaluation::Kind::lost, {}, slice * slice_ticks};
      if (result.ticks >= limits_.ticks || (limits_.keep_going && !limits_.keep_going(result.ticks))) {
        result.kind = Evaluation::Kind::open;
        break;
      }
      expand(nodes);
      file_children(slice, first_tick);
      nodes.clear();
      spare_.push_back(std::move(nodes));
    }
    if (solution_) result = {Evaluation::Kind::solved, {}, solved_at_ - first_tick};
    for (Step step = solution_.value_or(Step{}); step.run.ticks > 0; step = steps_[step.before])
      result.line.push_back(step.run);
    std::ranges::reverse(result.line);
    return result;
  }

 private:
  static constexpr int slice_ticks = std::max(SomeMatch::Rules::info.ticks_per_cell / 2, 1);

  struct Step {
    std::uint32_t before = 0;  ///< A place in `steps_`.
    InputRun run{};
  };
  struct Node {
    SomeMatch match;
    Step step;
    Evaluation evaluation;
    std::uint64_t identity = 0;
    Direction heading = Direction::left;
  };
  struct Rank {
    int stage;
    std::int64_t cost;
    std::uint64_t tie;
    std::uint32_t node;
    std::uint32_t step = 0;
  };

  void choose_survivors(const std::vector<Node>& nodes, bool is_root) {
    ranks_.clear();
    for (const Node& node : nodes) {
      ranks_.push_back({-node.evaluation.stage, node.evaluation.cost + node.evaluation.penalty,
                        scramble(node.identity + limits_.seed), static_cast<std::uint32_t>(ranks_.size())});
    }
    std::ranges::sort(ranks_, {},
                      [](const Rank& rank) { return std::tuple(rank.stage, rank.cost, rank.tie, rank.node); });
    // A table without keys: now and then two buckets share a count, which costs a little variety and no correctness.
    bucket_counts_.assign(std::bit_ceil(8 * nodes.size()), 0);
    chosen_.clear();
    int in_stage = 0;
    for (Rank rank : ranks_) {
      if (rank.stage >= ranks_.front().stage + limits_.stages) break;
      const bool same_stage = !chosen_.empty() && chosen_.back().stage == rank.stage;
      in_stage = same_stage ? in_stage : 0;
      if (in_stage == limits_.width || (same_stage && chosen_.back().tie == rank.tie)) continue;
      int& in_bucket =
          bucket_counts_[scramble(nodes[rank.node].evaluation.bucket + static_cast<std::uint64_t>(rank.stage)) %
                         bucket_counts_.size()];
      if (in_bucket++ >= limits_.bucket_size) continue;
      ++in_stage;
      rank.step = static_cast<std::uint32_t>(steps_.size());
      steps_.push_back(is_root ? Step{} : nodes[rank.node].step);
      chosen_.push_back(rank);
    }
  }

  void try_move(const Node& parent, std::uint32_t step, Input input, Evaluator& evaluator,
                std::vector<Node>& children) const {
    Node& child = children.emplace_back(parent);
    const auto [events, ticks] = make_move(child.match, input);
    const Cast cast = child.match.cast();
    child.step = {step, {input, ticks}};
    child.evaluation = evaluator(child.match, cast, events);
    child.evaluation.penalty += parent.evaluation.penalty;
    const std::int64_t deadline = parent.evaluation.deadline;
    if (deadline != 0 && child.match.counters.ticks > deadline) child.evaluation.kind = Evaluation::Kind::lost;
    if (child.evaluation.deadline == 0) child.evaluation.deadline = deadline;
    child.heading = cast.player().heading;
    child.identity = child.evaluation.bucket;
    for (const Figure& figure : cast.all())
      child.identity =
          child.identity * 0x9E37'79B9'7F4A'7C15ULL + figure.spot.packed() * 4ULL + index_of(figure.heading);
    if (child.evaluation.kind == Evaluation::Kind::lost) children.pop_back();
  }

  void expand(const std::vector<Node>& nodes) {
    // Each thread takes one unbroken share, so the children come in the same order however many there are.
    const std::size_t threads = chosen_.size() < 100 ? 1 : evaluators_.size();
    children_.resize(evaluators_.size());
    pool_.run(threads, [&](std::size_t thread) {
      for (std::size_t at = chosen_.size() * thread / threads; at < chosen_.size() * (thread + 1) / threads; ++at) {
        const Node& node = nodes[chosen_[at].node];
        for_each_move(node.match, node.heading, [&](Input input) {
          try_move(node, chosen_[at].step, input, evaluators_[thread], children_[thread]);
        });
      }
    });
  }

  void file_children(std::int64_t slice, std::int64_t first_tick) {
    for (std::vector<Node>& children : children_) {
      for (Node& child : children) {
        const std::int64_t tick = child.match.counters.play_ticks;
        if (child.evaluation.kind == Evaluation::Kind::open) {
          const auto [later, is_new] = slices_.try_emplace(std::max((tick - first_tick) / slice_ticks, slice + 1));
          if (is_new && !spare_.empty()) {
            later->second = std::move(spare_.back());
            spare_.pop_back();
          }
          later->second.push_back(std::move(child));
        } else if (!solution_ || tick < solved_at_) {
          solution_ = child.step;
          solved_at_ = tick;
        }
      }
      children.clear();
    }
  }

  BeamLimits limits_;
  ThreadPool pool_;
  std::vector<Evaluator> evaluators_;
  std::map<std::int64_t, std::vector<Node>> slices_;
  std::vector<std::vector<Node>> children_;
  std::vector<std::vector<Node>> spare_;
  std::vector<Rank> ranks_;
  std::vector<Rank> chosen_;
  std::vector<int> bucket_counts_;
  std::vector<Step> steps_;
  std::optional<Step> solution_;
  std::int64_t solved_at_ = 0;
};

template <class SomeMatch, class Evaluator>
BeamResult beam_search(const SomeMatch& start, const Evaluator& evaluator, BeamLimits limits) {
  return Beam<SomeMatch, Evaluator>(evaluator, std::move(limits)).search(start);
}

}  // namespace wakka
