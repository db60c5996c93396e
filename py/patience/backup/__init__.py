"""Everything stored, taken as a whole: checked, exported, and merged with another device's."""
