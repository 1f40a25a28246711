#include "agents/course/live_program.hpp"
#include "bindings.hpp"
#include "core/user_text.hpp"
#include "net/client/client.hpp"
#include "net/match/stand_in.hpp"
#include "platform/system.hpp"

namespace wakka::python {
namespace {

/// As _socket.py makes them.
class PythonSocket : public net::Socket {
 public:
  PythonSocket(const nb::callable& connect, const net::RoomAddress& room)
      : socket_(connect(room.socket_address(), net::largest_server_frame)) {}
  PythonSocket(const PythonSocket&) = delete;
  PythonSocket& operator=(const PythonSocket&) = delete;
  ~PythonSocket() override {
    try {
      socket_.attr("close")();
    } catch (nb::python_error& error) {
      error.discard_as_unraisable(socket_);
    }
  }

  std::optional<std::string> receive() override {
    const auto frame = nb::cast<std::optional<nb::bytes>>(socket_.attr("receive")());
    return frame ? std::optional<std::string>(view_of(*frame)) : std::nullopt;
  }
  void send(std::string_view frame) override { socket_.attr("send")(bytes_of(frame)); }
  State state() const override { return static_cast<State>(nb::cast<int>(socket_.attr("state"))); }
  std::string failure() const override { return nb::cast<std::string>(socket_.attr("failure")); }

 private:
  nb::object socket_;
};

/// A program's place in a room. A built-in bot plays the part that the program has no function for.
class Guest {
 public:
  Guest(std::string_view link, std::string_view name, const nb::callable& connect, bool runs, bool hunts)
      : client_([connect](const net::RoomAddress& room) { return std::make_unique<PythonSocket>(connect, room); },
                net::parse_room(link, std::nullopt),
                {.token = net::new_token(), .profile = {std::string(trim(printable(name)))}}),
        runs_(runs),
        hunts_(hunts) {}

  void advance() {
    client_.advance(steady_time(), [this](const Game& game, std::size_t player) {
      if (std::exchange(match_, client_.match()) != client_.match()) {
        program.forget();
        stand_in_.reset();
      }
      const std::size_t seat = net::seat_of(game, player);
      const bool has_this_part = seat == player_seat ? runs_ : hunts_;
      if (!stand_in_) stand_in_.emplace(player, usual_strength);
      return has_this_part ? program.choose(game, seat) : stand_in_->choose(game);
    });
  }

  /// Its number, whether this guest has a place, whether it has ended, and the names and scores with the best first.
  nb::object match() const {
    const auto match = client_.match();
    if (!match) return nb::none();
    const std::vector<std::string> names = net::names_of(match->start().places);
    nb::list table;
    for (const std::size_t player : match->ranking())
      table.append(nb::make_tuple(names[player], match->score_of(player)));
    return nb::make_tuple(match->start().number, !match->own_players().empty(), match->ending().has_value(), table);
  }

  net::Client& client() { return client_; }

  LiveProgram program;

 private:
  net::Client client_;
  bool runs_;
  bool hunts_;
  std::shared_ptr<const net::LiveMatch> match_;
  std::optional<net::StandIn> stand_in_;
};

}  // namespace

void bind_guest(nb::module_& module) {
  module.attr("longest_player_name") = net::longest_player_name;
  nb::class_<Guest>(module, "Guest")
      .def(nb::init<std::string_view, std::string_view, const nb::callable&, bool, bool>())
      .def("advance", &Guest::advance)
      .def("match", &Guest::match)
      .def("take_question",
           [](Guest& guest) -> nb::object {
             std::optional<LiveProgram::Question> question = guest.program.take_question();
             if (!question) return nb::none();
             return nb::make_tuple(question->is_for_the_runner, position_of(std::move(question->board)));
           })
      .def("answer", [](Guest& guest, unsigned sticks) { guest.program.answer(inputs_from(sticks)); })
      .def("leave", [](Guest& guest) { guest.client().leave(); })
      .def("take_warnings", [](Guest& guest) { return guest.client().take_warnings(); })
      .def_prop_ro("has_arrived", [](Guest& guest) { return guest.client().has_arrived(); })
      .def_prop_ro("is_host", [](Guest& guest) { return guest.client().is_host(); })
      .def_prop_ro("farewell", [](Guest& guest) { return guest.client().farewell(); })
      .def_prop_ro("seconds_of_silence", [](Guest& guest) {
        return std::chrono::duration<double>(guest.client().silence(steady_time())).count();
      });
}

}  // namespace wakka::python
