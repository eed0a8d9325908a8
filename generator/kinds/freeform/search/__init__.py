"""The inner loops, compiled by Cython with the types in their .pxd files. docs/searches.md says how they work."""
