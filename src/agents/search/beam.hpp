#pragma once

// Beam search over moves from cell to cell. Games are compared only with others that have run for about as long.

#include <algorithm>
#include <functional>
#include <map>
#include <tuple>
#include <vector>

#include "agents/parallel.hpp"
#include "core/random.hpp"
#include "games/game.hpp"

namespace wakka {

/// What a judge makes of a game after a move. Judges are called as `judge(match, its_cast, events_of_the_move)`.
struct Opinion {
  enum class Kind : std::uint8_t { lost, open, solved };

  Kind kind = Kind::lost;
  std::int64_t cost = 0;     ///< Lower is better.
  std::uint64_t family = 0;  ///< Games that are much alike share one, and only a few of each are kept.
  int lane = 0;              ///< Games compete within their lane, and the highest few lanes go on.
  int penalty = 0;           ///< Added to the cost of this game and of all that follow from it.
};

struct BeamLimits {
  int width = 16;  ///< Games kept in each lane at each moment.
  int family_size = 2;
  int lanes = 1;
  std::int64_t ticks = 0;  ///< Of play, to look ahead.
  int threads = 1;
  std::uint64_t seed = 0;  ///< Breaks ties.
  std::optional<Input> first_move;
  /// Called with the ticks searched so far. Returning false ends the search.
  std::function<bool(std::int64_t)> go_on;
};

struct BeamResult {
  Opinion::Kind kind = Opinion::Kind::lost;  ///< Open if something lived until the limit.
  std::vector<Stretch> line;                 ///< To the best game found, or the last to be lost.
  std::int64_t cost = 0;
  std::int64_t ticks = 0;
};

/// Holds `input` until the player is in another cell or has plainly stopped, and then through any pause that follows.
template <class SomeMatch>
std::pair<Events, std::uint16_t> make_move(SomeMatch& match, Input input) {
  constexpr int cell_ticks = SomeMatch::Rules::info.ticks_per_cell;
  const int patience = input == Input::none ? (cell_ticks + 1) / 2 : 2 * cell_ticks - 1;
  const Tile from = match.player_tile();
  Events events;
  for (int ticks = 1;; ++ticks) {
    events.add(match.step(input));
    const Status status = match.status();
    const bool ended = status.over || events.has(Event::caught) || events.has(Event::level_cleared);
    if (ended || (status.playing && (ticks >= patience || match.player_tile() != from)))
      return {events, static_cast<std::uint16_t>(ticks)};
  }
}

template <class SomeMatch, class Judge>
class Beam {
 public:
  /// Each thread gets a copy of the judge, which must give the same opinions whatever it has seen before.
  Beam(const Judge& judge, BeamLimits limits)
      : limits_(std::move(limits)), judges_(static_cast<std::size_t>(limits_.threads), judge) {}

  BeamResult search(const SomeMatch& start) {
    const std::int64_t first_tick = start.tally.play_ticks;
    moments_[0].push_back({.match = start, .heading = start.cast().player().heading});
    BeamResult result;
    while (!moments_.empty() && !(solution_ && moments_.begin()->first * moment_ticks >= solved_at_ - first_tick)) {
      const std::int64_t moment = moments_.begin()->first;
      std::vector<Node> nodes = std::move(moments_.extract(moments_.begin()).mapped());
      choose_survivors(nodes, moment == 0);
      best_ = nodes[chosen_.front().node].step;
      result = {Opinion::Kind::lost, {}, chosen_.front().cost, moment * moment_ticks};
      if (result.ticks >= limits_.ticks || (limits_.go_on && !limits_.go_on(result.ticks))) {
        result.kind = Opinion::Kind::open;
        break;
      }
      expand(nodes, moment);
      file_children(moment, first_tick);
      nodes.clear();
      spare_.push_back(std::move(nodes));
    }
    if (solution_) result = {Opinion::Kind::solved, {}, 0, solved_at_ - first_tick};
    for (Step step = solution_.value_or(best_); step.stretch.ticks > 0; step = steps_[step.before])
      result.line.push_back(step.stretch);
    std::ranges::reverse(result.line);
    return result;
  }

 private:
  static constexpr int moment_ticks = std::max(SomeMatch::Rules::info.ticks_per_cell / 2, 1);

  struct Step {
    std::uint32_t before = 0;  ///< A place in `steps_`.
    Stretch stretch{};
  };
  struct Node {
    SomeMatch match;
    Step step;
    Opinion opinion;
    std::uint64_t identity = 0;
    Direction heading = Direction::left;
  };
  struct Rank {
    int lane;
    std::int64_t cost;
    std::uint64_t tie;
    std::uint32_t node;
    std::uint32_t step = 0;
  };

