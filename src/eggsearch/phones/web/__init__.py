"""The web server. It runs on a thread of its own, and never touches a game."""
