"""Prints the figures as tables, and marks each target that is missed."""

from collections.abc import Iterable, Iterator

from benchmarks import targets
from benchmarks.measure import Figure

NOISE_SECONDS = 0.1  # a ratio of times under this says little


class Report:
    def __init__(self) -> None:
        self.misses: list[str] = []

    def heading(self, title: str) -> None:
        columns = f"{'s':>7}{'CPU s':>7}{'MB':>5}{'stall':>6}"
        print(f"\n{title:46}{'Usual size':>25}{'Ten times':>25}\n{'':46}{columns}{columns}{'ratio':>7}")

    def rows(self, usual: Iterable[Figure], tenfold: Iterable[Figure] = ()) -> None:
        large = _worst_by_name(tenfold)
        for name, figure in _worst_by_name(usual).items():
            text, misses = f"{name:46}{_cells(figure)}", [*_misses(figure)]
            if other := large.get(name):
                ratio = other.seconds / figure.seconds
                text += f"{_cells(other)}{ratio:7.1f}"
                misses += (f"{miss} at ten times" for miss in _misses(other))
                if ratio > targets.GROWTH and other.seconds > NOISE_SECONDS:
                    misses.append(f"grows over {targets.GROWTH} times")
            self._print(text, name, misses)

    def second_core(self, one: Figure, two: Figure) -> None:
        gain = one.seconds / two.seconds
        misses = [f"under {targets.SECOND_CORE} times"] * (gain < targets.SECOND_CORE)
        text = f"{one.name}: {one.seconds:.2f} s on one core, {two.seconds:.2f} s on two, {gain:.2f} times as fast"
        self._print(text, one.name, misses)

    def comparison(self, name: str, earlier: float, now: float) -> None:
        print(f"{name:46}{earlier:9.3f}{now:7.3f}{now / earlier:7.2f}", flush=True)

    def failure(self, name: str, error: Exception) -> None:
        self._print(f"{name}: {error!r}", name, ["it failed"])

    def _print(self, text: str, name: str, misses: list[str]) -> None:
        self.misses += (f"{name}: {miss}" for miss in misses)
        print(text + (f"  MISSED: {', '.join(misses)}" if misses else ""), flush=True)


def _worst_by_name(figures: Iterable[Figure]) -> dict[str, Figure]:
    worst: dict[str, Figure] = {}
    for figure in figures:
        kept = worst.setdefault(figure.name, figure)
        for measure in ("seconds", "cpu", "megabytes", "stall"):
            if value := getattr(figure, measure):
                setattr(kept, measure, max(value, getattr(kept, measure)))
    return worst


def _cells(figure: Figure) -> str:
    stall = "" if figure.stall is None else f"{figure.stall * 1000:.0f}"
    return f"{figure.seconds:7.2f}{figure.cpu:7.2f}{figure.megabytes:5.0f}{stall:>6}"


def _misses(figure: Figure) -> Iterator[str]:
    for measure, wording in (("seconds", "over {} s"), ("megabytes", "over {} MB"), ("stall", "stalls over {} s")):
        most = getattr(figure.target, measure)
        if most and (getattr(figure, measure) or 0) > most:
            yield wording.format(most)
