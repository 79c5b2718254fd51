"""Evaluation, comparison, search and stored results, for any game that keeps the contract."""
