#include <algorithm>

#include "agents/trial/hazards.hpp"
#include "app/editor/editor_menu.hpp"
#include "app/editor/screens.hpp"
#include "app/screen/menu_screen.hpp"
#include "core/error.hpp"
#include "games/game.hpp"
#include "maze/report.hpp"
#include "store/maze_document.hpp"
#include "view/pixels/still_scene.hpp"

namespace wakka {
namespace {

/// Names and icons, in the order of `Tool`.
constexpr std::array<std::pair<std::string_view, std::string_view>, 11> tools{{{msgid("Wall"), "wall"},
                                                                               {msgid("Rub out"), "rubber"},
                                                                               {msgid("Dot"), "dot"},
                                                                               {msgid("Energizer"), "energizer"},
                                                                               {msgid("Door"), "door"},
                                                                               {msgid("House"), "house"},
                                                                               {msgid("Player"), "player"},
                                                                               {msgid("Ghost"), "ghost"},
                                                                               {msgid("Fruit"), "fruit"},
                                                                               {msgid("Slow zone"), "slow"},
                                                                               {msgid("No-up zone"), "no-up"}}};
/// It is picked as a tool is, and draws nothing.
constexpr int pan_tool = tools.size();

bool places_a_start(Tool tool) { return tool == Tool::player || tool == Tool::ghost || tool == Tool::fruit; }

/// The maze editor.
class EditorScreen : public Screen {
 public:
  EditorScreen(Context& context, const route::Editor& route) : Screen(context), work_(context, route) {}

  void compose(Page& page) override {
    const MazePlan& plan = draft_.plan();
    Scene& scene = page.show(work_.picture());
    cursor_ = scene.maze->nearest_cell(cursor_);
    scene.focus = centre_of(focus_);
    // A faint chequer shows where the cells of an open floor are.
    plan.cells.for_each_tile([&](Tile tile) {
      if (host().has_pixels && plan.cells[tile].ground == Ground::floor && (tile.x + tile.y) % 2 == 0)
        scene.haze.push_back({tile, 7});
    });
    if (!page.for_touch()) {
      if (mirrored_ && !places_a_start(tool_))
        scene.mark_cell(Mark::Shape::box, Ink::faint, {plan.width() - 1 - cursor_.x, cursor_.y});
      scene.mark_cell(Mark::Shape::box, pen_down_ ? Ink::good : Ink::plain, cursor_);
      scene.cursor = cursor_;
    }
    page[block::board].drag = panning_ ? Drag::pans : Drag::draws;
    page[block::board].zoom_steps = zoom_steps_;
    const std::string tool = panning_ ? tr("Move the view") : tr(tools[static_cast<std::size_t>(tool_)].first);
    const std::string place = page.for_touch() ? tr("Tool: {0}.", tool) : tr("At {0},{1}.", cursor_.x, cursor_.y);
    const std::string size =
        listed({concat(plan.width(), 'x', plan.height()), work_.is_unsaved() ? tr("unsaved") : ""});
    // The name comes last, because one that is written from right to left would mix with what followed.
    page[block::status] = sentences({place, tr("{0}: {1}", size, first_characters(plan.name, longest_name))});
    compose_controls(page);

    std::vector<Problem> problems = work_.problems();
    std::ranges::stable_partition(problems, [this](const Problem& problem) { return cell_of(problem) == cursor_; });
    constexpr std::size_t most_listed = 3;
    const auto add_line = [&page](std::string words, Ink ink) {
      page[block::panel].push_back({{.label = std::move(words), .ink = ink}, true});
    };
    if (problems.empty()) add_line(tr("No problems"), Ink::good);
    for (const Problem& problem : std::span(problems).first(std::min(problems.size(), most_listed)))
      add_line(capitalised(problem.message), problem.severity == Severity::error ? Ink::bad : Ink::player);
    if (problems.size() > most_listed) add_line(tr("And {0} more", problems.size() - most_listed), Ink::faint);
  }

  Keymap keymap() const override { return {Keymap::Kind::editor}; }

  bool press(const Press& press) override {
    stroke_.reset();
    cursor_ = work_.picture().maze->nearest_cell(cursor_);
    return press_for_drawing(press) || press_for_command(press);
  }

