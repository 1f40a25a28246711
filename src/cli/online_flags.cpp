#include "cli/online_flags.hpp"

#include "net/match/match_plan.hpp"

namespace wakka {

void OnlineFlags::add_to(CLI::App& command, const std::vector<std::string>& also_for_guests) {
  const std::vector<CLI::Option*> others = command.get_options();
  online_ = command.add_option("--online", server_, "Make a room on a server: for --versus, or else for a race")
                ->type_name("SERVER");
  join_ = command.add_option("--join", link_, "Join the room of a link")->type_name("LINK")->excludes(online_);
  for (CLI::Option* other : others) {
    if (std::ranges::count(also_for_guests, other->get_name()) == 0) join_->excludes(other);
  }
  add_number(command, "--minutes", minutes_, 1, net::max_race_minutes,
             concat("The length of a race (default: ", minutes_, ')'))
      ->needs(online_)
      ->excludes("--versus");
  const auto take_name = [this](const std::string& name) {
    if (std::ssize(code_points(name)) > net::longest_player_name)
      throw UsageError("--name can have at most ", net::longest_player_name, " characters");
    name_ = trim(printable(name));
  };
  command.add_option_function<std::string>("--name", take_name, "What the others in a room see")->type_name("NAME");
}

net::RoomAddress OnlineFlags::room() const {
  if (!makes_a_room()) return net::parse_room(link_, std::nullopt);
  return {net::parse_server(server_), net::new_room_code()};
}

std::optional<net::MatchOptions> OnlineFlags::options(const SetupFlags& setup, const SeatFlags& seats) const {
  if (!makes_a_room()) return std::nullopt;
  const bool is_race = seats.versus_flag()->count() == 0;
  const Setup chosen = is_race ? seats.with_ghost_bots(setup.setup()) : seats.seated(setup.setup(), setup);
  const Lineup lineup = seats.lineup(std::nullopt);
  if (lineup.strengths.size() > 1) throw UsageError("in a room all bots have one strength");
  return net::with_setup({.keeps_the_seed = setup.seed_given(),
                          .is_race = is_race,
                          .players = std::max(seats.players(), 2),
                          .strength = static_cast<int>(lineup.strengths.front() - strengths.data()),
                          .target = is_race ? 0 : chosen.versus->target,
                          .minutes = minutes_,
                          .ghost_bot = lineup.ghosts},
                         chosen);
}

}  // namespace wakka
