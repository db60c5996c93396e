"""The solver's weights for each game, where they differ from the defaults. Written by scripts/tune.py."""

TUNED: dict[str, str] = {
    "agnes": """
        wait=0.16 horizon=0.71 block=0.86 urgent=9.6 gap=8.1 tie=1.8 slack=0.22 descent=2.3 dig=9.6
        loose=390 hidden=1.1 occupied=13 bottom=15 stock=0.83 waste_block=0.49 reserve=67 reserve_dig=2.3
        move=2.3 rut=5.7 groove=6.6 echo=73 band=0.00037 width=2.1 eager=0.9
    """,
    "beleaguered-castle": """
        horizon=1.2 block=1.8 urgent=10 gap=2.4 tie=1.1 slack=0.71 descent=3 dig=0.17 loose=4.7 occupied=34
        bottom=6.1 move=0.52 rut=3.7 groove=34 echo=15 band=0.0097 width=1.3 eager=0.9
    """,
    "canfield": """
        wait=0.039 horizon=6.9 block=1.3 urgent=3.7 gap=3.8 tie=6.5 slack=7.2 descent=2.1 dig=0.5 loose=3.4
        occupied=67 bottom=5.9 stock=30 waste=33 waste_block=1.8 waste_dig=0.12 reserve=160 reserve_dig=3.8
        move=1 rut=11 groove=17 echo=22 band=0.00021 width=0.84 eager=0.69
    """,
    "chameleon": """
        wait=0.57 horizon=20 block=19 urgent=18 gap=1.6 pairs=0.57 tie=6.8 slack=1 descent=2.8 dig=1
        loose=5.4 mound=0.18 own=5.3 occupied=24 bottom=3.9 stock=40 waste=41 waste_block=1.8 waste_dig=5
        reserve=140 reserve_dig=0.41 move=2 rut=3.8 groove=1.4 echo=15 band=0.032 width=2.7 eager=0.1
        patience=6000
    """,
    "colorado": """
        wait=0.13 twin=0.49 horizon=11 block=4.3 urgent=2.1 gap=4.3 tie=5.4 slack=0.89 descent=3.2 dig=2.5
        loose=3.9 occupied=2.2 bottom=1.3 stock=11 move=1.2 rut=4 groove=3.8 echo=22 band=0.088 width=0.83
        eager=0.9
    """,
    "congress": """
        patience=5000 late=0.6 pairs=3 wait=0.23 twin=0.29 horizon=0.97 block=1.3 urgent=7 gap=3.6 tie=6.5
        slack=3.5 descent=2.5 dig=1.4 loose=2.8 occupied=19 bottom=3.7 stock=9 waste=85 waste_block=0.96
        waste_dig=1.1 move=0.57 rut=26 groove=2.9 echo=8 band=0.063 width=0.79 eager=0.9
    """,
    "crescent": """
        twin=0.23 horizon=7 block=6.7 urgent=10 gap=3.1 tie=2.1 slack=1.2 descent=2.7 dig=3.4 loose=5.3
        hidden=6.4 occupied=13 bottom=3.3 move=0.43 rut=24 groove=6.8 echo=41 band=0.0041 width=2.2
        eager=0.9
    """,
    "diplomat": """
        patience=4000 late=0.4 pairs=1.5 wait=0.83 twin=0.75 horizon=3.8 block=5.7 urgent=8 gap=3.1 tie=1.6
        slack=3.8 descent=4.1 dig=1.7 loose=7.6 occupied=20 bottom=3.6 stock=6.6 waste=36 waste_block=0.45
        waste_dig=1.3 move=0.2 rut=5.1 groove=4.6 echo=23 band=0.0028 width=0.47 eager=0.87
    """,
    "easthaven": """
        wait=0.07 horizon=4.3 block=5.1 urgent=29 gap=10 tie=0.45 slack=5.4 descent=0.45 dig=0.33 loose=50
        hidden=18 occupied=4.7 bottom=0.95 stock=5.2 move=0.31 rut=2.9 groove=6.4 echo=20 band=0.016
        width=2.8 eager=0.27
    """,
    "emperor": """
        wait=0.26 twin=1.5 horizon=2.2 block=1.3 urgent=1.3 gap=3.1 tie=2.7 slack=0.55 descent=1.9 dig=0.48
        loose=29 hidden=11 occupied=10 bottom=2.3 stock=6.5 waste=43 waste_block=0.46 waste_dig=2.2
        move=0.58 rut=10 groove=2 echo=49 band=0.042 width=1.2 eager=0.9
    """,
    "fanny": """
        wait=0.057 twin=0.24 late=9.6 horizon=2.8 block=33 urgent=3.9 gap=8.1 pairs=0.43 tie=4.2 slack=2.8
        descent=1 dig=0.73 loose=2.5 occupied=9.1 bottom=6.4 stock=10 waste_block=0.61 reserve=31
        reserve_dig=9.7 move=0.47 rut=23 groove=8.3 echo=21 band=0.023 width=0.52 eager=0.9 patience=4000
    """,
    "forty-thieves": """
        own=10 patience=14000 late=0.6 pairs=1.5 wait=0.24 twin=0.44 horizon=6.3 block=6 urgent=3.2 gap=4.8
        tie=2.3 slack=2.8 descent=2.4 dig=1.6 loose=7.1 occupied=14 bottom=5.7 stock=8.9 waste=39
        waste_block=0.32 waste_dig=0.68 move=0.52 rut=9 groove=4.4 echo=6.2 band=0.14 width=2.7 eager=0.79
    """,
    "freecell": """
        horizon=0.66 block=5.1 urgent=25 gap=1.1 tie=4.1 slack=1.8 descent=2.8 dig=1 loose=27 occupied=47
        bottom=2.3 cell=69 move=1.5 rut=2.5 groove=37 echo=4.4 band=0.0043 width=11 eager=0.9
    """,
    "frog": """
        patience=4000 late=10 wait=0.16 twin=0.34 horizon=5.8 block=10 urgent=9.9 gap=5.6 tie=4.6 slack=3.5
        descent=4.9 dig=1.3 loose=4 occupied=6.8 bottom=3.7 stock=21 waste_block=0.47 reserve=26
        reserve_dig=2.2 move=0.78 rut=10 groove=5.7 echo=10 band=0.032 width=1.5 eager=0.9
    """,
    "klondike": """
        wait=0.12 horizon=12 block=4.4 urgent=6.8 gap=5.8 tie=5.8 slack=2.1 descent=2 dig=1.2 loose=9.7
        hidden=16 occupied=5.5 bottom=3.1 stock=15 waste=71 waste_block=1.2 waste_dig=1.5 move=0.62 rut=7.5
        groove=2.4 echo=42 band=0.026 width=1.4 eager=0.54
    """,
    "klondike-by-threes": """
        wait=0.23 horizon=2.6 block=2.1 urgent=11 gap=4.9 tie=1.9 slack=1.4 descent=0.45 dig=0.75 loose=10
        hidden=30 occupied=24 bottom=1.9 stock=7.1 waste=83 waste_block=1.2 waste_dig=0.76 move=0.28 rut=25
        groove=2.4 echo=14 band=0.22 width=0.72 eager=0.82
    """,
    "streets-and-alleys": """
        horizon=2.3 block=4.7 urgent=18 gap=4 tie=2.5 slack=3.4 descent=1.9 dig=0.3 loose=8.3 occupied=57
        bottom=5.2 move=0.31 rut=5.9 groove=64 echo=10 band=0.0015 width=10 eager=0.9
    """,
    "whitehead": """
        wait=0.25 horizon=2.1 block=2.5 urgent=9.1 gap=3.3 tie=13 slack=0.54 descent=0.58 dig=0.3 loose=9.4
        occupied=13 bottom=1.9 stock=13 waste=27 waste_block=1.1 waste_dig=0.4 move=0.35 rut=3.9 groove=2.3
        echo=19 band=0.041 width=1.1 eager=0.9
    """,
}
