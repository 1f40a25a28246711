from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SAMPLES = ROOT / "tests/samples"
WAKKA = ROOT / "build/release/wakka"
