"""The Book step: its settings, beside the real pages."""
