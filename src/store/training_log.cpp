#include "store/training_log.hpp"

#include "core/text_decoder.hpp"
#include "platform/folders.hpp"
#include "store/stamp.hpp"

namespace wakka {
namespace {

constexpr int training_log_version = 1;
constexpr std::array<std::string_view, 5> training_event_names{"attempt", "clear", "miss", "pass", "fail"};

}  // namespace

std::vector<TrainingEvent> parse_training_log(std::string_view bytes) {
  std::vector<TrainingEvent> events;
  const std::string text = lower_case(decode_text(bytes));
  for (const Line& line : lines_of(text)) {
    const Field field = parse_field(line.text).value_or(Field{});
    if (field.key == "format" && parse_number(field.value) > training_log_version) return {};
    const auto kind = std::ranges::find(training_event_names, field.key);
    const std::vector<std::string_view> words = words_of(field.value);
    const std::optional<Date> date = words.size() == 2 ? date_in(words[0]) : std::nullopt;
    if (kind != training_event_names.end() && date)
      events.push_back(
          {static_cast<TrainingEvent::Kind>(kind - training_event_names.begin()), *date, std::string(words[1])});
  }
  return events;
}

std::vector<TrainingEvent> TrainingLog::events() const {
  std::vector<TrainingEvent> all;
  std::vector<Path> files = newest_first(saves_.files_in(folder_));
  std::ranges::reverse(files);
  for (const Path& file : files) {
    try {
      std::ranges::move(parse_training_log(saves_.read_file(file)), std::back_inserter(all));
    } catch (const Error&) {
      continue;
    }
  }
  std::ranges::stable_sort(all, {}, &TrainingEvent::date);
  return all;
}

void TrainingLog::add(const TrainingEvent& event) {
  constexpr std::size_t longest_file = 20'000;  // It is written whole each time.
  if (own_file_.empty() || own_text_.size() > longest_file) {
    own_file_ = folder_ / (unique_stamp() + ".training");
    own_text_ = concat("format: ", training_log_version, '\n');
  }
  own_text_ += concat(training_event_names[static_cast<std::size_t>(event.kind)], ": ", date_text(event.date), ' ',
                      event.subject, '\n');
  saves_.add({own_file_, tr("Your result"), [file = own_file_, text = own_text_] { save_file(file, text); },
              [text = own_text_] { return text; }});
}

}  // namespace wakka
