"""Holds nothing. Its .pxd file gives compiled code the functions of spots.py, inlined, under the same name `spots`."""
