#include "api/events.hpp"
#include "api/internals.hpp"
#include "core/error.hpp"
#include "platform/files.hpp"
#include "replay/choose_maze.hpp"
#include "replay/recording/replay_file.hpp"
#include "view/cells/maze_cells.hpp"
#include "view/cells/scene_cells.hpp"
#include "view/pixels/scene_painter.hpp"

namespace wakka::v1 {
namespace {

Figure public_figure(const wakka::Figure& figure) {
  return {.x = figure.spot.x / double{spots_per_cell},
          .y = figure.spot.y / double{spots_per_cell},
          .heading = static_cast<Action>(push(figure.heading)),
          .edible = figure.edible,
          .eyes = figure.look == Look::eyes,
          .indoors = figure.indoors};
}

template <class ValueAt>
Raster raster_of(const Maze& maze, ValueAt value_at) {
  Raster raster{maze.width(), maze.height()};
  maze.for_each_tile([&](Tile tile) { raster.bytes.push_back(static_cast<std::uint8_t>(value_at(tile))); });
  return raster;
}

std::size_t ghost_in_seat(int seat) {
  if (seat < 1 || seat > static_cast<int>(max_ghosts))
    throw UsageError("a ghost's seat must be from 1 to ", max_ghosts, ", not ", seat);
  return static_cast<std::size_t>(seat) - seat_of_ghost(0);
}

Events hold(LoggedGame& game, Inputs inputs, int ticks) {
  if (ticks < 0) throw UsageError("ticks must not be negative, as ", ticks, " is");
  const wakka::Events happened = game.hold(inputs, ticks);
  Events events;
  for (const PublicEvent& event : public_events) events.*event.flag = happened.has_any(event.causes);
  return events;
}

Game played_to_its_end(const Replay& replay, std::string_view source) {
  LoggedGame logged{.game = play_again(replay, source), .was_cut_off = !replay.finished};
  for (const Inputs input : replay.inputs) logged.log.add(input, 1);
  return Internals::wrap(std::move(logged));
}

}  // namespace

wakka::Setup Internals::setup_from(const Setup& setup) {
  wakka::Setup inner{.game = setup.game, .level = setup.level, .lives = setup.lives, .seed = setup.seed};
  for (const auto& [key, value] : setup.options) inner.set(concat(key, '=', value));
  for (const int seat : setup.ghost_seats) inner.seated_ghosts.set(ghost_in_seat(seat));
  const ReadOptions options{.legend = setup.legend.empty() ? Legend() : Legend(setup.legend)};
  if (!setup.maze.empty()) choose_mazes(inner, {&setup.maze, 1}, options);
  return inner;
}

Game::Game(const Setup& setup)
    : inside_(std::make_unique<LoggedGame>(LoggedGame{wakka::Game(Internals::setup_from(setup))})) {}
Game::Game(std::unique_ptr<LoggedGame> inside) : inside_(std::move(inside)) {}
Game::Game(const Game& other) : inside_(std::make_unique<LoggedGame>(*other.inside_)) {}
Game::Game(Game&& other) noexcept = default;
Game& Game::operator=(Game&& other) noexcept = default;
Game::~Game() = default;

Game& Game::operator=(const Game& other) {
  if (!inside_) {
    *this = Game(other);
  } else if (this != &other) {
    *inside_ = *other.inside_;
  }
  return *this;
}

Events Game::step(Action action, int ticks) {
  return hold(*inside_, input_from_action(static_cast<int>(action)), ticks);
}

Events Game::step_seats(const Actions& actions, int ticks) {
  Inputs inputs;
  for (std::size_t seat = 0; seat < seat_count; ++seat)
    inputs.set(seat, input_from_action(static_cast<int>(actions[seat])));
  for (std::size_t ghost = 0; ghost < max_ghosts; ++ghost) {
    if (inputs.ghost(ghost) != Input::none && !inside_->game.is_seated(ghost))
      throw UsageError("seat ", seat_of_ghost(ghost), " has an action, but is not among the set-up's ghost_seats");
  }
  return hold(*inside_, inputs, ticks);
}

void Game::restart(std::uint64_t seed) {
  inside_->game.restart(seed);
  inside_->log = {};
  inside_->was_cut_off = inside_->lacks_its_past = false;
}

std::string_view Game::name() const { return inside_->game.info().name; }
std::uint64_t Game::seed() const { return inside_->game.seed(); }
int Game::ticks_per_cell() const { return inside_->game.info().ticks_per_cell; }

Status Game::status() const {
  const wakka::Status now = inside_->game.status();
  const Counters& counters = inside_->game.counters();
  return {counters.ticks,           now.score, now.level, now.lives, counters.deaths, counters.levels_cleared,
          now.playing && !now.over, now.over};
}

Figure Game::player() const { return public_figure(inside_->game.cast().player()); }

std::vector<Figure> Game::ghosts() const {
  const Cast cast = inside_->game.cast();
  std::vector<Figure> ghosts;
  for (const wakka::Figure& ghost : cast.ghosts()) ghosts.push_back(public_figure(ghost));
  return ghosts;
}

std::optional<Figure> Game::fruit() const {
  const Cast cast = inside_->game.cast();
  return cast.fruit() == nullptr ? std::nullopt : std::optional(public_figure(*cast.fruit()));
}

std::vector<int> Game::ghost_seats() const {
  std::vector<int> seats;
  for (std::size_t ghost = 0; ghost < max_ghosts; ++ghost) {
    if (inside_->game.is_seated(ghost)) seats.push_back(static_cast<int>(seat_of_ghost(ghost)));
  }
  return seats;
}

std::vector<Action> Game::ghost_ways(int seat) const {
  const Directions open = inside_->game.next_choice(ghost_in_seat(seat)).value_or(GhostChoice{}).ways;
  std::vector<Action> ways;
  for (const Direction way : all_directions) {
    if (open.has(way)) ways.push_back(static_cast<Action>(push(way)));
  }
  return ways;
}

Raster Game::dots() const {
  const Maze& maze = *inside_->game.maze();
  const FoodSet& food = inside_->game.food();
  return raster_of(maze, [&](Tile tile) { return food.at(maze, tile); });
}

Raster Game::exits() const {
  const Maze& maze = *inside_->game.maze();
  return raster_of(maze, [&](Tile tile) { return maze.exits(tile).bits(); });
}

Raster Game::draw() const {
  thread_local ScenePainter painter;
  Scene scene;
  inside_->game.describe_at_rest(scene);
  const Size size = screen_size(scene);
  Raster picture{size.width, size.height, 3,
                 std::vector<std::uint8_t>(sizeof(Colour) * static_cast<std::size_t>(size.width * size.height))};
  painter.paint(Canvas(reinterpret_cast<Colour*>(picture.bytes.data()), size), scene);
  return picture;
}

std::string Game::draw_text(bool colour) const {
  Scene scene;
  inside_->game.describe_at_rest(scene);
  const Size maze = cells::maze_size(scene);
  cells::CellBuffer buffer({std::max(maze.width, 56), maze.height + 1}, {.colour = colour});
  cells::draw_scene(buffer, buffer.bounds(), scene, {});
  return to_ansi(buffer);
}

std::vector<Action> Game::actions() const {
  std::vector<Action> actions;
  for (const Inputs inputs : inside_->log.inputs()) actions.push_back(static_cast<Action>(inputs.player()));
  return actions;
}

std::vector<Actions> Game::seat_actions() const {
  std::vector<Actions> actions;
  for (const Inputs inputs : inside_->log.inputs()) actions.push_back(Internals::actions_of(inputs));
  return actions;
}

bool Game::was_cut_off() const { return inside_->was_cut_off; }

std::string Game::to_replay() const { return encode_replay(inside_->game.setup(), inside_->log.inputs()); }

void Game::save_replay(const std::filesystem::path& path) const {
  require_room_for_replay(path);
  write_file(path, to_replay());
}

Game Game::from_replay(std::string_view bytes) {
  return played_to_its_end(decode_replay(bytes, "the replay"), "the replay");
}

Game Game::load_replay(const std::filesystem::path& path) {
  return played_to_its_end(read_replay(path), display_name(path));
}

}  // namespace wakka::v1
