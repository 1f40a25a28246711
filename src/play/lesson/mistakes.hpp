#pragma once

// Exercises that are made of the player's own mistakes.

#include "agents/coach/book_tries.hpp"
#include "agents/coach/review.hpp"
#include "play/lesson/exercise.hpp"

namespace wakka {

/// The death with that number, from 0, which must be judged. Its way is empty if there is none that is easy to follow.
Exercise death_exercise(Review& review, std::size_t number);
/// The part of the book's pattern that leads through one of its turns.
Exercise turn_exercise(BookTurn turn);

}  // namespace wakka
