"""The word scramble: shuffled words, each with boxes for its answer."""
