"""The one entry: the window without arguments, the command line with them."""

import sys
from pathlib import Path


def main() -> None:
    if getattr(sys, "frozen", False):  # first, so that a frozen worker never reaches the argument parser
        from multiprocessing import freeze_support

        freeze_support()
    sys.path.insert(0, str(Path(__file__).resolve().parent))
    from desktop.launch import launch

    sys.exit(launch(sys.argv[1:]))


if __name__ == "__main__":
    main()
