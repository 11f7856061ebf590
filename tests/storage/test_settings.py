import pytest

from arcade.errors import ArcadeError
from arcade.kit.keys import keymap
from arcade.screen.theme import THEMES
from arcade.sokoban.level import Tile
from arcade.storage.settings import Settings, load_settings

TEXT = """\
name = "Zoë"
theme = "Contrast"
mismatch_delay = 2

[glyphs]
box = "$"

[keys]
undo = ["F2", "X"]
redo = "Y"
"""


@pytest.fixture
def load(write):
    return lambda content: load_settings(write("settings.toml", content), THEMES, keymap)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_however_it_is_saved(load, encoding):
    settings = load(TEXT.replace("\n", "\r\n").encode(encoding))
    assert settings[:3] == ("Zoë", "contrast", 2.0)
    assert (settings.glyphs[Tile.BOX], settings.glyphs[Tile.WALL]) == ("$", "#")
    assert settings.keys == {"undo": ["f2", "X"], "redo": ["Y"]}


def test_the_file_is_optional(tmp_path, load):
    assert load_settings(tmp_path / "none.toml", THEMES, keymap) == load("") == Settings()


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ('theme = "neon"', "theme must be one of default, contrast, classic"),
        ("mismatch_delay = 0.09", "mismatch_delay must be a number of seconds from 0.1 to 60"),
        ("mismatch_delay = 61", "from 0.1 to 60"),
        ("mismatch_delay = true", "from 0.1 to 60"),
        ("mismatch_delay = nan", "from 0.1 to 60"),
        ('warnings = "no"', "warnings must be true or false"),
        ("name = 3", "name must be 1 to 40 characters"),
        ("colour = 1", "'colour' is not a setting; a key must be one of name, theme"),
        ('[glyphs]\nbox = "[]"', "glyphs.box must be one narrow character"),
        ('[glyphs]\nbox = "\\u001b"', "glyphs.box must be one narrow character"),
        ('[glyphs]\nbox = "#"', "glyphs.box must be a character that no other"),
        ('[glyphs]\ncrate = "x"', "one of wall, worker"),
        ('[line_keys]\nup = "q"', "line_keys.up must be lower case, and not q"),
        ("[keys]\nundo = []", "keys.undo must be a key or a list"),
        ('[keys]\nfly = "x"', "keys.fly is unknown"),
        ("theme = classic", "is not valid TOML: .*line 1"),
        ('name = "Zoë"'.encode("cp1252"), "save it again as UTF-8"),
    ],
)
def test_a_mistake_names_the_key_and_what_is_allowed(load, content, words):
    with pytest.raises(ArcadeError, match=rf"settings\.toml.*{words}"):
        load(content)


def test_the_latest_word_wins_between_the_file_and_the_game(store):
    old_file = Settings(theme="classic")
    store.remember(old_file.choice("theme", "contrast"))
    assert old_file.with_choices(store, THEMES).theme == "contrast"
    assert Settings(theme="default").with_choices(store, THEMES).theme == "default"
