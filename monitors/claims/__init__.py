"""What a character asserts about itself and about the user."""
