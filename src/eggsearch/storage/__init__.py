"""What is kept between runs: games, settings and logs."""
