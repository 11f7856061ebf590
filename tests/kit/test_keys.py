from pathlib import Path

import pytest

from arcade.games import GAMES
from arcade.storage.settings import SettingsError
from tests.support.levels import ROOM


def test_help_lists_the_keys_as_they_are_bound(play):
    game = play.sokoban(ROOM, keys={"undo": ["x"], "dead_squares": ["f5"]}).walk("r")
    assert game.shows("x undo")
    assert game.press("u").shows("Moves 1")
    assert game.press("x").shows("Moves 0")
    assert game.press("?", "tab").shows("Help: Sokoban", "F5")


def test_a_chosen_key_leaves_its_old_command(play):
    game = play.sokoban(ROOM, keys={"hint": ["z"]}).walk("r")
    assert game.press("z").shows("Thinking", "Moves 1")


@pytest.mark.parametrize(
    ("wanted", "words"),
    [
        ({"jump": ["x"]}, "one of left, up"),
        ({"undo": ["ctrl"]}, "one character or one of"),
        ({"undo": ["f5"], "save": ["f5"]}, "does not need"),
        ({"cancel": ["q"]}, "a key that types nothing"),
        ({"undo": ["r"]}, "that restart does not need"),
    ],
)
def test_bad_bindings_say_what_is_allowed(play, wanted, words):
    with pytest.raises(SettingsError, match=words):
        play.menu(keys=wanted)


def test_a_key_of_the_number_pad_can_be_given_to_another_command(play):
    game = play.sokoban(ROOM, keys={"undo": ["4"]}).press("6")
    assert game.shows("4 undo", "Moves 1")
    assert game.press("4").shows("Moves 0")


def test_the_editor_moves_with_the_players_keys_and_keeps_the_displaced_command(play):
    edit = play.menu(keys={"left": ["a"]}).click("Level editor").type("$a@")
    assert edit.shows("@=")
    assert edit.command("author").shows("The level's author:")


def test_the_editors_own_keys_can_be_changed(play):
    edit = play.menu(keys={"wall": ["w"]}).click("Level editor").type("w").walk("r").type("#@")
    assert edit.shows("w Wall", "#@")


def test_a_message_names_the_command_when_it_has_no_key(play):
    edit = play.menu(keys={"undo": ["@", "4"]}).click("Level editor")
    assert edit.shows(":worker Worker")


def test_the_command_list_opens_from_the_help_when_its_key_was_given_away(play):
    game = play.sokoban(ROOM, keys={"hint": [":"]}).press("?", ":")
    assert game.type("reverse").press("enter").shows("Where does the worker finish?")


def test_escape_still_cancels_when_it_was_chosen_for_going_back(play):
    game = play.sokoban(ROOM, keys={"back": ["escape"]}).press("c", "escape", "right")
    assert game.shows("Moves 1")


def test_a_window_that_is_too_small_is_left_by_the_players_key(play):
    game = play.sokoban(ROOM, keys={"back": ["f9"]}).resize(5, 20)
    assert game.press("q").running
    assert not game.press("f9").running


def test_a_chosen_key_erases_in_a_prompt(play):
    edit = play.menu(keys={"erase": ["f5"]}).click("Level editor").command("title").type("Quay")
    assert edit.press("backspace").shows("Quay")
    assert edit.press("f5").type("rry").shows("Quarry")


def test_a_chosen_key_erases_in_the_command_list_and_in_a_search(play):
    game = play.sokoban(f"{ROOM}\n\n{ROOM}", keys={"erase": ["f5"]})
    assert game.press(":").type("undo!").shows("Nothing matches.")
    assert game.press("f5").shows("Undo a push")
    assert game.press("escape", "tab", "/").type("1!").shows("Nothing matches.")
    assert not game.press("f5").shows("Nothing matches.")


