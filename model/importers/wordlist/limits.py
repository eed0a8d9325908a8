"""Set well above real use. Past them the reader refuses before it spends the memory."""

from model.errors import Refusal

MOST_BYTES = 100_000_000  # of all the files together, and of a workbook once unpacked
MOST_DOCUMENT_BYTES = 30_000_000  # of a Word document's text once unpacked, and of a JSON file
MOST_PICTURE_BYTES = 20_000_000
MOST_FILES = 1_000
MOST_ROWS = 500_000
MOST_CELLS = 6_000_000
MOST_COLUMNS = 200
MOST_SHEETS = 500
LONGEST_CELL = 2_000
LONGEST_LINE = 200_000


def check_limit(count: int, most: int, things: str) -> None:
    if count > most:
        raise Refusal(f"The list is over the limit of {most:,} {things}; split it, or remove what is not needed.")
