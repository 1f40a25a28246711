#include "store/label.hpp"

#include <algorithm>
#include <cerrno>

#include "core/error.hpp"
#include "core/message.hpp"
#include "store/record.hpp"

namespace wakka {
namespace {

constexpr int label_version = 1;

void require_own_label(const Folders& folders, const Path& file) {
  if (read_label(folders, file).is_too_new)
    throw Error(tr("{0} was saved by a newer Wakka, and only that can change it", display_name(file.filename())));
}

}  // namespace

Path label_of(const Folders& folders, const Path& file) {
  return folders.labels() / file.parent_path().filename() / (text_of(file.filename()) + ".label");
}

Label read_label(const Folders& folders, const Path& file) { return parse_label(text_in(label_of(folders, file))); }

Label parse_label(std::string_view bytes) {
  const Record fields(bytes);
  const bool is_too_new = fields.is_newer_than(label_version);
  const auto kind = std::ranges::find(game_kind_names, fields["kind"]) - game_kind_names.begin();
  const std::string_view score_id = fields["score"];
  return {.name = printable(first_characters(fields["name"], 200)),
          .unfinished = !is_too_new && fields["unfinished"] == "true",
          .rescued = !is_too_new && fields["rescued"] == "true",
          .kind = static_cast<GameKind>(kind % std::ssize(game_kind_names)),
          .points = parse_number<std::int64_t>(fields["points"]),
          .slowest_speed = parse_number(fields["speed"]).value_or(100),
          .score_id = score_id.empty() ? "" : file_name_from(score_id),
          .original = std::string(fields["original"]),
          .original_hash = parse_number<std::uint64_t>(fields["original-hash"], 16).value_or(0),
          .scores = printable(first_characters(fields["scores"], 60)),
          .strengths = printable(fields["strength"]),
          .ghost_bot = printable(first_characters(fields["ghost-bot"], 80)),
          .controls = std::string(fields["controls"]),
          .rival = printable(first_characters(fields["rival"], 40)),
          .owner = std::string(fields["owner"]),
          .saved = std::string(fields["saved"]),
          .has_waited = fields["waited"] == "true",
          .is_too_new = is_too_new,
          .sender = printable(first_characters(fields["sender"], 40)),
          .day = std::string(fields["day"])};
}

std::string label_text(const Label& label) {
  std::string text = concat("format: ", label_version, '\n');
  const auto add = [&](bool wanted, std::string_view key, const auto& value) {
    if (wanted) text += concat(key, ": ", value, '\n');
  };
  add(!label.name.empty(), "name", label.name);
  add(label.unfinished, "unfinished", "true");
  add(label.rescued, "rescued", "true");
  add(label.kind != GameKind::real, "kind", game_kind_names[static_cast<std::size_t>(label.kind)]);
  add(label.points.has_value(), "points", label.points.value_or(0));
  add(label.slowest_speed != 100, "speed", label.slowest_speed);
  add(label.has_waited, "waited", "true");
  add(!label.score_id.empty(), "score", label.score_id);
  add(!label.scores.empty(), "scores", label.scores);
  add(!label.controls.empty(), "controls", label.controls);
  add(!label.strengths.empty(), "strength", label.strengths);
  add(!label.ghost_bot.empty(), "ghost-bot", label.ghost_bot);
  add(!label.original.empty(), "original", label.original);
  add(!label.original.empty(), "original-hash", hexadecimal(label.original_hash, 16));
  add(!label.rival.empty(), "rival", label.rival);
  add(!label.sender.empty(), "sender", label.sender);
  add(!label.day.empty(), "day", label.day);
  add(!label.owner.empty(), "owner", label.owner);
  add(!label.saved.empty(), "saved", label.saved);
  return text;
}

void write_label(const Folders& folders, const Path& file, const Label& label) {
  require_own_label(folders, file);
  save_file(label_of(folders, file), label_text(label));
}

void change_label(const Folders& folders, const Path& file, const std::function<void(Label&)>& change) {
  while_locked(folders.data, [&] {
    Label label = read_label(folders, file);
    change(label);
    write_label(folders, file, label);
  });
}

/// Wherever this is cut off, the file has its label.
Path move_with_label(const Folders& folders, const Path& file, const Path& folder) {
  require_own_label(folders, file);
  Path moved = unused_path(folder / file.filename());
  Label label = read_label(folders, file);
  label.unfinished = false;  // Its folder says that.
  write_label(folders, moved, label);
  make_folder(folder);
  if (!rename_file(file, moved)) throw FileError(errno, tr("{0}: cannot be moved", display_name(file)));
  remove_file(label_of(folders, file));
  return moved;
}

void remove_with_label(const Folders& folders, const Path& file) {
  require_own_label(folders, file);
  remove_file(file);
  if (!file_exists(file)) remove_file(label_of(folders, file));
}

}  // namespace wakka
