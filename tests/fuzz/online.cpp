#include "fuzz/online.hpp"

#include "core/user_text.hpp"
#include "net/client/client.hpp"
#include "net/rooms/rooms.hpp"
#include "replay/recording/replay_file.hpp"

namespace wakka {
namespace {

constexpr std::string_view between_frames = "\xFF\xFF";

std::vector<std::string_view> frames_in(std::string_view bytes) {
  constexpr std::size_t most = 40;
  std::vector<std::string_view> frames;
  while (!bytes.empty() && frames.size() < most) {
    frames.push_back(bytes.substr(0, bytes.find(between_frames)));
    bytes.remove_prefix(std::min(bytes.size(), frames.back().size() + between_frames.size()));
  }
  return frames;
}

void require_harmless(const std::string& text) {
  if (printable(text) != text) throw std::logic_error("words from the network have control characters");
}

/// Whatever it was sent, all that a server says must be messages.
struct CheckingPeer : net::Peer {
  void send(std::string_view frame) override {
    try {
      for (net::WireReader reader(frame); !reader.at_end();) net::read_from_server(reader);
    } catch (const Error& error) {
      throw std::logic_error(error.what());
    }
    heard += concat(frame, between_frames);
  }
  void close() override {}

  std::string heard;
};

struct ScriptedSocket : net::Socket {
  explicit ScriptedSocket(std::optional<std::string>& next) : frame(next) {}
  std::optional<std::string> receive() override { return std::exchange(frame, std::nullopt); }
  void send(std::string_view sent) override {
    for (net::WireReader reader(sent); !reader.at_end();) net::read_from_client(reader);
  }
  State state() const override { return State::open; }
  std::string failure() const override { return ""; }

  std::optional<std::string>& frame;
};

/// Returns what the first client was told.
std::string hold_a_room(std::string_view bytes) {
  net::Rooms rooms({.report = require_harmless});
  const auto peers = std::array{std::make_shared<CheckingPeer>(), std::make_shared<CheckingPeer>()};
  std::array<net::ConnectionPtr, 4> connections;
  Micros now{};
  for (const std::string_view frame : frames_in(bytes)) {
    if (frame.empty()) continue;
    const unsigned head = static_cast<unsigned char>(frame.front());
    net::ConnectionPtr& connection = connections[head % 4];
    if (!connection || !connection->is_open()) connection = rooms.connect(peers[head % 4 == 0 ? 0 : 1], "code", now);
    rooms.receive(connection, frame.substr(1), now);
    now += head / 4 * std::chrono::milliseconds(20);
    rooms.advance(now);
  }
  return peers[0]->heard;
}

}  // namespace

void fuzz_server(std::string_view bytes) { hold_a_room(bytes); }

void fuzz_client(std::string_view bytes) {
  std::optional<std::string> next;
  net::Client client([&next](const net::RoomAddress& /*room*/) { return std::make_unique<ScriptedSocket>(next); }, {},
                     {});
  const net::Prediction::Steer steer = [](const Game& game, std::size_t /*player*/) {
    return static_cast<Input>(game.tick() % input_count);
  };
  Micros now{};
  for (int call = 0; call < 2; ++call) client.advance(now, steer);
  for (const std::string_view frame : frames_in(bytes)) {
    next = frame;
    client.advance(now += std::chrono::milliseconds(300), steer);
    require_harmless(client.farewell() + join(client.take_warnings(), ""));
    if (!client.has_arrived()) continue;
    for (const net::Place& place : client.plan().places_for(client.roster())) require_harmless(place.name);
    require_harmless(client.invitation().link());
    if (!client.match()) continue;
    client.match()->leader();
    for (const net::Prediction& board : client.match()->boards()) board.scene();
  }
  if (!client.match()) return;
  const Timeline& kept = client.match()->boards()[client.match()->boards_to_keep().at(0)].timeline();
  verify(decode_replay(encode_replay(kept.game().setup(), kept.inputs()), "kept"), "kept");
}

std::vector<std::string> conversations_with(std::string_view target) {
  using namespace net;  // NOLINT(*-using-namespace)
  std::vector<std::string> seeds;
  for (const GameInfo* game : all_games()) {
    for (const bool is_race : {false, true}) {
      std::string script;
      const auto say = [&script](int client, ToServer message) {
        script += concat(static_cast<char>(4 * 30 + client), encode_for_server(std::move(message)), between_frames);
      };
      say(0, Hello{.makes_the_room = true, .token = {{1, 2}}, .profile = {"Ada"}});
      say(0, with_setup({.is_race = is_race, .players = 3, .target = 20}, {.game = std::string(game->name)}));
      say(1, Hello{.earlier_tokens = {{{1, 3}}}, .profile = {"Bo", 2}});
      say(0, StartMatch{});
      for (std::int64_t tick = 0; tick < 6; ++tick) say(0, Ping{Micros(tick)});
      say(0, StickChange{1, 0, 3, Input::left});
      say(0, Mismatch{});
      say(1, Profile{"Cy"});
      say(0, RemoveMember{2});
      say(0, StopMatch{});
      say(0, Leave{});
      seeds.push_back(target == "server" ? script : hold_a_room(script));
    }
  }
  return seeds;
}

}  // namespace wakka
