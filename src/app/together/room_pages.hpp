#pragma once

// What a room shows of its people.

#include "net/client/client.hpp"
#include "ui/page/page.hpp"

namespace wakka {

/// Who would play next, and who watches.
void show_the_places(Page& page, const net::Client& client);
void show_the_result(Page& page, const net::Client& client, const net::LiveMatch& match);

}  // namespace wakka
