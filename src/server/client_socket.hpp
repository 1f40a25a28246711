#pragma once

#include "net/client/socket.hpp"

namespace wakka {

/// A socket to a room, for the window, the terminal and the command line. All of them work on the thread that uses
/// them, whenever one is asked for a frame.
std::unique_ptr<net::Socket> connect_to_room(const net::RoomAddress& room);

}  // namespace wakka
