// What a player has of a round trip of 150 ms with 30 ms of jitter.

#include "support/party.hpp"

namespace wakka::net {

class FarApart : public testing::TestWithParam<const GameInfo*> {
 protected:
  void begin(MatchOptions options, int guests) {
    wakka::Setup setup = for_versus(*GetParam());
    setup.lives = max_lives;
    options.target = max_target;
    party.host(setup, options, far_away());
    while (std::ssize(party.guests) < guests) party.add(far_away());
    for (Guest& guest : party.guests) guest.steer = as_a_bot();
    party.start();
  }
  Guest& first() { return party.guests.front(); }
  Guest& last() { return party.guests.back(); }
  bool is_away(std::size_t member) { return first().client->roster().members[member].is_away; }

  /// Whether what the last guest pushes is what the server plays for them.
  bool steers_within(Micros time) {
    last().steer = [](const Game& /*game*/, std::size_t /*player*/) { return Input::none; };
    return party.wait_until(
        [&] {
          const bool is_back =
              last().client->is_connected() && last().client->match() && !last().match().own_players().empty();
          return is_back && !last().client->roster().members.at(1).is_away;
        },
        time);
  }

  Party party{5};
};
INSTANTIATE_TEST_SUITE_P(Online, FarApart, testing::ValuesIn(all_games().begin(), all_games().end()),
                         [](const auto& game) { return std::string(game.param->name); });

TEST_P(FarApart, EachOwnStickIsSettledForTheTickThatItWasShownIn) {
  begin({.is_race = true}, 2);
  std::map<std::int64_t, Input> pushed;
  last().steer = [&, hand = restlessly(1, 5)](const Game& game, std::size_t player) {
    return pushed[game.tick()] = hand(game, player);
  };
  for (std::size_t compared = 0; compared < 200 && !HasFailure(); party.start()) {
    party.wait(30s);
    const std::vector<Inputs> settled = party.servers_sticks(1);
    for (std::size_t tick = 0; tick < settled.size(); ++tick, ++compared)
      ASSERT_EQ(settled[tick].player(), pushed.at(static_cast<std::int64_t>(tick))) << tick;
    first().client->stop();
    party.wait(1s);
  }
}

TEST(Online, OnesOwnStickShowsWithinTwoFrames) {
  Party party;
  Input stick = Input::left;
  Guest& runner = party.host({.level = 3}, {}, far_away());
  runner.steer = [&](const Game& /*game*/, std::size_t /*player*/) { return stick; };
  party.add(far_away()).steer = restlessly(1);
  party.start();
  ASSERT_TRUE(party.wait_until([&] { return runner.board().shown().game().status().playing; }));
  for (int turn = 0; turn < 12; ++turn) {
    party.wait(150ms);
    stick = stick == Input::left ? Input::right : Input::left;
    party.advance();
    party.advance();
    EXPECT_EQ(push(runner.board().scene().cast.player().facing), stick) << turn;
  }
}

TEST_P(FarApart, NoCatchBountyOrWinIsShownOrSoundedBeforeItIsSettled) {
  begin({.players = 3}, 2);
  std::array<int, 2> heard{};
  int guessed_frames = 0;
  for (std::size_t number = 0; number < 2; ++number) {
    party.guests[number].after_a_frame = [&, number] {
      const Prediction& board = party.guests[number].board();
      const Game& shown = board.shown().game();
      const Game& settled = board.settled().game();
      guessed_frames += shown.tick() > settled.tick() ? 1 : 0;
      heard[number] += party.guests[number].match().events_on(0).has(Event::caught) ? 1 : 0;
      ASSERT_EQ(shown.counters().deaths, settled.counters().deaths);
      ASSERT_EQ(heard[number], settled.counters().deaths);
      ASSERT_EQ(shown.status().over, settled.status().over);
      ASSERT_TRUE(shown.contest()->ending == settled.contest()->ending ||
                  shown.contest()->round > settled.contest()->round);
      for (std::size_t player = 0; player < 2; ++player) {
        if (player == settled.contest()->runner) continue;
        ASSERT_EQ(board.scene().standings->players[player].score, settled.contest()->scores[player]) << "a bounty";
      }
    };
  }
  party.wait(60s);
  EXPECT_TRUE(party.wait_until([&] { return heard[0] > 3; }, 10min));
  EXPECT_GT(guessed_frames, 2000);
}

TEST(Online, AFigureThatWasGuessedWrongSlidesToItsPlace) {
  Party party;
  party.host({.level = 3}, {}, far_away()).steer = [](const Game& game, std::size_t /*player*/) {
    return game.tick() / 25 % 2 == 0 ? Input::left : Input::right;
  };
  const Guest& hunter = party.add(far_away());
  party.start();
  ASSERT_TRUE(party.wait_until([&] { return hunter.board().shown().game().status().playing; }));
  const auto places = [&] {
    return std::array{hunter.board().scene().cast.player().spot, hunter.board().shown().game().cast().player().spot};
  };
  std::array<int, 2> longest{};
  for (int frame = 0; frame < 150; ++frame) {
    const auto before = places();
    party.advance();
    for (const std::size_t which : {0U, 1U})
      longest[which] = std::max(longest[which], std::abs(places()[which].x - before[which].x));
  }
  EXPECT_GT(longest[1], 2 * spots_per_cell) << "the guess itself jumps";
  EXPECT_LT(longest[0], spots_per_cell);
}

TEST(Online, AWatcherSeesASteadyGameWithNextToNothingGuessed) {
  Party party;
  party.host({.level = 3}, {}, far_away()).steer = as_a_bot();
  const Guest& watcher = party.add(far_away(), 0);
  party.start();
  party.wait(4s);
  for (int frame = 0; frame < 600; ++frame) {
    const std::int64_t before = watcher.board().shown().game().tick();
    party.advance();
    ASSERT_LE(watcher.board().shown().game().tick() - before, 4);
    ASSERT_LE(watcher.board().shown().game().tick() - watcher.board().timeline().length(), 16);
  }
}

TEST_P(FarApart, APlayerWhoIsFrozenStallsNobodyAndABotPlaysForThem) {
  begin({.is_race = true}, 2);
  last().is_frozen = true;
  first().after_a_frame = [&] { ASSERT_LT(party.network.now - first().board().settled().due(), 300ms); };
  party.wait(8s);
  EXPECT_TRUE(is_away(1));
  EXPECT_GT(party.room().match()->game(1).status().score, 0);
  EXPECT_GT(
      std::ranges::count_if(party.servers_sticks(1), [](Inputs inputs) { return inputs.player() != Input::none; }), 3);
  last().is_frozen = false;
  EXPECT_TRUE(steers_within(2s));
}

TEST_P(FarApart, AReloadOrANewNetworkGetsThePlaceBackWithinTwoSeconds) {
  begin({}, 2);
  party.wait(5s);
  party.load(last());
  EXPECT_TRUE(steers_within(2s));
  for (int time = 0; time < 5; ++time) {
    party.wait(1100ms);
    ++last().route.network;
    const Micros changed_at = party.network.now;
    ASSERT_TRUE(party.wait_until([&] { return !last().client->is_connected(); }));
    EXPECT_TRUE(steers_within(changed_at + 2s - party.network.now));
  }
  for (const Micros outage : {2000ms, 3100ms, 4700ms, 8000ms, 25'000ms}) {
    ++last().route.network;
    last().route.is_down = true;
    party.wait(outage);
    last().route.is_down = false;
    EXPECT_TRUE(steers_within(outage <= 8s ? 2s : 5s)) << outage.count();
  }
  EXPECT_EQ(first().client->roster().members.size(), 2U);
}

TEST_P(FarApart, APlayerSendsAndReceivesUnderTwoKilobytesASecond) {
  for (const bool is_race : {false, true}) {
    Party five;
    wakka::Setup setup = for_versus(*GetParam());
    setup.lives = max_lives;
    five.host(setup, {.is_race = is_race, .target = max_target}, far_away());
    while (five.guests.size() < 5) five.add(far_away());
    for (Guest& guest : five.guests) guest.steer = restlessly(guest.token.bits[0], 10);
    five.start();
    five.guests.front().route.bytes = 0;
    five.wait(20s);
    RecordProperty(is_race ? "race" : "versus", static_cast<int>(five.guests.front().route.bytes / 20));
    EXPECT_LT(five.guests.front().route.bytes / 20, 2000U) << is_race;
  }
}

}  // namespace wakka::net
