// A coarse grid of blocks is divided into small pieces, mirrored about the middle. Corridors run wherever two different
// pieces meet. A line between pieces cannot simply stop, so there are no dead ends.

#include "maze/generator.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "core/error.hpp"
#include "core/random.hpp"
#include "maze/maze.hpp"

namespace wakka {
namespace {

constexpr int unclaimed = -1;
constexpr int outside = 0;
constexpr int house_piece = 1;
constexpr int block_pitch = 3;  // Two tiles of wall and one of corridor.

constexpr std::array<std::array<std::uint32_t, 2>, 6> outline_and_wall_colours{{{0x3d7bff, 0x0a1445},
                                                                                {0xff6fae, 0x40102a},
                                                                                {0x35d6a0, 0x06332a},
                                                                                {0xffa53d, 0x42230a},
                                                                                {0xb07dff, 0x241048},
                                                                                {0x3fd2f2, 0x07303f}}};

/// Pitches that add up to `length`, as near to the usual one as can be.
std::vector<int> share_out(int length, Random& random) {
  std::vector<int> pitches(static_cast<std::size_t>(length / block_pitch), block_pitch);
  for (int spare = length % block_pitch; spare > 0; --spare) {
    ++pitches[static_cast<std::size_t>(random.below(static_cast<int>(pitches.size())))];
  }
  return pitches;
}

class Generator {
 public:
  Generator(Random& random, int width, int height) : random_(random) {
    plan_.cells.reset(width, height);
    lay_lines();
    pieces_.reset(static_cast<int>(xs_.size()) - 1, static_cast<int>(ys_.size()) - 1, unclaimed);
    claim_house_and_tunnels();
    divide_into_pieces();
  }

  /// Nothing, if this attempt came out badly.
  std::optional<MazePlan> finish() {
    if (lone_blocks_ > 1 + pieces_.width() * pieces_.height() / 64) return std::nullopt;
    carve_corridors();
    build_house();
    carve_tunnels();
    if (!place_player() || !place_energizers()) return std::nullopt;
    const Maze maze(plan_);
    bool sound = true;
    maze.for_each_tile([&](Tile tile) {
      if (maze[tile].ground == Ground::floor && (!maze.reachable(tile) || maze.exits(tile).size() < 2)) sound = false;
    });
    return sound ? std::optional(plan_) : std::nullopt;
  }

 private:
  int x_of(int line) const { return xs_[static_cast<std::size_t>(line)]; }
  int y_of(int line) const { return ys_[static_cast<std::size_t>(line)]; }
  int middle() const { return pieces_.width() / 2; }
  int piece_at(Tile block) const { return pieces_.contains(block) ? pieces_[block] : outside; }
  Tile mirrored(Tile block) const { return {pieces_.width() - 1 - block.x, block.y}; }

  /// Chooses the columns and rows that corridors can run along.
  void lay_lines() {
    const int middle_pitch = block_pitch + plan_.width() % 2;
    std::vector<int> across = share_out((plan_.width() - 3 - middle_pitch) / 2 - block_pitch, random_);
    across.push_back(block_pitch);
    const std::vector<int> left = across;
    across.push_back(middle_pitch);
    across.insert(across.end(), left.rbegin(), left.rend());

    std::vector<int> down = share_out(plan_.height() - 3 - 2 * block_pitch, random_);
    house_row_ = static_cast<int>(down.size() - 1) / 2;
    down.insert(down.begin() + house_row_, 2, block_pitch);

    for (const int pitch : across) xs_.push_back(xs_.back() + pitch);
    for (const int pitch : down) ys_.push_back(ys_.back() + pitch);
  }

  void claim(Tile block, int piece, int mirror_piece) {
    pieces_[mirrored(block)] = mirror_piece;
    pieces_[block] = piece;
  }

  void claim_house_and_tunnels() {
    for (const int row : {house_row_, house_row_ + 1}) {
      for (const int column : {middle() - 1, middle()}) claim({column, row}, house_piece, house_piece);
    }
    const int rows = pieces_.height();
    if (rows >= 9 && random_.percent(40)) {
      tunnel_lines_ = {random_.between(2, rows / 2 - 2), random_.between(rows / 2 + 2, rows - 2)};
    } else {
      tunnel_lines_ = {random_.between(2, rows - 2)};
    }
    for (const int line : tunnel_lines_) {
      // Most tunnels are set into the side of the maze.
      if (middle() < 3 || random_.percent(tunnel_lines_.size() == 1 ? 15 : 55)) continue;
      for (const int row : {line - 1, line}) claim({0, row}, outside, outside);
    }
    if (random_.percent(45)) claim({middle() - random_.below(2), 0}, outside, outside);
  }

  /// Whether adding `block` would give `piece` a fat corner, two blocks by two.
  bool would_thicken(Tile block, int piece) const {
    return std::ranges::any_of(all_directions, [&](Direction way) {
      const Tile beside = block.moved(way);
      return piece_at(beside) == piece && piece_at(block.moved(clockwise(way))) == piece &&
             piece_at(beside.moved(clockwise(way))) == piece;
    });
  }

  void divide_into_pieces() {
    // From the middle outwards, so that pieces on the mirror line are whole.
    for (int column = middle(); column >= 0; --column) {
      for (int row = 0; row < pieces_.height(); ++row) {
        if (pieces_[{column, row}] == unclaimed) grow_piece({column, row});
      }
    }
  }

