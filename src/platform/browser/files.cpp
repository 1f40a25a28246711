// Files and folders in a browser. The page has them all in memory, and stores each change a moment later; see
// storage.js.

#include "platform/files.hpp"

#include <emscripten/val.h>

#include <cerrno>
#include <set>

#include "core/error.hpp"
#include "core/message.hpp"
#include "platform/folders.hpp"

namespace wakka {
namespace {

using emscripten::val;

val store() { return val::module_property("store"); }

/// The names that follow `folder/`, of files or of the folders that they are in.
std::vector<Path> names_in(const Path& folder, bool of_folders) {
  const std::string prefix = folder.string() + '/';
  std::set<Path> found;
  for (const std::string& rest : emscripten::vecFromJSArray<std::string>(store().call<val>("namesAfter", prefix))) {
    const std::size_t slash = rest.find('/');
    if ((slash != std::string::npos) == of_folders) found.insert(folder / rest.substr(0, slash));
  }
  return {found.begin(), found.end()};
}

}  // namespace

bool file_exists(const Path& path) { return store().call<bool>("has", path.string()); }
void while_locked(const Path& /*folder*/, const std::function<void()>& work) { work(); }
Path absolute_path(const Path& path) { return path; }
bool is_absolute(const Path& path) { return path.is_absolute(); }

std::string read_file(const Path& path, SizeLimit limit) {
  const val content = store().call<val>("read", path.string());
  if (content.isNull()) throw FileError(ENOENT, tr("{0} is no longer there", display_name(path.filename())));
  auto bytes = content.as<std::string>();
  if (bytes.size() > limit.bytes())
    throw Error(tr("{0}: larger than {1}", display_name(path.filename()), limit.text()));
  return bytes;
}

void write_file(const Path& path, std::string_view bytes) {
  const val view(emscripten::typed_memory_view(bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data())));
  store().call<void>("write", path.string(), view);
}

DelayedWrites delayed_writes() {
  const auto state = store().call<std::string>("state");
  return {state == "stored", state == "full" ? ENOSPC : (state == "blocked" ? ENOTSUP : 0)};
}

void append_to_file(const Path& path, std::string_view bytes) {
  write_file(path, read_file(path, replay_limit).append(bytes));
}
void remove_file(const Path& path) { store().call<void>("remove", path.string()); }

bool rename_file(const Path& from, const Path& to) {
  try {
    write_file(to, read_file(from, replay_limit));
  } catch (const Error&) {
    return false;
  }
  remove_file(from);
  return true;
}

std::vector<Path> files_in(const Path& folder) { return names_in(folder, false); }
std::vector<Path> folders_in(const Path& folder) { return names_in(folder, true); }
void make_folder(const Path& /*folder*/) {}

}  // namespace wakka
