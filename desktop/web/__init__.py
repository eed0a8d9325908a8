"""The local web interface: a thin layer over the core, for computers on which the window cannot run."""
