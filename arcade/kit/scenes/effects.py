"""Times animations. The game never waits for one; a scene only asks how far along it is."""

from arcade.kit.app import App
from arcade.kit.settings import ANIMATION

_FRAME_SECONDS = 0.03


class Effect:
    """Times one animation, which begins now or after a delay.

    With animation off, it ends at once.
    """

    def __init__(self, app: App, seconds: float, delay: float = 0) -> None:
        self._manager = app.manager
        self._seconds = seconds if app.settings[ANIMATION] else 0
        self._begins = app.manager.now() + delay

    @property
    def running(self) -> bool:
        return self.progress() < 1

    def progress(self) -> float:
        """Returns a share from 0 to 1, and asks for another frame if that is less than 1."""
        passed = self._manager.now() - self._begins
        if not self._seconds or passed >= self._seconds:
            return 1
        self._manager.redraw_in(_FRAME_SECONDS)
        return max(0, passed / self._seconds)
