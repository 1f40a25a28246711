"""What the build cannot enforce of docs/architecture.md."""

import re
from collections import defaultdict
from graphlib import TopologicalSorter
from pathlib import PurePosixPath

from conftest import ROOT


def test_no_folder_includes_one_that_leads_back_to_it():
    uses = defaultdict(set)
    for file in (ROOT / "src").rglob("*.[ch]pp"):
        folder = str(file.parent.relative_to(ROOT / "src"))
        headers = re.findall(r'#include "(.*)"', file.read_text())
        uses[folder] |= {str(PurePosixPath(header).parent) for header in headers} - {folder}
    order = list(TopologicalSorter(uses).static_order())  # It raises an error that names a cycle.
    assert order.index("play") < order.index("app/board") < order.index("app")
