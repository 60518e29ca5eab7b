"""Runs make and the programs as someone who installs gato would."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
BUILD = os.environ.get("GATO_BUILD_DIR", "build")
PATIENCE = 120
# What the make that runs these tests was given must not reach the ones that they run.
MAKE_VARIABLES = {"MAKEFLAGS", "MFLAGS", "MAKELEVEL", "DESTDIR", "PREFIX", "UNITDIR", "ZSHDIR",
                  "CFLAGS", "CPPFLAGS", "LDFLAGS", "SANITIZE", "HARDEN"}


def run(*words, code=0, **options):
    done = subprocess.run([str(word) for word in words], stdout=subprocess.PIPE,
                          stderr=subprocess.STDOUT, encoding="utf-8", timeout=PATIENCE, **options)
    assert done.returncode == code, f"{words} exited with {done.returncode}:\n{done.stdout}"
    return done.stdout


def make(*words, folder=SOURCE, **options):
    environment = {name: value for name, value in os.environ.items() if name not in MAKE_VARIABLES}
    return run("make", f"BUILD={BUILD}", *words, cwd=folder, env=environment, **options)


def scratch():
    folder = tempfile.TemporaryDirectory(prefix="gato-install-")
    unittest.addModuleCleanup(folder.cleanup)
    return Path(folder.name).resolve()


def install():
    prefix = scratch() / "my games & more"
    make("install", f"PREFIX={prefix}")
    return prefix


def files_under(folder):
    return {str(path.relative_to(folder)) for path in folder.rglob("*")
            if path.is_symlink() or path.is_file()}
