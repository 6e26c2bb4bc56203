"""Read, place, check, record and sample, in a process of their own."""
