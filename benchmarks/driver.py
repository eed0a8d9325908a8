"""Works the real window as a user would, and notes how long it ever leaves them waiting."""

import sys
import time
from collections.abc import Callable
from itertools import pairwise
from typing import Any

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from benchmarks import targets
from benchmarks.measure import Figure, Target, timing
from desktop.window.app import Application
from desktop.window.shell.book_window import windows
from desktop.window.shell.window import Window
from desktop.window.state import background

TICK_MS = 2
AFTERMATH_SECONDS = 0.1  # stalls still count for this long, so that a repaint is not missed
READING_SECONDS = 1.2  # long enough for an autosave, and for the next view to be built
PATIENCE_SECONDS = 300

Act = Callable[[], object]
Story = Callable[..., None]  # takes a Driver first


class Driver:
    def __init__(self) -> None:
        self.figures: list[Figure] = []
        self.window = Window()
        self.session = self.window.session
        self.views: dict[str, Any] = self.window.views
        self._faults: list[object] = []
        sys.excepthook = lambda kind, error, trace: self._faults.append(error)
        self.session.refused.connect(self._faults.append)
        self.window.resize(1280, 720)
        self.window.show()
        self.window.activateWindow()
        self.pause()

    def watch(self, name: str, act: Act, done: Act = lambda: True, target: Target = targets.SMOOTH) -> None:
        """From `act` until `done`, with no job running. Figures of the same name count as the worst of them."""
        with timing(name, target) as figure:
            figure.seconds, figure.stall = self.wait(act, lambda: done() and not self.session.busy)
        self.figures.append(figure)

    def wait(self, act: Act, done: Act = lambda: True) -> tuple[float, float]:
        """The time taken, and the longest gap between the ticks of a timer in the window's thread."""
        loop, timer = QEventLoop(), QTimer(interval=TICK_MS, timerType=Qt.TimerType.PreciseTimer)
        ticks, ends = [time.monotonic()], list[float]()

        def tick() -> None:
            ticks.append(now := time.monotonic())
            if len(ticks) == 2:
                QTimer.singleShot(0, act)  # not in here, where a dialog would stop the ticks
            elif len(ticks) > 3 and not ends and done():
                ends.append(now)
            if self._faults or now > (ends[0] + AFTERMATH_SECONDS if ends else ticks[0] + PATIENCE_SECONDS):
                loop.quit()

        timer.timeout.connect(tick)
        timer.start()
        loop.exec()
        timer.stop()
        if self._faults or not ends:
            raise RuntimeError(f"The window did not finish: {self._faults}")
        return ends[0] - ticks[1], max(later - earlier for earlier, later in pairwise(ticks))

    def pause(self) -> None:
        self.watch("Work done while the user reads", lambda: None, after(READING_SECONDS))


def after(seconds: float) -> Act:
    moment = time.monotonic() + seconds
    return lambda: time.monotonic() > moment


def key(which: Qt.Key, modifier: Qt.KeyboardModifier = Qt.KeyboardModifier.NoModifier) -> Act:
    return lambda: QTest.keyClick(QApplication.focusWidget(), which, modifier)


def play(story: Story, *arguments: object) -> list[Figure]:
    """Needs a process of its own."""
    application = Application()
    driver = Driver()
    try:
        story(driver, *arguments)
    finally:
        for window in windows:
            window.session.close()
            window.document.close()
        background.stop()
        application.quit()
    return driver.figures
