// The app in a room, with the server and the other players simulated.

#include "store/backup.hpp"
#include "store/room_visits.hpp"
#include "support/app_driver.hpp"
#include "support/party.hpp"
#include "ui/cells/page_cells.hpp"

namespace wakka {

using namespace std::chrono_literals;
using testing::Contains;
using testing::Not;

class OnlineApp : public AppDriver {
 protected:
  void SetUp() override {
    host.connect = party.network.connector(route);
    host.now = [this] { return party.network.now; };
    host.own_server = net::test_room().server.text();
    host.share_link = [this](const std::string& link, const std::string& /*words*/) { shared = link; };
    host.qr_code = [](const std::string& /*text*/) {
      return std::vector<std::string>(35, concat(std::string(34, '#'), ' '));
    };
    come_back();
  }
  void TearDown() override { screens().quit(); }

  void come_back() {
    restart();
    screens().open(route::Home{});
  }
  void pass(Micros time) {
    for (const Micros end = party.network.now + time; party.network.now < end;) {
      party.advance();
      is_hidden ? app().advance_unseen() : display().advance(net::Party::frame);
    }
  }
  void pass_until_the_result() {
    for (int second = 0; second < 120 && !page().comes_unasked; ++second) pass(1s);
    pass(1s);
  }
  void make_a_room() {
    choose("Multiplayer");
    choose("Online");
    choose("Make a room");
    enter("Ada");
    pass(1s);
    party.address = context().room.value();
  }
  void follow_the_link() {
    app().open_link(party.address.fragment(party.address.server));
    if (page().has(block::field)) enter("Ada");
    pass(1500ms);
  }
  /// The app is the second player.
  void join_a_match(const wakka::Setup& setup = {.level = 3}, const net::MatchOptions& options = {}) {
    party.host(setup, options).steer = net::as_a_bot();
    follow_the_link();
    party.guests.front().client->start();
    pass(1s);
  }
  std::vector<std::string> cards() const {
    std::vector<std::string> all;
    for (const PlayerCard& card : page().cards) all.push_back(listed({card.name, card.words, card.small_words}));
    return all;
  }
  bool is_away() { return party.guests.front().client->roster().members.at(1).is_away; }
  Replay only_replay() {
    const std::vector<Path> files = store().library.replay_files();
    EXPECT_EQ(files.size(), 1U);
    return read_replay(files.at(0));
  }

