#pragma once

#include <string>

#include "agents/coach/tolerance.hpp"
#include "replay/pattern/pattern_run.hpp"

namespace wakka {

/// A pattern, played exactly and sloppily.
struct PatternReport {
  PatternReport(const Game& start, Pattern moves);

  std::string as_text() const;
  std::string as_json() const;

  Pattern pattern;
  Game end;
  PatternRun run;
  ToleranceCheck check;
};

std::string tolerance_sentence(const ToleranceCheck& check);

}  // namespace wakka
