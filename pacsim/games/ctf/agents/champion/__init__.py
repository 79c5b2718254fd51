"""The champion: it tracks hidden opponents, races them to every cell, and changes roles as the game goes."""
