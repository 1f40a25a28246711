#pragma once

// Where things lead that come from outside a menu: a command line, a link, a file, or the last run.

#include "app/screen/context.hpp"

namespace wakka {

/// The server on which rooms are made, and which a code alone is for. Nothing if none is named, or none that could be.
std::optional<net::ServerAddress> usual_server(const Context& context);

/// Opens the game's title screen, or the one for joining it, and, if nobody needs to press start, the game on top of
/// it.
void open_game(Context& context, const Plan& plan);
/// Opens what a link leads to, or says why it cannot.
void open_link(Context& context, std::string_view fragment);

/// For when a link that was made can be neither copied nor shared.
void show_link(Context& context, const std::string& address);

/// Within the limit for its kind.
std::string read_to_open(const Path& file);
/// Opens a replay, a maze, a series, a pattern or a backup, whichever the bytes are.
void open_file(Context& context, const Path& name, std::string_view bytes);
/// The same for text, which may also be a link or the name of a file.
void open_pasted(Context& context, std::string_view text);

/// If the program last ended with a game or an unsaved maze open, says so once, and offers to go on with it.
void offer_what_was_rescued(Context& context);

route::Board watching(const Entry& replay);
route::Board watching(Replay replay, const std::string& name);
/// Opens a maze in the editor. A file that it could not write back whole is saved under another name.
void open_in_editor(Context& context, const Entry& entry);
/// Plays the plan's pattern as a replay with its guide, from which the player can take over.
void watch_pattern(Context& context, const Plan& plan, std::int64_t from_tick = 0);

}  // namespace wakka
