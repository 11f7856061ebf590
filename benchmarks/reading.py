"""Times `arcade levels` on a very large file, and on files that are past a limit.

It then times `arcade verify` on the file with solutions.
On Linux each run may have 1 GB of address space.

python benchmarks/reading.py     (Linux and macOS)
"""

import gzip
import os
import resource
import subprocess
import sys
import tempfile
import time
import zipfile
from multiprocessing import get_context
from pathlib import Path

from samples import many_levels

ARCADE = str(Path(sys.executable).with_name("arcade"))
LEVEL = "#####\n#@$.#\n#####\n"
LAUGHS = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(12))
MEGABYTE = 1 << 20
HALL = "######\n#@ $.#\n######\n"
LONG_SOLUTION = "\nSolution\n499000(rl)rR\n"


def write_gzip(path):
    with gzip.open(path, "wb", 1) as file:
        for _ in range(1000):
            file.write(b"#" * MEGABYTE)


def write_long_text(path):
    with path.open("wb") as file:
        file.truncate(33 * MEGABYTE)


def write_zip(path):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for number in range(100):
            archive.writestr(f"{number}.sok", b"#" * 10 * MEGABYTE)


def solved_levels(count):
    """Each has a solution of 500 moves."""
    return "".join(f"Hall {n}\n\n{HALL}\nSolution\n{'rl' * 249}rR\n\n" for n in range(count))


def cap_memory():
    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_AS, (1024 * MEGABYTE,) * 2)


def text(make):
    return lambda path: path.write_text(make())


FILES = {
    "20,000 levels": text(lambda: many_levels(20_000)),
    "20,000 levels with solutions": text(lambda: solved_levels(20_000)),
    "100 solutions of a million moves": text(lambda: HALL + LONG_SOLUTION * 100),
    "100 levels with one such each": text(lambda: f"{HALL}{LONG_SOLUTION}\n" * 100),
    "25 MB of tiny levels": text(lambda: f"{LEVEL}\n" * 1_400_000),
    "25 MB of one-line levels": text(lambda: "5#|#@$.#|5#|\n" * 1_990_000),
    "7 MB of move blocks": text(lambda: LEVEL + "\nSolution\nR\n" * 600_000),
    "1,000 MB in a zip": write_zip,
    "33 MB of text": write_long_text,
    "1,000 MB in gzip": write_gzip,
    "XML entities": text(
        lambda: f'<?xml version="1.0"?><!DOCTYPE x [<!ENTITY e0 "#">{LAUGHS}]><x>&e12;</x>'
    ),
    "a 3000x3000 board": text(lambda: "\n".join(["#@$." + "#" * 2996, *["#" * 3000] * 2999])),
    "a run-length board of 10^12 squares": text(lambda: "#@$.#|1000000(1000000#|)"),
    "a solution of 10^12 moves": text(lambda: f"{LEVEL}\n1000000(1000000r)\n"),
    "groups nested 100,000 deep": text(lambda: f"{LEVEL}\n{'(' * 100_000}r{')' * 100_000}\n"),
}


def measure(command, name, folder):
    # In a process of its own, or the game would inherit this one's peak of memory.
    writer = get_context("fork").Process(target=FILES[name], args=[Path(folder, "file")])
    writer.start()
    writer.join()
    began = time.perf_counter()
    process = subprocess.Popen(
        [ARCADE, command, "file"],
        cwd=folder,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=cap_memory,
    )
    message = process.stderr.read().strip()
    usage = os.wait4(process.pid, 0)[2]
    seconds, cpu = time.perf_counter() - began, usage.ru_utime + usage.ru_stime
    peak = usage.ru_maxrss / (MEGABYTE if sys.platform == "darwin" else 1024)
    print(f"| {command} | {name} | {seconds:.2f} | {cpu:.2f} | {peak:.0f} | {message} |")


def main():
    print("| Command | File | Seconds | CPU seconds | Peak MB | Message |\n" + "|---" * 6 + "|")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["ARCADE_HOME"] = folder
        for name in FILES:
            measure("levels", name, folder)
        measure("verify", "20,000 levels with solutions", folder)


if __name__ == "__main__":
    main()
