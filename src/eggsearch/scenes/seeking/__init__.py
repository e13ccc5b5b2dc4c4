"""The hunt: the Hider lays clues, and the Seekers walk and search."""
