"""`nox` runs every check. `nox -s pythons` runs the tests on each supported Python."""

import sys
import sysconfig
from pathlib import Path

import nox

nox.options.sessions = ["lint", "types", "layers", "wheel", "tests"]

# The checks use the environment that nox is in, whether or not it has been activated.
TOOLS = Path(sysconfig.get_path("scripts"))


@nox.session(python=False)
def lint(session):
    session.run(TOOLS / "ruff", "check", ".")
    session.run(TOOLS / "ruff", "format", "--check", ".")


@nox.session(python=False)
def types(session):
    session.run(TOOLS / "mypy")


@nox.session(python=False)
def layers(session):
    session.run(TOOLS / "lint-imports", "--no-logo")


@nox.session
def wheel(session):
    """The game finds its assets when it is installed away from the checkout."""
    session.install(".")
    session.chdir(session.create_tmp())
    moves = "--level", "1", "--moves", "rRR"
    session.run("arcade", "verify", "campaign", *moves, env={"ARCADE_HOME": "home"})


@nox.session(python=False)
def tests(session):
    session.run(sys.executable, "-m", "pytest", "--numprocesses=auto", *session.posargs)


@nox.session(python=["3.11", "3.12", "3.13", "3.14", "3.15"])
def pythons(session):
    session.install("-e", ".[dev]")
    session.run("pytest", *session.posargs)
