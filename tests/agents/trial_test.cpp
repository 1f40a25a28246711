#include "agents/trial/hazards.hpp"
#include "agents/trial/rating.hpp"
#include "maze/files/built_in.hpp"
#include "maze/files/reading.hpp"
#include "support/mazes.hpp"
#include "support/support.hpp"

namespace wakka {
namespace {

/// Each hazard as its games and its words, and then the verdict.
std::vector<std::string> findings_in(std::string_view name) {
  MazeFile file = load_maze(text_of(source_path("tests/release-1/mazes") / name));
  file.problems.clear();
  const std::string verdict = verdict_of(try_in_every_game(file, Proof::quick));
  std::vector<std::string> findings;
  for (const Problem& problem : file.problems)
    findings.push_back(concat(join(problem.games, " "), ": ", problem.message));
  findings.push_back(verdict);
  return findings;
}

}  // namespace

TEST(Hazards, OfEachKindAreNamedWithTheGamesThatTheySpoil) {
  using testing::StartsWith;
  EXPECT_THAT(findings_in("spawn-death.maze"),
              ElementsAre(StartsWith("arcade: a ghost starts so near that the player is caught at once in Arcade;"),
                          "plays in Trail, Pocket and Chomper; does not play properly in Arcade"));
  EXPECT_THAT(findings_in("one-cell.maze"), ElementsAre(StartsWith("arcade trail pocket: the player cannot move"),
                                                        StartsWith("chomper: a player who never moves clears"),
                                                        "does not play properly in any game"));
  EXPECT_THAT(findings_in("corridor.maze"),
              ElementsAre(StartsWith("trail pocket chomper: the solver finds no way"),
                          "plays in Arcade; does not play properly in Trail, Pocket and Chomper"));
  EXPECT_THAT(findings_in("cherry-clears.maze"),
              ElementsAre(StartsWith("chomper: a player who never moves clears"),
                          "plays in Arcade, Trail and Pocket; does not play properly in Chomper"));
}

TEST(Hazards, AreInNoneOfOurOwnMazes) {
  std::vector<MazePtr> mazes = the_tour().mazes;
  for (const std::string& name : built_in_maze_names()) mazes.push_back(built_in_maze(name));
  for (const MazePtr& maze : mazes) {
    MazeFile file = as_maze_file(maze->plan());
    EXPECT_EQ(verdict_of(try_in_every_game(file, Proof::quick)), "plays in every game") << maze->plan().name;
  }
}

TEST(Hazards, IncludeAHouseThatChompersGhostsCannotLeave) {
  const auto cautions = [](std::string_view house) {
    MazeFile file = checked(concat("#########\n#P......#\n#.###=#.#\n", house, "#.#####.#\n#.......#\n#########\n"));
    try_in_every_game(file, Proof::none);
    return problems_of(file);
  };
  EXPECT_THAT(cautions("#.#G#h#.#\n#.#hhh#.#\n"),
              ElementsAre(HasSubstr("4:4 warning in Chomper this ghost never leaves")));
  EXPECT_THAT(cautions("#.#h#h#.#\n#.#Ghh#.#\n"), IsEmpty());
  MazeFile at_a_tunnel = checked("#######\nG##...#\n=##.#P#\n_....._\n#######\n");
  try_in_every_game(at_a_tunnel, Proof::none);
  EXPECT_THAT(problems_of(at_a_tunnel), ElementsAre(HasSubstr("2:1 warning in Chomper this ghost never leaves")));
}

TEST(Hazards, AreSoughtAndRatedWithWordOfHowFarThatHasCome) {
  MazeFile file = checked("#########\n#P.....G#\n#.#####.#\n#.......#\n#########\n");
  std::set<std::string> lines;
  const Progressing note = [&](const auto& report) { lines.insert(report()); };
  try_in_every_game(file, Proof::full, 2, note);
  rate({.game = "trail", .mazes = {playable(file, "")}}, 1, note);
  EXPECT_THAT(lines,
              testing::IsSupersetOf({HasSubstr("the solver plays Pocket"), HasSubstr("Trail, 43 of 44 games done")}));
}

TEST(Hazards, AreNotSaidToBeAbsentWithoutASearch) {
  MazeFile file = load_maze(text_of(source_path("tests/release-1/mazes/corridor.maze")));
  EXPECT_THAT(verdict_of(try_in_every_game(file, Proof::none)), testing::StartsWith("is not proved in any game"));
}

TEST(Ratings, TellAnEasyMazeFromAHardOneOnAnyNumberOfThreads) {
  const wakka::Setup crowded{.game = "trail",
                             .mazes = {draw_maze("#########\n#P.....G#\n#.#####G#\n#......G#\n#.#.#.#.#\n#########")}};
  const Rating hard = rate(crowded, 1);
  const Rating again = rate(crowded, 3);
  EXPECT_EQ(std::tuple(hard.deaths, hard.greedy_clears, hard.search_clears),
            std::tuple(again.deaths, again.greedy_clears, again.search_clears));
  EXPECT_THAT(hard.word(), HasSubstr("hard"));
  const Rating easy = rate({.game = "trail", .mazes = {draw_maze("#######\n#P....#\n#.###.#\n#.....#\n#######")}}, 1);
  EXPECT_EQ(concat(easy.word(), ' ', easy.deaths == 0, easy.greedy_clears == 1, easy.search_clears == 1),
            concat("easy ", true, true, true));
}

}  // namespace wakka
