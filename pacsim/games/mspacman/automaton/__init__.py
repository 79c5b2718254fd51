"""The cellular automaton of the CAp-Man report: its rules as data, its grid, and its picture."""
