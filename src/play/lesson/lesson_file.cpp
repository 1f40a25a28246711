// Reads the text of a lesson.
#include <functional>

#include "core/error.hpp"
#include "core/text_decoder.hpp"
#include "core/user_text.hpp"
#include "play/lesson/lesson.hpp"
#include "replay/pattern/pattern_file.hpp"
#include "replay/setup_text.hpp"

namespace wakka {
namespace {

int lesson_number(std::string_view word) {
  const auto number = parse_number(word);
  if (!number) throw Error("expected a whole number, not ", quote(word));
  return *number;
}

/// "7" or "7.5".
int tenths_in(std::string_view word) {
  const std::vector<std::string_view> parts = split(word, '.');
  if (parts.size() > 2 || (parts.size() == 2 && parts[1].size() != 1))
    throw Error("expected seconds such as 7.5, not ", quote(word));
  return 10 * lesson_number(parts[0]) + (parts.size() == 2 ? lesson_number(parts[1]) : 0);
}

Tile cell_in(std::string_view word) {
  const std::vector<std::string_view> parts = split(word, ',');
  if (parts.size() != 2) throw Error("expected a cell such as 13,26, not ", quote(word));
  return {lesson_number(parts[0]), lesson_number(parts[1])};
}

template <class Names, class NameOf = std::identity>
std::size_t place_among(const Names& names, std::string_view word, NameOf name_of = {}) {
  std::vector<std::string> known;
  for (const auto& each : names) known.push_back(lower_case(std::invoke(name_of, each)));
  std::erase(known, "");
  const auto found = std::ranges::find(known, lower_case(word));
  if (found == known.end()) throw Error("expected one of ", join(known, ", "), ", not ", quote(word));
  return static_cast<std::size_t>(found - known.begin());
}

class LessonReader {
 public:
  explicit LessonReader(Lesson& lesson) : lesson_(lesson), game_(game_named(lesson.setup.game)) {}

  void read(const Field& field) {
    const std::string value(field.value);
    if (field.key == "title") {
      lesson_.title = value;
    } else if (field.key == "summary") {
      lesson_.summary = value;
    } else if (field.key == "text") {
      lesson_.text.push_back(value);
    } else if (field.key == "helps") {
      lesson_.helps.push_back(value);
    } else if (field.key == "overlays") {
      for (const std::string_view name : split(value, ','))
        lesson_.layers.toggle(static_cast<unsigned>(place_among(game_.layers, trim(name), &Layer::name)));
    } else if (field.key == "ghost") {
      lesson_.ghost = lesson_.goal.ghost = place_among(game_.ghost_names, value);
    } else if (field.key == "guided") {
      lesson_.guided = place_among(false_and_true, value) == 1;
    } else if (field.key == "lead" || field.key == "demonstration") {
      Pattern& moves = field.key == "lead" ? lesson_.lead : lesson_.demonstration;
      std::ranges::copy(parse_pattern(value, field.key), std::back_inserter(moves));
    } else if (field.key.starts_with("at ")) {
      read_note(words_of(field.key), value);
    } else if (!read_goal(field.key, value) && !read_setup_field(lesson_.setup, field)) {
      throw Error("a lesson has no line ", quote(field.key));
    }
  }

 private:
  bool read_goal(std::string_view key, const std::string& value) {
    LessonGoal& goal = lesson_.goal;
    const std::vector<std::string_view> words = words_of(value);
    const auto require = [&](bool is_right, std::string_view example) {
      if (!is_right) throw Error("expected a line like '", key, ": ", example, '\'');
    };
    if (key == "goal") {
      goal.words = value;
    } else if (key == "collect") {
      require(words.size() == 3, "dots in 15");
      goal.quantity = static_cast<Quantity>(place_among(quantity_names, words[0]));
      goal.limit = std::chrono::seconds(lesson_number(words[2]));
    } else if (key == "race") {
      require(words.size() == 2, "2 flags");
      goal.race_to = lesson_number(words[0]);
      goal.quantity = static_cast<Quantity>(place_among(quantity_names, words[1]));
    } else if (key == "flags") {
      std::ranges::transform(words, std::back_inserter(goal.flags), cell_in);
    } else if (key == "stars") {
      require(words.size() == goal.marks.size(), "20 35 50");
      if (goal.quantity == Quantity::nothing) throw Error("a 'collect' or a 'race' line must come before the stars");
      std::ranges::transform(words, goal.marks.begin(), goal.race_to > 0 ? tenths_in : lesson_number);
      if (goal.race_to > 0) goal.limit = std::chrono::milliseconds(100) * goal.marks.front();
    } else {
      return false;
    }
    return true;
  }

  void read_note(const std::vector<std::string_view>& key, const std::string& words) {
    constexpr std::array<std::string_view, 4> subjects{"", "you", "fruit", "target"};
    const std::string_view subject = key.size() > 2 ? key[2] : "";
    Note note{.tick = lesson_number(key[1]), .words = words};
    if (!lesson_.notes.empty() && note.tick < lesson_.notes.back().tick)
      throw Error("this pause comes before the last one");
    if (const auto named = std::ranges::find(subjects, subject); named != subjects.end()) {
      note.subject = static_cast<Note::Subject>(named - subjects.begin());
    } else if (subject.find(',') != std::string_view::npos) {
      note.subject = Note::Subject::cell;
      note.cell = cell_in(subject);
    } else {
      note.subject = Note::Subject::ghost;
      note.ghost = place_among(game_.ghost_names, subject);
    }
    lesson_.notes.push_back(std::move(note));
  }

  Lesson& lesson_;
  const GameInfo& game_;
};

}  // namespace

Lesson parse_lesson(std::string_view text, std::string_view path) {
  const std::vector<std::string_view> folders = split(path, '/');
  const std::string_view file = folders.back().substr(0, folders.back().find('.'));
  Lesson lesson{.name = std::string(file.substr(file.find('-') + 1)),
                .setup = {.game = std::string(folders.at(folders.size() - 2))}};
  LessonReader reader(lesson);
  const std::string decoded = decode_text(text);
  for (const Line& line : lines_of(decoded)) {
    if (trim(line.text).starts_with("//")) continue;
    try {
      const std::optional<Field> field = parse_field(line.text);
      if (!field) throw Error("expected 'key: value', not ", quote(line.text));
      reader.read(*field);
    } catch (const Error& error) {
      throw Error(path, ':', line.number, ": ", error.what());
    }
  }
  if (lesson.title.empty() || lesson.goal.words.empty() || lesson.goal.marks.front() == 0)
    throw Error(path, ": a lesson needs a title, a goal and stars");
  return lesson;
}

}  // namespace wakka
