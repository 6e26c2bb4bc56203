"""Everything that touches the world. Private: the Python API is what `monitors` and `rolepacks` export."""
