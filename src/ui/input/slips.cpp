#include "ui/input/slips.hpp"

#include <cmath>

#include "core/message.hpp"

namespace wakka {
namespace {

constexpr Micros double_tap_time{350'000};

}  // namespace

void Slips::advance(Micros elapsed, const Page& page) {
  now_ += elapsed;
  // A screen that is come back to has a lower number, and was asked for.
  if (page.id == screen_) return;
  deaf_until_ = page.comes_unasked && page.id > screen_ ? now_ + time_to_notice_a_page : Micros{};
  screen_ = page.id;
}

bool Slips::is_a_slip(const Page& page, const std::string& name, Pixel at, double reach) {
  advance({}, page);
  if (now_ < deaf_until_) {
    deaf_until_ = now_ + time_to_notice_a_page;  // Until the fingers have come to rest.
    return true;
  }
  const bool is_a_second_tap =
      last_ && now_ - last_->time < double_tap_time && std::hypot(at.x - last_->at.x, at.y - last_->at.y) < reach;
  // Several taps on Back go several screens back.
  return is_a_second_tap && (name != last_->name || (page.id != last_->screen && name != tr("Back")));
}

}  // namespace wakka
