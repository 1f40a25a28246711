#include "replay/input_log.hpp"

#include <algorithm>

namespace wakka {

/// Frees the pages one by one: by recursion, a long game would overflow the stack.
InputLog::Page::~Page() {
  while (older.use_count() == 1) older = std::move(older->older);
}

void InputLog::add(Input input, std::int64_t ticks) {
  constexpr int longest = 0xFFFF;
  while (ticks > 0) {
    const Stretch last = latest_[current_];
    if (last.ticks == longest || (last.ticks > 0 && last.input != input)) ++current_;
    if (current_ == latest_.size()) {
      older_ = std::make_shared<Page>(latest_, std::move(older_));
      latest_ = {};
      current_ = 0;
    }
    Stretch& stretch = latest_[current_];
    const std::int64_t taken = std::min<std::int64_t>(ticks, longest - stretch.ticks);
    stretch = {input, static_cast<std::uint16_t>(stretch.ticks + taken)};
    ticks -= taken;
  }
}

std::vector<Input> InputLog::inputs() const {
  std::vector<const Stretches*> pages{&latest_};
  for (const Page* page = older_.get(); page != nullptr; page = page->older.get()) pages.push_back(&page->stretches);
  std::ranges::reverse(pages);
  std::vector<Input> inputs;
  for (const Stretches* page : pages) {
    for (const auto [input, ticks] : *page) inputs.insert(inputs.end(), ticks, input);
  }
  return inputs;
}

}  // namespace wakka
