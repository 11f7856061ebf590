"""Opening the campaign in a new process, by its own reader and by the general one.

python benchmarks/built_in.py
"""

import subprocess
import sys
from statistics import median

TIMED = """\
import time, arcade.resources, arcade.sokoban.formats.lurd
began = time.perf_counter()
{}
print(time.perf_counter() - began)
"""
READERS = {
    "its own reader": "import arcade.sokoban.saves.built_in as own;"
    "own.BuiltInCollection('campaign')[0]",
    "the general reader": "import arcade.sokoban.formats as general;"
    "general.parse_sok(arcade.resources.read_asset('levels/campaign.sok'))",
}

if __name__ == "__main__":
    for name, code in READERS.items():
        command = [sys.executable, "-c", TIMED.format(code)]
        seconds = median(float(subprocess.check_output(command)) for _ in range(21))
        print(f"{name}: {seconds * 1000:.1f} ms")
