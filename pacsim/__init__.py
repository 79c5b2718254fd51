"""A game-AI lab."""
