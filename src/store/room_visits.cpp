#include "store/room_visits.hpp"

#include "replay/recording/replay_file.hpp"
#include "replay/setup_text.hpp"
#include "store/record.hpp"
#include "store/stamp.hpp"

namespace wakka {
namespace {

constexpr int visit_version = 1;
constexpr std::size_t visits_kept = 16;

}  // namespace

RoomVisit new_visit(const Folders& folders, std::string link, std::array<std::uint64_t, 2> token) {
  return {folders.room_visits() / (unique_stamp() + ".visit"), std::move(link), token};
}

std::vector<RoomVisit> visits_to(const Folders& folders, std::string_view link) {
  std::vector<RoomVisit> visits;
  for (const Path& file : newest_first(files_in(folders.room_visits()))) {
    const Record fields(text_in(file));
    const std::vector<std::string_view> halves = words_of(fields["token"]);
    if (fields.is_newer_than(visit_version) || fields["room"] != link || halves.size() != 2) continue;
    RoomVisit& visit = visits.emplace_back(RoomVisit{file, std::string(link)});
    for (std::size_t half = 0; half < 2; ++half)
      visit.token[half] = parse_number<std::uint64_t>(halves[half], 16).value_or(0);
    for (const std::string_view name : words_of(fields["replays"])) visit.replays.emplace_back(name);
  }
  return visits;
}

void save_visit(Store& store, const RoomVisit& visit) {
  const std::string text =
      concat("format: ", visit_version, "\nroom: ", visit.link, "\ntoken: ", hexadecimal(visit.token[0], 16), ' ',
             hexadecimal(visit.token[1], 16), "\nreplays: ", join(visit.replays, " "), '\n');
  store.saves.add({visit.file, tr("Your place in the room"), [file = visit.file, text] {
                     save_file(file, text);
                     const std::vector<Path> all = newest_first(files_in(file.parent_path()));
                     for (const Path& old : std::span(all).subspan(std::min(all.size(), visits_kept))) remove_file(old);
                   }});
}

void drop_beginnings_of(const Folders& folders, const Path& replay, std::span<const RoomVisit> visits) {
  for (const RoomVisit& visit : visits) {
    for (const std::string& name : visit.replays) {
      const Path file = folders.finished_games() / Path(name).filename();
      try {
        const Replay part = read_replay(file);
        const Replay whole = read_replay(replay);
        const bool is_a_beginning = std::ranges::mismatch(part.inputs, whole.inputs).in1 == part.inputs.end();
        if (is_a_beginning && file != replay && setup_to_text(part.setup) == setup_to_text(whole.setup))
          remove_with_label(folders, file);
      } catch (const Error&) {
        // It has gone already, or else it stays.
      }
    }
  }
}

}  // namespace wakka
