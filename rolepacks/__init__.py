"""What a character is: roles, rules and the packs that hold them."""
