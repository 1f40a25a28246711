#pragma once

#include <array>
#include <memory>
#include <vector>

#include "core/inputs.hpp"

namespace wakka {

/// The inputs of a game so far. A copy costs the same however long the game is, because copies share their past.
class InputLog {
 public:
  void add(Inputs input, std::int64_t ticks);
  std::vector<Inputs> inputs() const;

 private:
  struct Run {
    Inputs input;
    std::uint16_t ticks = 0;
  };
  using InputRuns = std::array<Run, 14>;
  struct Page {
    Page(const InputRuns& full, std::shared_ptr<Page> before) : runs(full), older(std::move(before)) {}
    Page(const Page&) = delete;
    Page& operator=(const Page&) = delete;
    ~Page();

    InputRuns runs;
    std::shared_ptr<Page> older;
  };

  std::shared_ptr<Page> older_;
  InputRuns latest_{};
  std::size_t current_ = 0;
};

}  // namespace wakka
