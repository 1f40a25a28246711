#include "app/common/items.hpp"
#include "app/common/opening.hpp"
#include "app/together/room_options.hpp"
#include "app/together/room_pages.hpp"
#include "app/together/screens.hpp"
#include "app/together/session.hpp"

namespace wakka {
namespace {

/// A room online: who is in it, how to ask others in, and who won. It keeps in touch with the server whatever is on top
/// of it, and opens and closes each match's board.
class RoomScreen : public MenuScreen {
 public:
  RoomScreen(Context& context, route::Room room)
      : MenuScreen(context, tr("ROOM {0}", net::grouped_code(room.address.code))), room_(std::move(room)) {
    if (!host().connect) throw Error(tr("This Wakka cannot play online"));
  }

  void compose(Page& page) override {
    MenuScreen::compose(page);
    if (!has_arrived()) {
      page[block::notes] = {tr("Connecting to {0}...", room_.address.server.authority())};
      return;
    }
    if (result_) {
      page.comes_unasked = true;
      show_the_result(page, client(), *result_);
      say_if_unsaved(page, store());
    } else {
      show_the_places(page, client());
      show_the_invitation(page);
    }
    page[block::notes].insert(page[block::notes].begin(), state_in_words());
    std::erase(page[block::notes], "");
  }

  bool press(const Press& press) override {
    // A key that is still down from the game must not move the choice, or start the next.
    if ((press.repeat && selected() == 0) || since_result_ < time_to_notice_a_page) return true;
    if (!press.is(Command::back) || !has_arrived() || client().roster().members.size() < 2)
      return MenuScreen::press(press);
    const auto leave_room = [this] { close(); };
    open(route::Dialog{.title = tr("LEAVE THE ROOM?"),
                       .items = {action(tr("Stay"), "play"), action(tr("Leave"), "cross", leave_room)},
                       .way_out = leave_room});
    return true;
  }

  void resume() override {
    if (id_ == 0) id_ = context().navigation.top_id();
    // A new room has no link until its host has a name.
    if (!room_.options || !own_name().empty()) context().room = room_.address;
    if (!session_) {
      join_once_named();
    } else if (const std::unique_ptr<RoomOptions> chosen = std::move(choosing_); chosen && client().is_host()) {
      choose(chosen->options(context()));
    }
  }

  void advance(Micros elapsed) override { advance_behind(elapsed); }

  void advance_behind(Micros elapsed) override {
    if (!session_) return;
    since_result_ += elapsed;
    session_->advance(true);
    if (client().farewell().empty()) {
      follow_the_match(elapsed);
      return;
    }
    route::Dialog farewell = announcement(has_arrived() ? tr("OUT OF THE ROOM") : tr("NO WAY IN"), client().farewell());
    if (!has_arrived()) {
      if (!room_.options) farewell.notes.push_back(room_.address.link());  // So that a slip in the code can be seen.
      farewell.items.push_back(
          action(tr("Try again"), "redo", [&screens = context().navigation, room = room_] { screens.open(room); }));
    }
    close_what_is_on_top();
    replace(farewell);
  }

  void advance_unseen() override {
    if (session_) session_->advance(false);
  }

  void save_now() override {
    if (session_) session_->save_now();
  }

  void leave() override {
    context().room.reset();
    if (!session_) return;
    session_->end(!client().is_playing());
    if (const Path replay = session_->replay(); !replay.empty())
      context().notify_when_saved(tr("The match is in Replays"), replay);
  }

 protected:
  std::vector<Item> items() override {
    if (!has_arrived()) return {action(tr("Cancel"), "cross", [this] { close(); })};
    std::vector<Item> items;
    const bool can_decide = client().is_host() && client().is_connected() && !client().is_playing();
    if (can_decide) {
      const std::string rules = client().plan().options().is_race
                                    ? tr("All play the same game, and the most points win.")
                                    : rules_of_versus();
      items.push_back(primary(
          {.row = {.label = result_ ? tr("Rematch") : tr("Start"), .detail = result_ ? "" : rules, .icon = "play"},
           .choose = [this] { client().start(); }}));
    }
    if (result_ && !session_->replay().empty())
      items.push_back(action(tr("Watch the replay"), "eye", [this] { watch(); }));
    if (has_lost_the_server()) {
      items.push_back(action(tr("Leave the room"), "cross", [this] { close(); }));
      return items;
    }
    if (result_ || host().share_link || host().copy_text)
      items.push_back(action(tr("Invite a friend"), "share", [this] { invite(); }));
    if (can_decide) items.push_back(action(tr("Change the match"), "sliders", [this] { open_the_options(); }));
    items.push_back(people_item());
    items.push_back({.row = {.label = tr("Your name"), .value = client().profile().name, .icon = "pencil"},
                     .choose = [this] { ask_for_a_name(); }});
    if (client().is_host() && client().roster().members.size() > 1)
      items.push_back(action(tr("Remove someone"), "bin", [this] { open_the_removals(); }));
    return items;
  }

 private:
  net::Client& client() const { return session_->client(); }
  bool has_arrived() const { return session_ && client().has_arrived(); }
  std::vector<net::Place> next_places() const { return client().plan().places_for(client().roster()); }
  /// A board that has stood still for so long gives way to this screen, which says why.
  bool has_lost_the_server() const { return session_->silence() > std::chrono::seconds(8); }

  std::string own_name() const { return room_.name.empty() ? settings().name : room_.name; }