  void point(Pointing how, const Target& target) override {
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

  void advance(Micros elapsed) override {
    since_saving_ += elapsed;
    if (since_saving_ < std::chrono::seconds(3)) return;
    since_saving_ = {};
    work_.keep_a_copy();
  }

  void advance_behind(Micros elapsed) override { advance(elapsed); }
  void save_now() override { work_.keep_a_copy(); }
  void leave() override { work_.put_away(); }

  bool may_quit() override {
    if (draft_.unsaved()) work_.when_it_is_safe([this] { context().navigation.quit(); });
    return !draft_.unsaved();
  }

 private:
  void compose_controls(Page& page) const {
    const bool can_zoom = host().has_pixels;
    for (int number = 0; number < std::ssize(tools); ++number) {
      const auto [name, icon] = tools[static_cast<std::size_t>(number)];
      page[block::tools].push_back(
          {Command::pick, tr(name), icon, number, !panning_ && number == static_cast<int>(tool_)});
    }
    if (can_zoom && page.device != Device::pad)
      page[block::tools].push_back({Command::pick, tr("Move the view"), "pan", pan_tool, panning_});
    page[block::tools].push_back(
        {.command = Command::mirror, .label = tr("Mirror strokes"), .icon = "mirror", .on = mirrored_});
    if (!page.for_touch()) {
      page[block::tools].push_back({.command = Command::pen, .label = tr("Pen down"), .on = pen_down_});
      page[block::hints] = {{Command::confirm, tr("paint")},
                            {page.device == Device::pad ? Button{Command::next, tr("next tool")}
                                                        : Button{Command::next_problem, tr("problems")}}};
    }
    for (const Direction way : all_directions) {
      if (page.has_one_switch) page[block::hints].push_back({command_for(way), tr(name_of(way))});
    }
    page[block::hints].insert(page[block::hints].end(),
                              {{Command::undo, tr("undo"), "undo"}, {Command::redo, tr("redo"), "redo"}});
    if (can_zoom)
      page[block::hints].insert(page[block::hints].end(), {{Command::zoom_out, tr("zoom out"), "minus"},
                                                           {Command::zoom_in, tr("zoom in"), "plus"}});
    page[block::hints].insert(page[block::hints].end(), {{Command::fill, tr("fill dots"), "dots"},
                                                         {Command::try_it, tr("try"), "play"},
                                                         {Command::save, tr("save"), "save"},
                                                         {Command::back, tr("menu"), "more"}});
  }

  bool press_for_drawing(const Press& press) {
    if (const auto way = press.direction()) {
      move_cursor(cursor_.moved(*way));
      if (pen_down_ && !places_a_start(tool_)) paint(tool_);
    } else if (press.is(Command::pick)) {
      panning_ = press.number == pan_tool && host().has_pixels;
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
    } else if (press.is(Command::next_problem) && !work_.problems().empty()) {
      const auto after = std::ranges::find(work_.problems().rbegin(), work_.problems().rend(), cursor_, cell_of).base();
      move_cursor(cell_of(after == work_.problems().end() ? work_.problems().front() : *after));
    } else {
      return false;
    }
    return true;
  }

  bool press_for_command(const Press& press) {
    switch (press.command) {
      case Command::mirror: mirrored_ = !mirrored_; break;
      case Command::fill: draft_.fill_with_dots(); break;
      case Command::zoom_in: ++zoom_steps_; break;
      case Command::zoom_out: --zoom_steps_; break;
      case Command::try_it: work_.try_it(); break;
      case Command::help: open(route::Help{"editor"}); break;
      case Command::save: work_.save(); break;
      case Command::undo:
        if (!draft_.undo()) notify(tr("Nothing to undo"));
        break;
      case Command::redo:
        if (!draft_.redo()) notify(tr("Nothing to redo"));
        break;
      case Command::next_game:
        work_.change_trial_game(1);
        notify(tr("The maze will be tried in {0}", tr(work_.trial_game().title)));
        break;
      case Command::back:
      case Command::pause: open(editor_menu(work_)); break;
      default: return false;
    }
    return true;
  }

  /// For keys. A click leaves the view where it is.
  void move_cursor(Tile to) {
    constexpr int slack = 7;  // The view follows only when the cursor has gone this far.
    cursor_ = work_.picture().maze->nearest_cell(to);
    focus_ = {std::clamp<int>(focus_.x, cursor_.x - slack, cursor_.x + slack),
              std::clamp<int>(focus_.y, cursor_.y - slack, cursor_.y + slack)};
  }

  void paint(Tool tool) { draft_.paint(cursor_, tool, mirrored_); }

  Workpiece work_;
  Draft& draft_ = work_.draft();
  Tile cursor_{1, 1};
  Tile focus_;  ///< Of a terminal's view.
  Tool tool_ = Tool::wall;
  std::optional<Tool> stroke_;  ///< The tool of the drag that is under way.
  bool off_the_maze_ = false;   ///< That drag is, for now.
  bool panning_ = false;
  bool mirrored_ = true;
  bool pen_down_ = false;
  int zoom_steps_ = 0;
  Micros since_saving_{};
};

}  // namespace

ScreenPtr screen_for(Context& context, const route::Editor& route) {
  return std::make_unique<EditorScreen>(context, route);
}

}  // namespace wakka
