"""The designs for the front."""
