#pragma once

#include "store/daily.hpp"
#include "store/save_queue.hpp"

namespace wakka {

/// Something that happened in practice with the pattern book, or in a drill.
struct TrainingEvent {
  enum class Kind : std::uint8_t { attempt, clear, miss, pass, fail };

  Kind kind;
  Date date;
  std::string subject;  ///< A word that names a pattern, a turn or a death.
};

/// Lines that are no events are passed over, and so is all of a newer release's file.
std::vector<TrainingEvent> parse_training_log(std::string_view bytes);

/// What no replay holds, because practice can be rewound and a drill has none. Each running copy adds to a file of its
/// own, so none can undo another's.
class TrainingLog {
 public:
  TrainingLog(Path folder, SaveQueue& saves) : folder_(std::move(folder)), saves_(saves) {}

  /// The oldest first. What cannot be read is passed over, and left as it is.
  std::vector<TrainingEvent> events() const;
  void add(const TrainingEvent& event);

 private:
  Path folder_;
  SaveQueue& saves_;
  Path own_file_;
  std::string own_text_;
};

}  // namespace wakka
