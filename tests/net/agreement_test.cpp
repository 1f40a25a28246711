// Whatever the network does, everyone ends with the same game.

#include "support/party.hpp"

namespace wakka::net {
namespace {

void make_trouble(Party& party, Guest& guest, Random& random) {
  switch (random.below(7)) {
    case 0: guest.route.stalled_until = party.network.now + std::chrono::milliseconds(random.between(100, 2500)); break;
    case 1: ++guest.route.network; break;
    case 2: guest.route.is_down = !guest.route.is_down; break;
    case 3: guest.is_frozen = !guest.is_frozen; break;
    case 4: guest.route.round_trip = std::chrono::milliseconds(random.below(400)); break;
    case 5: guest.steer = guest.steer ? nullptr : restlessly(random.next()); break;
    default:
      // A page that is reloaded while its old socket still seems alive is someone new, who would only watch.
      if (guest.client->is_connected() && !guest.is_frozen) party.load(guest);
      break;
  }
}

void play_a_troubled_match(std::uint64_t seed) {
  Random random(seed);
  const GameInfo& game = *all_games()[seed % all_games().size()];
  const bool is_race = random.percent(30);
  Setup setup = for_versus(game);
  setup.lives = 1;
  setup.random_mazes = random.percent(5);
  const MatchOptions options{.is_race = is_race,
                             .players = random.between(2, 5),
                             .strength = random.below(2),
                             .target = game.versus.target / 20,
                             .minutes = 1,
                             .ghost_bot = random.percent(20) ? "random" : ""};
  Party party(seed);
  party.host(setup, options, far_away());
  for (int more = random.between(1, 3); more > 0; --more)
    party.add({.round_trip = std::chrono::milliseconds(random.below(300)),
               .jitter = std::chrono::milliseconds(random.below(60))},
              random.below(3));
  for (Guest& guest : party.guests) {
    guest.steer = restlessly(random.next(), random.between(1, 10));
    guest.clock_offset = std::chrono::seconds(random.below(100'000));
    guest.drift_ppm = random.between(-2000, 2000);
  }
  party.start();
  if (random.percent(30)) party.add(far_away());  // Who comes late.
  party.wait(1500ms);

  const Micros enough = party.network.now + 10s;
  while (party.room().is_playing() && party.network.now < enough) {
    make_trouble(party, party.guests[static_cast<std::size_t>(random.below(static_cast<int>(party.guests.size())))],
                 random);
    party.wait(std::chrono::milliseconds(random.below(1500)));
  }
  for (Guest& guest : party.guests) {
    guest.is_frozen = guest.route.is_down = false;
    if (!guest.client->farewell().empty()) party.load(guest);  // It was loaded while the network was down.
  }
  const auto all_have_the_end = [&] {
    for (Guest& guest : party.guests) {
      if (!guest.client->farewell().empty()) party.load(guest);
      if (guest.client->is_host() && guest.client->is_playing()) guest.client->stop();
    }
    return !party.room().is_playing() && std::ranges::all_of(party.guests, [](const Guest& guest) {
      return guest.client->is_connected() && guest.client->match() && !guest.client->is_playing();
    });
  };
  ASSERT_TRUE(party.wait_until(all_have_the_end, 40s));

  for (std::size_t board = 0; board < party.guests.front().match().boards().size(); ++board) {
    const Game& end = party.room().match()->game(board);
    const std::vector<Inputs> sticks = party.servers_sticks(board);
    const std::string replay = encode_replay(end.setup(), sticks);
    ASSERT_EQ(play_again(decode_replay(replay, ""), "").save(), end.save());
    for (const Guest& guest : party.guests) {
      const Timeline& own = guest.match().boards()[board].timeline();
      ASSERT_EQ(encode_replay(own.game().setup(), own.inputs()), replay) << guest.profile.name;
    }
  }
  EXPECT_THAT(party.network.reports, IsEmpty());
}

}  // namespace

class ThousandMatches : public testing::TestWithParam<std::uint64_t> {};

TEST_P(ThousandMatches, EndWithTheSameReplayOnEveryClientAndTheServer) {
  for (std::uint64_t seed = 50 * GetParam(); seed < 50 * (GetParam() + 1) && !HasFailure(); ++seed) {
    SCOPED_TRACE(concat("seed ", seed));
    play_a_troubled_match(seed);
  }
}
INSTANTIATE_TEST_SUITE_P(Online, ThousandMatches, testing::Range<std::uint64_t>(0, 20));

class Fingerprints : public testing::Test {
 protected:
  void SetUp() override {
    party.host({.level = 3}).steer = as_a_bot();
    party.add().steer = as_a_bot();
    party.start();
    party.wait(4s);
  }
  /// Gives one of the server's runs to a ghost that nobody steers, which no figure shows.
  static bool spoil(std::string& frame) {
    std::string spoilt;
    bool has_spoilt = false;
    for (WireReader reader(frame); !reader.at_end();) {
      ToClient message = read_from_server(reader);
      if (auto* ticks = std::get_if<Settled>(&message); ticks != nullptr && !std::exchange(has_spoilt, true))
        ticks->runs.back().inputs.set(seat_of_ghost(3), Input::up);
      spoilt += encode_for_client(message);
    }
    frame = spoilt;
    return has_spoilt;
  }

  Party party;
};

TEST_F(Fingerprints, OneThatDiffersIsReportedOnBothSidesAndMended) {
  Guest& guest = party.guests.back();
  guest.route.tamper = [is_done = false](std::string& frame) mutable { is_done = is_done || spoil(frame); };
  party.wait(2s);
  EXPECT_THAT(guest.client->take_warnings(), testing::ElementsAre(testing::HasSubstr("differed from the server's")));
  EXPECT_THAT(party.network.reports, testing::ElementsAre(testing::HasSubstr("game of arcade differed")));
  party.guests.front().client->stop();
  party.wait(1s);
  EXPECT_EQ(guest.board().timeline().inputs(), party.servers_sticks());
}

TEST_F(Fingerprints, OneThatCannotBeMendedEndsTheVisitAndLeavesWhatWasAgreed) {
  Guest& guest = party.guests.back();
  guest.route.tamper = spoil;
  party.wait(2s);
  EXPECT_THAT(guest.client->farewell(), testing::HasSubstr("play the game differently"));
  const std::vector<Inputs>& kept = guest.board().timeline().inputs();
  EXPECT_GT(kept.size(), 200U);
  EXPECT_TRUE(std::ranges::equal(kept, std::span<const Inputs>(party.servers_sticks()).first(kept.size())));
}

}  // namespace wakka::net
