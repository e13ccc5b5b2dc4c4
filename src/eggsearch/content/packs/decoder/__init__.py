"""What runs inside a worker process: all the code that opens a picture."""
