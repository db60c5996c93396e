"""House rules: a game given as a few settings over another. docs/house-rules.md describes them."""
