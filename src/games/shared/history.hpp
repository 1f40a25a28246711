#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <vector>

#include "maze/plan.hpp"
#include "scene/scene.hpp"

namespace wakka {

/// What has passed through one cell during this life.
struct CellHistory {
  std::uint64_t scent = 0;  ///< 0 where the player has not been. Wide enough never to wrap.
  std::array<std::uint32_t, max_ghosts> visits{};

  template <class Visit>
  void fields(Visit& visit) {
    visit(scent, visits);
  }
};

/// A `CellHistory` for every cell. That is 393 KB in the largest maze, too much for a search to copy with each move,
/// so a search works on a `branch`, which holds only the cells that it has changed.
class History {
 public:
  void reset(int width, int height) {
    trunk_ = nullptr;
    cells_.reset(width, height);
  }

  /// Reads and changes like a copy. This history must outlive the branch and its copies, and not change meanwhile.
  History branch() const {
    if (trunk_ != nullptr) return *this;
    History branch;
    branch.trunk_ = &cells_;
    return branch;
  }

  const CellHistory& operator[](Tile tile) const {
    if (trunk_ == nullptr) return cells_[tile];
    const std::size_t at = find(tile);
    return at < changes_.size() ? changes_[at].cell : (*trunk_)[tile];
  }

  CellHistory& operator[](Tile tile) {
    if (trunk_ == nullptr) return cells_[tile];
    const std::size_t at = find(tile);
    if (at == changes_.size()) {
      changes_.push_back({tile, chains_[chain_of(tile)], (*trunk_)[tile]});
      chains_[chain_of(tile)] = static_cast<std::uint16_t>(changes_.size());
    }
    return changes_[at].cell;
  }

  const Grid<CellHistory>& cells() const {
    assert(trunk_ == nullptr);
    return cells_;
  }

  template <class Visit>
  void fields(Visit& visit) {
    assert(trunk_ == nullptr);
    visit(cells_);
  }

 private:
  /// The changes are a hash table with chains. A link is a place in `changes_` plus one, or 0 at a chain's end.
  struct Change {
    Tile tile;
    std::uint16_t next;
    CellHistory cell;
  };

  static constexpr std::size_t chain_of(Tile tile) { return static_cast<std::size_t>((tile.y & 7) * 8 + (tile.x & 7)); }

  /// The place of a cell in `changes_`, or their number if it has not changed.
  std::size_t find(Tile tile) const {
    for (std::size_t link = chains_[chain_of(tile)]; link != 0; link = changes_[link - 1].next) {
      if (changes_[link - 1].tile == tile) return link - 1;
    }
    return changes_.size();
  }

  Grid<CellHistory> cells_;
  const Grid<CellHistory>* trunk_ = nullptr;  ///< In a branch, the cells that it branched from.
  std::vector<Change> changes_;
  std::array<std::uint16_t, 64> chains_{};
};

/// As a haze that fades behind the player.
inline void show_scent(const History& history, Scene& scene) {
  constexpr std::uint64_t freshest_percent = 26;
  constexpr std::uint64_t stalest_percent = 6;
  const std::uint64_t newest = std::ranges::max(history.cells(), {}, &CellHistory::scent).scent;
  history.cells().for_each_tile([&](Tile tile) {
    const std::uint64_t scent = history[tile].scent;
    const std::uint64_t faded = std::min(newest - scent, freshest_percent - stalest_percent);
    if (scent > 0) scene.haze.push_back({tile, static_cast<int>(freshest_percent - faded)});
  });
}

}  // namespace wakka
