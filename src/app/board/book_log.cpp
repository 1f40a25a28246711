#include "app/board/book_log.hpp"

#include "play/stats/stats.hpp"
#include "replay/pattern/pattern_book.hpp"

namespace wakka {

void BookLog::observe(const PatternGuide& guide, const Game& game) {
  using enum PatternGuide::Standing;
  constexpr std::size_t cells_of_a_start = 3;
  if (std::exchange(map_, guide.map()) != guide.map()) {
    level_ = map_ == nullptr ? std::nullopt : book_level_for(game.setup(), map_->start().status().level);
    reached_ = guide.reached();
    has_slipped_ = guide.has_gone_wrong();
    is_unbroken_ = false;
  }
  if (!level_) return;
  // A saved moment that is loaded leaps ahead.
  const bool has_leapt =
      std::exchange(tick_, game.tick()) > game.tick() || guide.reached() > reached_ + cells_of_a_start;
  if (has_leapt) {
    is_unbroken_ = false;
    has_slipped_ = guide.has_gone_wrong();
  } else if (reached_ < cells_of_a_start && guide.reached() >= cells_of_a_start) {
    is_unbroken_ = true;
    add(TrainingEvent::Kind::attempt, pattern_subject(*level_));
  }
  reached_ = guide.reached();
  if (guide.standing() == off_the_route || guide.standing() == caught) note_a_slip(guide);
  if (guide.standing() == done && std::exchange(is_unbroken_, false))
    add(TrainingEvent::Kind::clear, pattern_subject(*level_));
}

void BookLog::note_a_slip(const PatternGuide& guide) {
  if (!level_ || std::exchange(has_slipped_, true)) return;
  if (const std::optional<std::size_t> place = guide.missed_turn())
    add(TrainingEvent::Kind::miss, BookTurn{*level_, *place}.name());
}

void BookLog::add(TrainingEvent::Kind kind, std::string subject) const {
  context_.store.training.add({kind, context_.host.today(), std::move(subject)});
}

}  // namespace wakka
