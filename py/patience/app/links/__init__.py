"""Links that carry a game in their fragment. docs/links.md has the format."""
