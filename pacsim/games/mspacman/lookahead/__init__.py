"""The parts of the `champion` agent: a model of the ghosts, a value for plans, and a search among them."""
