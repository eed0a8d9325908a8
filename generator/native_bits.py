"""Holds nothing. Its .pxd file gives compiled code the functions of bits.py, inlined, under the same name `bits`."""
