"""Compilation, random streams and the contracts that every game and agent keeps."""
