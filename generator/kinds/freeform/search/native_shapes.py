"""Holds nothing. Its .pxd file gives compiled code the contents of shapes.py, inlined, under the same name `shapes`."""
