#include "agents/search/human/sloppy_plays.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>

#include "core/random.hpp"

namespace wakka {
namespace {

/// What a position counts for when some must be dropped. The shaky hand has more to lose.
float weight_of(const SloppyPlays::Shares& shares) { return 0.5F * shares[0] + shares[1]; }

/// Two plays of one route with the same hash go on alike.
std::uint64_t hash_of_position(const arcade::State& state) {
  std::uint64_t hash = 0;
  const auto add = [&hash](std::uint64_t high, std::uint64_t low) {
    hash = std::rotl(hash ^ (high << 32U) ^ low, 29) * 0x9E37'79B9'7F4A'7C15ULL;
  };
  add(static_cast<std::uint64_t>(state.level), state.mode_timer);
  add(state.player.position.packed(), state.player.speed.bits + state.player.stall);
  add(state.fright.half_steps_left, state.fright.draws_taken);
  for (const arcade::Ghost& ghost : state.ghosts) {
    add(ghost.position.packed(), ghost.speed.bits);
    add(index_of(ghost.heading) * 4 + index_of(ghost.next_heading), (ghost.reverse ? 2U : 0U) + (ghost.blue ? 1U : 0U));
  }
  return hash;
}

}  // namespace

SloppyPlays::SloppyPlays(const std::vector<Runner::State>& starts) {
  const float share = 1 / static_cast<float>(starts.size());
  for (const Runner::State& start : starts) plays_.push_back({start, {share, share}});
}

std::vector<SloppyPlays::Branch> SloppyPlays::branches(const Stretch& stretch) const {
  const bool turns = !plays_.empty() && plays_.front().state.player.heading != stretch.way;
  std::vector<Branch> all;
  all.reserve(plays_.size() * (most_ticks_late + 1));
  for (int late = 0; late <= (turns ? most_ticks_late : 0); ++late) {
    for (std::size_t play = 0; play < plays_.size(); ++play) {
      Shares shares = plays_[play].shares;
      for (std::size_t hand = 0; hand < shares.size() && turns; ++hand) {
        const float chance = static_cast<float>(percents_late[hand]) / 100;
        shares[hand] *= late == 0 ? 1 - chance : chance / most_ticks_late;
      }
      all.push_back({play, late, shares});
    }
  }
  return all;
}

/// Keeps every branch that is heavier than a threshold, and an evenly spaced sample of the others, which then weigh
/// as much as the threshold (Fearnhead and Clifford, 2003).
void SloppyPlays::sample(std::vector<Branch>& branches, int most, std::uint64_t seed) {
  if (std::ssize(branches) <= most) return;
  float threshold = std::numeric_limits<float>::max();
  for (int round = 0; round < 4; ++round) {  // Each brings the number that are kept nearer to `most`.
    int heavy = 0;
    float light = 0;
    for (const Branch& branch : branches) {
      const float weight = weight_of(branch.shares);
      heavy += weight >= threshold ? 1 : 0;
      light += weight >= threshold ? 0 : weight;
    }
    threshold = light / static_cast<float>(std::max(most - heavy, 1));
  }
  float to_next = threshold * static_cast<float>(Random(seed).below(1024) + 1) / 1024;
  std::erase_if(branches, [&](Branch& branch) {
    const float weight = weight_of(branch.shares);
    if (weight >= threshold) return false;
    to_next -= weight;
    if (to_next > 0) return true;
    to_next += threshold;
    for (float& share : branch.shares) share *= threshold / weight;
    return false;
  });
}

SloppyPlays SloppyPlays::after(const Runner& runner, const Stretch& stretch, int most, std::uint64_t seed) const {
  std::vector<Branch> chosen = branches(stretch);
  sample(chosen, most, seed);
  SloppyPlays next;
  next.plays_.reserve(chosen.size());
  std::vector<std::uint64_t> hashes;
  hashes.reserve(chosen.size());
  Runner::State state;
  for (const Branch& branch : chosen) {
    state = plays_[branch.play].state;
    if (runner.run(state, stretch, branch.late).lost()) continue;
    const std::uint64_t hash = hash_of_position(state);
    const auto same = static_cast<std::size_t>(std::ranges::find(hashes, hash) - hashes.begin());
    if (same == hashes.size()) {
      hashes.push_back(hash);
      next.plays_.push_back({state, {}});
    }
    for (std::size_t hand = 0; hand < branch.shares.size(); ++hand)
      next.plays_[same].shares[hand] += branch.shares[hand];
  }
  return next;
}

SloppyPlays::Shares SloppyPlays::alive() const {
  Shares sum{};
  for (const Play& play : plays_) {
    for (std::size_t hand = 0; hand < sum.size(); ++hand) sum[hand] += play.shares[hand];
  }
  return sum;
}

float SloppyPlays::divergence() const {
  // A late player finds the ghosts a little further along the same paths, which does no harm.
  constexpr int same_path = 2;
  constexpr int far_off = 6;
  if (plays_.empty()) return 0;
  const Play& usual = *std::ranges::max_element(plays_, {}, [](const Play& play) { return play.shares.back(); });
  float sum = 0;
  for (const Play& play : plays_) {
    int apart = 0;
    for (std::size_t ghost = 0; ghost < arcade::ghost_count; ++ghost) {
      const Tile gap = play.state.ghosts[ghost].tile - usual.state.ghosts[ghost].tile;
      apart += std::clamp(std::abs(gap.x) + std::abs(gap.y) - same_path, 0, far_off);
    }
    sum += weight_of(play.shares) * static_cast<float>(apart);
  }
  return sum / (weight_of(alive()) * far_off * arcade::ghost_count);
}

}  // namespace wakka
