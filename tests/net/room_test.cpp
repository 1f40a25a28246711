// Who may do what in a room, and what a server refuses.

#include "maze/files/built_in.hpp"
#include "support/party.hpp"

namespace wakka::net {

using testing::ElementsAre;
using testing::HasSubstr;

class InARoom : public testing::Test {
 protected:
  /// A client that says whatever a test wants.
  struct Stranger : Peer {
    void send(std::string_view frame) override {
      for (WireReader reader(frame); !reader.at_end();) heard.push_back(read_from_server(reader));
    }
    void close() override { is_closed = true; }
    std::optional<Reason> refusal() const {
      const auto* last = heard.empty() ? nullptr : std::get_if<Refusal>(&heard.back());
      return last == nullptr ? std::nullopt : std::optional(last->reason);
    }

    ConnectionPtr connection;
    std::vector<ToClient> heard;
    bool is_closed = false;
  };

  void TearDown() override {
    for (const auto& stranger : strangers_) stranger->connection.reset();
  }
  Rooms& rooms() const { return *party.network.rooms; }
  Stranger& call(const std::string& code = test_room().code) {
    const auto stranger = strangers_.emplace_back(std::make_shared<Stranger>());
    stranger->connection = rooms().connect(stranger, code, party.network.now);
    return *stranger;
  }
  Stranger& come_in(const std::string& code = test_room().code, bool makes_the_room = false) {
    Stranger& stranger = call(code);
    say(stranger, Hello{.makes_the_room = makes_the_room, .token = {{strangers_.size(), 1}}, .profile = {"Stranger"}});
    return stranger;
  }
  void say(const Stranger& stranger, ToServer message) {
    rooms().receive(stranger.connection, encode_for_server(std::move(message)), party.network.now);
  }
  static std::vector<std::string> names_in(const Guest& guest) { return names_of(guest.match().start().places); }

  Party party;

