"""Another project fetches a copy of the source, to which two games and a mind were added by the manual's recipes."""

import itertools
import json
import re
import shutil

import pytest
from conftest import ROOT, answers_of, output_of

# Beside the example's own bot, it builds the program that puts a game through all that agents do.
ALSO_BUILT = "add_subdirectory(${wakka_SOURCE_DIR}/tests/exactness exactness)\n"


def add_the_mind(source):
    section = (ROOT / "docs/extending.md").read_text().split("## A mind")[1].split("\n## ")[0]
    function, entry = re.findall(r"```cpp\n(.*?)```", section, re.DOTALL)
    start = "constexpr std::array known_minds{\n"
    source.write_text(source.read_text().replace(start, function + start + entry))


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("fetching")
    origin = folder / "origin"
    shutil.copytree(ROOT, origin, ignore=shutil.ignore_patterns(".*", "build", "node_modules", "release-*", "traces"))
    section = (ROOT / "docs/extending.md").read_text().split("## A game")[1].split("\n## ")[0]
    recipe = "\n".join(re.findall(r"^    (\S.*)$", section, re.MULTILINE))
    output_of("bash", "-ec", recipe, cwd=origin)
    output_of("bash", "-ec", recipe.replace("fifth", "toy"), cwd=origin)
    shutil.rmtree(origin / "src/games/toy")
    shutil.copytree(ROOT / "tests/games/toy", origin / "src/games/toy")
    add_the_mind(origin / "src/games/minds/all_minds.cpp")
    for command in ("init -b main", "add .", "-c user.name=test -c user.email=test@localhost commit -m test"):
        output_of("git", *command.split(), cwd=origin)

    project = shutil.copytree(ROOT / "examples", folder / "project")
    with (project / "CMakeLists.txt").open("a") as lists:
        lists.write(ALSO_BUILT)
    quickly = ["-DCMAKE_UNITY_BUILD=ON", "-DCMAKE_UNITY_BUILD_BATCH_SIZE=0", "-DCMAKE_CXX_FLAGS=-Og"]
    output_of("cmake", "-G", "Ninja", "-S", project, "-B", folder / "build", f"-DWAKKA_GIT={origin.as_uri()}", *quickly)
    assert "warning" not in output_of("cmake", "--build", folder / "build")
    return folder / "build"


def test_only_the_engine_is_built_and_the_example_plays_each_game(built):
    assert not list(built.rglob("libwakka_app.a"))
    for game in ("pocket", "fifth", "toy"):
        assert int(output_of(built / "my_bot", game).split()[0]) > 1000


def test_the_copy_of_trail_plays_as_trail_does(built):
    answers = answers_of(built / "exactness/wakka_exactness", "trail", "fifth")
    assert (
        answers["fifth features"]
        == json.loads((ROOT / "tests/release-2/observations.json").read_text())["trail features"]
    )
    for question in ("search", "greedy against hunter", "coach", "walk", "solved"):
        assert answers[f"fifth {question}"] == answers[f"trail {question}"]


def test_the_new_mind_plays_in_a_way_of_its_own(built):
    answers = answers_of(built / "exactness/wakka_exactness", "pocket")
    others = [answer for name, answer in answers.items() if " mind " in name and "guard" not in name]
    assert others and answers["pocket mind guard"] not in others


def test_a_game_that_offers_only_what_it_must_has_bots_a_solver_a_coach_and_environments(built):
    answers = answers_of(built / "exactness/wakka_exactness", "toy")
    points = {bot: int(answers[f"toy {bot}"].split()[0]) for bot in ("idle", "random", "greedy", "search")}
    assert points["idle"] < points["random"] < min(points["greedy"], points["search"])
    assert "1 cleared, 0 deaths" in answers["toy solved"]
    assert answers["toy coach"].startswith("Drifter was drifting. Your last chance")
    cells = [tuple(map(int, cell.split(","))) for cell in answers["toy walk"].split()]
    assert {abs(a[0] - b[0]) + abs(a[1] - b[1]) for a, b in itertools.pairwise(cells)} == {1}
    assert len({answers[f"toy {kind}"] for kind in ("features", "planes", "grey")}) == 3
