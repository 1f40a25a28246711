#pragma once

#include "play/lesson/lesson.hpp"

namespace wakka {

/// The lesson that is about most of a game's deaths, and of two alike that about the later one. Null if there is none.
const Lesson* lesson_that_would_have_helped(const Setup& setup, std::span<const Inputs> inputs);

}  // namespace wakka
