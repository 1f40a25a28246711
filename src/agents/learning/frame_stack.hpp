#pragma once

#include <algorithm>
#include <vector>

#include "view/pixels/thumbnail.hpp"

namespace wakka {

/// The latest four pictures of a game, small and grey, as programs that learn Atari games expect them.
class FrameStack {
 public:
  static constexpr std::size_t depth = 4;
  static constexpr std::size_t bytes = depth * Thumbnail::area;

  /// The first picture of an episode fills the stack.
  void add(const Thumbnail& picture, bool is_first) {
    ring_.resize(bytes);
    for (std::size_t copies = is_first ? depth : 1; copies > 0; --copies) {
      std::copy_n(picture.pixels().data(), Thumbnail::area, ring_.data() + oldest_);
      oldest_ = (oldest_ + std::ssize(picture.pixels())) % std::ssize(ring_);
    }
  }

  /// The oldest first.
  void write(std::uint8_t* frames) const {
    std::rotate_copy(ring_.begin(), ring_.begin() + oldest_, ring_.end(), frames);
  }
  void read(std::span<const std::uint8_t> frames) {
    ring_.assign(frames.begin(), frames.end());
    oldest_ = 0;
  }

 private:
  std::vector<std::uint8_t> ring_;
  std::ptrdiff_t oldest_ = 0;
};

}  // namespace wakka
