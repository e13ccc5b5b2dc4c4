"""Reading and writing the files of the Tiled map editor."""
