"""Ask/tell optimisers and their genomes. Nothing here knows a game."""
