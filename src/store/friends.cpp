#include "store/friends.hpp"

#include "store/label.hpp"

namespace wakka {

std::string FriendStanding::running_score() const {
  if (name.empty() || days_won + days_lost == 0) return "";
  return tr("Days won: you {0}, {1} {2}", days_won, name, days_lost);
}

std::vector<FriendStanding> friends_on(Date day, const Folders& folders, const DailyResults& own) {
  struct Friend {
    std::string name;
    DailyResults results;
  };
  std::map<std::string, Friend> friends;
  for (const Path& file : files_in(folders.replays())) {
    const Label label = read_label(folders, file);
    if (label.day.empty() || !label.points) continue;
    Friend& sender = friends[lower_case(label.sender)];
    sender.name = label.sender;
    if (DailyResult& best = sender.results[label.day]; *label.points >= best.points)
      best = {.points = *label.points, .replay = file};
  }
  std::vector<FriendStanding> standings;
  for (const auto& [key, sender] : friends) {
    FriendStanding standing{sender.name};
    for (const auto& [date, theirs] : sender.results) {
      if (date == date_text(day)) standing.points = theirs.points;
      if (date == date_text(day)) standing.replay = theirs.replay;
      const auto mine = own.find(date);
      standing.days_won += mine != own.end() && mine->second.points > theirs.points ? 1 : 0;
      standing.days_lost += mine != own.end() && mine->second.points < theirs.points ? 1 : 0;
    }
    if (standing.points || !standing.name.empty()) standings.push_back(std::move(standing));
  }
  std::ranges::stable_sort(standings, std::greater(), &FriendStanding::points);
  return standings;
}

}  // namespace wakka
