"""How far a judge can be believed: the questions that test it, and the scores of its answers."""
