"""Where the adviser's pile planner departs from the solver's weights. Written by scripts/tune_piles.py."""

CHANGES: dict[str, str] = {
    "congress": """
        pairs=-0.71 dig=0.51 tall=-4.3 mound=-0.0029 waste_dig=22 distant=59 block=4.4 urgent=3.1 gap=37
        tie=0.008 slack=0.3 descent=1 unlinked=28 loose=0.82 own=1.3 hidden=7.3 bottom=-1.3 stock=10
        waste=26 waste_loose=21 occupied=54 footing=-95 cramped=16 last_space=1.6 waste_twin=300
        unwelcome=16 blank=5.5 wait=0.005 twin=0.017 late=0.56 horizon=2.6 waste_block=0.048 move=0.15
        haste=1 effort=5 growth=1.7
    """,
    "crescent": """
        last_effort=80
    """,
    "diplomat": """
        effort=10 pairs=2.9 dig=3.9 tall=-3.3 mound=2 waste_dig=0.068 distant=6.7 block=-2.3 urgent=47 gap=9
        tie=3.7 slack=12 descent=1 unlinked=27 loose=7 own=12 hidden=2.4 bottom=4.5 stock=11 waste=50
        waste_loose=17 occupied=70 footing=-3.7 cramped=55 last_space=-3.5 waste_twin=120 unwelcome=-6.7
        blank=2.6 wait=0.098 twin=0.078 late=0.12 horizon=0.86 waste_block=0.47 move=1.3 haste=0.97
        growth=0.7
    """,
    "emperor": """
        haste=9.7 hidden=87 occupied=34 waste=73 effort=5 pairs=0.9 dig=0.55 tall=-0.73 mound=0.79
        waste_dig=2.6 distant=-3.4 block=2.8 urgent=2.1 gap=2.6 tie=11 slack=2.1 descent=2.2 unlinked=2.6
        loose=140 own=3.8 bottom=4.6 stock=16 waste_loose=22 footing=-35 cramped=25 last_space=-0.058
        waste_twin=30 unwelcome=63 blank=-3.1 wait=0.22 twin=0.34 late=0.14 horizon=1.5 waste_block=0.24
        move=0.92 growth=12 last_effort=800
    """,
}
