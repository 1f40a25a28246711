#include "app/screen/toasts.hpp"

#include <algorithm>

#include "core/user_text.hpp"

namespace wakka {

void Toasts::tell(const std::string& news) {
  queue_.assign(1, printable(news.substr(0, news.find('\n'))));
  shown_for_ = {};
  is_news_ = true;
}

void Toasts::warn(const std::string& trouble) {
  constexpr std::size_t most_waiting = 4;
  if (queue_.size() < most_waiting && std::ranges::count(queue_, printable(trouble)) == 0)
    queue_.push_back(printable(trouble));
}

void Toasts::drop_old_news() {
  if (is_news_ && shown_for_ > Micros{}) next();
}

void Toasts::advance(Micros elapsed) {
  shown_for_ = queue_.empty() ? Micros{} : shown_for_ + elapsed;
  const auto time_to_read = std::chrono::milliseconds(1200 + 45 * shown().size());
  if (shown_for_ > time_to_read) next();
}

void Toasts::next() {
  queue_.pop_front();
  shown_for_ = {};
  is_news_ = false;
}

}  // namespace wakka
