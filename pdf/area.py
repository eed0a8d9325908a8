"""A rectangle of a page, in points from its top left corner."""

from msgspec import Struct


class Area(Struct, frozen=True):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> float:
        return self.x + self.width / 2

    @property
    def middle(self) -> float:
        return self.y + self.height / 2

    def inset(self, by: float) -> "Area":
        return Area(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)

    def below(self, y: float) -> "Area":
        return Area(self.x, y, self.width, self.bottom - y)

    def above(self, y: float) -> "Area":
        return Area(self.x, self.y, self.width, y - self.y)

    def band(self, start: float, end: float) -> "Area":
        """The strip between two shares of the height."""
        return Area(self.x, self.y + self.height * start, self.width, self.height * (end - start))

    def columns(self, count: int, gap: float) -> list["Area"]:
        width = (self.width - gap * (count - 1)) / count
        return [Area(self.x + index * (width + gap), self.y, width, self.height) for index in range(count)]
