#include "replay/recording/recorder.hpp"

#include <algorithm>
#include <utility>

namespace wakka {

std::span<const Inputs> recordable(const Timeline& timeline) {
  return std::span(timeline.inputs()).first(static_cast<std::size_t>(std::min(timeline.length(), max_recorded_ticks)));
}

void Recorder::update(const Timeline& timeline) {
  const std::span<const Inputs> inputs = recordable(timeline);
  // Taken out while writing: after a failure the next update starts afresh.
  std::optional<ReplayEncoder> encoder = std::exchange(encoder_, std::nullopt);
  if (!encoder || !file_exists(path_) || written_.size() > inputs.size() ||
      !std::equal(written_.begin(), written_.end(), inputs.begin())) {
    encoder.emplace(timeline.game().setup(), false);
    write_file(path_, encoder->beginning() + encoder->add(inputs));
  } else if (written_.size() < inputs.size()) {
    append_to_file(path_, encoder->add(inputs.subspan(written_.size())));
  }
  written_.assign(inputs.begin(), inputs.end());
  encoder_ = std::move(encoder);
}

void Recorder::finish(const Timeline& timeline) {
  encoder_.reset();
  write_file(path_, encode_replay(timeline.game().setup(), recordable(timeline)));
}

}  // namespace wakka
