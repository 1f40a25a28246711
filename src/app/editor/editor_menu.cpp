#include "app/editor/editor_menu.hpp"

#include "app/common/items.hpp"
#include "maze/formats/formats.hpp"
#include "maze/generator.hpp"
#include "view/pixels/still_scene.hpp"

namespace wakka {
namespace {

/// What a new size would do to a maze.
struct Resizing {
  void change(const MazePlan& plan, int across, int down) {
    size = {std::clamp(size.width + across, Draft::smallest_side, max_maze_side),
            std::clamp(size.height + down, Draft::smallest_side, max_maze_side)};
    // What would be added is drawn, and what would be cut is shaded.
    const MazePlan larger = resized(plan, {std::max(size.width, plan.width()), std::max(size.height, plan.height())});
    preview = whole_maze_scene(still_scene(larger));
    cells_lost = 0;
    const auto is_cut = [](int at, int side, int old_side) { return at >= side - 1 && at < old_side - 1; };
    larger.cells.for_each_tile([&](Tile tile) {
      if (!is_cut(tile.x, size.width, plan.width()) && !is_cut(tile.y, size.height, plan.height())) return;
      preview.mark_cell(Mark::Shape::shade, Ink::bad, tile, 55);
      cells_lost += plan.cells.contains(tile) ? 1 : 0;
    });
  }

  Size size;
  Scene preview;
  int cells_lost = 0;
};

route::Menu resize_menu(Navigation& screens, Draft& draft) {
  const auto resizing = std::make_shared<Resizing>(Resizing{{draft.plan().width(), draft.plan().height()}});
  resizing->change(draft.plan(), 0, 0);
  const auto items = [&screens, &draft, resizing]() -> std::vector<Item> {
    const auto resize = [&screens, &draft, resizing] {
      draft.replace(resized(draft.plan(), resizing->size));
      screens.close();
    };
    return {{.row = {tr("Width"), concat(resizing->size.width)},
             .adjust = [&draft, resizing](int step) { resizing->change(draft.plan(), step, 0); }},
            {.row = {tr("Height"), concat(resizing->size.height)},
             .adjust = [&draft, resizing](int step) { resizing->change(draft.plan(), 0, step); }},
            action(tr("Resize it"), "tick", resize),
            action(tr("Leave it as it is"), "cross", [&screens] { screens.close(); })};
  };
  return {tr("SIZE"), items, [resizing](Page& page) {
            page.show(resizing->preview);
            page[block::facts] = {{tr("Cut, in red"), tr_n("{0} cell", "{0} cells", resizing->cells_lost)}};
          }};
}

void generate_in(Workpiece& work) {
  const MazePlan& plan = work.draft().plan();
  MazePlan fresh = generate_maze(random_seed(), std::max(plan.width(), min_generated_side),
                                 std::max(plan.height(), min_generated_side));
  fresh.name = plan.name;
  fresh.comments = plan.comments;
  work.draft().replace(std::move(fresh));
  work.notify(tr("Undo brings your maze back"));
}

void close_the_editor(Workpiece& work) {
  work.when_it_is_safe([&work] { work.close(); });
}

std::vector<Item> items_for(Workpiece& work) {
  Draft& draft = work.draft();
  const MazePlan& plan = draft.plan();
  const auto closing = [&work](const std::function<void()>& then) {
    return [&work, then] {
      work.close();
      then();
    };
  };
  const auto rename = [&draft](const std::string& name) {
    if (name.empty()) throw Error(tr("A name cannot be empty"));
    MazePlan named = draft.plan();
    named.name = name;
    draft.replace(std::move(named));
  };
  std::vector<Item> items{
      {.row = {.label = tr("Name"), .value = plan.name, .icon = "pencil"},
       .choose = [&work, &plan, rename] { ask_for_name(work.context(), plan.name, rename); }},
      {.row = {.label = tr("Size"), .value = concat(plan.width(), 'x', plan.height()), .icon = "pan"},
       .choose = [&work] { work.open(resize_menu(work.context().navigation, work.draft())); }},
      action(tr("Mirror the left half"), "mirror", closing([&draft] { draft.mirror(); })),
      action(tr("Generate one of this size"), "dice", closing([&work] { generate_in(work); })),
      action(tr("Fill with dots"), "dots", closing([&draft] { draft.fill_with_dots(); })),
      {.row = {.label = tr("Try in"), .value = tr(work.trial_game().title), .icon = "play"},
       .choose = closing([&work] { work.try_it(); }),
       .adjust = [&work](int step) { work.change_trial_game(step); }},
      action(tr("Save"), "tick", closing([&work] { work.save(); }))};
  const auto as_it_is_now = [&plan] { return Entry{.bytes = write_commented_maze(plan), .name = plan.name}; };
  for (Item& item : sharing_items(work.context(), as_it_is_now)) items.push_back(std::move(item));
  items.push_back(action(tr("How to draw"), "help", [&work] { work.open(route::Help{"editor"}); }));
  items.push_back(action(tr("Close the editor"), "cross", closing([&work] { close_the_editor(work); })));
  return items;
}

}  // namespace

route::Menu editor_menu(Workpiece& work) {
  return {tr("THIS MAZE"), [&work] { return items_for(work); }, [&work](Page& page) { page.show(work.picture()); },
          [&work] { close_the_editor(work); }};
}

}  // namespace wakka
