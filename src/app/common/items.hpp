#pragma once

// Rows and questions that the screens of several features offer.

#include "app/screen/menu_screen.hpp"

namespace wakka {

/// Gives the player a file: as a browser's download, or else in their downloads folder under a name that is not taken.
void download(Context& context, const std::string& name, const std::string& bytes);

/// The rows "Share" and "Download", as far as the front end can do them.
std::vector<Item> sharing_items(Context& context, const std::function<Entry()>& entry);

/// Keeps it, and says what happened.
Entry keep_in_library(Context& context, const Entry& entry);

/// A row that puts the maze in play into the library, and shows it there. A game's own mazes are there already.
Item maze_keeping_item(Context& context, const Game& game);

Item opening_item(Context& context, std::string label, std::string_view icon, const Route& route);
/// Leads to the choices that few people want, which are made when it is chosen.
Item more_item(Context& context, std::function<route::Dialog()> rest);

/// For a dialog over a game, which stays open under either screen.
void add_help_and_settings(std::vector<Item>& items, Context& context, const Setup& setup);

/// Deletes it, and says how to get it back.
void delete_entry(Context& context, const Entry& entry);

/// A row that takes up an unfinished game, and names it.
Item continuing_item(Context& context, const Entry& game);
/// "70 points", or "140-0-600" for several players.
std::string standing_of(const Entry& game);

/// Sets some of the game's options, and unless the plan is exact saves them for later games.
void choose_options(Context& context, Plan& plan, const std::vector<std::pair<Option, int>>& values);
inline void choose_option(Context& context, Plan& plan, const Option& option, int value) {
  choose_options(context, plan, {{option, value}});
}

/// Something to read, with one row to close it.
route::Dialog announcement(std::string title, std::string words);
inline std::string advice_on_silence() { return tr("No sound? Silent mode on this device mutes Wakka too."); }
/// Turns it on, and asks whether that was meant.
void offer_one_switch(Context& context);

void ask_for_name(Context& context, const std::string& old_name, std::function<void(const std::string&)> answer);
/// Saves the answer as the name that other people see.
void ask_for_own_name(Context& context, const std::string& old_name, const std::string& note,
                      std::function<void()> then = {});
/// Asks who made a score that is already entered, and remembers the answer for the next one.
/// Those of a player who is named are not remembered, since they may be a guest's.
void ask_for_initials(Context& context, Score score, const std::string& whose = "");

void say_if_unsaved(Page& page, const Store& store);

/// "Bronze", "Silver" and "Gold", each with its points.
Facts facts_of(const DailyMarks& marks);

}  // namespace wakka
