#pragma once

// How a game differs from the usual one. A score means little without that, so it is shown wherever a score is.

#include <string>

#include "core/message.hpp"
#include "games/shared/setup.hpp"

namespace wakka {

/// "from level 13, 99 lives, fast, in 'My maze'", or nothing for the usual game.
std::string conditions_of(const Setup& setup);
/// The same without the maze and the options that have a top ten of their own, which the top ten's name gives. It is
/// stored with a score, and so is in English.
std::string conditions_within_top_ten(const Setup& setup);
/// Those in the player's language.
std::string conditions_in_words(std::string_view stored);
/// Each house rule and mind that is changed, even if they are a preset's.
std::string house_rules_in_words(const Setup& setup);
/// What to call a set-up's mazes, unless they are the game's own.
std::string mazes_in_words(const Setup& setup);

/// The condition of a game that waited for its player at junctions.
inline constexpr std::string_view with_waits = msgid("with waits");

/// "70 (1 life)", or just "70".
std::string with_conditions(std::string_view text, std::string_view conditions);

}  // namespace wakka
