"""Motion. The state never waits for it: a scene only asks how far along an effect is."""

from arcade.kit.app import App
from arcade.kit.settings import ANIMATION

_FRAME_SECONDS = 0.03


class Effect:
    """A stretch of time that begins now, or after a delay. With animation off, it is over."""

    def __init__(self, app: App, seconds: float, delay: float = 0) -> None:
        self._manager = app.manager
        self._seconds = seconds if app.settings[ANIMATION] else 0
        self._begins = app.manager.now() + delay

    @property
    def running(self) -> bool:
        return self.progress() < 1

    def progress(self) -> float:
        """From 0 to 1. Asking while drawing is what brings the next frame."""
        passed = self._manager.now() - self._begins
        if not self._seconds or passed >= self._seconds:
            return 1
        self._manager.redraw_in(_FRAME_SECONDS)
        return max(0, passed / self._seconds)
