#include "net/protocol/messages.hpp"

namespace wakka::net {
namespace {

template <class Message>
std::string encode(Message& message) {
  WireWriter writer;
  writer.number(message.index());
  std::visit([&](auto& some) { some.fields(writer); }, message);
  return std::move(writer.bytes);
}

template <class... Kinds>
void read_into(std::variant<Kinds...>& message, WireReader& frame) {
  std::size_t kind = 0;
  frame.number(kind, sizeof...(Kinds) - 1);
  ((kind-- == 0 ? message.template emplace<Kinds>().fields(frame) : void()), ...);
}

}  // namespace

std::string encode_for_server(ToServer message) { return encode(message); }
std::string encode_for_client(ToClient message) { return encode(message); }

ToServer read_from_client(WireReader& frame) {
  ToServer message;
  read_into(message, frame);
  return message;
}

ToClient read_from_server(WireReader& frame) {
  ToClient message;
  read_into(message, frame);
  return message;
}

std::string in_words(const Refusal& refusal) {
  using enum Reason;
  switch (refusal.reason) {
    case other_version:
      return tr(
          "The server has version {0} of online play, and this Wakka has version {1}. Update the older one, or "
          "reload the page.",
          refusal.detail, protocol_version);
    case no_room: return tr("There is no room with that code. It may have closed.");
    case code_taken: return tr("That code is in use. Make the room again.");
    case room_full: return tr("The room is full. It holds {0} devices.", max_members);
    case server_full: return tr("The server is full. Try again later.");
    case removed: return tr("The host has removed you from the room.");
    case open_elsewhere: return tr("Your place has been taken up in another tab or window.");
    case room_idle: return tr("The room has closed, because nobody played for an hour.");
    case bad_message: return tr("The server could not read a message: {0}.", refusal.detail);
    case too_fast: return tr("This device sent more than the server allows.");
    case not_the_host: return tr("Only the host can do that.");
    case bad_options: return tr("The server cannot play that: {0}.", refusal.detail);
    case no_room_for_mazes: return tr("The server has no room for those mazes now.");
    case no_time_for_bots: return tr("The server is too busy for hard bots now.");
  }
  return "";
}

}  // namespace wakka::net
