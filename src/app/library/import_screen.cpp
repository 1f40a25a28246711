#include "app/common/items.hpp"
#include "app/library/screens.hpp"
#include "core/error.hpp"
#include "maze/check.hpp"
#include "maze/files/convert.hpp"
#include "maze/furnish.hpp"
#include "maze/grid/grid_reader.hpp"
#include "maze/maze.hpp"
#include "maze/report.hpp"
#include "view/pixels/still_scene.hpp"

namespace wakka {
namespace {

std::string_view icon_of(SignRole role) { return role == SignRole::floor ? "rubber" : name_of(role); }

/// A grid from elsewhere as the maze that it would be, with a role to choose for each of its signs.
class ImportScreen : public MenuScreen {
 public:
  using Play = std::function<void(const MazePtr&)>;

  /// `read` must have its signs. With `play`, the player came to play it.
  ImportScreen(Context& context, const MazeFile& read, bool furnishes, Play play)
      : MenuScreen(context, tr("WHAT IS EACH SIGN?")),
        grid_(read.signs.value()),
        named_(read.plan),
        roles_(read.roles),
        order_(grid_.commonest_first()),
        play_(std::move(play)),
        is_a_guess_(read.needs_a_legend),
        furnishes_(furnishes) {
    // A tile set has dozens of walls, and only the commonest of them comes before the other signs.
    std::stable_partition(order_.begin() + 1, order_.end(),
                          [this](std::size_t sign) { return roles_[sign] != SignRole::wall; });
    rebuild();
  }

  void compose(Page& page) override {
    MenuScreen::compose(page);
    const auto place = static_cast<std::size_t>(page.selected()) - first_items().size();
    page.show(place < order_.size() && !page.for_touch() ? picture_with(order_[place]) : picture_);
    page[block::board].click = Board::Click::cell;
    const MazePlan& plan = maze_.plan;
    std::string words = as_sentence(
        listed({tr_n("{0} dot", "{0} dots", plan.count(Food::dot)),
                tr_n("{0} energizer", "{0} energizers", plan.count(Food::energizer)),
                tr_n("{0} ghost", "{0} ghosts", plan.ghosts.size()), maze_.player_was_picked ? tr("no player") : ""}));
    const auto problem = std::ranges::find_if(maze_.problems, [](const Problem& each) {
      return each.kind != Problem::Kind::no_player && each.kind != Problem::Kind::no_ghosts;
    });
    if (problem != maze_.problems.end()) {
      // A cell is marked in the picture. Any other place is in the text that the player gave.
      const bool is_a_cell = problem->is_about_it_all || std::ranges::count(maze_.places, problem->where) > 0;
      const bool a_house_helps = problem->kind == Problem::Kind::unreachable && lacks_starts_;
      words = sentences({words,
                         as_sentence(is_a_cell ? std::string(problem->summary())
                                               : tr("Line {0}: {1}", problem->where.line, problem->summary())),
                         a_house_helps ? tr("Adding a house empties closed rooms.") : ""});
    }
    page[block::notes] = {std::move(words)};
    if (is_a_guess_)
      page[block::notes].emplace_back(tr("This is a guess. If it looks wrong, choose a sign to change it."));
    if (is_a_guess_ && grid_.format == "tiled")
      page[block::notes].back() = sentences({page[block::notes].back(), tr("Signs are Tiled's global tile ids.")});
  }

  void point(Pointing how, const Target& target) override {
    MenuScreen::point(how, target);
    if (how == Pointing::press && target.tile && grid_.cells.contains(*target.tile))
      ask_for_role(grid_.cells[*target.tile]);
  }

 protected:
  std::vector<Item> items() override {
    std::vector<Item> items = first_items();
    for (const std::size_t sign : order_) {
      const SignRole role = roles_[sign];
      const auto step_role = [this, sign, role](int step) {
        set_role(sign, static_cast<SignRole>(wrap(static_cast<int>(role) + step, sign_role_names.size())));
      };
      items.push_back(
          {.row = {.label = concat(sign_name(grid_.signs[sign].text), " (", grid_.signs[sign].cells.size(), ')'),
                   .value = tr(name_of(role)),
                   .icon = icon_of(role)},
           .choose = [this, sign] { ask_for_role(sign); },
           .adjust = step_role});
    }
    items.push_back(action(tr("Go on in the editor"), "pencil", [this] { edit(); }));
    return items;
  }

