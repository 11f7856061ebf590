import pytest

from arcade.cli.wiring import all_settings
from arcade.errors import ArcadeError
from arcade.games import GAMES
from arcade.kit.settings import THEME
from arcade.sokoban.rules.level import Tile
from arcade.storage.settings import Settings, read_settings_file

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
    return lambda content: read_settings_file(write("settings.toml", content), all_settings(GAMES))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_however_it_is_saved(load, encoding):
    settings = load(TEXT.replace("\n", "\r\n").encode(encoding))
    assert [settings[key] for key in ("name", "theme", "mismatch_delay")] == ["Zoë", "contrast", 2]
    assert (settings["glyphs"][Tile.BOX], settings["glyphs"][Tile.WALL]) == ("$", "#")
    assert settings["keys"] == {"undo": ("f2", "X"), "redo": ("Y",)}


def test_the_file_is_optional(tmp_path, load):
    assert read_settings_file(tmp_path / "none.toml", []) == load("") == {}


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ('theme = "neon"', "theme must be one of default, light, contrast, classic"),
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
        ("\ntheme\u00a0= 'classic'", "line 2 has a no-break space in column 6"),
        ("theme = “classic”", "line 1 has a left double quotation mark in column 9"),
        ('name = "Zoë"'.encode("cp1252"), "save it again as UTF-8"),
    ],
)
def test_a_mistake_names_the_key_and_what_is_allowed(load, content, words):
    with pytest.raises(ArcadeError, match=rf"settings\.toml.*{words}"):
        load(content)


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_any_line_end_is_read(load, end):
    assert load(f"# Mine{end}theme = 'classic'{end}".encode()) == {"theme": "classic"}


def test_the_latest_word_wins_between_the_file_and_the_game(store):
    Settings({"theme": "classic"}, store.preferences).choose(THEME, "contrast")
    assert Settings({"theme": "classic"}, store.preferences)[THEME] == "contrast"
    assert Settings({"theme": "default"}, store.preferences)[THEME] == "default"
