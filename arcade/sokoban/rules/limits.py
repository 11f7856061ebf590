"""Sets the limits on what is read, and the messages for passing them."""

MAX_TEXT = 32 * 1024 * 1024
MAX_SIDE = 255
MAX_MOVES = 1_000_000
MAX_NESTING = 32
# These apply to one file, or to all the files of one zip together.
MAX_LEVELS = 100_000
MAX_MOVE_BLOCKS = 200_000
MAX_LINES = 2_000_000
MAX_ZIP_FILES = 50_000
# Moves past these limits are kept, but are not replayed or used.
MAX_BLOCKS_A_LEVEL = 1_000
MAX_MOVES_A_LEVEL = 3_000_000
MAX_MOVES_A_COLLECTION = 30_000_000

TOO_MUCH_TEXT = f"is past the limit of {MAX_TEXT >> 20} MB of text"
TOO_LARGE = f"is past the limit of {MAX_SIDE}x{MAX_SIDE} squares"
TOO_MANY_MOVES = f"is past the limit of {MAX_MOVES:,} moves"
TOO_DEEP = f"is past the limit of groups nested {MAX_NESTING} deep"
TOO_MANY_LEVELS = f"is past the limit of {MAX_LEVELS:,} levels"
TOO_MANY_MOVE_BLOCKS = f"is past the limit of {MAX_MOVE_BLOCKS:,} move blocks"
TOO_MANY_FILES = f"is past the limit of {MAX_ZIP_FILES:,} files"
TOO_MANY_LINES = f"is past the limit of {MAX_LINES:,} lines"
