#include "games/game.hpp"

#include <algorithm>

#include "core/encoding.hpp"
#include "core/error.hpp"
#include "core/fields.hpp"
#include "maze/built_in.hpp"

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
    throw UsageError("level must be from 1 to ", max_level, ", not ", setup.level);
  if (setup.lives < 1 || setup.lives > max_lives)
    throw UsageError("lives must be from 1 to ", max_lives, ", not ", setup.lives);
  for (auto& [key, value] : setup.options) {
    const auto option = std::ranges::find(info.options, std::string_view(key), &Option::key);
    if (option == info.options.end()) {
      std::vector<std::string_view> keys;
      for (const Option& known : info.options) keys.push_back(known.key);
      throw UsageError(info.name, " has no option ", quote(key), "; it has ", keys.empty() ? "none" : join(keys, ", "));
    }
    value = option->to_text(option->parse(value));
  }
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
  throw UsageError("there is no game ", quote(name), "; the games are ", join(names, ", "));
}

bool uses_own_mazes(const Setup& setup) {
  const auto is_named = [](const MazePtr& maze, std::string_view name) {
    return maze->plan().same_layout(built_in_maze(name)->plan());
  };
  return !setup.random_mazes &&
         (setup.mazes.empty() || std::ranges::equal(setup.mazes, game_named(setup.game).mazes, is_named));
}

Game::Game(Setup setup) : seed_(setup.seed), match_(Catalogue<AnyMatch>::blank(game_named(setup.game))) {
  check_and_complete(setup, info());
  visit([&]<class Rules>(Match<Rules>& match) {
    auto rules = std::make_shared<const Rules>(setup);
    match = {rules.get(), rules->start(seed_, setup.level), {}};
    fixed_ = std::make_shared<const Fixed>(Fixed{std::move(setup), std::move(rules)});
  });
}

void Game::restart(std::uint64_t seed) {
  const bool needs_new_mazes = fixed_->setup.random_mazes && seed != seed_;
  seed_ = seed;
  if (needs_new_mazes) {
    *this = Game(setup());
  } else {
    visit([&](auto& match) {
      const auto start = match.rules->start(seed, fixed_->setup.level);
      match.state = start;  // A copy keeps the state's memory where it is, whichever thread restarts it.
      match.counters = {};
    });
  }
}

Setup Game::setup() const {
  Setup setup = fixed_->setup;
  setup.seed = seed_;
  return setup;
}

Events Game::step(Input input) {
  return visit([input](auto& match) { return match.step(input); });
}
Status Game::status() const {
  return visit([](const auto& match) { return match.status(); });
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
  return visit([](const auto& match) { return match.rules->duration(match.state); });
}
Micros Game::tick_time() const {
  return visit([](const auto& match) {
    if constexpr (requires { match.rules->tick_time(); }) return match.rules->tick_time();
    return match.rules->duration(match.state);
  });
}

std::string_view Game::broken_invariant() const {
  return visit([](const auto& match) { return match.rules->broken_invariant(match.state); });
}

Tile Game::first_tile() const {
  return visit([](const auto& match) { return match.first_tile(); });
}

void Game::describe(Scene& scene, Micros elapsed) const {
  const Status now = status();
  scene = {.theme = info().name,
           .maze = maze(),
           .food = food(),
           .cast = cast(),
           .board = {.score = now.score, .level = now.level, .lives = now.lives},
           .banner = now.over ? Banner::game_over : Banner::none,
           .time = tick() * duration() + elapsed};
  visit([&](const auto& match) { match.rules->describe(match.state, elapsed, scene); });
}

void Game::present(Scene& scene, Micros elapsed) const {
  describe(scene, elapsed);
  visit([&](const auto& match) {
    if constexpr (requires { match.rules->present(match.state, scene); }) match.rules->present(match.state, scene);
  });
}

std::optional<std::uint64_t> Game::carried_seed() const {
  return visit([](const auto& match) -> std::optional<std::uint64_t> {
    if constexpr (requires { match.rules->carried_seed(match.state); }) return match.rules->carried_seed(match.state);
    return std::nullopt;
  });
}

void Game::study(Scene& scene, Layers layers) const {
  if (scene.show.empty()) visit([&](const auto& match) { match.rules->study(match.state, layers, scene); });
}

Explanation Game::explain(std::size_t ghost) const {
  return visit([ghost](const auto& match) { return match.rules->explain(match.state, ghost); });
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
  return hasher.hash();
}

std::string Game::save() const {
  ByteWriter writer;
  visit([&](const auto& match) { writer(status().level, match.counters, match.state); });
  writer(hash_of(writer.bytes()));
  return writer.bytes();
}

void Game::load(std::string_view bytes) {
  ByteReader whole(bytes);
  const std::string_view body = whole.take(bytes.size() - std::min(bytes.size(), sizeof(std::uint64_t)));
  if (whole.read<std::uint64_t>() != hash_of(body)) throw Error("the saved state is damaged");
  ByteReader reader(body);
  visit([&](auto& match) {
    auto loaded = match;
    loaded.state = match.rules->start(seed_, reader.read<int>());  // Gives the grids the sizes of that level's maze.
    reader(loaded.counters, loaded.state);
    if (reader.remaining() != 0) throw Error("the saved state is of another game or release");
    match = loaded;
  });
}

}  // namespace wakka
