import pytest

from arcade.bundle import Bundle


class Door(Bundle):
    name: str
    width: int = 1
    locked: bool = False


def parts(door):
    return door.name, door.width, door.locked


def test_parts_come_in_order_or_by_name_or_from_their_defaults():
    assert parts(Door("front", 3)) == ("front", 3, False)
    assert parts(Door("back", locked=True)) == ("back", 1, True)


def test_replacing_a_part_leaves_the_original_alone():
    door = Door("front", 3)
    assert parts(door.replace(locked=True)) == ("front", 3, True)
    assert not door.locked


@pytest.mark.parametrize(
    "mistake",
    [
        lambda: Door(width=2),
        lambda: Door("front", 3, True, "oak"),
        lambda: Door("front", name="back"),
        lambda: Door("front").replace(lokced=True),
    ],
    ids=["too few", "too many", "twice", "misspelt"],
)
def test_wrong_parts_are_refused(mistake):
    with pytest.raises(TypeError, match="Door takes name, width, locked"):
        mistake()
