#pragma once

#include <array>
#include <memory>
#include <vector>

#include "core/input.hpp"

namespace wakka {

/// The inputs of a game so far. A copy costs the same however long the game is, because copies share their past.
class InputLog {
 public:
  void add(Input input, std::int64_t ticks);
  std::vector<Input> inputs() const;

 private:
  using InputRuns = std::array<InputRun, 14>;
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
