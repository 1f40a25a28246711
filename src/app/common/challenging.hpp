#pragma once

// Challenges to and from friends, which travel as links.

#include "app/screen/context.hpp"

namespace wakka {

/// Offers a link with which a friend can race a game. Only for a host that shares links.
Item challenge_item(Context& context, const std::function<Replay()>& replay);
/// The same in answer to a friend's.
Item answering_item(Context& context, const std::function<Replay()>& replay, std::int64_t their_score);

/// Keeps the game of a link in the library, and offers to race it.
void take_up_challenge(Context& context, const Plan& race, const std::string& sender);

inline std::string what_a_link_proves() {
  return tr("A link proves that a game is possible, but not who played it or how fast.");
}

bool is_own_name(const Context& context, const std::string& name);

}  // namespace wakka
