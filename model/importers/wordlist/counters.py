"""The numbers or bullets that begin the lines of a typed list. '12 months' and '-ish' only look like them."""

import re
from collections.abc import Sequence
from itertools import pairwise

from model.importers.wordlist.cells import BULLET, NUMBER, is_plain, mean, plain_sample

DOTTED = re.compile(rf"\s*+{NUMBER}")
BARE = re.compile(r"\s*+\d{1,6}(?: ?[-–:] |[ \t](?=\w))")
BULLETED = re.compile(rf"\s*+(?:{BULLET}|(?:[a-z]|[AD]\d+|\d+[AD])[.)]\s+)")
DASHED = re.compile(r"\s*+-(?=\w)")
# The share of the lines that must begin so: more, where a clue could well begin so too.
SHARES = {DOTTED: 0.5, BULLETED: 0.5, BARE: 0.75, DASHED: 0.75}


def uncounted(lines: Sequence[str], separator: str) -> Sequence[str]:
    """The same object if the list has no counters. Before a tab they are a column like any other."""
    sample = plain_sample(lines)
    for style, share in SHARES.items():
        counters = [found[0] for line in sample if (found := style.match(line))]
        is_column = separator == "tab" and mean(lambda counter: "\t" in counter, counters) > 0.5
        if counters and len(counters) >= share * len(sample) and not is_column and _count_up(counters, style):
            return [line[found.end() :] if (found := style.match(line)) and is_plain(line) else line for line in lines]
    return lines


def _count_up(counters: Sequence[str], style: re.Pattern[str]) -> bool:
    """Each section may start again at 1. With dots they may also skip, as a finished crossword's do."""
    if style not in (DOTTED, BARE):
        return True
    steps = list(pairwise(int(re.sub(r"\D", "", counter)) for counter in counters[:100]))
    if style is DOTTED:
        return not steps or mean(lambda step: step[1] > step[0] or step[1] == 1, steps) > 0.6
    by_one = mean(lambda step: step[1] == step[0] + 1, steps)
    return by_one > 0.5 and by_one + mean(lambda step: step[1] == 1, steps) > 0.7
