"""Measurements. Each prints ratios taken in one run, since absolute times depend on the machine."""