 private:
  std::vector<Item> first_items() {
    const auto turn_furnishing = [this] {
      furnishes_ = !furnishes_;
      rebuild();
      if (furnishes_ && maze_.has_errors()) {
        const MazeFile refused = maze_;
        furnishes_ = false;
        rebuild();
        playable(refused, "");
      }
    };
    const auto say_that_none_lacks = [this] { notify(tr("It has its player and ghosts already")); };
    Item furnishing{.row = {.label = tr("Add starts and a house"), .icon = "plus"}, .choose = turn_furnishing};
    if (furnishes_) furnishing.row = {.label = tr("Take the added starts out"), .icon = "undo"};
    if (!lacks_starts_) furnishing = action(tr("It has its starts"), "tick", say_that_none_lacks);
    std::vector<Item> items{furnishing, action(tr("Keep it in the library"), "star", [this] { keep(); })};
    if (play_)
      items.insert(items.begin(), action(tr("Play it like this"), "play", [this] { play_(playable(maze_, "")); }));
    return items;
  }

  void rebuild() {
    maze_ = maze_from_roles(grid_, roles_);
    maze_.plan.name = named_.name;
    maze_.plan.name_bytes = named_.name_bytes;
    check(maze_);
    lacks_starts_ = lacks_starts(maze_);
    if (furnishes_) furnish(maze_);
    look_for_hazards(maze_);
    MazePlan shown = maze_.plan;
    if (maze_.player_was_picked) shown.player.reset();
    if (shown.ghosts.size() > max_ghost_starts) shown.ghosts.resize(max_ghost_starts);
    picture_ = whole_maze_scene(still_scene(shown));
    if (!maze_.has_errors()) return;
    maze_.places.for_each_tile([this](Tile tile) {
      if (maze_.places[tile] == maze_.problems.front().where) picture_.mark_cell(Mark::Shape::target, Ink::bad, tile);
    });
  }

  void set_role(std::size_t sign, SignRole role) {
    roles_[sign] = role;
    is_a_guess_ = false;
    rebuild();
  }

  void ask_for_role(std::size_t sign) {
    std::vector<Item> choices;
    for (std::size_t number = 0; number < sign_role_names.size(); ++number) {
      const auto role = static_cast<SignRole>(number);
      choices.push_back({.row = {.label = capitalised(tr(name_of(role))),
                                 .value = role == roles_[sign] ? tr("now") : "",
                                 .icon = icon_of(role)},
                         .choose = [this, sign, role] { set_role(sign, role); }});
    }
    open(route::Dialog{.title = tr("WHAT IS {0}?", sign_name(grid_.signs[sign].text)),
                       .items = std::move(choices),
                       .behind = picture_with(sign),
                       .selected = static_cast<int>(roles_[sign])});
  }

  Scene picture_with(std::size_t sign) const {
    Scene scene = picture_;
    for (const Tile tile : grid_.signs[sign].cells) scene.mark_cell(Mark::Shape::shade, Ink::good, tile, 40);
    return scene;
  }

  void keep() { replace(route::Details{keep_in_library(context(), entry_for(playable(maze_, "")->plan()))}); }

  void edit() {
    if (maze_.plan.ghosts.size() > max_ghost_starts)
      throw Error(tr("Too many ghosts: give their sign another role first"));
    replace(route::Editor{maze_.has_errors() ? maze_.plan : without_flaws(maze_.plan), true});
  }

  SignGrid grid_;
  MazePlan named_;  ///< Only its name counts.
  std::vector<SignRole> roles_;
  std::vector<std::size_t> order_;  ///< Of the signs in the list.
  Play play_;
  bool is_a_guess_;  ///< Until the player changes a role.
  bool furnishes_;
  bool lacks_starts_ = false;
  MazeFile maze_;
  Scene picture_;
};

}  // namespace

ScreenPtr screen_for(Context& context, const route::Import& route) {
  return std::make_unique<ImportScreen>(context, route.read, route.furnishes, route.play);
}

}  // namespace wakka
