"""Opens and measures any PDF, whether it is ours or the user's."""
