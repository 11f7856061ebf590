"""The result screen of a game of Pairs."""

from contextlib import suppress

from arcade.errors import OutOfReachError
from arcade.kit.app import App
from arcade.kit.scenes.celebration import Celebration, Confetti
from arcade.kit.scenes.effects import Effect
from arcade.pairs.keys import PairsKeys
from arcade.pairs.play import PairsResult
from arcade.pairs.progress.entries import table_of_game
from arcade.pairs.rules.coach import slips
from arcade.pairs.rules.par import attempts_for, next_size, points, stars
from arcade.pairs.screens.exits import PairsExits
from arcade.pairs.screens.replay import PairsReplay
from arcade.pairs.screens.table.card_table import SMALLEST_WINDOW, CardTable
from arcade.pairs.screens.table.scoreboard import draw_scoreboard, felt_area, seat_of
from arcade.pairs.wording import outcome, par_explained, verdict
from arcade.screen.bindings import Binding
from arcade.screen.canvas import Canvas, Span
from arcade.screen.widgets import body, draw_header, draw_message, draw_notice, figure, panel_size
from arcade.storage.profile import MOST_STARS
from arcade.storage.sharing.daily import day_and_streak
from arcade.text import clock_time, fit, listed, plural, width

_ROWS_FOR_LARGE_STARS = 22
_ROWS_A_SCALE, _COLUMNS_A_SCALE = 15, 50  # the window size for each step of enlargement
_WIDEST_NAME = 30
_KIDS_CARDS = 16
_LAST_PAIR_SECONDS, _SHARE_BEFORE_ITS_FLIGHT = 1.1, 0.68


