#include "replay/recording/input_log.hpp"

#include <algorithm>

namespace wakka {

/// Frees the pages one by one: by recursion, a long game would overflow the stack.
InputLog::Page::~Page() {
  while (older.use_count() == 1) older = std::move(older->older);
}

void InputLog::add(Inputs input, std::int64_t ticks) {
  constexpr int longest = 0xFFFF;
  while (ticks > 0) {
    const Run last = latest_[current_];
    if (last.ticks == longest || (last.ticks > 0 && last.input != input)) ++current_;
    if (current_ == latest_.size()) {
      older_ = std::make_shared<Page>(latest_, std::move(older_));
      latest_ = {};
      current_ = 0;
    }
    Run& run = latest_[current_];
    const std::int64_t taken = std::min<std::int64_t>(ticks, longest - run.ticks);
    run = {input, static_cast<std::uint16_t>(run.ticks + taken)};
    ticks -= taken;
  }
}

std::vector<Inputs> InputLog::inputs() const {
  std::vector<const InputRuns*> pages{&latest_};
  for (const Page* page = older_.get(); page != nullptr; page = page->older.get()) pages.push_back(&page->runs);
  std::ranges::reverse(pages);
  std::vector<Inputs> inputs;
  for (const InputRuns* page : pages) {
    for (const auto [input, ticks] : *page) inputs.insert(inputs.end(), ticks, input);
  }
  return inputs;
}

}  // namespace wakka
