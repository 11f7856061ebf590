"""Runs `arcade verify`."""

import json
from argparse import Namespace

from arcade.errors import ArcadeError
from arcade.kit.game import Host
from arcade.sokoban.analysis.deadlocks import Detector
from arcade.sokoban.commands.checking import check_level
from arcade.sokoban.commands.choosing import chosen_levels, level_for_moves, open_collection
from arcade.sokoban.commands.output import print_above_progress, text_or_input, with_progress
from arcade.sokoban.formats.lurd import Allowance, expand_moves
from arcade.sokoban.rules.board import Board, count_pushes, describe_blocked, describe_length
from arcade.sokoban.rules.level import Level
from arcade.text import plural, printable


def run_verify(host: Host, options: Namespace) -> int:
    chosen = chosen_levels(open_collection(host.store, options), options.level)
    if options.moves is None:
        _verify_levels(chosen, options)
    else:
        _verify_moves(*level_for_moves(chosen), options)
    return 0


def _verify_levels(chosen: dict[int, Level], options: Namespace) -> None:
    allowance, solutions, unsolved, failed = Allowance(), 0, 0, 0
    for number, level in with_progress(chosen.items(), len(chosen), "level"):
        check = check_level(level, number, allowance)
        problems = list(check.problems)
        if check.limit:
            problems.append(f"Level {number} was not checked in full. {check.limit}")
        solutions += check.solutions
        if problems:
            failed += 1
        elif not check.solutions:
            unsolved += 1
        if options.json:
            facts = {"number": number, "solved": bool(check.solutions)}
            faults = {"problems": problems, "warnings": check.warnings}
            print_above_progress(json.dumps(facts | faults))
        else:
            for line in (*problems, *check.warnings):
                print_above_progress(printable(line))
    levels = plural(len(chosen), "level")
    if not options.json:
        summary = f"Checked {levels}: {plural(solutions, 'solution works', 'solutions work')}."
        if unsolved:
            summary += f" {plural(unsolved, 'level has', 'levels have')} no solution to check."
        print_above_progress(summary)
    if failed:
        raise ArcadeError(f"{failed:,} of {levels} failed.")


def _verify_moves(number: int, level: Level, options: Namespace) -> None:
    if problem := level.problem(number):
        raise ArcadeError(problem)
    moves = expand_moves(text_or_input(options.moves))
    board = Board(level.rows)
    end, taken = board.play(board.start, moves)
    solved = board.solution(moves) is not None
    stuck = not board.is_solved(end) and Detector(board).check(end) is not None
    if options.json:
        facts = {"solved": solved, "moves": len(taken), "pushes": count_pushes(taken)}
        print(json.dumps({**facts, "stuck": stuck}))
    else:
        print(f"{'Solved' if solved else 'Not solved'}: {describe_length(taken)}.")
    if len(taken) < len(moves):
        raise ArcadeError(f"{describe_blocked(moves, taken)}.")
    if not solved:
        raise ArcadeError(f"The moves leave the level {'stuck' if stuck else 'unfinished'}.")
