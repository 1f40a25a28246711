#include "app/editor/editor_screen.hpp"

#include <algorithm>

#include "app/editor/editor_menu.hpp"
#include "app/play/launch.hpp"
#include "app/storage/export.hpp"
#include "core/encoding.hpp"
#include "core/error.hpp"
#include "maze/formats/native.hpp"
#include "maze/reading.hpp"
#include "view/page/still_scene.hpp"

namespace wakka {
namespace {

/// In the order of `Tool`.
constexpr std::array<std::pair<std::string_view, std::string_view>, 11> tool_keys{{{"1", "Wall"},
                                                                                   {"2", "Floor"},
                                                                                   {"3", "Dot"},
                                                                                   {"4", "Energizer"},
                                                                                   {"5", "Door"},
                                                                                   {"6", "House"},
                                                                                   {"7", "Player"},
                                                                                   {"8", "Ghost"},
                                                                                   {"9", "Fruit"},
                                                                                   {"0", "Slow zone"},
                                                                                   {"n", "No-up zone"}}};

bool places_a_start(Tool tool) { return tool == Tool::player || tool == Tool::ghost || tool == Tool::fruit; }

Tile cell_of(const Problem& problem) { return {problem.where.column - 1, problem.where.line - 1}; }

}  // namespace

EditorScreen::EditorScreen(Shell& shell, MazePlan plan, Path file, std::vector<std::string> comments)
    : Screen(shell),
      draft_(std::move(plan)),
      file_(std::move(file)),
      on_disk_(file_exists(file_) ? read_file(file_) : ""),
      comments_(std::move(comments)) {}

void EditorScreen::refresh() {
  checked_ = draft_.checked();
  std::ranges::stable_sort(checked_.problems, {}, &Problem::severity);
  scene_ = still_scene(draft_.plan());
  for (const Problem& problem : checked_.problems) {
    if (problem.where != Location{})
      scene_.mark_cell(Mark::Shape::target, problem.severity == Severity::error ? Ink::bad : Ink::player,
                       cell_of(problem));
  }
  move_cursor(cursor_);
}

Scene EditorScreen::picture() const {
  Scene scene = scene_;
  const Size whole = whole_size(scene);
  scene.screen = {std::clamp(whole.width, 232, 256), std::clamp(whole.height, 160, 264)};
  scene.focus = centre_of(focus_);
  if (mirrored_ && !places_a_start(tool_))
    scene.mark_cell(Mark::Shape::box, Ink::faint, {draft_.plan().width() - 1 - cursor_.x, cursor_.y});
  scene.mark_cell(Mark::Shape::box, pen_down_ ? Ink::good : Ink::plain, cursor_);
  scene.cursor = cursor_;
  return scene;
}

void EditorScreen::compose(Page& page) {
  const MazePlan& plan = draft_.plan();
  page.scene = picture();
  page.takes_drags = true;
  page.status = concat(first_characters(plan.name, 16), draft_.unsaved() ? "*  " : "  ", plan.width(), 'x',
                       plan.height(), "  at ", cursor_.x, ',', cursor_.y);
  for (std::size_t at = 0; at < tool_keys.size(); ++at) {
    const auto [key, name] = tool_keys[at];
    const bool chosen = tool_ == static_cast<Tool>(at);
    page.panel.push_back(
        {{concat(upper_case(key), ' ', name), chosen ? "<" : "", chosen ? Ink::player : Ink::plain}, std::string(key)});
  }
  page.panel.emplace_back();
  page.panel.push_back({{"X Mirror strokes", mirrored_ ? "on" : "off"}, "x"});
  page.panel.push_back({{"V Pen down", pen_down_ ? "on" : "off"}, "v"});
  page.panel.push_back({{"G Try it in", std::string(all_games()[game_]->title)}, "g"});
  page.panel.emplace_back();
  const auto count = std::ssize(checked_.problems);
  page.panel.push_back({{count == 0 ? "No problems" : counted(count, "problem"), count == 0 ? "" : "E next",
                         checked_.has_errors() ? Ink::bad : Ink::good},
                        "e"});
  const auto here = std::ranges::find(checked_.problems, cursor_, cell_of);
  if (count > 0)
    page.panel.push_back(
        {.readout = {.label = (here == checked_.problems.end() ? checked_.problems.front() : *here).message,
                     .ink = Ink::faint},
         .wraps = true});
  page.hints = {{"space", "paint"},
                {"f", "fill dots"},
                {"u", "undo"},
                {"y", "redo"},
                {"t", "try"},
                {"o", "save"},
                shell().hint(Action::back, "more")};
}

void EditorScreen::move_cursor(Tile to) {
  constexpr int slack = 7;  // The view follows only when the cursor has gone this far.
  cursor_ = {std::clamp<int>(to.x, 0, draft_.plan().width() - 1), std::clamp<int>(to.y, 0, draft_.plan().height() - 1)};
  if (!dragging_)
    focus_ = {std::clamp<int>(focus_.x, cursor_.x - slack, cursor_.x + slack),
              std::clamp<int>(focus_.y, cursor_.y - slack, cursor_.y + slack)};
}

void EditorScreen::paint(Tool tool) { draft_.paint(cursor_, tool, mirrored_); }

bool EditorScreen::press(const Press& press) {
  const auto* tool = std::ranges::find_if(tool_keys, [&](const auto& entry) { return press.is(entry.first); });
  dragging_ = false;
  if (const auto way = press.direction()) {
    move_cursor(cursor_.moved(*way));
    if (pen_down_ && !places_a_start(tool_)) paint(tool_);
  } else if (tool != tool_keys.end()) {
    tool_ = static_cast<Tool>(tool - tool_keys.begin());
  } else if (press.is("pad-leftshoulder") || press.is("pad-rightshoulder")) {
    tool_ =
        static_cast<Tool>(wrap(static_cast<int>(tool_) + (press.is("pad-leftshoulder") ? -1 : 1), tool_keys.size()));
  } else if (press.is(Action::confirm) || press.is("space") || press.is("v") || press.is("delete")) {
    if (press.is("v")) pen_down_ = !pen_down_;
    draft_.begin_stroke();
    if (!press.is("v") || pen_down_) paint(press.is("delete") ? Tool::floor : tool_);
  } else if (press.is("wheel-up") || press.is("wheel-down")) {
    move_cursor(cursor_.moved(press.is("wheel-up") ? Direction::up : Direction::down, 4));
  } else if (!press_for_command(press)) {
    return false;
  }
  refresh();
  return true;
}

bool EditorScreen::press_for_command(const Press& press) {
  if (press.is("x")) {
    mirrored_ = !mirrored_;
  } else if (press.is("f")) {
    draft_.fill_with_dots();
  } else if (press.is("u") || press.is("ctrl-z") || press.is("pad-x")) {
    if (!draft_.undo()) shell().notify("Nothing to undo");
  } else if (press.is("y") || press.is("ctrl-y")) {
    if (!draft_.redo()) shell().notify("Nothing to redo");
  } else if (press.is("g")) {
    game_ = (game_ + 1) % all_games().size();
  } else if (press.is("t") || press.is("pad-y")) {
    try_it();
  } else if (press.is("o") || press.is("ctrl-s")) {
    save();
  } else if (press.is("e") && !checked_.problems.empty()) {
    const auto after = std::ranges::find(checked_.problems.rbegin(), checked_.problems.rend(), cursor_, cell_of).base();
    move_cursor(cell_of(after == checked_.problems.end() ? checked_.problems.front() : *after));
  } else if (press.is(Action::back)) {
    shell().open<EditorMenu>(*this);
  } else {
    return false;
  }
  return true;
}

void EditorScreen::point(Pointing how, const Target& target) {
  const bool starts = how == Pointing::press || how == Pointing::second_press;
  if (how == Pointing::release || how == Pointing::hover) dragging_ = false;
  if (how == Pointing::release) move_cursor(cursor_);
  if (!target.tile || !draft_.plan().cells.contains(*target.tile) || !(starts || dragging_)) return;
  const Tool tool = how == Pointing::second_press || how == Pointing::second_drag ? Tool::floor : tool_;
  if (!starts && (places_a_start(tool) || cursor_ == *target.tile)) return;
  if (starts) {
    draft_.begin_stroke();
    dragging_ = true;
    cursor_ = *target.tile;
    paint(tool);
  }
  // A quick drag skips cells.
  while (cursor_ != *target.tile) {
    const Tile apart = *target.tile - cursor_;
    cursor_ = cursor_.moved((directions_towards(cursor_, *target.tile) &
                             (std::abs(apart.x) > std::abs(apart.y) ? horizontal_directions : vertical_directions))
                                .first());
    paint(tool);
  }
  refresh();
}

void EditorScreen::try_it() {
  if (checked_.has_errors()) throw Error("Not playable yet: ", checked_.problems.front().message);
  start_game(shell(), {.setup = {.game = std::string(all_games()[game_]->name),
                                 .mazes = {std::make_shared<Maze>(checked_.plan)}},
                       .unranked = true});
}

void EditorScreen::save() {
  const bool changed_outside = file_exists(file_) && read_file(file_) != on_disk_;
  Path file = file_.empty() ? shell().host().folders.mazes() / (file_name_from(draft_.plan().name) + ".maze") : file_;
  if (file_.empty() || changed_outside) file = unused_path(file);
  const std::string text = write_commented_maze(draft_.plan(), comments_);
  save_file(file, text);
  file_ = file;
  on_disk_ = text;
  draft_.mark_saved();
  const std::string_view why = changed_outside ? "Another program has changed the file. " : "";
  shell().notify(shell().host().download ? "Saved among your mazes" : concat(why, "Saved as ", display_name(file_)));
}

void EditorScreen::download() {
  export_file(shell(), {}, file_name_from(draft_.plan().name) + ".maze",
              write_commented_maze(draft_.plan(), comments_));
}

void EditorScreen::when_work_is_safe(const std::function<void()>& then) {
  if (!draft_.unsaved()) {
    then();
    return;
  }
  const auto save_first = [this, then] {
    save();
    then();
  };
  const auto discard = [this, then] {
    discarded_ = true;
    then();
  };
  shell().open<Dialog>("UNSAVED CHANGES",
                       std::vector<Item>{{.row = {"Save them"}, .choose = save_first},
                                         {.row = {"Drop them"}, .choose = discard},
                                         {.row = {"Go on editing"}}},
                       picture());
}

bool EditorScreen::may_quit() {
  if (draft_.unsaved()) when_work_is_safe([this] { shell().quit(); });
  return !draft_.unsaved();
}

/// A hang-up or Ctrl-C allows no question, so unsaved work goes to a file of its own.
void EditorScreen::leave() {
  if (!draft_.unsaved() || discarded_) return;
  const Path rescue =
      unused_path(shell().host().folders.mazes() / (file_name_from(draft_.plan().name) + "-unsaved.maze"));
  try {
    save_file(rescue, write_commented_maze(draft_.plan(), comments_));
    shell().warn(concat("the unsaved maze is kept as ", display_name(rescue)));
  } catch (const Error& error) {
    shell().warn(error.what());
  }
}

void open_in_editor(Shell& shell, const Path& file, std::string_view bytes) {
  const MazeFile read = parse_maze(bytes, file);
  if (read.has_errors()) throw Error(describe_problems(read, display_name(file)));
  MazePlan plan = read.plan.thin_walls ? with_tile_walls(read.plan) : read.plan;
  if (std::max(plan.width(), plan.height()) > max_maze_side)
    throw Error(display_name(file), ": with its thin walls as tiles, this maze is past the limit of ", max_maze_side,
                " cells a side");
  const bool writes_back =
      recognise_maze(bytes, file).extension == "maze" && !read.plan.thin_walls && read.problems.empty();
  const Path beside = unused_path(Path(file).replace_extension(".maze"));
  const Path target = writes_back ? file : beside;
  shell.open<EditorScreen>(std::move(plan), file_exists(file) ? target : Path(), read.comments);
  if (!writes_back && file_exists(file))
    shell.notify(concat("The original stays as it is. This will be saved as ", display_name(beside.filename())));
}

}  // namespace wakka
