"""Usage: tidy.py BUILD FILE ...

Runs clang-tidy on these C files, with the flags that Meson gave them in BUILD, which need only be set up.
"""

import json
import os
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

# From this version on, the checks pass over system headers, which are nine tenths of what a file holds.
TIDY, CLANG = "clang-tidy-22", "clang-22"
ROOT = Path(__file__).resolve().parents[1]
WITH_A_FILE = {"-MQ", "-MF", "-o", "-c"}
GCC_ONLY = {"-MD", "-fpch-preprocess", "-fdiagnostics-color=always"}

Flags = tuple[str, ...]


def flags_for_clang(command: str) -> Iterator[str]:
    words = iter(shlex.split(command))
    for word in words:
        if word in WITH_A_FILE:
            next(words)
        elif word == "-include":
            yield from (word, next(words))
        elif word.startswith("-I/usr/"):
            yield "-isystem" + word.removeprefix("-I")
        elif word.startswith("-") and word not in GCC_ONLY:
            yield word


def with_own_precompiled_header(flags: Flags, build: Path, output: Path) -> Flags:
    """Clang cannot read the header that GCC precompiled."""
    if "-include" not in flags:
        return flags
    at = flags.index("-include")
    header, = ROOT.glob(f"src/*/pch/{Path(flags[at + 1]).name}")
    rest = flags[:at] + flags[at + 2:]
    subprocess.run([CLANG, *rest, "-x", "c-header", header, "-o", output], cwd=build, check=True)
    return (*rest, "-include-pch", str(output))


def is_clean(file: Path, flags: Flags, build: Path) -> bool:
    done = subprocess.run([TIDY, "--quiet", file, "--", *flags], cwd=build, stdout=subprocess.PIPE,
                          stderr=subprocess.STDOUT, text=True, check=False)
    print(done.stdout, end="", flush=True)
    return done.returncode == 0


def main(build: Path, files: list[Path]) -> int:
    commands = json.loads((build / "compile_commands.json").read_text(encoding="utf-8"))
    flags = {(build / each["file"]).resolve(): tuple(flags_for_clang(each["command"])) for each in commands}
    unbuilt = [file for file in files if file not in flags]
    for file in unbuilt:
        print(f"{file} is in no meson.build.")
    files = [file for file in files if file in flags]

    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(os.cpu_count()) as pool:
        ready = {each: with_own_precompiled_header(each, build, Path(scratch, f"{number}.pch"))
                 for number, each in enumerate({flags[file] for file in files})}
        clean = list(pool.map(lambda file: is_clean(file, ready[flags[file]], build), files))
    return 0 if all(clean) and not unbuilt else 1


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    sys.exit(main(Path(sys.argv[1]).resolve(), [Path(name).resolve() for name in sys.argv[2:]]))
