import errno
import os

import pytest

from arcade.storage.disk import Disk, Rewrite
from tests.support.levels import ROOM

pytest.importorskip("fcntl")


@pytest.fixture(params=["ENOLCK", "ENOSYS", "EOPNOTSUPP", "filelock"])
def no_locks(request, mocker):
    if request.param == "filelock":
        mocker.patch("filelock.FileLock.acquire", side_effect=NotImplementedError)
    else:
        number = getattr(errno, request.param)
        mocker.patch("fcntl.flock", side_effect=OSError(number, os.strerror(number)))


@pytest.mark.usefixtures("no_locks")
def test_the_game_says_so_once_and_still_saves(play):
    game = play.sokoban(ROOM).walk("r").wait(2)
    assert game.shows("locked,")
    assert "locked," not in game.walk("r").wait(2).text
    game.interrupt()
    assert play.sokoban(ROOM).shows("Moves 2")


@pytest.mark.usefixtures("no_locks")
def test_a_command_says_so_in_one_line_and_does_its_work(arcade, write, home):
    status, _, errors = arcade("import", write("room.sok", ROOM))
    assert (status, errors.count("\n"), "cannot be locked" in errors) == (0, 1, True)
    assert "#@ $" in arcade("export", "room")[1]
    assert not (home / ".writing").exists()


@pytest.mark.usefixtures("no_locks")
def test_writers_still_take_turns(home, reports):
    with (
        Disk(str(home), reports.append).lock(),
        pytest.raises(TimeoutError),
        Disk(str(home), reports.append).lock(seconds=0),
    ):
        pass


@pytest.mark.usefixtures("no_locks")
def test_the_marker_of_a_killed_game_does_not_stop_saves_for_good(home, write, reports):
    os.utime(write("home/.writing", ""), (0, 0))
    Disk(str(home), reports.append).change("file", "test", lambda _: Rewrite(b"saved"))
    assert (home / "file").read_bytes() == b"saved"