  void join_once_named() {
    if (!own_name().empty()) {
      session_ = std::make_shared<Session>(context(), room_, own_name());
    } else if (!std::exchange(has_asked_for_a_name_, true)) {
      ask_for_a_name();
    } else {
      close();
    }
  }

  void ask_for_a_name() {
    ask_for_own_name(context(), session_ ? client().profile().name : "", tr("The others in the room will see it."),
                     [this] {
                       if (session_) client().set_profile({settings().name, client().profile().people});
                     });
  }

  void close_what_is_on_top() {
    choosing_.reset();
    while (context().navigation.top_id() > id_) close();
  }

  void follow_the_match(Micros elapsed) {
    constexpr std::chrono::milliseconds end_on_show{1800};
    const std::shared_ptr<const net::LiveMatch> match = client().match();
    if (client().is_playing() && !has_lost_the_server()) {
      if (std::exchange(on_board_, match) == match) return;
      over_for_ = {};
      result_.reset();
      close_what_is_on_top();
      open(route::LiveBoard{session_});
      return;
    }
    over_for_ += elapsed;
    if (!on_board_ || (over_for_ < end_on_show && match->ending() && !match->ending()->is_cut_short)) return;
    on_board_.reset();
    result_ = match;
    since_result_ = {};
    close_what_is_on_top();
    select(0);
    if (match->ending() && !match->ending()->is_cut_short) sound(MenuSound::win);
  }

  void choose(const net::MatchOptions& options) {
    if (options == client().plan().options()) return;
    client().choose(options);
    result_.reset();
    select(0);
  }

  void open_the_options() {
    choosing_ = std::make_unique<RoomOptions>(client().plan());
    const auto items = [this] {
      const std::vector<net::Place> places = next_places();
      std::vector<Item> all{action(tr("Done"), "tick", [this] { close(); })};
      if (!choosing_) return all;
      const auto people = static_cast<int>(std::ranges::count(places, false, &net::Place::is_a_bot));
      std::ranges::move(choosing_->items(context(), people), std::back_inserter(all));
      return all;
    };
    open(route::Menu{tr("THE MATCH"), items});
  }

  void open_the_removals() {
    const std::vector<net::Place> places = next_places();
    std::vector<Item> items{action(tr("Nobody"), "back")};
    for (const net::Roster::Member& member : client().roster().members) {
      if (member.id == client().member()) continue;
      const auto place = std::ranges::find(places, member.id, &net::Place::member);
      items.push_back({.row = {.label = place == places.end() ? member.profile.name : place->name,
                               .value = member.is_away ? tr("away") : "",
                               .icon = "bin"},
                       .choose = [this, id = member.id] { client().remove(id); }});
    }
    open(route::Dialog{.title = tr("REMOVE WHOM?"), .items = items});
  }

  Item people_item() {
    const net::Profile& own = client().profile();
    const std::array<std::string, 3> words{tr("watches"), tr("1 player"), tr("2 players")};
    const bool is_one_too_many = own.people == 2 && client().plan().options().is_race;
    return {.row = {tr("This device"), words[static_cast<std::size_t>(own.people)],
                    is_one_too_many ? tr("In a race only one can play here.") : ""},
            .adjust = [this, own](int step) {
              client().set_profile({own.name, wrap(own.people + step, net::max_people_per_device + 1)});
            }};
  }

  void invite() {
    const std::string link = client().invitation().link();
    if (std::exchange(result_, nullptr)) select(0);
    if (host().share_link) {
      host().share_link(link, "");
    } else if (host().copy_text) {
      host().copy_text(link);
      notify(tr("The link is copied"));
    }
  }

  void watch() {
    const Timeline& played = result_->boards()[result_->boards_to_keep().front()].timeline();
    route::Board board = watching({played.game().setup(), played.inputs()}, tr(played.game().info().title));
    if (file_exists(session_->replay())) board.watched = store().library.stored(Shelf::replays, session_->replay());
    open(board);
  }

  std::string state_in_words() const {
    if (has_lost_the_server()) return tr("The server does not answer. Wakka keeps trying.");
    if (!client().is_connected()) return tr("Reconnecting...");
    return client().is_host() ? "" : tr("Waiting for {0} to start.", client().roster().members.front().profile.name);
  }

  void show_the_invitation(Page& page) {
    const net::RoomAddress address = client().invitation();
    if (qr_code_.text != address.link())
      qr_code_ = {address.link(), host().qr_code ? host().qr_code(address.link()) : Prose()};
    page[block::notes].push_back(qr_code_.text);
    if (address.server.is_loopback()) {
      page[block::notes].push_back(
          tr("Only this computer can open that. For others, start the server with {0}.", "--host 0.0.0.0"));
    } else {
      page[block::qr_code] = qr_code_;
    }
    if (settings().waits_at_junctions())
      page[block::notes].push_back(
          tr("A game online cannot wait at junctions, or be played by ear or with one switch."));
  }

  route::Room room_;
  int id_ = 0;
  bool has_asked_for_a_name_ = false;
  std::shared_ptr<Session> session_;
  std::unique_ptr<RoomOptions> choosing_;  ///< While their menu is open.
  QrCode qr_code_;

  std::shared_ptr<const net::LiveMatch> on_board_;
  std::shared_ptr<const net::LiveMatch> result_;
  Micros over_for_{};
  Micros since_result_ = time_to_notice_a_page;
};

}  // namespace

ScreenPtr screen_for(Context& context, const route::Room& route) {
  return std::make_unique<RoomScreen>(context, route);
}

}  // namespace wakka
