"""The ways in which a sheet can be arranged, each with its test of fit and its reader."""
