#include "app/editor/editor_menu.hpp"

#include "app/library/sharing.hpp"
#include "app/screens/help_screen.hpp"
#include "app/screens/text_screen.hpp"
#include "core/error.hpp"
#include "maze/formats/formats.hpp"
#include "maze/generator.hpp"
#include "platform/system.hpp"
#include "view/page/still_scene.hpp"

namespace wakka {

std::function<void()> EditorMenu::closing(std::function<void()> then) {
  return [this, then = std::move(then)] {
    shell().close();
    then();
  };
}

void EditorMenu::generate() {
  const MazePlan& plan = editor_.draft().plan();
  MazePlan fresh = generate_maze(random_seed(), std::max(plan.width(), min_generated_side),
                                 std::max(plan.height(), min_generated_side));
  fresh.name = plan.name;
  fresh.comments = plan.comments;
  editor_.draft().replace(std::move(fresh));
  shell().notify("Undo brings your maze back");
}

std::vector<Item> EditorMenu::items() {
  Draft& draft = editor_.draft();
  const MazePlan& plan = draft.plan();
  const auto rename = [&draft](const std::string& name) {
    if (name.empty()) throw Error("A name cannot be empty");
    MazePlan named = draft.plan();
    named.name = name;
    draft.replace(std::move(named));
  };
  std::vector<Item> items{
      {.row = {.label = "Name", .value = plan.name, .icon = "pencil"},
       .choose = [this, &plan, rename] { ask_for_name(shell(), plan.name, rename); }},
      {.row = {.label = "Size", .value = concat(plan.width(), 'x', plan.height()), .icon = "pan"},
       .choose = [this, &draft] { shell().open<ResizeScreen>(draft); }},
      {.row = {.label = "Mirror the left half", .icon = "mirror"}, .choose = closing([&draft] { draft.mirror(); })},
      {.row = {.label = "Generate one of this size", .icon = "dice"}, .choose = closing([this] { generate(); })},
      {.row = {.label = "Fill with dots", .icon = "dots"}, .choose = closing([&draft] { draft.fill_with_dots(); })},
      {.row = {.label = "Try in", .value = std::string(editor_.trial_game().title), .icon = "play"},
       .choose = closing([this] { editor_.try_it(); }),
       .adjust = [this](int step) { editor_.change_trial_game(step); }},
      {.row = {.label = "Save", .icon = "tick"}, .choose = closing([this] { editor_.save(); })}};
  const auto as_it_is_now = [this] {
    const MazePlan& now = editor_.draft().plan();
    return Entry{.bytes = write_commented_maze(now), .name = now.name};
  };
  for (Item& item : sharing_items(shell(), as_it_is_now)) items.push_back(std::move(item));
  items.push_back(
      {.row = {.label = "How to draw", .icon = "help"}, .choose = [this] { shell().open<HelpScreen>("editor"); }});
  items.push_back(
      {.row = {.label = "Close the editor", .icon = "cross"}, .choose = closing([&editor = editor_, &shell = shell()] {
                                                                editor.when_work_is_safe([&shell] { shell.close(); });
                                                              })});
  return items;
}

void EditorMenu::compose(Page& page) {
  MenuScreen::compose(page);
  page.scene = editor_.picture();
}

ResizeScreen::ResizeScreen(Shell& shell, Draft& draft)
    : MenuScreen(shell, "SIZE"), draft_(draft), size_{draft.plan().width(), draft.plan().height()} {
  change_size(0, 0);
}

void ResizeScreen::change_size(int across, int down) {
  const MazePlan& plan = draft_.plan();
  size_ = {std::clamp(size_.width + across, Draft::smallest_side, max_maze_side),
           std::clamp(size_.height + down, Draft::smallest_side, max_maze_side)};
  // What would be added is drawn, and what would be cut is shaded.
  const MazePlan larger = resized(plan, {std::max(size_.width, plan.width()), std::max(size_.height, plan.height())});
  preview_ = whole_maze_scene(still_scene(larger));
  cells_lost_ = 0;
  const auto is_cut = [](int at, int side, int old_side) { return at >= side - 1 && at < old_side - 1; };
  larger.cells.for_each_tile([&](Tile tile) {
    if (!is_cut(tile.x, size_.width, plan.width()) && !is_cut(tile.y, size_.height, plan.height())) return;
    preview_.mark_cell(Mark::Shape::shade, Ink::bad, tile, 55);
    cells_lost_ += plan.cells.contains(tile) ? 1 : 0;
  });
}

void ResizeScreen::compose(Page& page) {
  MenuScreen::compose(page);
  page.scene = preview_;
  page.facts = {{"Cut, in red", counted(cells_lost_, "cell")}};
}

std::vector<Item> ResizeScreen::items() {
  return {{.row = {"Width", concat(size_.width)}, .adjust = [this](int step) { change_size(step, 0); }},
          {.row = {"Height", concat(size_.height)}, .adjust = [this](int step) { change_size(0, step); }},
          {.row = {.label = "Resize it", .icon = "tick"},
           .choose =
               [this] {
                 draft_.replace(resized(draft_.plan(), size_));
                 shell().close();
               }},
          {.row = {.label = "Leave it as it is", .icon = "cross"}, .choose = [this] { shell().close(); }}};
}

}  // namespace wakka