 private:
  std::vector<std::shared_ptr<Stranger>> strangers_;
};

TEST_F(InARoom, PeopleTakeThePlacesInOrderBotsFillThemUpAndTheRestWatch) {
  const Guest& host = party.host({}, {.players = 4});
  const Guest& pair = party.add({}, 2);
  party.start();
  EXPECT_THAT(names_in(host), ElementsAre("Guest1", "Guest2", "Guest2 2", "BOT"));
  EXPECT_THAT(pair.match().own_players(), ElementsAre(1, 2));
  host.client->stop();
  party.add({}, 0);
  party.add({}, 2);
  const Guest& late = party.add();
  party.wait(1s);
  party.start();
  EXPECT_THAT(names_in(host), ElementsAre("Guest1", "Guest2", "Guest2 2", "Guest4", "Guest4 2"));
  EXPECT_THAT(late.match().own_players(), IsEmpty());
}

TEST_F(InARoom, InARematchWhoeverCameLastRunsFirstAndASecondPressStartsNothing) {
  const Guest& host = party.host({}, {.target = 50});
  party.add();
  party.start();
  ASSERT_TRUE(party.wait_until([&] { return !host.client->is_playing(); }));
  EXPECT_EQ(host.match().leader(), 0U);
  host.client->start();
  host.client->start();
  party.wait(1s);
  EXPECT_EQ(host.match().start().number, 2U);
  EXPECT_EQ(host.match().start().first_runner, 1);
}

TEST_F(InARoom, ARaceEndsOnTimeOrAsSoonAsOnlyBotsAreLeft) {
  const Guest& host = party.host({.lives = max_lives}, {.is_race = true, .minutes = 1});
  party.start();
  party.wait(62s);
  EXPECT_TRUE(host.client->is_playing());
  party.wait(2s);
  EXPECT_FALSE(host.match().ending().value().is_cut_short);
  host.client->choose(with_setup({.is_race = true, .minutes = 30}, {.lives = 1}));
  party.start();
  ASSERT_TRUE(party.wait_until([&] { return host.board().settled().game().status().over; }, 60s));
  EXPECT_TRUE(party.wait_until([&] { return !host.client->is_playing(); }, 2s));
  EXPECT_GT(host.match().score_of(1), host.match().score_of(0));
}

TEST_F(InARoom, OnlyAPlacesOwnMemberSteersIt) {
  party.host({});
  party.add();
  party.start();
  const Stranger& watcher = come_in();
  for (const std::size_t player : {0U, 1U, 4U}) say(watcher, StickChange{1, player, 0, Input::up});
  party.wait(4s);
  EXPECT_THAT(party.servers_sticks(), testing::AllOf(testing::Not(IsEmpty()), testing::Each(Inputs())));
}

TEST_F(InARoom, OnlyTheHostChangesItOrRemovesSomeone) {
  const Guest& host = party.host({});
  const Guest& guest = party.add();
  const Stranger& stranger = come_in();
  for (const ToServer& message :
       std::vector<ToServer>{with_setup({}, {.level = 9}), StartMatch{}, StopMatch{}, RemoveMember{1}}) {
    say(stranger, message);
    EXPECT_EQ(stranger.refusal(), Reason::not_the_host);
    party.wait(200ms);
  }
  EXPECT_EQ(host.client->plan().setup().level, 1);
  EXPECT_FALSE(host.client->match());
  host.client->remove(guest.client->member());
  party.wait(1s);
  EXPECT_THAT(guest.client->farewell(), HasSubstr("removed you"));
  EXPECT_EQ(host.client->roster().members.size(), 2U);
}

TEST_F(InARoom, ASecondTabIsSomeoneNewUnlessTheFirstHasGoneQuiet) {
  Guest& host = party.host({});
  const auto open_a_tab = [&]() -> Guest& {
    Guest& tab = party.guests.emplace_back(Guest{.token = host.token, .profile = {"Tab"}});
    party.load(tab);
    party.wait(1s);
    return tab;
  };
  EXPECT_FALSE(open_a_tab().client->is_host());
  host.is_frozen = true;
  party.wait(4s);
  EXPECT_TRUE(open_a_tab().client->is_host());
  host.is_frozen = false;
  party.wait(1s);
  EXPECT_THAT(host.client->farewell(), HasSubstr("another tab"));
}

TEST_F(InARoom, ASecondTabTakesThePlaceOfOneThatIsHidden) {
  Guest& host = party.host({});
  party.start();
  host.steer = nullptr;
  party.wait(100ms);
  Guest& tab = party.guests.emplace_back(Guest{.token = host.token, .profile = {"Tab"}});
  party.load(tab);
  party.wait(1s);
  EXPECT_THAT(tab.match().own_players(), ElementsAre(0));
  EXPECT_FALSE(tab.client->is_away(tab.match().start().places[0]));
  EXPECT_THAT(host.client->farewell(), HasSubstr("another tab"));
}

TEST_F(InARoom, AHostWhoHasGoneToSendTheLinkStaysHostAndOneWhoNeverComesBackIsFollowed) {
  Guest& host = party.host({});
  host.is_frozen = true;
  party.wait(5min);
  const Guest& friend_of_theirs = party.add();
  party.wait(100s);
  EXPECT_FALSE(friend_of_theirs.client->is_host());
  party.wait(30s);
  EXPECT_TRUE(friend_of_theirs.client->is_host());
}

TEST_F(InARoom, ItClosesWhenAllHaveLeftOrGoneOrNobodyPlays) {
  party.host({}).client->leave();
  party.wait(1s);
  EXPECT_EQ(rooms().size(), 0U);
  party.host({}).client.reset();
  party.wait(empty_room_time - 1s);
  EXPECT_EQ(rooms().size(), 1U);
  party.wait(2s);
  EXPECT_EQ(rooms().size(), 0U);
  const Guest& host = party.host({});
  party.wait(idle_room_time + 1s);
  EXPECT_THAT(host.client->farewell(), HasSubstr("nobody played"));
  EXPECT_EQ(rooms().size(), 0U);
}

TEST_F(InARoom, AClientOfAnotherVersionIsToldSoInBytesThatNeverChange) {
  Stranger& newer = call();
  rooms().receive(newer.connection, std::string("\0\x07 and whatever follows", 23), party.network.now);
  ASSERT_EQ(newer.heard.size(), 1U);
  EXPECT_EQ(encode_for_client(newer.heard[0]), concat('\0', '\0', '\1', protocol_version));
  EXPECT_TRUE(newer.is_closed);

  Client older(party.network.connector(party.guests.emplace_back().route), test_room(), {.version = 0});
  party.wait_until([&] { return older.advance(party.network.now, {}), !older.farewell().empty(); });
  EXPECT_THAT(older.farewell(), HasSubstr(concat("The server has version ", protocol_version)));
}

TEST_F(InARoom, AWrongCodeFindsNothingAndATakenOneMakesNothing) {
  party.host({});
  EXPECT_EQ(come_in("2222222222").refusal(), Reason::no_room);
  EXPECT_EQ(come_in(test_room().code, true).refusal(), Reason::code_taken);
}

TEST_F(InARoom, RoomsAndTheirMembersAreLimited) {
  for (std::size_t room = 0; room < max_rooms; ++room) ASSERT_FALSE(come_in(concat(room), true).is_closed);
  EXPECT_EQ(come_in("one more", true).refusal(), Reason::server_full);
  for (std::size_t member = 1; member < max_members; ++member) ASSERT_FALSE(come_in("0").is_closed);
  EXPECT_EQ(come_in("0").refusal(), Reason::room_full);
  EXPECT_EQ(rooms().people(), static_cast<int>(max_rooms + max_members - 1));
}

TEST_F(InARoom, RoomsThatNobodyIsInNeitherFillAServerNorKeepItBusy) {
  party.host({}, {.target = max_target});
  party.start();
  party.guests.front().client.reset();
  party.wait(unattended_match_time - 1s);
  EXPECT_TRUE(party.room().is_playing());
  party.wait(2s);
  EXPECT_FALSE(party.room().is_playing());
  for (std::size_t room = 0; room < max_rooms; ++room) ASSERT_FALSE(come_in(concat(room), true).is_closed);
  EXPECT_EQ(rooms().find(test_room().code), nullptr);
}

TEST(Tags, NoTwoNamesShareOneAndEachIsAPlainCharacter) {
  EXPECT_EQ(tags_for({"P1", "P2", "BOT3", "BOT4"}), "1234");
  EXPECT_EQ(tags_for({"bo", "Bea", "小明", "Ada", "BOT"}), "B23A5");
}

TEST_F(InARoom, HardBotsAndLargeSetUpsAreLimitedForAllRoomsTogether) {
  for (int room = 0; room <= max_matches_with_hard_bots; ++room) {
    const Stranger& host = come_in(concat("hard ", room), true);
    say(host, with_setup({.strength = 2}, {}));
    say(host, StartMatch{});
    EXPECT_EQ(host.refusal() == Reason::no_time_for_bots, room == max_matches_with_hard_bots);
  }
  MatchOptions large = with_setup({}, {});
  large.setup.resize(text_limit.bytes(), ' ');
  for (std::size_t room = 0; room <= max_setup_bytes / text_limit.bytes(); ++room) {
    const Stranger& host = come_in(concat("large ", room), true);
    EXPECT_EQ(rooms().largest_frame(*host.connection), largest_host_frame);
    say(host, large);
    EXPECT_EQ(host.refusal() == Reason::no_room_for_mazes, room == max_setup_bytes / text_limit.bytes());
  }
  EXPECT_EQ(rooms().largest_frame(*come_in("large 0").connection), largest_guest_frame);
}

TEST_F(InARoom, ManyHostsTogetherCannotKeepTheServerBusyWithMazes) {
  MatchOptions large = with_setup({}, {});
  large.setup.resize(text_limit.bytes(), ' ');
  auto is_refused = [&, room = 0](const MatchOptions& options) mutable {
    const Stranger& host = come_in(concat(++room), true);
    say(host, options);
    say(host, StartMatch{});
    say(host, Leave{});
    return host.refusal() == Reason::no_room_for_mazes;
  };
  for (int room = 0; room < 14; ++room) EXPECT_EQ(is_refused(large), room >= 10) << room;
  EXPECT_FALSE(is_refused(with_setup({}, {})));
  party.wait(65s);
  EXPECT_FALSE(is_refused(large));
}

TEST_F(InARoom, AHostsMazePassesTheUsualChecks) {
  const Stranger& host = come_in(test_room().code, true);
  for (const std::string& maze :
       {std::string(R"(#####\n#P#.#\n#####)"), concat("#P.G", std::string(max_maze_side, '.'), '#')}) {
    say(host, MatchOptions{.setup = "maze: " + maze});
    EXPECT_EQ(host.refusal(), Reason::bad_options) << maze;
  }
  EXPECT_FALSE(host.is_closed);
}

TEST_F(InARoom, ASeriesReachesEveryGuest) {
  wakka::Setup tour{.game = "trail"};
  tour.use(the_tour());
  party.host(tour, {.is_race = true});
  const Guest& guest = party.add();
  party.start();
  EXPECT_EQ(guest.board().settled().game().series_length(), the_tour().mazes.size());
}

TEST_F(InARoom, WhoeverSendsTooMuchOrNonsenseIsDroppedAtOnce) {
  party.host({});
  const Stranger& chatty = come_in();
  std::int64_t said = 0;
  for (; !chatty.is_closed; ++said) say(chatty, StickChange{});
  EXPECT_EQ(chatty.refusal(), Reason::too_fast);
  EXPECT_NEAR(static_cast<double>(said), message_rate.burst, 2);
  for (const std::string& bytes :
       {std::string("\x7F"), std::string("\x02\x01\x09\x01\x01"), encode_for_server(Hello{})}) {
    const Stranger& confused = come_in();
    rooms().receive(confused.connection, bytes, party.network.now);
    EXPECT_EQ(confused.refusal(), Reason::bad_message);
  }
  const Stranger& rude = call();
  say(rude, StartMatch{});
  EXPECT_EQ(rude.refusal(), Reason::bad_message);
}

TEST_F(InARoom, WhoeverSaysNothingOrReadsNothingIsDropped) {
  const Guest& host = party.host({});
  const Stranger& mute = call();
  const Stranger& deaf = come_in();
  for (Micros waited{}; waited <= longest_silence; waited += 1s) {
    EXPECT_EQ(mute.is_closed, waited > time_to_say_hello);
    EXPECT_FALSE(deaf.is_closed && waited < longest_silence);
    say(deaf, Ping{});
    party.wait(waited == time_to_say_hello - 1s ? 950ms : 1s);
  }
  EXPECT_TRUE(deaf.is_closed);
  EXPECT_TRUE(host.client->is_connected());
}

TEST_F(InARoom, ANameReachesOthersShortAndHarmless) {
  const Guest& host = party.host({});
  say(come_in(), Profile{"\x1B[2J<b>\n\xFF and much more"});
  party.wait(1s);
  EXPECT_EQ(host.client->roster().members.at(1).profile.name, "?[2J<b>?? an");
}

}  // namespace wakka::net
