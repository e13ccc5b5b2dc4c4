"""Before a game: the players, the house, the variants and the pictures."""
