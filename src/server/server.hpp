#pragma once

#include <functional>

#include "net/protocol/address.hpp"
#include "server/site.hpp"

namespace wakka {

struct ServerOptions {
  std::string host = "127.0.0.1";  ///< An IP address, or a name for one.
  int port = net::usual_port;      ///< 0 for any that is free.
  Site site;
  /// Hears the address to give to others, as soon as the server listens.
  std::function<void(const net::ServerAddress&)> announce;
  std::function<void(const std::string&)> report;
};

/// Serves the page and holds rooms, on this thread, until a stop is requested. Throws an `Error` if it cannot listen.
void serve(const ServerOptions& options);

}  // namespace wakka
