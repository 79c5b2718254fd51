"""The parts of the `reflex` agent: what she notices, by distances alone, and the features of a move."""