  void grow_piece(Tile seed) {
    const int piece = static_cast<int>(sizes_.size());
    const int mirror_piece = seed.x == middle() ? piece : piece + 1;
    const int wanted = random_.between(2, 4);
    std::vector<Tile> blocks{seed};
    claim(seed, piece, mirror_piece);
    int size = 1;
    for (int tries = 0; tries < 24 && size < wanted; ++tries) {
      const Tile from = blocks[static_cast<std::size_t>(random_.below(static_cast<int>(blocks.size())))];
      const Tile next = from.moved(all_directions[static_cast<std::size_t>(random_.below(4))]);
      if (next.x > middle() || piece_at(next) != unclaimed || would_thicken(next, piece)) continue;
      claim(next, piece, mirror_piece);
      blocks.push_back(next);
      size += piece == mirror_piece && next.x != middle() ? 2 : 1;
    }
    sizes_.insert(sizes_.end(), 2, size);
    if (size == 1) join_a_neighbour(seed);
  }

  void join_a_neighbour(Tile block) {
    for (const Direction way : all_directions) {
      const Tile next = block.moved(way);
      const int piece = piece_at(next);
      if (piece <= house_piece || sizes_[static_cast<std::size_t>(piece)] > 3 || would_thicken(block, piece)) continue;
      if (block.x == middle() && is_horizontal(way)) continue;
      claim(block, piece, piece_at(mirrored(next)));
      sizes_[static_cast<std::size_t>(piece)] += 2;
      return;
    }
    ++lone_blocks_;
  }

  void fill(Tile from, Tile to, Cell cell) {
    for (int y = from.y; y <= to.y; ++y) {
      for (int x = from.x; x <= to.x; ++x) plan_.cells[{x, y}] = plan_.cells[{plan_.width() - 1 - x, y}] = cell;
    }
  }

  void carve_corridors() {
    const Cell dotted{.ground = Ground::floor, .food = Food::dot};
    for (int row = 0; row <= pieces_.height(); ++row) {
      for (int column = 0; column <= middle(); ++column) {
        const Tile corner{x_of(column), y_of(row)};
        const int piece = piece_at({column, row});
        if (piece != piece_at({column, row - 1})) fill(corner, {x_of(column + 1), corner.y}, dotted);
        if (piece != piece_at({column - 1, row})) fill(corner, {corner.x, y_of(row + 1)}, dotted);
      }
    }
  }

  Start on_the_mirror_line(int row, int shift = 0) const {
    return {{(plan_.width() - 1) / 2 + shift, row}, plan_.width() % 2 == 0};
  }

  void build_house() {
    const int left = x_of(middle() - 1);
    const int top = y_of(house_row_);
    const int bottom = y_of(house_row_ + 2);
    const int centre = (plan_.width() - 1) / 2;
    fill({left, top}, {centre, bottom}, {.ground = Ground::floor});
    fill({left + 1, top + 1}, {centre, bottom - 1}, {});
    fill({left + 2, top + 2}, {centre, bottom - 2}, {.ground = Ground::house});
    fill({centre, top + 1}, {centre, top + 1}, {.ground = Ground::door});
    plan_.ghosts = {on_the_mirror_line(top), on_the_mirror_line(top + 3), on_the_mirror_line(top + 3, -2),
                    on_the_mirror_line(top + 3, 2)};
    plan_.fruit = on_the_mirror_line(bottom);
  }

  void carve_tunnels() {
    for (const int line : tunnel_lines_) {
      for (Tile tile{0, y_of(line)}; plan_.cells[tile].ground == Ground::wall && tile.x < x_of(1); ++tile.x) {
        fill(tile, tile, {.ground = Ground::floor, .slow = true});
      }
    }
  }

  bool place_player() {
    for (int line = std::min(house_row_ + 4, pieces_.height()); line <= pieces_.height(); ++line) {
      const Start start = on_the_mirror_line(y_of(line));
      if (plan_.cells[start.tile].ground != Ground::floor) continue;
      fill(start.tile, start.tile, {.ground = Ground::floor});
      plan_.player = start;
      return true;
    }
    return false;
  }

  bool place_energizers() {
    return std::ranges::all_of(std::array{Tile{1, 3}, Tile{1, plan_.height() - 4}}, [&](Tile tile) {
      if (plan_.cells[tile].food != Food::dot) return false;
      fill(tile, tile, {.ground = Ground::floor, .food = Food::energizer});
      return true;
    });
  }

  Random& random_;
  MazePlan plan_;
  std::vector<int> xs_{1};
  std::vector<int> ys_{1};
  Grid<int> pieces_;
  std::vector<int> sizes_{0, 0};  ///< By piece, in blocks.
  std::vector<int> tunnel_lines_;
  int house_row_ = 0;
  int lone_blocks_ = 0;
};

}  // namespace

MazePlan generate_maze(std::uint64_t seed, int width, int height) {
  if (std::min(width, height) < min_generated_side || std::max(width, height) > max_maze_side) {
    throw UsageError("cannot generate a maze of ", width, 'x', height, "; each side must be from ", min_generated_side,
                     " to ", max_maze_side);
  }
  Random random(seed, 'M');
  const auto [outline, wall] =
      outline_and_wall_colours[static_cast<std::size_t>(random.below(outline_and_wall_colours.size()))];
  while (true) {
    if (auto plan = Generator(random, width, height).finish()) {
      plan->name = concat("Seed ", seed);
      plan->colours = {.outline = rgb(outline), .wall = rgb(wall)};
      return *plan;
    }
  }
}

MazePlan generate_level_maze(std::uint64_t game_seed, int level) {
  return generate_maze(Random(game_seed, static_cast<std::uint64_t>(level)).next());
}

}  // namespace wakka
