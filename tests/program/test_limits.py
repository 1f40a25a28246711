"""Input past each limit is refused in 256 MB of memory. --durations=0 shows how soon."""

import resource
import struct
import zlib

import pytest

MIB = 2**20
TICKS = 5_236_363
ROW = b"1000\tL\tplay\t1\t3\t70\t7\t0\t51\t212\tL" + b"\t111\t116\tL\tnormal" * 4 + b"\n"
MASK = 2**64 - 1


def capped():
    resource.setrlimit(resource.RLIMIT_AS, (256 * MIB, 256 * MIB))
    resource.setrlimit(resource.RLIMIT_CPU, (20, 20))  # Only ends a runaway.


def gzipped(beginning, line, times):
    """Gzip members may follow one another, which makes gigabytes cheap to write."""
    each = max(MIB // len(line), 1)
    return zlib.compress(beginning, wbits=31) + zlib.compress(line * each, wbits=31) * (times // each + 1)


def hash_of(numbers):
    value = 0
    for number in numbers:
        value = (value + number + 1) & MASK
        value = ((value ^ value >> 30) * 0xBF58476D1CE4E5B9) & MASK
        value = ((value ^ value >> 27) * 0x94D049BB133111EB) & MASK
        value ^= value >> 31
    return value


def replay(*chunks):
    data = b"WAKKA\r\n\x1a\x01\x01"
    checksum = hash_of(data)
    for kind, payload in chunks:
        checksum = hash_of([checksum, ord(kind), *payload])
        data += kind + struct.pack("<I", len(payload)) + payload + struct.pack("<I", checksum & 0xFFFFFFFF)
    return data


def grid(width, height, wall="#", ghosts=0):
    middle = ("P" + "G" * ghosts).ljust(width - 2, ".")
    return "\n".join([wall * width, wall + middle + wall, *[wall * width] * (height - 2)]).encode()


CASES = {
    "wide maze": ("maze check", "a.maze", lambda: grid(129, 3), "128"),
    "tall maze": ("maze check", "a.maze", lambda: grid(5, 170_000), "128"),
    "maze with one long row": ("run --maze", "a.maze", lambda: b"#P.#\n" * 100_000 + b"#" * 500_000, "128"),
    "wide layout": ("run --maze", "a.lay", lambda: grid(300_000, 3, "%"), "128"),
    "wall numbers": ("run --maze", "a.walls", lambda: (b"0 " * 700 + b"\n") * 700, "128"),
    "ghost starts": ("run --maze", "a.maze", lambda: grid(30, 3, ghosts=17), "16"),
    "maze file": ("run --maze", "a.maze", lambda: grid(5, 3) + b"\n" * MIB, "1 MiB"),
    "pattern file": ("run --pattern", "a.pattern", lambda: b"L@1,1 " * MIB, "1 MiB"),
    "replay file": ("replay verify", "a.wakka", lambda: replay() + bytes(16 * MIB), "16 MiB"),
    "long replay": (
        "replay verify",
        "a.wakka",
        lambda: replay((b"S", b"game: trail"), (b"P", struct.pack("<I", TICKS + 1))),
        "24 hours",
    ),
    "long trace": ("trace", "a.gz", lambda: gzipped(b"frame\tstick\n", b"0\tL\n", 100 * TICKS), "24 hours"),
    "long trace of full rows": ("trace", "a.gz", lambda: gzipped(b"frame\tstick\n", ROW, 2 * TICKS), "24 hours"),
    "declared trace": ("trace", "a.tsv", lambda: b"# frames: 99999999\nstick\nL\n", "24 hours"),
    "blank trace": ("trace", "a.gz", lambda: gzipped(b"stick\n", b"\n", 2000 * MIB), "1 MiB"),
    "trace comments": ("trace", "a.gz", lambda: gzipped(b"", b"# seed: 1\n", 200 * MIB), "1 MiB"),
    "trace line": ("trace", "a.gz", lambda: gzipped(b"", b"x", 2000 * MIB), "128 KiB"),
    "trace of zeros": ("trace", "a.gz", lambda: gzipped(b"\xff\xfe", b"\0", 2000 * MIB), "limit"),
    "trace of marks": ("trace", "a.gz", lambda: gzipped(b"", b"\xef\xbb\xbf", 2000 * MIB), "128 KiB"),
    "trace mazes": ("trace", "a.gz", lambda: gzipped(b"", b"# maze: #####\\n#P.G#\\n#####\n", MIB), "limit of 100"),
}


@pytest.mark.parametrize("case", CASES)
def test_a_file_past_a_limit_is_refused_and_the_limit_named(wakka, tmp_path, case):
    command, name, content, limit = CASES[case]
    (tmp_path / name).write_bytes(content())
    done = wakka(*command.split(), name, status=1, preexec_fn=capped)
    assert limit in done.out + done.err
    assert len(done.out + done.err) < 20_000


@pytest.mark.parametrize("command", ["maze check", "run --pattern", "replay verify", "trace"])
def test_so_is_an_endless_one(wakka, command):
    assert "limit" in wakka(*command.split(), "/dev/zero", status=1, preexec_fn=capped).err


def test_so_is_a_size_to_generate(wakka):
    assert (
        "128"
        in wakka("maze", "generate", "--size", "99999x99999", "--output", "a.maze", status=2, preexec_fn=capped).err
    )
