"""After a game: the scores and the recap."""
