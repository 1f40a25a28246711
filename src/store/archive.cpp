#include "store/archive.hpp"

#include <zip.h>

#include <memory>
#include <vector>

#include "core/error.hpp"
#include "core/message.hpp"

namespace wakka {
namespace {

using Archive = std::unique_ptr<zip_t, decltype(&zip_discard)>;
using Source = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;

/// Null if it cannot be opened. The source stays its owner's.
Archive open_archive(const Source& source, int flags) {
  Archive archive(zip_open_from_source(source.get(), flags, nullptr), zip_discard);
  if (archive) zip_source_keep(source.get());
  return archive;
}

}  // namespace

std::string zip(const ArchivedFiles& files) {
  const auto require = [](bool worked) {
    if (!worked) throw Error(tr("there is not enough memory to make a zip file"));
  };
  const Source memory(zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
  Archive archive = open_archive(memory, ZIP_TRUNCATE);
  require(archive != nullptr);
  for (const auto& [name, bytes] : files) {
    zip_source_t* content = zip_source_buffer(archive.get(), bytes.data(), bytes.size(), 0);
    require(zip_file_add(archive.get(), name.c_str(), content, ZIP_FL_ENC_UTF_8) >= 0);
  }
  zip_stat_t whole{};
  require(zip_close(archive.release()) == 0 && zip_source_stat(memory.get(), &whole) == 0 &&
          zip_source_open(memory.get()) == 0);
  std::string bytes(whole.size, '\0');
  require(zip_source_read(memory.get(), bytes.data(), bytes.size()) == std::ssize(bytes));
  return bytes;
}

std::optional<ArchivedFiles> unzip(std::string_view bytes, const std::function<void(std::uint64_t size)>& admit) {
  const Source memory(zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr), zip_source_free);
  const Archive archive = open_archive(memory, ZIP_RDONLY);
  if (!archive) return std::nullopt;
  std::vector<zip_stat_t> entries;
  for (zip_int64_t index = 0; index < zip_get_num_entries(archive.get(), 0); ++index) {
    if (zip_stat_index(archive.get(), static_cast<zip_uint64_t>(index), 0, &entries.emplace_back()) != 0)
      return std::nullopt;
    admit(entries.back().size);
  }
  ArchivedFiles files;
  for (const zip_stat_t& entry : entries) {
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(archive.get(), entry.index, 0),
                                                                  zip_fclose);
    std::string content(entry.size, '\0');
    // The checksum is compared only when the end is met.
    char beyond = 0;
    const bool is_sound = file && zip_fread(file.get(), content.data(), content.size()) == std::ssize(content) &&
                          zip_fread(file.get(), &beyond, 1) == 0;
    if (!is_sound || !files.emplace(entry.name, std::move(content)).second) return std::nullopt;
  }
  return files;
}

}  // namespace wakka
