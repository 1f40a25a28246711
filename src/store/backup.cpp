#include "store/backup.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/message.hpp"
#include "store/record.hpp"

namespace wakka {
namespace {

constexpr int backup_version = 1;
constexpr std::string_view manifest_name = "wakka-backup.txt";

struct BackedUp {
  std::string_view folder;
  bool has_subfolders = false;
};
constexpr std::array<BackedUp, 13> backed_up{{{"scores", true},
                                              {"labels", true},
                                              {"unfinished"},
                                              {"recent"},
                                              {"practice"},
                                              {"rivals"},
                                              {"replays"},
                                              {"mazes"},
                                              {"series"},
                                              {"patterns"},
                                              {"lessons"},
                                              {"daily"},
                                              {"training"}}};

/// Counts files against the limits.
class Tally {
 public:
  void operator()(std::uint64_t size) {
    if (size > replay_limit.bytes()) throw Error(tr("a file in it is larger than {0}", replay_limit.text()));
    bytes_ += size;
    if (bytes_ > backup_limit.bytes()) throw Error(tr("what it holds is larger than {0}", backup_limit.text()));
    if (++files_ > most_files_in_a_backup)
      throw Error(tr_n("it holds more than the limit of {0} file", "it holds more than the limit of {0} files",
                       most_files_in_a_backup));
  }

 private:
  std::uint64_t bytes_ = 0;
  int files_ = 0;
};

/// A name that is an ordinary file's on every system. A label's changes as its file's does.
std::string portable_name(std::string_view name) {
  std::string plain = printable(name);
  std::ranges::replace_if(
      plain, [](char letter) { return std::string_view(R"(<>:"\|?*)").find(letter) != std::string_view::npos; }, '_');
  if (is_a_windows_device(lower_case(trim_end(split(plain, '.').front())))) plain.insert(0, "_");
  if (plain.ends_with('.') || plain.ends_with(' ')) plain.back() = '_';
  return plain;
}

/// Where a file lies on this machine is nobody else's business, and must not steer a later save.
std::string portable_label(const std::string& bytes) {
  Label label = parse_label(bytes);
  label.original.clear();
  label.rescued = false;
  return label.is_too_new ? bytes : label_text(label);
}

bool is_a_stray(std::string_view part) {
  return part.starts_with('.') || part == "__MACOSX" || part == "Thumbs.db" || part == "desktop.ini";
}

/// Nothing for a folder, or for what a desktop adds when it packs one.
std::optional<std::string> place_of(std::string_view name, std::string_view root) {
  const std::vector<std::string_view> whole = split(name, '/');
  if (name.starts_with('/') || name.find('\\') != std::string_view::npos || std::ranges::count(whole, "..") > 0)
    throw Error(tr("it holds {0}, which leads outside Wakka's folder", quote(name)));
  if (name.ends_with('/') || std::ranges::any_of(whole, is_a_stray)) return std::nullopt;
  const std::string_view place = name.starts_with(root) ? name.substr(root.size()) : "";
  if (place == manifest_name) return std::nullopt;
  const std::vector<std::string_view> parts = split(place, '/');
  const auto folder = std::ranges::find(backed_up, parts.front(), &BackedUp::folder);
  constexpr std::size_t longest_part = 255;
  const auto is_a_name = [](std::string_view part) { return !part.empty() && part.size() <= longest_part; };
  const bool is_known = folder != backed_up.end() && parts.size() == (folder->has_subfolders ? 3 : 2) &&
                        std::ranges::all_of(parts, is_a_name);
  if (!is_known && place != settings_in_a_backup)
    throw Error(tr("it holds {0}, which is nothing that Wakka keeps", quote(name)));
  std::vector<std::string> names;
  std::ranges::transform(parts, std::back_inserter(names), portable_name);
  return join(names, "/");
}

/// A backup that was unpacked and packed again may have a folder around it.
std::string root_of(const ArchivedFiles& files) {
  const auto manifest =
      std::ranges::find_if(files, [](const auto& file) { return split(file.first, '/').back() == manifest_name; });
  const int version = manifest == files.end() ? 0 : parse_number(Record(manifest->second)["format"]).value_or(0);
  if (version < 1) throw Error(tr("this zip file is not a backup of Wakka's"));
  if (version > backup_version) throw Error(tr("this backup needs a newer Wakka"));
  return manifest->first.substr(0, manifest->first.size() - manifest_name.size());
}

}  // namespace

std::string make_backup(const Store& store) {
  const SaveQueue& saves = store.saves;
  ArchivedFiles files;
  Tally tally;
  const auto add = [&](std::string name, std::string bytes) {
    tally(bytes.size());
    // A score that waits in the fallback folder comes first, and is newer than one of its name.
    while (files.contains(name) && !name.starts_with("scores/")) name.insert(name.rfind('/') + 1, "_");
    files.emplace(std::move(name), std::move(bytes));
  };
  const auto add_folder = [&](const std::string& name, const Path& folder) {
    for (const Path& file : saves.files_in(folder)) {
      const std::string bytes = saves.read_file(file);
      add(concat(name, '/', portable_name(text_of(file.filename()))),
          name.starts_with("labels") ? portable_label(bytes) : bytes);
    }
  };
  const auto add_subfolders = [&](std::string_view name, const Path& folder) {
    for (const Path& inner : saves.folders_in(folder))
      add_folder(concat(name, '/', portable_name(text_of(inner.filename()))), inner);
  };
  try {
    add(std::string(manifest_name),
        concat("format: ", backup_version, "\nnote: Open this zip file in Wakka to restore it.\n"));
    if (saves.file_exists(store.folders.settings()))
      add(std::string(settings_in_a_backup), saves.read_file(store.folders.settings()));
    if (!store.folders.fallback.empty()) add_subfolders("scores", store.folders.fallback / "scores");
    for (const auto [name, has_subfolders] : backed_up)
      has_subfolders ? add_subfolders(name, store.folders.data / name)
                     : add_folder(std::string(name), store.folders.data / name);
    return zip(files);
  } catch (const Error& error) {
    throw Error(tr("No backup was made: {0}", error.what()));
  }
}

bool looks_like_a_backup(std::string_view bytes) {
  return is_zip(bytes) && bytes.rfind(manifest_name) != std::string_view::npos;
}

ArchivedFiles read_backup(std::string_view bytes, std::string_view source) {
  try {
    if (bytes.size() > backup_limit.bytes()) throw Error(tr("it is larger than {0}", backup_limit.text()));
    if (!is_zip(bytes)) throw Error(tr("this is not a zip file"));
    std::optional<ArchivedFiles> packed = unzip(bytes, Tally());
    if (!packed) throw Error(tr("the zip file is damaged or cut short"));
    const std::string root = root_of(*packed);
    ArchivedFiles files;
    for (auto& [name, content] : *packed) {
      if (const auto place = place_of(name, root))
        files[*place] = place->starts_with("labels/") ? portable_label(content) : std::move(content);
    }
    if (const auto settings = files.find(std::string(settings_in_a_backup));
        settings != files.end() && settings->second.size() > text_limit.bytes())
      throw Error(tr("its settings are larger than {0}", text_limit.text()));
    return files;
  } catch (const Error& error) {
    throw Error(tr("{0}: {1}. Nothing was changed", source, error.what()));
  }
}

}  // namespace wakka
