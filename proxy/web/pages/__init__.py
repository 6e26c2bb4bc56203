"""The pages, and the look that the replay report shares with them."""
