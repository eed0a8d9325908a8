"""A puzzle on screen: its drawing, the view that takes clicks and keys, and the list beside it."""
