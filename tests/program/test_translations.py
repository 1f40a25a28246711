"""The catalogues are whole, and only what players read is translated."""

import json
import re
import subprocess

import pytest
from conftest import ROOT

SPANISH = (ROOT / "po/es.po").read_text(encoding="utf-8")
ENTRY = 'msgid "best {0}"\nmsgstr "récord {0}"\n'


def check(folder):
    return subprocess.run([ROOT / "scripts/messages", "--check", folder], capture_output=True, text=True, check=False)


def test_every_message_is_collected_and_translated():
    done = check(ROOT / "po")
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize(
    ("entry", "complaint"),
    [
        (ENTRY.replace("best", "other"), "not defined"),
        (ENTRY.replace("récord {0}", ""), "untranslated"),
        (ENTRY.replace("récord {0}", "récord {1}"), "format specification"),
        (ENTRY.replace("récord {0}", "récord"), "format specification"),
    ],
)
def test_a_missing_message_or_a_mismatched_argument_fails(tmp_path, entry, complaint):
    assert ENTRY in SPANISH
    (tmp_path / "es.po").write_text(SPANISH.replace(ENTRY, entry), encoding="utf-8")
    done = check(tmp_path)
    assert done.returncode != 0
    assert complaint in done.stderr


def test_reports_and_files_stay_in_english(wakka, home, tmp_path):
    (tmp_path / "bad.maze").write_text("#####\n#P__#\n#####\n")

    def reports(environment):
        played = wakka("run", "--bot", "random", "--seed", "1", "--record", "a.wakka", "--json", env=environment)
        return [
            json.loads(played.out)["score"],
            (tmp_path / "a.wakka").read_bytes(),
            wakka("replay", "review", "a.wakka", env=environment).out,
            wakka("replay", "review", "a.wakka", "--json", env=environment).out,
            wakka("maze", "check", "bad.maze", env=environment, status=1).out,
            wakka("--help", env=environment).out,
        ]

    english = reports(home)
    assert reports(home | {"LANGUAGE": "zh_CN", "LANG": "zh_CN.UTF-8"}) == english
    assert "last chance" in english[2]


def test_a_language_that_there_is_not_is_refused_with_those_that_there_are(wakka):
    assert "zh-CN" in wakka("play", "--language", "klingon", status=2).err


def test_the_words_of_every_show_are_messages():
    lines = [line.split(maxsplit=4) for show in ROOT.glob("assets/shows/*") for line in show.read_text().splitlines()]
    words = {line[4] for line in lines if len(line) == 5 and line[0][0].isdigit() and re.search("text|small", line[1])}
    messages = (ROOT / "po/wakka.pot").read_text()
    assert "runs you down" in words
    assert [each for each in words if re.search("(?<!{)\\b[A-Za-z]", each) and f'msgid "{each}"' not in messages] == []
