"""What Gridpress sets out to meet."""

from benchmarks.measure import Target

NONE = Target()
GROWTH = 12  # times the time, for ten times the work
SECOND_CORE = 1.8  # times as fast

START = Target(seconds=1)
LOAD = Target(seconds=2)
QUICK_BOOK = Target(seconds=2)
PAGES_300 = Target(seconds=3, megabytes=300)
PAGE_LIMIT = Target(megabytes=500)

SMOOTH = Target(stall=0.1)
AT_ONCE = Target(seconds=0.1, stall=0.1)
CANCEL = Target(seconds=0.3, stall=0.1)
SMOOTH_LOAD = Target(LOAD.seconds, stall=SMOOTH.stall)
SMOOTH_PAGE_LIMIT = Target(megabytes=PAGE_LIMIT.megabytes, stall=SMOOTH.stall)
