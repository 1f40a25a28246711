#include "cli/run_summary.hpp"

#include <fmt/core.h>

#include "core/message.hpp"
#include "games/conditions.hpp"

namespace wakka {
namespace {

constexpr std::chrono::seconds short_round{4};

std::string game_in_words(const Setup& setup) { return with_conditions(setup.game, conditions_of(setup)); }

std::string summary_heading() {
  return fmt::format("{:<7}{:>12}{:>12}{:>12}{:>12}{:>12}\n", "", "mean", "median", "deviation", "least", "most");
}

std::string summary_row(std::string_view name, const Statistics& spread) {
  if (spread.count() == 0) return "";
  return fmt::format("{:<7}{:>12.1f}{:>12.1f}{:>12.1f}{:>12}{:>12}\n", name, spread.mean(), spread.median(),
                     spread.deviation(), spread.least(), spread.most());
}

std::string share(std::int64_t part, std::int64_t whole) {
  return concat((200 * part + whole) / std::max<std::int64_t>(2 * whole, 1), '%');
}

}  // namespace

void RunSummary::add(const Result& result) {
  if (!batch_.setup.versus) {
    scores_.add(result.status.score);
    levels_.add(result.status.level);
    ticks_.add(result.counters.ticks);
    return;
  }
  const auto seconds = [this](std::int64_t ticks) {
    return std::chrono::round<std::chrono::seconds>(ticks * tick_time_).count();
  };
  match_seconds_.add(seconds(result.counters.ticks));
  const Contest last = result.contest.value_or(Contest{});
  rounds_.add(last.round);
  if (const auto winner = last.leader(); winner && result.status.over) ++wins_[*winner];
  for (const Contest& round : result.round_ends) {
    round_seconds_.add(seconds(round.round_ticks));
    short_rounds_ += round.round_ticks * tick_time_ < short_round ? 1 : 0;
    catches_ += round.ending == Contest::Ending::caught ? 1 : 0;
    bounties_ += round.bounty_paid ? 1 : 0;
  }
}

std::string RunSummary::text() const {
  if (batch_.setup.versus) return versus_text();
  const std::string ghosts = batch_.bots.ghosts.empty() ? "" : concat(" against ", batch_.bots.ghosts, " ghosts");
  return concat(counted(batch_.games, "game"), " of ", game_in_words(batch_.setup), " by the ",
                batch_.bots.player.value_or(BotOptions{}).name, " bot", ghosts, '\n', summary_heading(),
                summary_row("score", scores_), summary_row("level", levels_), summary_row("ticks", ticks_));
}

std::string RunSummary::versus_text() const {
  const int players = batch_.setup.versus.value_or(Versus{}).players;
  const std::int64_t rounds = round_seconds_.count();
  std::vector<std::string> wins;
  for (std::size_t player = 0; player < static_cast<std::size_t>(players); ++player)
    wins.push_back(concat(player_name(batch_.setup, player), ' ', share(wins_[player], batch_.games)));
  return concat(batch_.games, " matches of ", game_in_words(batch_.setup), " between ", players, " bots\n",
                summary_heading(), summary_row("rounds", rounds_), summary_row("match s", match_seconds_),
                summary_row("round s", round_seconds_), "Of the rounds that were played out, ",
                share(short_rounds_, rounds), " lasted under ", short_round.count(), " s. The runner was caught in ",
                share(catches_, rounds), ", and by a player in ", share(bounties_, rounds),
                ".\nWins: ", join(wins, ", "), '\n');
}

}  // namespace wakka
