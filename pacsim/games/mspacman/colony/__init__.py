"""The ant colonies of Pac-mAnt: their records, their walks and their picture."""
