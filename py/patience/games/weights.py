"""The solver's weights for each game, where they differ from the defaults. Written by scripts/tune.py."""

TUNED: dict[str, str] = {
    "congress": "twin=0.25 horizon=2.5 urgent=5 waste=34 waste_block=0.9 eager=0.8",
    "klondike": "dig=1.2 waste=26 waste_block=1.3",
    "colorado": "eager=0.85",
    "crescent": "eager=0.85",
}
