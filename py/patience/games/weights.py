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
        wait=0.013 horizon=0.98 block=1.9 urgent=0.36 gap=0.77 pairs=0.089 tie=4 slack=13 descent=2.8
        dig=0.43 loose=12 mound=0.21 own=0.45 occupied=140 bottom=4.9 stock=41 waste=54 waste_block=5.1
        waste_dig=0.23 reserve=130 reserve_dig=0.78 move=2.7 rut=13 groove=29 echo=34 band=0.0031 width=4.9
        eager=0.32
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
        wait=0.27 twin=0.12 late=0.82 horizon=2.6 block=2.2 urgent=5.8 gap=7.4 pairs=2.9 tie=4.3 slack=4.1
        descent=1.6 dig=0.87 loose=1.4 mound=0.58 own=1 occupied=30 bottom=5 stock=7.9 waste=57
        waste_block=0.37 waste_dig=2.1 move=1.2 rut=12 groove=5.2 echo=3.9 band=0.17 width=0.5 eager=0.9
        patience=5000
    """,
    "crescent": """
        twin=0.21 late=0.061 horizon=4.9 block=5 urgent=5.8 gap=1.2 pairs=0.56 tie=0.91 slack=1.1
        descent=9.5 dig=1.1 loose=3.3 mound=0.91 own=2.7 hidden=8.6 occupied=5.8 bottom=6.1 move=0.29 rut=12
        groove=7.3 echo=150 band=0.00025 width=2.8 eager=0.9
    """,
    "diplomat": """
        wait=0.38 twin=1 late=0.036 horizon=0.97 block=2.2 urgent=9.5 gap=6.5 pairs=0.46 tie=9 slack=6.7
        descent=2.1 dig=2 loose=8.4 mound=0.87 own=6.5 occupied=13 bottom=9.6 stock=8.8 waste=33
        waste_block=0.2 waste_dig=2.6 move=0.19 rut=1.5 groove=2.3 echo=160 band=0.0002 width=0.18 eager=0.9
        patience=4000
    """,
    "easthaven": """
        wait=0.17 horizon=2.8 block=5.8 urgent=19 gap=14 pairs=1.7 tie=0.22 slack=0.64 descent=0.48 dig=0.15
        loose=410 mound=0.26 own=0.77 hidden=7.5 occupied=1.9 bottom=1.8 stock=1.1 move=0.1 rut=19
        groove=7.5 echo=18 band=0.00062 width=0.89 eager=0.1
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
        wait=1.1 twin=0.013 late=0.66 horizon=3.6 block=26 urgent=13 gap=25 pairs=3.1 tie=0.93 slack=1.3
        descent=1.2 dig=5.1 loose=160 mound=0.3 own=20 occupied=110 bottom=41 stock=7.5 waste=180
        waste_block=1.1 waste_dig=4.1 move=0.9 rut=6.9 groove=32 echo=9.8 band=0.17 width=0.27 eager=0.9
        patience=14000
    """,
    "freecell": """
        horizon=0.66 block=5.1 urgent=25 gap=1.1 tie=4.1 slack=1.8 descent=2.8 dig=1 loose=27 occupied=47
        bottom=2.3 cell=69 move=1.5 rut=2.5 groove=37 echo=4.4 band=0.0043 width=11 eager=0.9
    """,
    "frog": """
        wait=0.065 twin=0.81 late=14 horizon=11 block=19 urgent=8.6 gap=6.5 pairs=0.66 tie=2.1 slack=14
        descent=9.1 dig=0.65 occupied=7.5 bottom=6.6 stock=16 waste_block=1 reserve=13 reserve_dig=3.2
        move=0.63 rut=44 groove=14 echo=6.5 band=0.0067 width=0.88 eager=0.9 patience=4000
    """,
    "klondike": """
        wait=0.22 horizon=15 block=3 urgent=5.4 gap=1.8 pairs=0.88 tie=5 slack=2.9 descent=1.6 dig=1.2
        loose=4.3 mound=0.48 own=0.97 hidden=9.8 occupied=7.8 bottom=2.8 stock=14 waste=250 waste_block=1.5
        waste_dig=2.8 move=0.93 rut=2.3 groove=1.4 echo=57 band=0.006 width=2.3 eager=0.1
    """,
    "klondike passes=unlimited": """
        wait=0.18 horizon=27 block=0.83 urgent=2.6 gap=5.1 pairs=0.59 tie=2.7 slack=8.5 descent=0.51 dig=1.3
        loose=40 mound=1.9 own=4.3 hidden=290 occupied=2.4 bottom=8.4 stock=62 waste=770 waste_block=1
        waste_dig=3.2 move=0.37 rut=17 groove=1.4 echo=39 band=0.0083 width=0.71 eager=0.1
    """,
    "klondike-by-threes": """
        wait=0.31 horizon=8.3 block=3.3 urgent=5.1 gap=3.2 pairs=0.28 tie=0.99 slack=5.7 descent=0.52
        dig=0.32 loose=51 mound=0.19 own=1.1 hidden=55 occupied=38 bottom=1.7 stock=31 waste=91
        waste_block=0.33 waste_dig=0.87 move=0.59 rut=78 groove=0.78 echo=9.8 band=0.061 width=0.42
        eager=0.9
    """,
    "klondike-by-threes passes=unlimited": """
        wait=0.047 horizon=0.94 block=2.1 urgent=12 gap=4.2 pairs=0.31 tie=3.4 slack=3.8 descent=1.1
        dig=0.059 loose=48 mound=0.65 own=0.79 hidden=16 occupied=6.4 bottom=5.1 stock=14 waste=100
        waste_block=1.3 waste_dig=0.29 move=0.26 rut=120 groove=9.1 echo=20 band=0.0099 width=1.2 eager=0.9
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
