#include "app/patterns/route_screen.hpp"

#include "agents/coach/route_words.hpp"
#include "app/patterns/pattern_launch.hpp"
#include "app/patterns/route_marks.hpp"
#include "replay/pattern/fitting.hpp"
#include "replay/pattern/pattern_book.hpp"
#include "view/page/still_scene.hpp"

namespace wakka {
namespace {

std::string levels_in_words(int level) {
  const std::vector<int> levels = levels_sharing(level);
  if (levels.back() == levels_in_the_book) return concat("For every level from ", levels_in_the_book, " to 255.");
  if (levels.size() == 1) return concat("For level ", level, " only.");
  return concat("The same for levels ", join(std::span(levels).first(levels.size() - 1), ", "), " and ", levels.back(),
                '.');
}

}  // namespace

RouteScreen::RouteScreen(Shell& shell, Launch launch)
    : MenuScreen(shell, launch.from_the_book ? "PATTERN BOOK" : launch.pattern_name), launch_(std::move(launch)) {
  launch_.practice = true;
  map_the_route();
}

void RouteScreen::map_the_route() {
  const Game start = launch_.new_game(shell().settings());
  const Pattern pattern = launch_.pattern_for(start);
  map_ = std::make_unique<RouteMap>(start, boards_of(pattern).front(), ToleranceCheck::Scope::everything);
  advice_ = advice_on_rows(pattern, start);
  leg_ = 0;
}

void RouteScreen::change_level(int by) {
  const int levels = launch_.from_the_book ? levels_in_the_book : max_level;
  launch_.setup.level = 1 + wrap(launch_.setup.level - 1 + by, levels);
  map_the_route();
}

Scene RouteScreen::picture() const {
  Scene scene;
  map_->start().present(scene);
  scene = whole_maze_scene(std::move(scene));
  scene.hide_ghosts();
  if (leg_ == 0) {
    scene.food = {};
    mark_whole_route(scene, *map_);
    return scene;
  }
  const PatternPath::Leg leg = map_->legs()[static_cast<std::size_t>(leg_ - 1)];
  scene.food = map_->food_before(leg);
  scene.cast.player().spot = centre_of(leg.front().cell);
  scene.cast.player().facing = map_->path().way_out(leg.front()).value_or(Direction::left);
  scene.focus = centre_of(leg[leg.size() / 2].cell);
  mark_part_of_route(scene, *map_, leg, Ink::good);
  return scene;
}

std::string RouteScreen::note() const {
  if (leg_ > 0) {
    const auto turns = map_->turns_of(map_->legs()[static_cast<std::size_t>(leg_ - 1)]);
    return turns.empty() ? "Straight on." : as_label(turns_in_words(*map_, turns));
  }
  if (map_->path().end() != PatternEnd::cleared) return advice_.empty() ? "It does not clear this level." : advice_;
  const std::int64_t risky = std::ssize(map_->risky_turns());
  if (risky > 0)
    return concat("One late press can be fatal at the ", risky == 1 ? "ringed turn." : concat(risky, " ringed turns."));
  return map_->check().is_done() ? "No single late press is fatal." : "Looking for risky turns.";
}

void RouteScreen::compose(Page& page) {
  MenuScreen::compose(page);
  page.scene = picture();
  if (leg_ == 0) page.facts = facts_of(*map_);
  page.notes = {note()};
}

std::vector<Item> RouteScreen::items() {
  const int level = launch_.setup.level;
  const int legs = static_cast<int>(map_->legs().size());
  const bool is_hard = launch_.from_the_book && arcade::switches_of(launch_.setup).hard;
  const std::string about_level =
      is_hard ? "On the hard setting." : (launch_.from_the_book ? levels_in_words(level) : "");
  const std::int64_t from = leg_ == 0 ? 0 : map_->legs()[static_cast<std::size_t>(leg_ - 1)].front().tick;
  const std::string about_trying = from == 0 ? "With the route drawn ahead of you." : concat("From leg ", leg_, '.');
  return {
      {.row = {.label = "Try it", .detail = about_trying, .icon = "stick"},
       .choose = [this, from] { from == 0 ? start_game(shell(), launch_) : try_pattern_from(shell(), launch_, from); }},
      {.row = {.label = "Watch it", .icon = "eye"}, .choose = [this, from] { watch_pattern(shell(), launch_, from); }},
      {.row = {"Level", concat(level), about_level}, .adjust = [this](int step) { change_level(step); }},
      {.row = {"Show", leg_ == 0 ? "whole route" : concat("leg ", leg_, " of ", legs)},
       .adjust = [this, legs](int step) { leg_ = wrap(leg_ + step, legs + 1); }}};
}

void open_pattern_book(Shell& shell, const Setup& setup) {
  Launch launch{.setup = {.level = std::min(setup.level, levels_in_the_book)},
                .seed_given = true,
                .exact = true,
                .pattern_name = "The book's pattern",
                .from_the_book = true};
  if (const auto difficulty = setup.options.find(arcade::difficulty_option.key); difficulty != setup.options.end())
    launch.setup.options.insert(*difficulty);
  shell.open<RouteScreen>(launch);
}

}  // namespace wakka
