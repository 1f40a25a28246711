#include "app/editor/editor_screen.hpp"

#include <algorithm>

#include "agents/trial/hazards.hpp"
#include "app/editor/editor_menu.hpp"
#include "app/play/launch.hpp"
#include "app/screens/help_screen.hpp"
#include "core/error.hpp"
#include "maze/report.hpp"
#include "view/page/still_scene.hpp"

namespace wakka {
namespace {

/// Names and icons, in the order of `Tool`.
constexpr std::array<std::pair<std::string_view, std::string_view>, 11> tools{{{"Wall", "wall"},
                                                                               {"Rub out", "rubber"},
                                                                               {"Dot", "dot"},
                                                                               {"Energizer", "energizer"},
                                                                               {"Door", "door"},
                                                                               {"House", "house"},
                                                                               {"Player", "player"},
                                                                               {"Ghost", "ghost"},
                                                                               {"Fruit", "fruit"},
                                                                               {"Slow zone", "slow"},
                                                                               {"No-up zone", "no-up"}}};
/// It is picked as a tool is, and draws nothing.
constexpr int pan_tool = tools.size();

bool places_a_start(Tool tool) { return tool == Tool::player || tool == Tool::ghost || tool == Tool::fruit; }

Tile cell_of(const Problem& problem) { return {problem.where.column - 1, problem.where.line - 1}; }

}  // namespace

EditorScreen::EditorScreen(Shell& shell, Draft draft, std::optional<MazeDocument> document)
    : Screen(shell),
      draft_(std::move(draft)),
      document_(std::move(document).value_or(MazeDocument(shell.host().folders))) {}

const Scene& EditorScreen::picture() {
  if (pictured_ == draft_.plan()) return scene_;
  pictured_ = draft_.plan();
  checked_ = draft_.checked();
  try_in_every_game(checked_, Proof::none);
  std::ranges::stable_sort(checked_.problems, {}, &Problem::severity);
  scene_ = whole_maze_scene(still_scene(draft_.plan()));
  for (const Problem& problem : checked_.problems) {
    if (problem.where != Location{})
      scene_.mark_cell(Mark::Shape::target, problem.severity == Severity::error ? Ink::bad : Ink::player,
                       cell_of(problem));
  }
  cursor_ = scene_.maze->nearest_cell(cursor_);
  return scene_;
}

void EditorScreen::compose(Page& page) {
  const MazePlan& plan = draft_.plan();
  Scene& scene = page.scene.emplace(picture());
  scene.focus = centre_of(focus_);
  // A faint chequer shows where the cells of an open floor are.
  plan.cells.for_each_tile([&](Tile tile) {
    if (shell().host().has_pixels && plan.cells[tile].ground == Ground::floor && (tile.x + tile.y) % 2 == 0)
      scene.haze.push_back({tile, 7});
  });
  if (!page.for_touch()) {
    if (mirrored_ && !places_a_start(tool_))
      scene.mark_cell(Mark::Shape::box, Ink::faint, {plan.width() - 1 - cursor_.x, cursor_.y});
    scene.mark_cell(Mark::Shape::box, pen_down_ ? Ink::good : Ink::plain, cursor_);
    scene.cursor = cursor_;
  }
  page.drag = panning_ ? Drag::pans : Drag::draws;
  page.zoom_steps = zoom_steps_;
  const std::string tool(panning_ ? "Move the view" : tools[static_cast<std::size_t>(tool_)].first);
  // The name comes last, because one that is written from right to left would mix with what followed.
  page.status =
      concat(page.for_touch() ? "Tool: " + tool : concat("At ", cursor_.x, ',', cursor_.y), ". ", plan.width(), 'x',
             plan.height(), draft_.unsaved() ? ", unsaved: " : ": ", first_characters(plan.name, longest_name));
  compose_controls(page);

  std::vector<Problem> problems = checked_.problems;
  std::ranges::stable_partition(problems, [this](const Problem& problem) { return cell_of(problem) == cursor_; });
  constexpr std::size_t most_listed = 3;
  const auto add_line = [&page](std::string words, Ink ink) {
    page.panel.push_back({{.label = std::move(words), .ink = ink}, true});
  };
  if (problems.empty()) add_line("No problems", Ink::good);
  for (const Problem& problem : std::span(problems).first(std::min(problems.size(), most_listed)))
    add_line(as_label(problem.message), problem.severity == Severity::error ? Ink::bad : Ink::player);
  if (problems.size() > most_listed) add_line(concat("And ", problems.size() - most_listed, " more"), Ink::faint);
}

void EditorScreen::compose_controls(Page& page) const {
  const bool can_zoom = shell().host().has_pixels;
  for (int number = 0; number < std::ssize(tools); ++number) {
    const auto [name, icon] = tools[static_cast<std::size_t>(number)];
    page.tools.push_back(
        {Command::pick, std::string(name), icon, number, !panning_ && number == static_cast<int>(tool_)});
  }
  if (can_zoom && page.device != Device::pad)
    page.tools.push_back({Command::pick, "Move the view", "pan", pan_tool, panning_});
  page.tools.push_back({.command = Command::mirror, .label = "Mirror strokes", .icon = "mirror", .on = mirrored_});
  if (!page.for_touch()) {
    page.tools.push_back({.command = Command::pen, .label = "Pen down", .on = pen_down_});
    page.hints = {
        {Command::confirm, "paint"},
        {page.device == Device::pad ? Button{Command::next, "next tool"} : Button{Command::next_problem, "problems"}}};
  }
  page.hints.insert(page.hints.end(), {{Command::undo, "undo", "undo"}, {Command::redo, "redo", "redo"}});
  if (can_zoom)
    page.hints.insert(page.hints.end(),
                      {{Command::zoom_out, "zoom out", "minus"}, {Command::zoom_in, "zoom in", "plus"}});
  page.hints.insert(page.hints.end(), {{Command::fill, "fill dots", "dots"},
                                       {Command::try_it, "try", "play"},
                                       {Command::save, "save", "save"},
                                       {Command::back, "menu", "more"}});
}

/// For keys. A click leaves the view where it is.
void EditorScreen::move_cursor(Tile to) {
  constexpr int slack = 7;  // The view follows only when the cursor has gone this far.
  cursor_ = picture().maze->nearest_cell(to);
  focus_ = {std::clamp<int>(focus_.x, cursor_.x - slack, cursor_.x + slack),
            std::clamp<int>(focus_.y, cursor_.y - slack, cursor_.y + slack)};
}

bool EditorScreen::press(const Press& press) {
  stroke_.reset();
  picture();
  return press_for_drawing(press) || press_for_command(press);
}

bool EditorScreen::press_for_drawing(const Press& press) {
  if (const auto way = press.direction()) {
    move_cursor(cursor_.moved(*way));
    if (pen_down_ && !places_a_start(tool_)) paint(tool_);
  } else if (press.is(Command::pick)) {
    panning_ = press.number == pan_tool && shell().host().has_pixels;
    if (press.number < pan_tool) tool_ = static_cast<Tool>(press.number);
  } else if (press.is(Command::previous) || press.is(Command::next)) {
    panning_ = false;
    tool_ = static_cast<Tool>(wrap(static_cast<int>(tool_) + (press.is(Command::next) ? 1 : -1), tools.size()));
  } else if (press.is(Command::confirm) || press.is(Command::pen) || press.is(Command::erase)) {
    if (press.is(Command::pen)) pen_down_ = !pen_down_;
    draft_.begin_stroke();
    if (!press.is(Command::pen) || pen_down_) paint(press.is(Command::erase) ? Tool::floor : tool_);
  } else if (press.is(Command::scroll_up) || press.is(Command::scroll_down)) {
    move_cursor(cursor_.moved(press.is(Command::scroll_up) ? Direction::up : Direction::down, 4));
  } else if (press.is(Command::next_problem) && !checked_.problems.empty()) {
    const auto after = std::ranges::find(checked_.problems.rbegin(), checked_.problems.rend(), cursor_, cell_of).base();
    move_cursor(cell_of(after == checked_.problems.end() ? checked_.problems.front() : *after));
  } else {
    return false;
  }
  return true;
}

bool EditorScreen::press_for_command(const Press& press) {
  switch (press.command) {
    case Command::mirror: mirrored_ = !mirrored_; break;
    case Command::fill: draft_.fill_with_dots(); break;
    case Command::zoom_in: ++zoom_steps_; break;
    case Command::zoom_out: --zoom_steps_; break;
    case Command::try_it: try_it(); break;
    case Command::help: shell().open<HelpScreen>("editor"); break;
    case Command::save: save(); break;
    case Command::undo:
      if (!draft_.undo()) shell().notify("Nothing to undo");
      break;
    case Command::redo:
      if (!draft_.redo()) shell().notify("Nothing to redo");
      break;
    case Command::next_game:
      change_trial_game(1);
      shell().notify(concat("The maze will be tried in ", trial_game().title));
      break;
    case Command::back:
    case Command::pause: shell().open<EditorMenu>(*this); break;
    default: return false;
  }
  return true;
}

void EditorScreen::point(Pointing how, const Target& target) {
  if (how == Pointing::cancel && stroke_) draft_.cancel_stroke();
  if (how == Pointing::press || how == Pointing::second_press) {
    draft_.begin_stroke();
    stroke_ = how == Pointing::second_press ? Tool::floor : tool_;
    off_the_maze_ = true;
  } else if (how != Pointing::drag) {
    stroke_.reset();
  } else if (stroke_ && places_a_start(*stroke_)) {
    return;
  }
  const bool is_on_the_maze = target.tile && draft_.plan().cells.contains(*target.tile);
  if (stroke_ && std::exchange(off_the_maze_, !is_on_the_maze) && is_on_the_maze) {
    cursor_ = *target.tile;
    paint(*stroke_);
  }
  // A quick drag skips cells.
  while (stroke_ && is_on_the_maze && cursor_ != *target.tile) {
    const Tile apart = *target.tile - cursor_;
    cursor_ = cursor_.moved((directions_towards(cursor_, *target.tile) &
                             (std::abs(apart.x) > std::abs(apart.y) ? horizontal_directions : vertical_directions))
                                .first());
    paint(*stroke_);
  }
}

void EditorScreen::change_trial_game(int step) {
  game_ = static_cast<std::size_t>(wrap(static_cast<int>(game_) + step, static_cast<int>(all_games().size())));
}

void EditorScreen::try_it() {
  picture();
  const MazePtr maze = playable(checked_, "");
  save_now();
  start_game(shell(), {.setup = {.game = std::string(trial_game().name), .mazes = {maze}}, .unranked = true});
}

void EditorScreen::save() {
  save_failed_ = true;
  bool kept_its_name = false;
  try {
    kept_its_name = document_.save(draft_.plan());
  } catch (const Error& error) {
    throw Error(error.what(), ". Wakka keeps trying; Download in the menu works too");
  }
  save_failed_ = false;
  draft_.mark_saved();
  const std::string where =
      shell().host().download ? "Saved in your library" : "Saved as " + display_name(document_.file());
  shell().notify(kept_its_name ? where : "It was changed elsewhere, so this is a copy. " + where);
}

void EditorScreen::advance(Micros elapsed) {
  since_saving_ += elapsed;
  if (since_saving_ > retry_time) save_now();
}

void EditorScreen::save_now() {
  since_saving_ = {};
  try {
    if (save_failed_) save();
    if (draft_.unsaved()) {
      document_.keep_unsaved(draft_.plan());
    } else {
      document_.drop_unsaved();
    }
  } catch (const Error& error) {
    if (!save_failed_ && !std::exchange(complained_, true))
      shell().warn(concat(error.what(), ". Download in the menu keeps your maze safe"));
  }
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
                       std::vector<Item>{{.row = {.label = "Save them", .icon = "save"}, .choose = save_first},
                                         {.row = {.label = "Drop them", .icon = "bin"}, .choose = discard},
                                         {.row = {.label = "Go on editing", .icon = "pencil"}}},
                       picture());
}

bool EditorScreen::may_quit() {
  if (draft_.unsaved()) when_work_is_safe([this] { shell().quit(); });
  return !draft_.unsaved();
}

/// A hang-up or Ctrl-C allows no question, so unsaved work goes to a file of its own.
void EditorScreen::leave() {
  try {
    if (!draft_.unsaved() || discarded_) {
      document_.drop_unsaved();
      return;
    }
    document_.keep_unsaved(draft_.plan());
    shell().warn(concat("the unsaved maze is kept as ", display_name(document_.unsaved_copy())));
  } catch (const Error& error) {
    shell().warn(error.what());
  }
}

}  // namespace wakka
