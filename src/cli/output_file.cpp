#include "cli/output_file.hpp"

#include <algorithm>

#include "cli/output.hpp"
#include "core/error.hpp"
#include "replay/recording/replay_file.hpp"
#include "replay/setup_text.hpp"

namespace wakka {
namespace {

bool holds_beginning_of(const Path& path, std::string_view bytes) {
  try {
    const std::string old = read_file(path, replay_limit);
    if (old == bytes) return true;
    if (!is_replay(bytes)) return bytes.starts_with(decode_text(old));
    const Replay before = decode_replay(old, "");
    const Replay after = decode_replay(bytes, "");
    return setup_to_text(before.setup) == setup_to_text(after.setup) &&
           std::ranges::mismatch(before.inputs, after.inputs).in1 == before.inputs.end();
  } catch (const Error&) {
    return false;
  }
}

bool holds_an_export(const Path& path) {
  for (const auto& [extension, mark] : {std::pair{"png", "\x89PNG"}, {"gif", "GIF8"}, {"wav", "RIFF"}, {"tsv", "# "}}) {
    if (extension_of(path) == extension) return file_begins_with(path, mark);
  }
  return false;
}

std::string commit_and_keep_old(FileWriter& file) {
  return concat("the old ", display_name(file.path()), " was moved aside to ",
                display_name(file.commit_and_keep_old()));
}

void commit(FileWriter& file, bool keep_old) {
  if (keep_old) {
    say(commit_and_keep_old(file));
  } else {
    file.commit();
  }
}

}  // namespace

void OutputFile::write(std::string_view bytes) const {
  FileWriter file(name);
  file.write(bytes);
  commit(file, !force && holds_data(name) && !holds_beginning_of(name, bytes));
}

void OutputFile::write_export(std::string_view bytes) const {
  FileWriter file(name);
  file.write(bytes);
  commit_export(file);
}

void OutputFile::commit_export(FileWriter& file) const {
  commit(file, !force && holds_data(name) && !holds_an_export(name));
}

void OutputFile::require_room_for_replay() const {
  force ? require_writable(name) : wakka::require_room_for_replay(name);
}

std::string OutputFile::make_room() const {
  if (force || !holds_data(name)) return "";
  FileWriter empty(name);
  return commit_and_keep_old(empty);
}

}  // namespace wakka
