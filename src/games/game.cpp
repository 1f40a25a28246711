#include "games/game.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/fields.hpp"
#include "core/message.hpp"
#include "core/user_text.hpp"
#include "games/house.hpp"
#include "games/minds/all_minds.hpp"
#include "maze/files/built_in.hpp"

namespace wakka {
namespace {

template <class Variant>
struct Catalogue;

template <class... Matches>
struct Catalogue<std::variant<Matches...>> {
  static constexpr std::array<const GameInfo*, sizeof...(Matches)> games{&Matches::Rules::info...};

  static AnyMatch blank(const GameInfo& wanted) {
    AnyMatch match;
    ((&Matches::Rules::info == &wanted ? void(match.emplace<Matches>()) : void()), ...);
    return match;
  }
};

void check_and_complete(Setup& setup, const GameInfo& info) {
  setup.game = info.name;
  if (setup.level < 1 || setup.level > max_level)
    throw UsageError(tr("level must be from 1 to {0}, not {1}", max_level, setup.level));
  if (setup.lives < 1 || setup.lives > max_lives)
    throw UsageError(tr("lives must be from 1 to {0}, not {1}", max_lives, setup.lives));
  for (auto& [key, value] : setup.options) {
    const std::vector<Option> options = options_of(info);
    const auto option = std::ranges::find(options, std::string_view(key), &Option::key);
    if (option == options.end()) {
      std::vector<std::string_view> keys;
      for (const Option& known : options) keys.push_back(known.key);
      throw UsageError(tr("{0} has no option {1}; it has {2}", info.name, quote(key), join(keys, ", ")));
    }
    value = option->to_text(option->parse(value));
  }
  if (setup.random_mazes || setup.mazes.size() < 2) setup.series.clear();
  if (setup.random_mazes) {
    setup.mazes.clear();
  } else if (setup.mazes.empty()) {
    for (const std::string_view name : info.mazes) setup.mazes.push_back(built_in_maze(name));
  }
}

}  // namespace

std::span<const GameInfo* const> all_games() { return Catalogue<AnyMatch>::games; }

const GameInfo& game_named(std::string_view name) {
  std::vector<std::string_view> names;
  for (const GameInfo* game : all_games()) {
    if (game->name == lower_case(name)) return *game;
    names.push_back(game->name);
  }
  throw UsageError(tr("there is no game {0}; the games are {1}", quote(name), join(names, ", ")));
}

bool uses_own_mazes(const Setup& setup) {
  const auto is_named = [](const MazePtr& maze, std::string_view name) {
    return maze->plan().same_layout(built_in_maze(name)->plan());
  };
  return !setup.random_mazes && (setup.series.empty() || setup.mazes.size() < 2) &&
         (setup.mazes.empty() || std::ranges::equal(setup.mazes, game_named(setup.game).mazes, is_named));
}

std::size_t ghosts_in(const Setup& setup) { return Game(setup.solo()).cast().ghosts().size(); }

Setup with_ghosts_seated(Setup setup) {
  setup.seated_ghosts = (1U << ghosts_in(setup)) - 1;
  return setup;
}

Setup with_versus_option(Setup setup) {
  const GameInfo& game = game_named(setup.game);
  if (const Option* asked = game.asked_first) setup.options.emplace(asked->key, asked->to_text(game.versus.answer));
  return setup;
}

Game::Game(Setup setup) : seed_(setup.seed), match_(Catalogue<AnyMatch>::blank(game_named(setup.game))) {
  check_and_complete(setup, info());
  visit([&]<class Rules>(Match<Rules>& match) {
    auto rules = std::make_shared<const Rules>(setup);
    match.rules = rules.get();
    match.minds = minds_in(setup, most_ghosts_in(setup));
    match.start(seed_, setup.level);
    check_and_complete_seats(setup, info(), match.cast().ghosts().size());
    fixed_ = std::make_shared<const Fixed>(Fixed{std::move(setup), std::move(rules)});
  });
  start_contest();
}

void Game::restart(std::uint64_t seed) {
  const bool needs_new_mazes = fixed_->setup.random_mazes && seed != seed_;
  seed_ = seed;
  if (needs_new_mazes) {
    *this = Game(setup());
  } else {
    visit([&](auto& match) { match.start(seed, fixed_->setup.level); });
    start_contest();
  }
}

Setup Game::setup() const {
  Setup setup = fixed_->setup;
  setup.seed = seed_;
  return setup;
}

Events Game::step(Inputs inputs) {
  if (!contest_state_ && !inputs.steers_a_ghost()) [[likely]]
    return visit([inputs](auto& match) { return match.step(inputs.player()); });
  for (std::size_t ghost = 0; ghost < max_ghosts; ++ghost) {
    if (!is_seated(ghost)) inputs.set(seat_of_ghost(ghost), Input::none);
  }
  return contest_state_ ? step_contest(inputs) : visit([inputs](auto& match) { return match.step(inputs); });
}

HoldResult Game::hold_for(Inputs inputs, int ticks) {
  if (!contest_state_ && !inputs.steers_a_ghost()) [[likely]]
    return visit([&](auto& match) { return match.hold_for(inputs.player(), ticks); });
  HoldResult all;
  for (; all.ticks < ticks && !status().over; ++all.ticks) all.events.add(step(inputs));
  return all;
}

std::optional<GhostChoice> Game::next_choice(std::size_t ghost) const {
  return visit([ghost](const auto& match) { return match.rules->next_choice(match.state, ghost); });
}

void Game::seat_all_ghosts() {
  const std::bitset<max_ghosts> all = (1U << cast().ghosts().size()) - 1;
  if (seated_ghosts() == all) return;
  Fixed seated = *fixed_;
  seated.setup.seated_ghosts = all;
  fixed_ = std::make_shared<const Fixed>(std::move(seated));
}

void Game::redraw_luck(std::uint64_t seed) {
  visit([seed](auto& match) { match.reseed(Random(seed, 'L').next()); });
}

bool Game::has_luck() const {
  return visit([](const auto& match) { return match.has_luck(); });
}

const Minds* Game::minds() const {
  return visit([](const auto& match) { return match.minds ? &*match.minds : nullptr; });
}

Status Game::status() const {
  Status status = visit([](const auto& match) { return match.status(); });
  if (const Contest* now = contest()) {
    status.score = now->scores[now->runner];
    status.playing = status.playing && now->phase == Contest::Phase::play;
    status.over = now->phase == Contest::Phase::over;
  }
  return status;
}
std::int64_t Game::best_score() const {
  return contest() != nullptr ? std::ranges::max(contest()->scores) : status().score;
}
const Counters& Game::counters() const {
  return visit([](const auto& match) -> const Counters& { return match.counters; });
}
Cast Game::cast() const {
  return visit([](const auto& match) { return match.cast(); });
}
const MazePtr& Game::maze() const {
  return visit([](const auto& match) -> const MazePtr& { return match.rules->maze(match.state); });
}
const FoodSet& Game::food() const {
  return visit([](const auto& match) -> const FoodSet& { return match.state.food; });
}
Micros Game::duration() const {
  if (stands_still()) return tick_time();
  return visit([](const auto& match) { return match.rules->duration(match.state); });
}
Micros Game::tick_time() const {
  return visit([](const auto& match) { return match.tick_time(); });
}

std::string_view Game::broken_invariant() const {
  return visit([](const auto& match) { return match.rules->broken_invariant(match.state); });
}

Tile Game::first_tile() const {
  return visit([](const auto& match) { return match.first_tile(); });
}

void Game::describe(Scene& scene, Micros elapsed) const {
  const Status now = visit([](const auto& match) { return match.status(); });
  scene = {.theme = info().name,
           .maze = maze(),
           .food = food(),
           .cast = cast(),
           .board = {.score = now.score, .level = now.level, .lives = now.lives},
           .banner = now.over ? Banner::game_over : Banner::none,
           .time = tick() * duration() + elapsed};
  if (!stands_still()) visit([&](const auto& match) { match.rules->describe(match.state, elapsed, scene); });
  if (contest_state_) describe_contest(scene);
}

void Game::present(Scene& scene, Micros elapsed) const {
  describe(scene, elapsed);
  visit([&](const auto& match) {
    if constexpr (requires { match.rules->present(match.state, scene); }) match.rules->present(match.state, scene);
  });
  if (minds() != nullptr) minds()->present(scene);
}

std::optional<std::uint64_t> Game::carried_seed() const {
  return visit([](const auto& match) -> std::optional<std::uint64_t> {
    if constexpr (requires { match.rules->carried_seed(match.state); }) return match.rules->carried_seed(match.state);
    return std::nullopt;
  });
}

void Game::study(Scene& scene, Layers layers) const {
  if (!scene.show.empty()) return;
  const auto add = [&](Layers some, Scene& to) {
    visit([&](const auto& match) { match.rules->study(match.state, some, to); });
  };
  if (minds() == nullptr) {
    add(layers, scene);
    return;
  }
  // The rules know nothing of minds. What they say of such a ghost's choices, and so of its path, would be wrong.
  Scene choices = scene;
  choices.marks.clear();
  choices.readouts.clear();
  add({layers.bits & 1U}, choices);
  add({layers.bits & ~1U}, scene);
  for (std::size_t ghost = 0; ghost < scene.cast.ghosts().size(); ++ghost) {
    if (minds()->of(ghost) == nullptr) continue;
    std::erase_if(scene.marks,
                  [&](const Mark& mark) { return mark.ink == ghost_ink(ghost) && mark.shape == Mark::Shape::line; });
    if (layers.has(0)) minds()->study(ghost, choices);
  }
  scene.marks.insert(scene.marks.end(), choices.marks.begin(), choices.marks.end());
  scene.readouts.insert(scene.readouts.begin(), choices.readouts.begin(), choices.readouts.end());
}

Explanation Game::explain(std::size_t ghost) const {
  const Mind* mind = minds() == nullptr ? nullptr : minds()->of(ghost);
  if (mind != nullptr && minds()->steers(ghost)) return minds()->explain(ghost);
  if (is_seated(ghost) && next_choice(ghost))
    return {{msgid("{0} is in a seat, where a stick can steer."), msgid("{0} was in a seat, where a stick can steer.")},
            tr("With the stick at rest, the game's own rules choose its way.")};
  Explanation own = visit([ghost](const auto& match) { return match.rules->explain(match.state, ghost); });
  if (mind == nullptr || !cast().ghosts()[ghost].dangerous()) return own;
  // Out of the house, it is in a tunnel or has yet to think.
  return {cast().ghosts()[ghost].indoors ? own.activity : mind->activities[0], tr(mind->rule)};
}

std::size_t Game::catcher() const {
  return visit([](const auto& match) { return match.rules->catcher(match.state); });
}

std::optional<Corner> Game::last_corner() const {
  return visit([](const auto& match) -> std::optional<Corner> {
    if constexpr (requires { match.rules->last_corner(match.state); }) return match.rules->last_corner(match.state);
    return std::nullopt;
  });
}

std::uint64_t Game::fingerprint() const {
  const Status now = status();
  const Cast everyone = cast();
  Hasher hasher;
  hasher(now.score, now.level, now.lives, now.food_left, now.playing, now.over);
  for (const Figure& figure : everyone.all()) hasher(figure.role, figure.spot, figure.heading, figure.edible);
  if (const Contest* shared = contest()) hasher(shared->runner, shared->all_scores());
  return hasher.hash();
}

std::string Game::save() const {
  ByteWriter writer;
  const auto write = [&](const auto& match) {
    writer(match.status().level, match.counters, match.state);
    if (match.minds) writer(*match.minds);
  };
  visit(write);
  if (contest_state_) {
    writer(contest_state_->contest);
    std::visit(write, contest_state_->other);
  }
  writer(hash_of(writer.bytes()));
  return writer.bytes();
}

void Game::load(std::string_view bytes) {
  ByteReader whole(bytes);
  const std::string_view body = whole.take(bytes.size() - std::min(bytes.size(), sizeof(std::uint64_t)));
  if (whole.read<std::uint64_t>() != hash_of(body)) throw Error(tr("the saved state is damaged"));
  ByteReader reader(body);
  const auto read = [&](auto& match) {
    match.start(seed_, reader.read<int>());  // Gives the grids the sizes of that level's maze.
    reader(match.counters, match.state);
    if (match.minds) reader(*match.minds);
  };
  Game loaded = *this;
  loaded.visit(read);
  if (loaded.contest_state_) {
    reader(loaded.contest_state_->contest);
    std::visit(read, loaded.contest_state_->other);
  }
  if (reader.remaining() != 0) throw Error(tr("the saved state is of another game or release"));
  *this = loaded;
}

}  // namespace wakka
