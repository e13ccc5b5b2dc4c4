"""How the pieces of a game are drawn. It is handed views and decides nothing."""
