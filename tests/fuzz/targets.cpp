#include "fuzz/targets.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "agents/bots/bot.hpp"
#include "core/fields.hpp"
#include "core/user_text.hpp"
#include "fuzz/online.hpp"
#include "games/house.hpp"
#include "maze/check.hpp"
#include "maze/files/built_in.hpp"
#include "maze/files/convert.hpp"
#include "maze/files/embedded.hpp"
#include "maze/furnish.hpp"
#include "net/protocol/address.hpp"
#include "play/plan.hpp"
#include "play/stats/stats.hpp"
#include "replay/pattern/fitting.hpp"
#include "replay/pattern/pattern_file.hpp"
#include "replay/pattern/pattern_run.hpp"
#include "replay/setup_text.hpp"
#include "replay/trace/trace.hpp"
#include "store/backup.hpp"
#include "store/link.hpp"
#include "store/packing.hpp"
#include "store/range_coder.hpp"
#include "store/toml_file.hpp"
#include "tiled/tiled.hpp"
#include "ui/input/escape_sequence.hpp"

namespace wakka {
namespace {

void require(bool holds, std::string_view what) {
  if (!holds) throw std::logic_error(std::string(what));
}

void require_printable(std::string_view message) {
  for (const std::string_view line : split(message, '\n'))
    require(printable(line) == line, "a message has control characters");
}

template <class Parse>
auto unless_refused(Parse parse) -> std::optional<decltype(parse())> {
  try {
    return parse();
  } catch (const Error& refusal) {
    require_printable(refusal.what());
    return std::nullopt;
  }
}

void play_a_little(const Setup& setup) {
  Game game(setup);
  const auto bot = make_bot(game, {"random"});
  while (game.tick() < 150 && !game.status().over) game.step(bot->choose(game));
  require(game.broken_invariant().empty(), game.broken_invariant());
}

void use_maze(MazeFile file, std::uint64_t choice) {
  check(file);
  const std::string report = describe_check(file, "input", "plays");
  require_printable(report + picture_of_proposal(file));
  require(std::ranges::count(report, '\n') <= most_report_lines, "a report is too long");
  if (file.has_errors()) return;
  if (choice / 256 % 2 == 0) furnish(file);
  const MazePtr maze = playable(file, "input");
  play_a_little({.game = std::string(all_games()[choice % all_games().size()]->name), .mazes = {maze}});
  require(maze_from_line(maze_as_line(*maze))->food_tiles() == maze->food_tiles(), "a replay would hold another maze");
  const std::string_view extension = maze_formats()[choice / 16 % maze_formats().size()].extension;
  unless_refused([&] { return convert_maze(file.plan, concat("out.", extension)); });
}

template <std::size_t Format>
void fuzz_maze(std::string_view bytes) {
  recognise_maze(bytes, "unnamed");
  use_maze(maze_formats()[Format].read(bytes), hash_of(bytes));
}

/// The first line is the legend, if it is one.
void fuzz_grid(std::string_view bytes) {
  const auto legend = unless_refused([&] { return Legend(bytes.substr(0, bytes.find('\n'))); });
  if (legend) bytes.remove_prefix(std::min(bytes.find('\n'), bytes.size()));
  use_maze(parse_maze(bytes, "unnamed", with_tiled(legend.value_or(Legend()))), hash_of(bytes));
}

void fuzz_series(std::string_view bytes) {
  const auto series = unless_refused([&] { return read_series(bytes, "input"); });
  if (!series) return;
  require(read_series(write_series(*series), "output").mazes.size() == series->mazes.size(),
          "a series changes when it is saved");
  Setup setup{.game = std::string(all_games()[hash_of(bytes) % all_games().size()]->name), .level = 2};
  setup.use(*series);
  play_a_little(setup);
}

/// Puts the checksums right, or no changed byte would get past them.
std::string resealed(std::string bytes) {
  constexpr std::size_t header_size = 10;
  std::uint64_t checksum = hash_of(std::string_view(bytes).substr(0, header_size));
  for (std::size_t at = header_size; at + 9 <= bytes.size();) {
    ByteReader reader(std::string_view(bytes).substr(at));
    const char kind = reader.read<char>();
    const std::size_t length = reader.read<std::uint32_t>();
    if (reader.remaining() < length + 4) break;
    checksum = hash_of(checksum, kind, reader.take(length));
    ByteWriter writer;
    writer(static_cast<std::uint32_t>(checksum));
    bytes.replace(at + 5 + length, 4, writer.bytes());
    at += 9 + length;
  }
  return bytes;
}

void fuzz_replay(std::string_view bytes) {
  const auto replay = unless_refused([&] { return decode_replay(resealed(std::string(bytes)), "input"); });
  if (replay) unless_refused([&] { return verify(*replay, "input"); });
}

void fuzz_pattern(std::string_view bytes) {
  const auto pattern = unless_refused([&] { return parse_pattern(bytes, "input"); });
  if (!pattern) return;
  const std::string text = to_text(*pattern, "");
  require(to_text(parse_pattern(text, "output"), "") == text, "a pattern changes when it is saved");
  static const Game start({});
  Game game = start;
  const auto playable = unless_refused([&] { return fitted(*pattern, start, "input"); });
  if (playable) require_printable(run_pattern(game, *playable, 500).verdict);
}

void fuzz_trace(std::string_view bytes) {
  const auto trace = unless_refused([&] {
    TraceReader reader("input");
    reader.feed(bytes.substr(0, bytes.size() / 2));
    reader.feed(bytes.substr(bytes.size() / 2));
    return reader.finish();
  });
  if (trace) write_trace(*trace, [](std::string_view /*rows*/) {});
}

void fuzz_backup(std::string_view bytes) {
  for (const auto& [place, content] :
       unless_refused([&] { return read_backup(bytes, ""); }).value_or(ArchivedFiles{})) {
    for (const std::string_view part : split(place, '/'))
      require(!part.empty() && part != ".." && part.find_first_of("\\:") == std::string_view::npos,
              "a place leads outside");
  }
}

void fuzz_training(std::string_view bytes) {
  for (const auto& [level, pattern] : pattern_stats(parse_training_log(bytes))) {
    for (const auto& [turn, misses] : pattern.misses) require(turn.number() > 0, "a miss is at no turn");
  }
}

void fuzz_link(std::string_view bytes) {
  const auto plan = unless_refused([&] { return plan_for(read_link(bytes)); });
  if (!plan) return;
  play_a_little(plan->setup);
  const Setup again = read_link(link_to(plan->setup)).setup;
  require(again.seed == plan->setup.seed && options_to_store(again) == options_to_store(plan->setup),
          "a link changes when it is shared");
  if (!plan->is<mode::Race>()) return;
  const Rival& rival = *plan->as<mode::Race>()->rival;
  const auto shared = plan_for(read_link(link_to_race({rival.setup, as_inputs(rival.inputs)}))).as<mode::Race>()->rival;
  require(shared && shared->inputs == rival.inputs && shared->score == rival.score, "a race changes when it is shared");
}

void fuzz_packed(std::string_view bytes) {
  const std::string text = concat(bytes, checksum_of(bytes));  // Otherwise nothing would get past it.
  if (const auto play = unless_refused([&] { return unpack_play(text); }))
    require(unpack_play(pack_play(*play)) == *play, "play changes when it is packed");
  if (const auto mazes = unless_refused([&] { return unpack_mazes(text); }))
    require(unpack_mazes(pack_mazes(*mazes)) == *mazes, "a maze changes when it is packed");
}

void fuzz_escape(std::string_view bytes) {
  const auto next = [&bytes]() -> std::optional<char> {
    if (bytes.empty()) return std::nullopt;
    return std::exchange(bytes, bytes.substr(1)).front();
  };
  while (const std::optional<char> first = next()) {
    const EscapeSequence sequence = read_escape_sequence(*first, next);
    require_printable(sequence.key);
    require((sequence.kind == EscapeSequence::Kind::key) != sequence.key.empty(), "only a key has a name");
    require(sequence.column >= 0 && sequence.line >= 0, "the mouse is on the screen");
  }
}

void fuzz_settings(std::string_view bytes) {
  const auto saved = unless_refused([&] {
    TomlFile file(bytes);
    file.set("", "volume", "30");
    file.set("keys", "up", "[\"w\"]");
    return file.bytes();
  });
  require(!saved || TomlFile(*saved).has("", "volume"), "a setting that was saved is not there");
}

void fuzz_address(std::string_view bytes) {
  const auto room = unless_refused([&] { return net::parse_room(bytes, net::ServerAddress{.host = "usual"}); });
  require(!room || net::parse_room(room->link(), std::nullopt) == room, "a room's link leads somewhere else");
}

// "link" and "race" differ only in their seeds, and so do "grid" and "tiled".
constexpr std::array<FuzzTarget, 21> targets{
    {{"maze", fuzz_maze<0>},      {"lay", fuzz_maze<1>},     {"dat", fuzz_maze<2>},   {"walls", fuzz_maze<3>},
     {"pocket", fuzz_maze<4>},    {"grid", fuzz_grid},       {"tiled", fuzz_grid},    {"series", fuzz_series},
     {"replay", fuzz_replay},     {"pattern", fuzz_pattern}, {"trace", fuzz_trace},   {"link", fuzz_link},
     {"backup", fuzz_backup},     {"race", fuzz_link},       {"packed", fuzz_packed}, {"escape", fuzz_escape},
     {"settings", fuzz_settings}, {"server", fuzz_server},   {"client", fuzz_client}, {"address", fuzz_address},
     {"training", fuzz_training}}};

std::string seed_for(std::string_view target, const Setup& setup) {
  std::vector<Inputs> inputs(setup.versus ? 200 : 20, Input::left);
  if (setup.seated_ghosts.any() || setup.versus) inputs.back().set(seat_of_ghost(0), Input::up);
  if (target == "replay") return encode_replay(setup, inputs);
  if (target == "series") return write_series({"Two", {setup.mazes[0], built_in_maze("tour-1")}});
  if (target == "link") return link_to(setup);
  if (target == "race") return link_to_race({setup, inputs}, "Zoë");
  if (target == "pattern") return "format: 2\nlevel: 3\nLL, down ← d@1,29+2 wait 30 R*12 -*5 next U@1,4\n";
  if (target != "trace") return convert_maze(setup.mazes[0]->plan(), concat("seed.", target)).bytes;
  std::string trace;
  write_trace({setup, inputs}, [&](std::string_view rows) { trace += rows; });
  return trace;
}

}  // namespace

std::span<const FuzzTarget> fuzz_targets() { return targets; }

std::vector<std::string> fuzz_seeds(std::string_view target) {
  if (target == "server" || target == "client") return conversations_with(target);
  if (target == "address") return {"abcde-fgh23", "https://[::1]:80/a/#room=ABCDEFGH23", "room=ABCDEFGH23&server=a.b"};
  if (target == "training") return {"format: 1\nattempt: 2031-05-17 level-1\nmiss: 2031-05-17 turn-1-8-6-23\n"};
  if (target == "backup")
    return {zip({{"wakka-backup.txt", "format: 1"}, {"mazes/a.maze", "#"}, {"labels/mazes/a.maze.label", "name: a"}})};
  if (target == "packed") return {pack_play(std::vector(9, Input::left)), pack_mazes({"###\n#P.\n", "name: a"})};
  if (target == "escape") return {"[<0;12;5M[<0;12;5m", "[M !!", "Oq[1;5A[200~", "]11;rgb:0/0/0\a"};
  if (target == "settings") {
    return {
        "format = 1\r\nVolume = 5 # é\nscaling = fit\n\n[keys]\nup = [\n 'k', # vi\n 'up']\n[pocket]\nslow = true\n",
        "keys = { down = ['j'] }\noops\npocket.slow = 1\n"};
  }
  if (target == "grid") {
    return {"wall=1,3-8 dot=0 floor=space,rest\nm = [ // 1\n[1,1,1,1],\n[1,0,2,1],\n[1,0,0,1],\n[1,1,1,1]];\n",
            "m = {\n'XXXXX',\n'XP *X',\n'X XGX',\n'XXXXX'}", "1;1;1;1;1\n1;0;0;0;1\n1;0;;0;1\n1;1;1;1;1\n",
            "Title\n┌───┐\n│o..│\n│.-g│\n└───┘\n"};
  }
  if (target == "tiled") {
    return {
        R"({"layers": [{"type": "tilelayer", "width": 4, "height": 3, "data": [1,1,1,1,1,2,2,1,1,1,1,1]}]})",
        R"(<map tilewidth="8"><layer width="4" height="3"><data encoding="csv">1,1,1,1,1,2,2,1,1,1,1,1</data></layer></map>)",
        R"(<map tilewidth="8"><group><layer width="2" height="1"><data encoding="base64" compression="zlib">eJxjZGBgYAJiAAAYAAQ=</data></layer></group></map>)"};
  }
  const MazePtr small =
      maze_from_line(R"(#########\nt..P..o.t\n#.#=###.#\n#.#G###.#\n#.#####.#\n#.......#\n#########)");
  std::vector<std::string> seeds;
  for (const GameInfo* game : all_games()) {
    for (const MazePtr& maze : {small, built_in_maze(game->mazes[0])}) {
      const auto seed =
          unless_refused([&] { return seed_for(target, {.game = std::string(game->name), .mazes = {maze}}); });
      if (seed) seeds.push_back(*seed);
    }
    if (target == "replay" || target == "trace" || target == "link") {
      const Setup random_start{.game = std::string(game->name), .mazes = {small}, .options = {{"start", "random"}}};
      seeds.push_back(seed_for(target, all_presets().back().applied_to(random_start)));
      seeds.push_back(seed_for(target, random_start));
    }
    if (target != "replay" && target != "trace") continue;
    for (Setup seated : {Setup{.seated_ghosts = 1}, Setup{.take_turns = true}, Setup{.versus = Versus{}}}) {
      seated.game = game->name;
      seated.mazes = {small};
      seeds.push_back(seed_for(target, seated));
    }
  }
  return seeds;
}

}  // namespace wakka
