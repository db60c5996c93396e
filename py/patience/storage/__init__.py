"""Everything that is kept: the store, each format, and backups. `keys.py` lists every key."""
