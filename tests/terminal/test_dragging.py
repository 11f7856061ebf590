from tests.support.levels import ROOM


def test_a_box_is_dragged_with_the_mouse(launch, write):
    game = launch("sokoban", write("a.sok", ROOM), "--theme", "classic").await_text("#@ =  #")
    row = next(row for row, line in enumerate(game.screen.display, 1) if "#@" in line)
    box = game.screen.display[row - 1].index("=") + 1
    press, release = f"\x1b[<0;{box};{row}M", f"\x1b[<0;{box + 2};{row + 1}m"
    moves = f"\x1b[<32;{box + 1};{row}M\x1b[<32;{box + 2};{row + 1}M"
    game.press(press + moves + release).await_text("You won in 6 moves!")
