"""Building, proving and packing the program that players download."""
