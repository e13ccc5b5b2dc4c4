"""The big screen's part of playing with phones."""