  net::Party party;
  net::Route route = net::far_away();
  std::string shared;
  bool is_hidden = false;
};

TEST_F(OnlineApp, ARoomsHouseRulesAndMindsHoldOnEveryDevice) {
  join_a_match({.level = 3, .options = {{"ghosts", "3"}, {"start", "random"}, {"mind_3", "scent"}}});
  pass(5s);
  const Scene now = scene();
  ASSERT_EQ(now.cast.ghosts().size(), 3U);
  EXPECT_EQ(now.cast.ghosts()[2].badge, 'S');
  pass_until_the_result();
  EXPECT_TRUE(play_again(only_replay(), "").status().over);
}

TEST_F(OnlineApp, WithoutAServerItSaysHowToGetOneAndKeepsTheOneThatIsGiven) {
  host.own_server.clear();
  come_back();
  screens().open(route::Online{});
  EXPECT_THAT(page().prose.at(0), HasSubstr("wakka serve"));
  EXPECT_THAT(rows(), ElementsAre("Join a room|", "Server|none"));
  choose("Server");
  enter("two words");
  EXPECT_THAT(page().toast, HasSubstr("no server's address"));
  app().type({"192.168.1.5", Typing::Kind::replace});
  type("enter");
  come_back();
  screens().open(route::Online{});
  EXPECT_THAT(rows(), ElementsAre("Make a room|", "Join a room|", "Server|192.168.1.5:1980"));
}

TEST_F(OnlineApp, AHostInvitesPlaysAndHasARematchInOnePress) {
  make_a_room();
  EXPECT_EQ(page().title, "ROOM " + net::grouped_code(party.address.code));
  EXPECT_EQ(page()[block::qr_code].text, party.address.link());
  choose("Invite a friend");
  EXPECT_EQ(shared, party.address.link());
  const net::Guest& guest = party.add();
  choose("Change the match");
  choose("First to", "left");
  choose("Bots", "right");
  choose("Done");
  pass(1s);
  EXPECT_THAT(cards(), ElementsAre("Ada, you, host", "Guest1, here", "BOT"));
  EXPECT_EQ(fact("Arcade"), "versus, first to 3,000");
  type("enter enter");
  pass(1s);
  EXPECT_EQ(page().caption, "You run");
  EXPECT_EQ(scene().standings->news.at(0).text, "Ada RUNS");
  type("right");
  pass_until_the_result();
  EXPECT_EQ(page().title, net::names_of(guest.match().start().places).at(guest.match().leader().value()) + " WINS");
  EXPECT_EQ(only_replay().inputs, party.servers_sticks());
  EXPECT_THAT(sticks_in(only_replay().inputs), Contains(Input::right));
  const Entry kept = store().library.stored(Shelf::replays, store().library.replay_files().at(0));
  EXPECT_EQ(concat(kept.name, '|', kept.tag), "Ada, Guest1, BOT|online");
  EXPECT_THAT(store().library.unfinished_files(), IsEmpty());
  type("enter");
  pass(1s);
  EXPECT_EQ(guest.match().start().number, 2U);
  EXPECT_FALSE(page().has_menu());
}

TEST_F(OnlineApp, TheResultSaysWhoHasGoneAndWhoWouldPlayNext) {
  make_a_room();
  net::Guest& guest = party.add();
  party.add();
  pass(1s);
  choose("Change the match");
  choose("Bots", "right");
  choose("Bots", "left");
  choose("Done");
  choose("Start");
  pass(5s);
  guest.client->leave();
  pass(1s);
  EXPECT_EQ(scene().standings->players.at(1).detail, "away");
  EXPECT_EQ(scene().standings->players.at(2).detail, "");
  type("escape");
  choose("End the match for all");
  pass_until_the_result();
  EXPECT_THAT(cards(), Contains(has_match_for("^Guest1, .*, away$")));
  EXPECT_EQ(fact("Next match"), "Ada, Guest2") << "no bot was asked for";
}

TEST_F(OnlineApp, AWatcherOfARaceFollowsTheLeaderWhoseCardComesFirst) {
  party.host({}, {.is_race = true, .minutes = 1});
  party.add().steer = net::as_a_bot();
  party.start();
  follow_the_link();
  pass(15s);
  EXPECT_THAT(page().caption, testing::StartsWith("Watching Guest2"));
  pass_until_the_result();
  EXPECT_EQ(page().cards.at(0).name, "Guest2");
}

TEST_F(OnlineApp, DownAndEnterLeadToOnlineAndARoomHasNoLinkBeforeItIsMade) {
  choose("Multiplayer");
  type("down enter");
  choose("Make a room");
  EXPECT_FALSE(context().room);
}

TEST_F(OnlineApp, ACodeIsEnoughAndOneWithoutARoomIsExplained) {
  party.host({});
  screens().open(route::Online{});
  choose("Join a room");
  enter("22222-22222");
  enter("Ada");
  pass(1s);
  EXPECT_THAT(page().notes.at(0), HasSubstr("no room with that code"));
  EXPECT_THAT(page().notes.at(1), HasSubstr("2222222222"));
  type("enter");
  choose("Join a room");
  enter("abcde fghjk");
  pass(1s);
  EXPECT_EQ(page().notes.at(0), "Waiting for Guest1 to start.");
  EXPECT_THAT(rows(), ElementsAre("Invite a friend|", "This device|1 player", "Your name|Ada"));
  app().paste(party.address.link());
  type("escape");
  choose("Leave");
  EXPECT_EQ(page().title, "ONLINE");
  pass(1s);
  EXPECT_EQ(party.room().people(), 1);
}

TEST_F(OnlineApp, WhoeverGivesNoNameSendsNothing) {
  app().open_link(party.address.link());
  pass(1s);
  type("escape");
  EXPECT_TRUE(screens().at_root());
  EXPECT_EQ(route.bytes, 0U);
}

TEST_F(OnlineApp, ABotPlaysUnderTheMenuAndWhileThePageIsHidden) {
  join_a_match();
  EXPECT_EQ(page().caption, "You hunt");
  EXPECT_FALSE(is_away());
  type("escape");
  pass(500ms);
  EXPECT_TRUE(is_away());
  type("enter");
  pass(500ms);
  EXPECT_FALSE(is_away());
  is_hidden = true;
  pass(10s);
  EXPECT_TRUE(is_away());
  EXPECT_GT(only_replay().inputs.size(), 500U);
}

TEST_F(OnlineApp, AfterAKillTheLinkLeadsBackToThePlaceAndOneReplayIsLeft) {
  join_a_match({.level = 3}, {.target = 1500});
  pass(5s);
  ++route.network;
  kill();
  screens().open(route::Home{});
  EXPECT_FALSE(only_replay().finished);
  pass(3s);
  follow_the_link();
  EXPECT_THAT(page().caption, testing::AnyOf("You hunt", "You run"));
  pass_until_the_result();
  EXPECT_EQ(only_replay().inputs, party.servers_sticks());
}

TEST_F(OnlineApp, AVisitOfVersion1IsReadAsPeopleMaySaveItAndNoBackupHoldsIt) {
  const std::string sample = read_file(source_path("tests/samples/visit-v1.visit"));
  save_file(folders().room_visits() / "a.visit", sample);
  save_file(folders().room_visits() / "b.visit", "\xEF\xBB\xBF" + join(split(sample, '\n'), "\r\n\r\n"));
  const std::vector<RoomVisit> visits = visits_to(folders(), "http://wakka.test/#room=ABCDEFGHJK");
  ASSERT_EQ(visits.size(), 2U);
  for (const RoomVisit& visit : visits) {
    EXPECT_THAT(visit.token, ElementsAre(0x0123'4567'89AB'CDEFU, 0xFEDC'BA98'7654'3210U));
    EXPECT_THAT(visit.replays, ElementsAre("2031-05-17-204512-e0900-0f3a23fa9c1-arcade.wakka"));
  }
  for (const auto& [name, bytes] : read_backup(make_backup(store()), "")) EXPECT_THAT(name, Not(HasSubstr("visit")));
}

TEST_F(OnlineApp, AServerThatIsKilledCostsNoTickOfTheReplay) {
  route = {};
  join_a_match();
  pass(5100ms);
  const std::vector<Inputs> settled = party.servers_sticks();
  pass(1ms);
  party.network.kill_the_server();
  pass(100ms);
  EXPECT_EQ(page().prompt, "Reconnecting...");
  EXPECT_GE(only_replay().inputs.size(), settled.size());
  pass(9s);
  EXPECT_EQ(page().title, "MATCH CUT SHORT");
  EXPECT_THAT(page().notes.at(0), HasSubstr("does not answer"));
  EXPECT_THAT(rows(), ElementsAre("Watch the replay|", "Leave the room|"));
  party.network.start_the_server();
  pass(2s);
  EXPECT_THAT(page().notes.at(0), HasSubstr("may have closed"));
  EXPECT_EQ(page().toast, "The match is in Replays");
  EXPECT_TRUE(only_replay().finished);
}

TEST_F(OnlineApp, TwoAtOneDeviceHaveAPlaceAndAControlEach) {
  party.host({.level = 5}).steer = net::as_a_bot();
  follow_the_link();
  choose("This device", "right");
  pass(1s);
  party.guests.front().client->start();
  pass(1s);
  EXPECT_EQ(page().prompt, "Ada: steer with any free control");
  type("w down");
  pass(3s);
  EXPECT_EQ(page().caption, "Ada: WASD, Ada 2: Arrows");
  EXPECT_EQ(party.servers_sticks().back().ghost(0), Input::up);
  EXPECT_EQ(party.servers_sticks().back().ghost(1), Input::down);
}

TEST_F(OnlineApp, InARaceTheOthersAreSeenThroughAndWatchedOnceOneIsOut) {
  join_a_match({.lives = 1}, {.is_race = true, .players = 3, .minutes = 1});
  type("right");
  pass(4s);
  EXPECT_EQ(scene().rivals.size(), 2U);
  EXPECT_THAT(page().caption, has_match_for("^#[123], .*(Guest1|BOT), 0:5[89]$"));
  for (int second = 0; second < 40 && page().caption.find("Watching") == std::string::npos; ++second) pass(1s);
  EXPECT_THAT(page().caption, HasSubstr("Watching"));
  pass_until_the_result();
  EXPECT_EQ(only_replay().inputs, party.servers_sticks(1));
  EXPECT_THAT(store().scores.top("arcade"), IsEmpty()) << "a bot may have played some of it";
}

TEST_F(OnlineApp, AMatchOpensOverWhateverWasOpenAndLeavingItGivesUpThePlace) {
  party.host({});
  follow_the_link();
  choose("Your name");
  party.guests.front().client->start();
  pass(4s);
  type("escape");
  choose("Leave the room");
  EXPECT_TRUE(screens().at_root());
  pass(1s);
  EXPECT_EQ(party.guests.front().client->roster().members.size(), 1U);
  EXPECT_TRUE(party.room().is_playing());
}

TEST_F(OnlineApp, TheQrCodeIsWholeOrLeftOut) {
  make_a_room();
  const auto dark_cells = [this](Size size) {
    cells::CellBuffer buffer(size, {});
    cells::draw_page(buffer, app().page());
    return std::ranges::count_if(
        buffer.glyphs(), [](const cells::Glyph& glyph) { return glyph.ink == rgb(0) && glyph.paper == rgb(0); });
  };
  EXPECT_GE(dark_cells({80, 24}), 34 * 17);
  EXPECT_LT(dark_cells({60, 24}), 34);
}

TEST_F(OnlineApp, RandomPressesInARoomCrashNothing) {
  make_a_room();
  party.add().steer = net::as_a_bot();
  const std::vector<std::string_view> keys = words_of("up down down left right enter enter escape w x");
  Random random(1);
  int boards = 0;
  for (int press = 0; press < 1500; ++press) {
    if (!context().room) {
      screens().quit();
      screens().open(route::Home{});
      party.address.code = net::new_room_code();
      screens().open(route::Room{party.address, net::with_setup({.target = 100}, {})});
      pass(1s);
      party.load(party.guests.front());
    }
    type(keys[static_cast<std::size_t>(random.below(static_cast<int>(keys.size())))]);
    route.network += random.percent(1) ? 1 : 0;
    pass(std::chrono::milliseconds(random.below(150)));
    boards += page().has_menu() ? 0 : 1;
    layout();
  }
  EXPECT_GT(boards, 100);
}

}  // namespace wakka
