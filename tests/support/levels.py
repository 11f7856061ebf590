"""Small levels that several test files play."""

CORRIDOR = "######\n#@$ .#\n######\n"
# Won by rRRurD; pushing the box right once more corners it.
ROOM = """\
#######
#     #
#@ $  #
#    .#
#######
"""
ROOM_SOLUTION = "rRRurD"
TWO_BOXES = """\
########
#      #
#@$  . #
#  $ . #
#      #
########
"""
TWO_BOXES_THE_LONG_WAY = "udRRRllldrlrRR"
THREE_LEVELS = f"""\
Collection: Trio
Author: Kim

One

{CORRIDOR}
Solution
RR

Broken

#####
#@ .#
#####

Three

{ROOM}"""