  void choose_survivors(const std::vector<Node>& nodes, bool is_root) {
    ranks_.clear();
    for (const Node& node : nodes) {
      ranks_.push_back({-node.opinion.lane, node.opinion.cost + node.opinion.penalty,
                        scramble(node.identity + limits_.seed), static_cast<std::uint32_t>(ranks_.size())});
    }
    std::ranges::sort(ranks_, {},
                      [](const Rank& rank) { return std::tuple(rank.lane, rank.cost, rank.tie, rank.node); });
    // A table without keys: now and then two families share a count, which costs a little variety and no correctness.
    family_counts_.assign(std::bit_ceil(8 * nodes.size()), 0);
    chosen_.clear();
    int in_lane = 0;
    for (Rank rank : ranks_) {
      if (rank.lane >= ranks_.front().lane + limits_.lanes) break;
      const bool same_lane = !chosen_.empty() && chosen_.back().lane == rank.lane;
      in_lane = same_lane ? in_lane : 0;
      if (in_lane == limits_.width || (same_lane && chosen_.back().tie == rank.tie)) continue;
      int& relatives =
          family_counts_[scramble(nodes[rank.node].opinion.family + static_cast<std::uint64_t>(rank.lane)) %
                         family_counts_.size()];
      if (relatives++ >= limits_.family_size) continue;
      ++in_lane;
      rank.step = static_cast<std::uint32_t>(steps_.size());
      steps_.push_back(is_root ? Step{} : nodes[rank.node].step);
      chosen_.push_back(rank);
    }
  }

  void try_move(const Node& parent, std::uint32_t step, Input input, Judge& judge, std::vector<Node>& children) const {
    Node& child = children.emplace_back(parent);
    const auto [events, ticks] = make_move(child.match, input);
    const Cast cast = child.match.cast();
    child.step = {step, {input, ticks}};
    child.opinion = judge(child.match, cast, events);
    child.opinion.penalty += parent.opinion.penalty;
    child.heading = cast.player().heading;
    child.identity = child.opinion.family;
    for (const Figure& figure : cast.all())
      child.identity =
          child.identity * 0x9E37'79B9'7F4A'7C15ULL + figure.spot.packed() * 4ULL + index_of(figure.heading);
    if (child.opinion.kind == Opinion::Kind::lost) children.pop_back();
  }

  void expand(const std::vector<Node>& nodes, std::int64_t moment) {
    // Each thread takes one unbroken share, so the children come in the same order however many there are.
    const std::size_t threads = chosen_.size() < 100 ? 1 : judges_.size();
    children_.resize(judges_.size());
    run_on_threads(static_cast<int>(threads), [&](int number) {
      const auto thread = static_cast<std::size_t>(number);
      for (std::size_t at = chosen_.size() * thread / threads; at < chosen_.size() * (thread + 1) / threads; ++at) {
        const Node& node = nodes[chosen_[at].node];
        const Directions ways = node.match.open_ways();
        const bool can_stand = SomeMatch::Rules::info.momentum != Momentum::rolls_on || !ways.has(node.heading);
        for (const Input input : {Input::right, Input::down, Input::left, Input::up, Input::none}) {
          const bool possible = input == Input::none ? can_stand : ways.has(direction_of(input));
          if (possible && (moment > 0 || input == limits_.first_move.value_or(input)))
            try_move(node, chosen_[at].step, input, judges_[thread], children_[thread]);
        }
      }
    });
  }

  void file_children(std::int64_t moment, std::int64_t first_tick) {
    for (std::vector<Node>& children : children_) {
      for (Node& child : children) {
        const std::int64_t tick = child.match.tally.play_ticks;
        if (child.opinion.kind == Opinion::Kind::open) {
          const auto [later, is_new] = moments_.try_emplace(std::max((tick - first_tick) / moment_ticks, moment + 1));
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
  std::vector<Judge> judges_;
  std::map<std::int64_t, std::vector<Node>> moments_;
  std::vector<std::vector<Node>> children_;
  std::vector<std::vector<Node>> spare_;
  std::vector<Rank> ranks_;
  std::vector<Rank> chosen_;
  std::vector<int> family_counts_;
  std::vector<Step> steps_;
  Step best_;
  std::optional<Step> solution_;
  std::int64_t solved_at_ = 0;
};

template <class SomeMatch, class Judge>
BeamResult beam_search(const SomeMatch& start, const Judge& judge, BeamLimits limits) {
  return Beam<SomeMatch, Judge>(judge, std::move(limits)).search(start);
}

inline std::vector<Input> inputs_of(std::span<const Stretch> line) {
  std::vector<Input> inputs;
  for (const auto [input, ticks] : line) inputs.insert(inputs.end(), ticks, input);
  return inputs;
}

}  // namespace wakka
