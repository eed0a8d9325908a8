"""What the later steps show until there are puzzles."""

from desktop.window.state.session import Session
from desktop.window.widgets.basics import EmptyState, button


class NoPuzzles(EmptyState):
    def __init__(self, session: Session, icon: str, title: str, advice: str) -> None:
        self._onward = button("Go to Puzzles", lambda: session.show_step.emit("puzzles"), "primary")
        super().__init__(icon, title, advice, self._onward)
        self._advice = advice
        session.busy_changed.connect(self._show_wait)
        self._show_wait(session.busy)

    def _show_wait(self, busy: bool) -> None:
        self.text.setText("Gridpress is still working. This step fills in when it is done." if busy else self._advice)
        self._onward.setVisible(not busy)
