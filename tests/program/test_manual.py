"""The manual's commands run as they are written."""

import re
import shlex
import shutil
import subprocess

import pytest
from conftest import ROOT, WAKKA

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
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


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_its_links_lead_somewhere_and_its_commands_run(page, home, tmp_path):
    text = page.read_text()
    for link in re.findall(r"\]\(([^)#:]+)[#)]", text):
        assert (page.parent / link).exists(), link

    for folder in ("examples", "tests/traces"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    for line in re.findall(r"^    ((?:wakka|zcat)(?: .*?)?)(?: +# .*)?$", text, re.MULTILINE):
        line += " --help" if "--levels 256" in line else ""  # The perfect game takes minutes.
        command = ["bash", "-c", f'set -o pipefail; wakka() {{ {shlex.quote(WAKKA)} "$@"; }}; {line}']
        done = subprocess.run(command, cwd=tmp_path, env=home, stdin=subprocess.DEVNULL, capture_output=True, text=True)
        if INTERACTIVE.match(line):  # It gets as far as looking for a screen.
            assert re.search("no display|must be a terminal", done.stderr), (line, done.stderr)
        else:
            assert done.returncode == 0, (line, done.stderr)
