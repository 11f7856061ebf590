import io

import pytest
from hypothesis import HealthCheck, settings

from arcade.cli import main
from arcade.storage.database import Database
from tests.support.headless import Arcade
from tests.support.listener import Listener
from tests.support.stores import store_at

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--update-snapshots", action="store_true", help="rewrite the text snapshots")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test ever sees the real data folder."""
    monkeypatch.setenv("ARCADE_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def _no_real_clipboard(monkeypatch):
    """Over ssh the system's clipboard is left alone, in child processes too."""
    monkeypatch.setenv("SSH_CONNECTION", "tests")
    for multiplexer in ("STY", "TMUX"):
        monkeypatch.delenv(multiplexer, raising=False)


@pytest.fixture
def reports():
    return []


@pytest.fixture
def store(home, reports):
    return store_at(home, reports.append)


@pytest.fixture
def play(home):
    return Arcade(home)


@pytest.fixture
def write(tmp_path):
    def write_file(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write_file


@pytest.fixture
def arcade(capsys, monkeypatch):
    """Runs the command in this process. Gives its status, output and error output."""

    def run(*arguments, typed=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def listen(capsys, monkeypatch):
    """Runs `arcade --spoken`. The script yields what it types, and is given what is said."""

    def run(script, *arguments):
        # So that a script which looks at the data between two answers finds the last one saved.
        monkeypatch.setattr(Database, "in_background", lambda _self, work: work())
        monkeypatch.setattr("sys.stdin", listener := Listener(script(), capsys))
        assert main([*map(str, arguments), "--spoken", "--name", "Sam"]) == 0
        assert listener.finished
        assert capsys.readouterr() == ("Thanks for playing!\n", "")

    return run


@pytest.fixture
def replies(listen):
    """What is said at first, and then to each of the typed lines."""

    def run(typed, *arguments):
        heard = []

        def script():
            heard.append((yield))
            for line in typed:
                heard.append((yield line))

        listen(script, *arguments)
        return heard

    return run
