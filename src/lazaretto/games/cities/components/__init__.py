"""The things in a map game's box."""
