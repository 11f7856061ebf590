"""Holds the sentences that the full screen and the spoken mode have in common."""

from arcade.sokoban.analysis.deadlocks import Cause
from arcade.sokoban.play.deadlock_tracker import DeadlockTracker, Loss
from arcade.text import plural

_CAUSES = {
    Cause.DEAD_SQUARE: "that box can never reach a goal",
    Cause.FROZEN: "a box off its goal can never move again",
    Cause.UNMATCHED: "the boxes can no longer all reach goals",
    Cause.CORRAL: "those boxes close an area off for good",
}


def describe_loss(loss: Loss, way_out: str) -> str:
    if not loss.line:
        return "This level cannot be won."
    if loss.earlier_push:
        return f"Stuck: push {loss.earlier_push.number} lost the level. {way_out}"
    cause = _CAUSES[loss.deadlock.cause] if loss.deadlock else "this position cannot be won"
    return f"Stuck: {cause}. {way_out}"


def going_back(tracker: DeadlockTracker) -> str:
    """Returns words such as "go back 3 pushes"."""
    if tracker.refuge is None:
        return "go back"
    return f"go back {plural(tracker.pushes_to_refuge, 'push', 'pushes')}"
