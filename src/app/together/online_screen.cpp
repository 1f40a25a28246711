#include "app/common/opening.hpp"
#include "app/together/room_options.hpp"
#include "app/together/screens.hpp"

namespace wakka {
namespace {

/// The way into a room: a new one, or a friend's.
class OnlineScreen : public MenuScreen {
 public:
  OnlineScreen(Context& context, Plan plan) : MenuScreen(context, tr("ONLINE")), plan_(std::move(plan)) {}

  void compose(Page& page) override {
    MenuScreen::compose(page);
    if (usual_server(context())) {
      page[block::notes] = {
          tr("Play with friends on their own devices. Only those who get a room's link or code can come in.")};
      return;
    }
    page[block::prose] = {tr("To make a room you need a server. Any computer that has Wakka can be one: run \"{0}\" "
                             "there, and open the address that it prints, or give it under Server.",
                             "wakka serve --host 0.0.0.0"),
                          tr("To join a friend's room you need only its link.")};
  }

  /// A question closes after its answer, so the room opens only then.
  void resume() override {
    if (wanted_) enter(*std::exchange(wanted_, std::nullopt), std::nullopt);
  }

 protected:
  std::vector<Item> items() override {
    std::vector<Item> items;
    const std::optional<net::ServerAddress> server = usual_server(context());
    if (server) {
      items.push_back(action(tr("Make a room"), "plus", [this, server] {
        enter({*server, net::new_room_code()}, RoomOptions(plan_).options(context()));
      }));
    }
    items.push_back(action(tr("Join a room"), "players", [this] { ask_for_the_room(); }));
    if (host().own_server.empty()) {
      items.push_back(
          {.row = {.label = tr("Server"), .value = server ? server->authority() : tr("none"), .icon = "house"},
           .choose = [this] { ask_for_the_server(); }});
    }
    return items;
  }

 private:
  void enter(net::RoomAddress address, std::optional<net::MatchOptions> options) {
    const int people = std::clamp(static_cast<int>(context().seating.size()), 1, net::max_people_per_device);
    open(route::Room{
        .address = std::move(address), .options = std::move(options), .people = people, .record = plan_.record});
  }

  void ask_for_the_room() {
    open(
        route::Question{tr("JOIN A ROOM"), TextField{.longest = net::longest_address},
                        usual_server(context()) ? tr("Type its code, or paste its link.") : tr("Paste its link."),
                        [this](const std::string& text) { wanted_ = net::parse_room(text, usual_server(context())); }});
  }

  void ask_for_the_server() {
    open(route::Question{tr("SERVER"), TextField{.text = settings().server, .longest = net::longest_address},
                         tr("Its address, such as {0}", "http://192.168.1.5:1980"), [this](const std::string& text) {
                           const std::string address = text.empty() ? "" : net::parse_server(text).text();
                           context().change_settings([&](Settings& settings) { settings.server = address; });
                           select(0);
                         }});
  }

  Plan plan_;
  std::optional<net::RoomAddress> wanted_;
};

}  // namespace

ScreenPtr screen_for(Context& context, const route::Online& route) {
  return std::make_unique<OnlineScreen>(context, route.plan);
}

}  // namespace wakka