class ResultScene(Celebration):
    title = "Pairs"
    about = (
        "Par is the number of attempts that a player with a perfect memory needs on average.",
        "A memory mistake is an attempt that a perfect memory would not have wasted.",
    )
    smallest = SMALLEST_WINDOW

    def __init__(self, app: App, result: PairsResult, exits: PairsExits) -> None:
        self._finished, self._placing, self._old_best, self._rivalry = result
        self._game = game = self._finished.game
        solo, attempts, day = game.setup.is_solo, len(game.attempts), self._finished.daily
        self._counts = not self._placing.unranked_because
        self._beats_old_best = attempts < (self._old_best or 0)
        self._is_best = self._counts and self._beats_old_best
        people_won = [player for player in game.winners if not player.strength]
        is_grand = self._is_best or self._placing.rank == 1 or (not solo and len(game.winners) == 1)
        confetti = Confetti.HEAVY if is_grand else Confetti.LIGHT
        if not people_won:
            confetti = Confetti.NONE
        self._last_pair = Effect(app, _LAST_PAIR_SECONDS)
        lead_in = _LAST_PAIR_SECONDS if self._last_pair.running else 0
        super().__init__(app, confetti, delay=lead_in, unseen_for=lead_in)
        self._cheer = f"Well done {listed([each.name for each in people_won])}!"
        self._cheer = self._cheer if people_won else "Good game!"
        self._exits = exits
        self._stars_earned = stars(game.setup.variant, attempts) if solo else 0
        is_ready = self._stars_earned == MOST_STARS and not day
        self._bigger = next_size(game.setup.variant) if is_ready else None
        self._slips = slips(game) if solo else []
        self._daily = ""
        with suppress(OutOfReachError):  # the result is shown in any case
            self._daily = day and day_and_streak(app.profile.dailies(), day, app.now().date())
        self._table = CardTable(app, up=game.turns[-2:-1])

    def own_bindings(self) -> list[Binding]:
        bind, keys, can_deal_again = self.bind, PairsKeys, self._finished.can_deal_again
        return [
            bind(
                keys.SELECT,
                self._play_again,
                help="Play again",
                footer="play again",
                when=can_deal_again,
            ),
            bind(keys.SELECT, self.back, footer="done"),
            bind((keys.YES, keys.NEW_GAME), self._play_again, when=can_deal_again),
            bind(keys.NO, self.back),
            bind(keys.BIGGER, self._play_bigger, footer="bigger", when=lambda: self._bigger),
            bind(keys.SLIPS, self._coach, footer="mistakes", when=lambda: self._slips),
            bind(keys.WATCH, self._watch, help="Watch the game", footer="watch"),
            bind(keys.HALL_OF_FAME, self._show_scores, footer="scores"),
            bind(keys.SET_UP, self._set_up, footer="set up", when=can_deal_again),
        ]

    def draw(self, canvas: Canvas) -> None:
        theme, game = self.theme, self._game
        draw_header(
            canvas,
            theme,
            f"Daily Pairs {self._finished.daily}" if self._finished.daily else self.title,
            *figure(theme, "Attempts", len(game.attempts), 3),
            *figure(theme, "Time", clock_time(self._finished.seconds)),
            detail=str(game.setup.variant),
        )
        if self._last_pair.running:
            self._draw_last_pair(canvas)
            return
        self._table.stop_animations()
        alone, (winner, *others) = len(game.pairs) == 1, game.winners
        colour = None if alone or others else seat_of(theme, game, winner).felt
        self._table.draw(canvas, body(canvas), game, range(1, len(game.deal) + 1), colour=colour)
        self.draw_confetti(canvas, body(canvas))
        blank, heading = [("", theme.text)], [(outcome(game), theme.title)]
        scale = max(1, min(canvas.height // _ROWS_A_SCALE, canvas.width // _COLUMNS_A_SCALE))
        spare = [blank] * (scale - 1)
        if game.setup.is_solo:
            large = canvas.height >= _ROWS_FOR_LARGE_STARS
            award = self.star_lines(self._stars_earned, large=large, scale=scale)
            lines = [*award, blank, heading, *spare, *self._praise(), blank, *self._figures()]
        else:
            lines = [
                blank,
                heading,
                blank,
                *([[(par_explained(game), theme.text)]] if alone else self._tally()),
                blank,
            ]
        if not (alone or others or winner.strength) and canvas.height >= len(lines) + 13:
            lines = [*self.trophy_lines(scale), *lines]
        lines = [*spare, *lines, *spare]
        rows, columns = panel_size(lines)
        columns = max(columns, canvas.width * 9 // 16) if spare else columns
        draw_notice(canvas, theme, canvas.area.centred(rows, columns), lines)
        draw_message(canvas, self._cheer, theme.good)

    def _draw_last_pair(self, canvas: Canvas) -> None:
        """Animates the last pair like the others, before the result is shown."""
        game, last = self._game, self._game.attempts[-1]
        piles = draw_scoreboard(canvas, self.theme, game, last.player)
        up = game.turns[-2:] if self._last_pair.progress() < _SHARE_BEFORE_ITS_FLIGHT else []
        colour = seat_of(self.theme, game, last.player).felt if len(game.pairs) > 1 else None
        self._table.draw(canvas, felt_area(canvas, game), game, up, colour=colour, piles=piles)
        draw_message(canvas, verdict(last), self.theme.good)

    def _praise(self) -> list[list[Span]]:
        theme, variant, earned = self.theme, self._game.setup.variant, self._stars_earned
        another_would_count = self._counts and self._finished.can_deal_again()
        words = ("One star!", "Two stars!", "Three stars! What a memory!")[earned - 1]
        if earned < MOST_STARS and another_would_count:
            words += f" Finish in {attempts_for(variant, earned + 1)} attempts for another star."
        lines = [[(words, theme.text)]]
        if self._is_best:
            lines.append(
                [(f"A new personal best! Your old one was {self._old_best} attempts.", theme.good)]
            )
        elif self._beats_old_best:
            words = f"This game does not count, so your best is still {self._old_best} attempts."
            lines.append([(words, theme.text)])
        elif self._old_best:
            lines.append([(f"Your personal best is {self._old_best} attempts.", theme.text)])
        elif another_would_count:
            lines.append([("That is your personal best. Can you beat it?", theme.text)])
        if self._bigger:
            offer = f"Ready for {self._bigger.cards} cards? {self.press(PairsKeys.BIGGER)}."
            lines.append([(offer, theme.accent)])
        if self._daily:
            lines.append([(self._daily, theme.accent)])
        return lines

    def _figures(self) -> list[list[Span]]:
        theme, game = self.theme, self._game
        count = len(self._slips)
        mistakes = plural(count, "memory mistake") if count else "No memory mistakes"
        score = points(game.setup.variant, len(game.attempts), self._finished.seconds)
        figures = par_explained(game), f"{mistakes} · {plural(score, 'point')}"
        is_for_children = game.setup.variant.pictures and game.setup.variant.cards <= _KIDS_CARDS
        lines = [] if is_for_children else [[(text, theme.dim)] for text in figures]
        if placing := str(self._placing):
            lines.append([(placing, theme.good if self._placing.rank else theme.dim)])
        return lines

    def _tally(self) -> list[list[Span]]:
        game, theme = self._game, self.theme
        room = min(max(width(player.called) for player in game.pairs), _WIDEST_NAME)
        wins = {each.name.casefold(): count for each, count in self._rivalry.wins.items()}
        lines = []
        for player, pairs in sorted(game.pairs.items(), key=lambda item: -item[1]):
            seat = seat_of(theme, game, player)
            text = f" {seat.mark} {fit(player.called, room)}  {plural(pairs, 'pair'):>8} "
            lines.append([(text, seat.chip if player in game.winners else seat.ink)])
            if wins:
                so_far = plural(wins.get(player.name.casefold(), 0), "win")
                lines[-1].append((f"  {so_far + ' so far':<15}", theme.dim))
        if self._rivalry.ties:
            lines.append([(f"{plural(self._rivalry.ties, 'tie')} so far", theme.dim)])
        following = game.setup.players[game.setup.rematch().first]
        return [*lines, [("", theme.text)], [(f"{following.called} starts next.", theme.accent)]]

    def _play_again(self) -> None:
        self._exits.deal(self._game.setup.rematch())

    def _set_up(self) -> None:
        self._exits.set_up(self._game.setup.rematch())

    def _play_bigger(self) -> None:
        if self._bigger:
            self._exits.deal(self._game.setup._replace(variant=self._bigger))

    def _watch(self) -> None:
        self.manager.push(PairsReplay(self.app, self._game))

    def _coach(self) -> None:
        replay = PairsReplay(self.app, self._game)
        replay.jump_to_slip(1)
        self.manager.push(replay)

    def _show_scores(self) -> None:
        self.app.show_hall_of_fame(table_of_game(self._finished))
