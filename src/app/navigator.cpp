#include "app/navigator.hpp"

#include "app/board/screens.hpp"
#include "app/common/screens.hpp"
#include "app/daily/screens.hpp"
#include "app/editor/screens.hpp"
#include "app/friends/screens.hpp"
#include "app/home/screens.hpp"
#include "app/learn/screens.hpp"
#include "app/library/screens.hpp"
#include "app/patterns/screens.hpp"
#include "app/record/screens.hpp"
#include "app/results/screens.hpp"
#include "app/settings/screens.hpp"
#include "app/together/screens.hpp"

namespace wakka {

ScreenPtr Navigator::make(const Route& route) {
  return std::visit([this](const auto& some) { return screen_for(context_, some); }, route);
}

void Navigator::push(ScreenPtr screen) {
  context_.mixer.hush();
  context_.toasts.drop_old_news();
  screens_.push_back({++screens_opened_, std::move(screen)});
  top()->resume();
}

void Navigator::pop() {
  if (screens_.empty()) return;
  context_.mixer.hush();
  context_.toasts.drop_old_news();
  closed_.push_back(std::move(screens_.back().screen));
  screens_.pop_back();
  closed_.back()->leave();
}

void Navigator::replace(const Route& route) {
  ScreenPtr screen = make(route);  // If that fails, the old one stays.
  pop();
  push(std::move(screen));
}

void Navigator::close() {
  pop();
  if (top() != nullptr) top()->resume();
}

void Navigator::ask_to_quit() {
  if (!context_.host.can_quit) return;
  for (std::size_t depth = screens_.size(); depth-- > 0;) {
    if (!screens_[depth].screen->may_quit()) return;
  }
  quit();
}

void Navigator::quit() {
  while (!screens_.empty()) pop();
  context_.store.saves.retry();
  context_.store.scores.move_back_from_fallback();
}

void Navigator::save_everything() {
  for (const auto& [id, screen] : screens_) screen->save_now();
  context_.store.saves.retry();
}

void Navigator::advance_unseen() {
  for (const auto& [id, screen] : screens_) screen->advance_unseen();
}

void Navigator::advance(Micros elapsed) {
  closed_.clear();
  context_.advance(elapsed);
  for (std::size_t depth = 0; depth + 1 < screens_.size(); ++depth) screens_[depth].screen->advance_behind(elapsed);
  if (top() != nullptr) top()->advance(elapsed);
}

}  // namespace wakka
