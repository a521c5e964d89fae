"""Reading a reply and checking it against the people that were drawn for it."""
