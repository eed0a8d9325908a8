"""Controls for the project's settings, and the presets that set many at once."""
