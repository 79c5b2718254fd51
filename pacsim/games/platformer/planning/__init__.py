"""The pieces of a planner: a best-first tree, a short cut for its leaves, and an agent that replans."""
