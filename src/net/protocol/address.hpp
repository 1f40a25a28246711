#pragma once

// Where a server and a room are, as people type and paste it.

#include <optional>
#include <string>
#include <string_view>

#include "net/protocol/messages.hpp"

namespace wakka::net {

inline constexpr int usual_port = 1980;
inline constexpr int longest_address = 300;
/// A room's WebSocket is at this and its code.
inline constexpr std::string_view rooms_path = "/rooms/";

struct ServerAddress {
  bool is_secure = false;
  std::string host;  ///< An IPv6 address is in brackets.
  int port = 80;
  std::string path;  ///< Empty, or such as "/wakka".

  /// The host, with the port unless that is the scheme's own.
  std::string authority() const;
  std::string text() const;
  /// Whether it means "this computer", and so is of no use to anyone else.
  bool is_loopback() const;
  bool operator==(const ServerAddress&) const = default;
};

/// Takes "https://example.org/wakka/" or "192.168.1.5:1980". Throws a `UsageError` that says what is wrong.
ServerAddress parse_server(std::string_view text);

struct RoomAddress {
  ServerAddress server;
  std::string code;

  std::string link() const;
  /// What follows `#` in the address of a page whose own server is `usual`.
  std::string fragment(const std::optional<ServerAddress>& usual) const;
  std::string socket_path() const;
  std::string socket_address() const;
  bool operator==(const RoomAddress&) const = default;
};

bool is_link_to_room(std::string_view text);
/// Takes a link, or else a code or a link's fragment, which are for the `usual` server. Throws a `UsageError`.
RoomAddress parse_room(std::string_view text, const std::optional<ServerAddress>& usual);

/// These come from the system's source of secrets.
std::string new_room_code();
Token new_token();

/// Whether it is exactly as `new_room_code` makes them.
bool is_room_code(std::string_view text);
/// "ABCDE-FGHJK", to be read out.
std::string grouped_code(std::string_view code);

}  // namespace wakka::net
