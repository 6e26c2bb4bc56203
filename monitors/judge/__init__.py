"""Judge prompts, reading answers, votes and sampling."""