def test_chosen_keys_erase_either_side_of_the_caret(play):
    menu = play.menu(keys={"erase": ["f5"], "erase_next": ["f6"]})
    notes = menu.click("Level editor").command("notes").type("abcdef").press("left", "left", "left")
    assert notes.press("backspace", "delete").shows("abcdef")
    assert notes.press("f5", "f6").shows("abef")


def test_while_typing_a_command_that_was_given_only_letters_has_its_usual_key(play):
    menu = play.menu(keys={"erase": ["x"], "left": ["a"]})
    notes = menu.click("Level editor").command("notes").type("boxing")
    assert notes.press("left", "backspace").shows("boxig")


@pytest.mark.parametrize("command", ["down", "right", "help", "erase", "erase_next"])
@pytest.mark.parametrize("key", ["enter", "escape"])
def test_a_prompts_ways_out_cannot_be_given_away(play, command, key):
    menu = play.menu(keys={command: [key]}).press("n").type("Bob").press(key)
    assert menu.shows(f"Playing as {'Bob' if key == 'enter' else 'Sam'}")


def test_a_search_can_be_ended_with_a_key_that_was_chosen_for_selecting(play):
    game = play.sokoban(f"{ROOM}\n\n{ROOM}", keys={"select": ["escape"], "back": ["q"]})
    assert game.press("tab", "/", "2", "escape").shows("Solved 0 of 2", "/ search")


def test_the_right_key_keeps_a_suggestion_to_be_added_to(play):
    assert play.menu().press("n", "right").type("my").press("enter").shows("Playing as Sammy")


def test_home_and_end_go_through_the_known_players(play):
    for name in ("Ann", "Max", "Zoe"):
        play.sokoban("#@$.#", name=name).walk("r")
    prompt = play.menu(name="Max").press("n")
    assert prompt.press("home").shows("► Ann")
    assert prompt.press("end").shows("► Zoe")


def test_a_digit_that_lost_its_key_is_in_the_command_list(play):
    assert play.pairs(keys={"pause": ["5"]}).command("digit 5").shows("Card 5_")


def test_a_search_offers_no_key_that_would_type(play):
    picker = play.sokoban(f"{ROOM}\n\n{ROOM}").press("tab")
    assert picker.shows(": more", "? help", "q back")
    footer = picker.press("/").text.splitlines()[-1]
    assert " ".join(footer.split()) == "↑↓ move Enter play Tab collections F1 help Esc end search"
    assert picker.press("escape").shows(": more", "? help", "q back")


def test_a_cards_number_is_typed_with_the_players_keys(play):
    game = play.pairs(keys={"digit_1": ["&"], "digit_2": ["é"]})
    assert game.press("&", "1", "é").shows("Card 12_")


def test_the_manual_lists_every_command():
    manual = (Path(__file__).parents[2] / "docs" / "commands.md").read_text(encoding="utf-8")
    names = {command.name for game in GAMES for command in game.keys.commands()}
    assert {name for name in names if f"`{name}`" not in manual} == set()


def test_an_answers_own_key_is_not_lost_to_moving(play):
    edit = play.menu(keys={"down": ["s"]}).click("Level editor").type("$qs")
    assert edit.shows("File (if it exists")


@pytest.mark.parametrize(
    ("key", "words"),
    [
        ("f5", "Mark this position"),
        ("f6", "Lines"),
        ("f7", "Where does the worker finish?"),
        ("f8", "Nothing to optimise yet"),
        ("f9", "rR"),
    ],
)
def test_the_workbench_has_keys_that_stay_off_the_footer(play, key, words):
    game = play.sokoban("#@ $ .#").walk("rr").resize(24, 200)
    assert key.upper() not in game.text
    assert game.press(key).shows(words)


def test_a_file_that_already_uses_a_key_of_the_workbench_keeps_it(play):
    game = play.sokoban(ROOM, keys={"undo": ["f7"]}).walk("r")
    assert game.press("f7").shows("Moves 0")
    assert game.command("reverse").shows("Where does the worker finish?")
