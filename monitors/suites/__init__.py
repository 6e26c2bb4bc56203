"""What replay says to models on each track, and how it reads their answers."""
