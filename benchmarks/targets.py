"""What Gridpress sets out to meet."""

from msgspec.structs import replace

from benchmarks.measure import Target

NONE = Target()
GROWTH = 12  # times the time, for ten times the work
SECOND_CORE = 1.8  # times as fast

START = Target(seconds=1)
LOAD = Target(seconds=2)
QUICK_BOOK = Target(seconds=2)
PAGES_300 = Target(seconds=3, megabytes=300)
PAGE_LIMIT = Target(megabytes=400)

SMOOTH = Target(megabytes=400, stall=0.1)  # for everything in the window
AT_ONCE = replace(SMOOTH, seconds=0.1)
CANCEL = replace(SMOOTH, seconds=0.3)
SMOOTH_LOAD = replace(SMOOTH, seconds=LOAD.seconds)
NEW_PREVIEW = replace(SMOOTH, seconds=0.13)  # a tenth of what it takes to lay out 400 puzzles
