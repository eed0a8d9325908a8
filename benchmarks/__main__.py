"""python -m benchmarks [speed|grids|symmetric|wordsearch|sudoku|variety|construct|earlier_window] [--help]"""

import sys
from importlib import import_module

PARTS = ("speed", "grids", "symmetric", "wordsearch", "sudoku", "variety", "construct", "earlier_window")

part = sys.argv.pop(1) if sys.argv[1:] and sys.argv[1] in PARTS else PARTS[0]
sys.argv[0] = f"python -m benchmarks {part}"
import_module(f"benchmarks.{part}").main()
