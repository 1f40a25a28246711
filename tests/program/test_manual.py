"""The manual's commands run as they are written, and so do those of the last release's."""

import json
import re
import shlex
import shutil
import subprocess

import pytest
from conftest import ROOT, WAKKA

PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md"))]
RELEASED = json.loads((ROOT / "tests/release-2/manual.json").read_text())
# The perfect game takes minutes, and test_pattern_search.py searches for a pattern for people.
LONG_SEARCH = re.compile("--levels 256|--goal human")
# These would reach beyond this machine. test_online.py runs them on loopback.
ON_A_NETWORK = re.compile("wakka serve|wakka run .*--(online|join)")
INTERACTIVE = re.compile(r"wakka( --terminal|$| play| learn(?! --list)| replay watch| maze edit)")


def test_the_table_of_quirks_has_the_names_in_the_code():
    in_code = re.findall(r"bool (\w+) = false", (ROOT / "src/games/arcade/rules/quirks.hpp").read_text())
    section = (ROOT / "docs/arcade.md").read_text().split("## Quirks of the classic maze")[1].split("\n## ")[0]
    assert in_code
    assert re.findall(r"^\| `(\w+)` \|", section, re.MULTILINE) == in_code


def test_the_rules_know_nothing_of_the_fast_path():
    sources = list(ROOT.glob("src/games/arcade/rules/*"))
    assert sources
    for source in sources:
        assert not re.search(r'#include ".*fast/|fast::|WAKKA_FAST|gnu::|__builtin|pragma GCC', source.read_text()), (
            source
        )


def commands_on(page):
    return re.findall(r"^    ((?:wakka|zcat)(?: .*?)?)(?: +# .*)?$", page.read_text(), re.MULTILINE)


def scripts_to_run():
    """A page whose commands have not changed is run only once."""
    scripts = {tuple(page["commands"]): f"release 2 {name}" for name, page in RELEASED.items()}
    scripts |= {tuple(commands_on(page)): page.name for page in PAGES}
    return [pytest.param(lines, id=name) for lines, name in scripts.items() if lines]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_its_links_lead_to_a_file_and_a_heading(page):
    for name, anchor in re.findall(r"\]\(([^)#:]*)(?:#([^)]*))?\)", page.read_text()):
        target = page.parent / name if name else page
        assert target.exists(), name
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
            anchors = [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]
            assert anchor in anchors or anchors.count(anchor.removesuffix("-1")) > 1, f"{name}#{anchor}"


@pytest.mark.parametrize("lines", scripts_to_run())
def test_its_commands_run(lines, home, tmp_path):
    for folder in ("examples", "tests/traces"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    for line in lines:
        line += " --help" if LONG_SEARCH.search(line) or ON_A_NETWORK.match(line) else ""
        command = ["bash", "-c", f'set -o pipefail; wakka() {{ {shlex.quote(WAKKA)} "$@"; }}; {line}']
        done = subprocess.run(command, cwd=tmp_path, env=home, stdin=subprocess.DEVNULL, capture_output=True, text=True)
        if INTERACTIVE.match(line):  # It gets as far as looking for a screen.
            assert re.search("no display|must be a terminal", done.stderr), (line, done.stderr)
        else:
            assert done.returncode == 0, (line, done.stderr)
