#pragma once

#include "app/screen/context.hpp"

namespace wakka {

/// Gives the player a zip file of everything.
void back_up(Context& context);
/// Asks for a backup, or where there is no way to ask, offers those in the downloads folder.
void choose_a_backup(Context& context);
/// Merges one in, and says what came of it.
void restore_backup(Context& context, std::string_view bytes, std::string_view source);

/// For when room has run out.
void offer_a_backup(Context& context);
/// Once the player has something to lose, asks the browser to keep it. If it will not, says so, once ever.
void advise_a_backup(Context& context);

}  // namespace wakka
