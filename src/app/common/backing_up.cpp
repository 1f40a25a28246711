#include "app/common/backing_up.hpp"

#include "app/common/items.hpp"
#include "platform/files.hpp"
#include "store/backup.hpp"
#include "store/restore.hpp"
#include "store/stamp.hpp"

namespace wakka {
namespace {

constexpr std::string_view backup_prefix = "wakka-backup-";

bool has_something_to_lose(const Folders& all) {
  const std::array folders{all.scores(), all.lessons(), all.daily_games(), all.unfinished_games(), all.finished_games(),
                           all.mazes(),  all.series(),  all.patterns(),    all.replays()};
  return std::ranges::any_of(
      folders, [](const Path& folder) { return !files_in(folder).empty() || !folders_in(folder).empty(); });
}

}  // namespace

void back_up(Context& context) {
  download(context, concat(backup_prefix, unique_stamp().substr(0, 10), ".zip"), make_backup(context.store));
}

void choose_a_backup(Context& context) {
  constexpr std::size_t most_offered = 5;
  if (context.host.pick_file) {
    context.host.pick_file();
    return;
  }
  std::vector<Path> files = files_in(context.host.folders.downloads);
  std::erase_if(files, [](const Path& file) {
    return !text_of(file.filename()).starts_with(backup_prefix) || extension_of(file) != "zip";
  });
  std::ranges::sort(files, std::greater(), [](const Path& file) { return sorting_key(text_of(file.stem())); });
  const std::string folder = display_name(context.host.folders.downloads);
  route::Dialog offer{
      .title = tr("RESTORE"),
      .notes = {sentences({files.empty() ? tr("There is no backup in {0}.", folder) : tr("These are in {0}.", folder),
                           tr("To restore one from elsewhere, drop it on this window.")})}};
  for (const Path& file : std::span(files).first(std::min(files.size(), most_offered))) {
    offer.items.push_back(action(display_name(file.stem()).substr(backup_prefix.size()), "load", [&context, file] {
      restore_backup(context, read_file(file, backup_limit), display_name(file.filename()));
    }));
  }
  offer.items.push_back(action(tr("Close"), "cross"));
  context.navigation.open(offer);
}

void restore_backup(Context& context, std::string_view bytes, std::string_view source) {
  Navigation& screens = context.navigation;
  try {
    const std::string result = restore(context.store.folders, read_backup(bytes, source));
    context.reload_settings();
    const auto say_how_it_stands = [result](Page& page) {
      const DelayedWrites writes = delayed_writes();
      page.kind = PageKind::dialog;
      page[block::notes] = {writes.are_stored ? result : tr("Restoring.")};
      if (writes.failure != 0)
        page[block::notes] = {tr("The backup is in use, but this browser could not save it. Keep the file.")};
    };
    const Item close = action(tr("Close"), "cross", [&screens] { screens.close(); });
    screens.open(route::Menu{tr("RESTORE"), [close] { return std::vector{close}; }, say_how_it_stands});
  } catch (const Error& error) {
    screens.open(announcement(tr("NOT RESTORED"), tr_as("sentence", "{0}.", printable(error.what()))));
  }
}

void offer_a_backup(Context& context) {
  context.owes_a_backup_offer = false;
  if (!context.store.saves.has_failed(context.store.folders.data) &&
      !context.store.saves.has_failed(context.store.folders.config))
    return;
  context.navigation.open(route::Dialog{
      .title = tr("NO ROOM LEFT"),
      .items = {action(tr("Back up now"), "save", [&context] { back_up(context); }), action(tr("Not now"), "cross")},
      .notes = {
          tr("What you did last is not saved, and is lost if you leave. Free some space on this device, or make a "
             "backup, which has it all.")}});
}

void advise_a_backup(Context& context) {
  using enum Context::Storage;
  const Folders& folders = context.store.folders;
  if (context.storage == unknown && context.host.ask_for_lasting_storage && has_something_to_lose(folders)) {
    context.storage = seen_to;
    context.host.ask_for_lasting_storage();
  }
  if (context.storage != may_be_erased) return;
  context.storage = seen_to;
  context.tell_once(
      "told-to-back-up",
      tr("This browser may erase your games if you stay away. Back up in Settings, or install the page."));
}

}  // namespace wakka
