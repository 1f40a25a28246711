#include "server/site.hpp"

#include "core/fields.hpp"
#include "platform/files.hpp"

namespace wakka {

Site read_site(const Path& folder) {
  constexpr std::string_view without_a_server = R"(<meta name="wakka-server" content=")";
  Site site;
  for (const auto& [name, type] : {std::pair{"index.html", "text/html; charset=utf-8"},
                                   {"service-worker.js", "text/javascript"},
                                   {"manifest.webmanifest", "application/manifest+json"},
                                   {"icon-192.png", "image/png"},
                                   {"icon-512.png", "image/png"},
                                   {"preview.png", "image/png"}}) {
    std::string bytes = read_file(folder / name, replay_limit);
    if (std::size_t at = bytes.find(without_a_server); at != std::string::npos) {
      at += without_a_server.size();
      bytes.replace(at, bytes.find('"', at) - at, "./");
    }
    std::string tag = concat('"', hexadecimal(hash_of(bytes), 16), '"');
    site[concat('/', name)] = {type, std::move(bytes), std::move(tag)};
  }
  site["/"] = site["/index.html"];
  return site;
}

Path usual_site_folder() {
  const Path here = program_file().parent_path();
  // The Windows zip, the Linux packages, and a build.
  for (const Path& folder : {here / "page", here.parent_path() / "share/wakka/page", here.parent_path() / "web/site"}) {
    if (file_exists(folder / "index.html")) return folder;
  }
  return {};
}

}  // namespace wakka
