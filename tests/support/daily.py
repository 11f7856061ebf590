"""The daily level, played through the menu."""

from arcade.sokoban.library.daily import daily_level


def finish_daily(arcade, name="Sam", detours=0):
    """In par, and two moves more for each detour."""
    game = arcade.daily(name=name).wait(1).press("enter")
    moves, board = (
        daily_level(arcade.today.date()).levels[0].move_blocks[0].moves,
        game.scene.game.board,
    )
    step = next((way for way in "lurd" if board.play(board.start, way)[1] == way), "l")
    return game.walk((step + "rdlu"["lurd".index(step)]) * detours + moves).wait(1).press("enter")
