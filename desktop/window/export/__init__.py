"""The Export step: proof check, cover, and the files for KDP."""
