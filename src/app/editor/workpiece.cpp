#include "app/editor/workpiece.hpp"

#include "agents/trial/hazards.hpp"
#include "app/screen/menu_screen.hpp"
#include "maze/formats/formats.hpp"
#include "store/stamp.hpp"
#include "view/pixels/still_scene.hpp"

namespace wakka {

Workpiece::Workpiece(Context& context, const route::Editor& route)
    : InContext(context),
      saving_(store().folders.mazes() / (unique_stamp() + ".maze")),
      copying_(with_suffix(saving_, "-unsaved")) {
  const MazePlan plan = route.maze.value_or(Draft::blank(21, 21));
  files_ = std::make_shared<Files>(Files{route.is_unsaved ? Draft::never_saved(plan) : Draft(plan),
                                         route.document.value_or(MazeDocument(store().folders))});
}

const Scene& Workpiece::picture() {
  if (pictured_ == draft().plan()) return scene_;
  pictured_ = draft().plan();
  checked_ = draft().checked();
  try_in_every_game(checked_, Proof::none);
  std::ranges::stable_sort(checked_.problems, {}, &Problem::severity);
  scene_ = whole_maze_scene(still_scene(draft().plan()));
  for (const Problem& problem : checked_.problems) {
    if (problem.where != Location{})
      scene_.mark_cell(Mark::Shape::target, problem.severity == Severity::error ? Ink::bad : Ink::player,
                       cell_of(problem));
  }
  return scene_;
}

void Workpiece::change_trial_game(int step) { game_ = stepped(game_, step, all_games().size()); }

void Workpiece::try_it() {
  picture();
  const MazePtr maze = playable(checked_, "");
  keep_a_copy();
  open(route::Board{{.setup = {.game = std::string(trial_game().name), .mazes = {maze}}, .mode = mode::Trial{}}});
}

void Workpiece::save() {
  const auto write = [files = files_, plan = draft().plan(), has_no_paths = host().download != nullptr] {
    const bool kept_its_name = files->document.save(plan);
    files->draft.mark_saved(plan);
    files->news = sentences(
        {kept_its_name ? "" : tr("It was changed elsewhere, so this is a copy."),
         has_no_paths ? tr("Saved in your library") : tr("Saved as {0}", display_name(files->document.file()))});
  };
  SaveQueue& saves = store().saves;
  saves.forget(copying_);
  saves.add({saving_, tr("Your maze"), write, [text = write_commented_maze(draft().plan())] { return text; }});
  saves.when_saved(saving_, [&shared = context(), files = files_] { shared.notify(files->news); });
  if (saves.has_failed(saving_))
    throw Error(tr("Your maze could not be saved yet: {0}. Wakka keeps trying, and Download in the menu keeps it safe",
                   saves.reason()));
}

void Workpiece::keep_a_copy() {
  if (!draft().unsaved() || is_discarded_) {
    store().saves.forget(copying_);
    files_->document.drop_unsaved();
    return;
  }
  const MazePlan& plan = draft().plan();
  store().saves.add({copying_, tr("A copy of your maze"),
                     [files = files_, plan] { files->document.keep_unsaved(plan); },
                     [plan] { return write_commented_maze(plan); }});
}

void Workpiece::when_it_is_safe(const std::function<void()>& then) {
  if (!draft().unsaved()) {
    then();
    return;
  }
  const auto save_first = [this, then] {
    save();
    then();
  };
  const auto discard = [this, then] {
    is_discarded_ = true;
    store().saves.forget(saving_);
    then();
  };
  open(route::Dialog{tr("UNSAVED CHANGES"),
                     {action(tr("Save them"), "save", save_first), action(tr("Drop them"), "bin", discard),
                      action(tr("Go on editing"), "pencil")},
                     picture()});
}

/// A hang-up or Ctrl-C allows no question, so unsaved work goes to a file of its own.
void Workpiece::put_away() {
  keep_a_copy();
  if (draft().unsaved() && !is_discarded_ && !store().saves.has_failed(copying_))
    context().warn(tr("the unsaved maze is kept as {0}", display_name(files_->document.unsaved_copy())));
}

}  // namespace wakka
