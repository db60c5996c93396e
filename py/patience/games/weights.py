"""The solver's weights for each game, where they differ from the defaults. Written by scripts/tune.py."""

TUNED: dict[str, str] = {
    "agnes": """
        wait=0.16 horizon=1.1 distant=-0.71 block=0.96 urgent=7.4 gap=25 pairs=0.11 tie=1.4 slack=0.28
        descent=1.7 dig=11 tall=0.074 unlinked=-0.12 loose=870 mound=1.9 own=0.91 hidden=1.4 occupied=4.4
        bottom=22 footing=-2.4 cramped=0.045 stock=0.3 waste_block=1.7 reserve=88 reserve_dig=4.7 move=1.5
        rut=19 groove=3.1 echo=240 band=0.0089 width=0.9 eager=0.83 patience=390 jitter=3.7 whim=110
    """,
    "beleaguered-castle": """
        horizon=0.91 distant=0.88 block=2.1 urgent=16 gap=1 pairs=0.65 tie=0.86 slack=0.83 descent=0.98
        dig=0.12 tall=-0.78 unlinked=3 loose=5.2 mound=0.49 own=0.77 occupied=48 bottom=5 footing=0.6
        cramped=2.2 move=0.72 rut=2.2 groove=67 echo=9.5 band=0.0014 width=3.5 eager=0.86 patience=50000
        jitter=0.14 whim=24
    """,
    "canfield": """
        wait=0.031 horizon=2.3 distant=0.33 block=2.4 urgent=1.1 gap=1.3 pairs=0.061 tie=6.4 slack=6.2
        descent=8.8 dig=1.2 tall=0.92 unlinked=-6.2 loose=12 mound=0.15 own=1.4 occupied=170 bottom=14
        footing=18 cramped=-14 stock=73 waste=47 waste_block=12 waste_dig=0.35 waste_loose=-0.92 reserve=290
        reserve_dig=0.4 move=2.1 rut=24 groove=29 echo=140 band=0.0052 width=1.1 eager=0.11 patience=550
        jitter=0.76 whim=45
    """,
    "chameleon": """
        wait=0.77 horizon=48 distant=1.3 block=15 urgent=12 gap=0.28 pairs=0.48 tie=11 slack=0.11 descent=4
        dig=0.89 tall=-0.15 unlinked=2.9 loose=1.9 mound=0.2 own=3.8 occupied=12 bottom=0.95 footing=-2.9
        cramped=180 stock=25 waste=220 waste_block=2 waste_dig=53 waste_loose=5.2 reserve=100
        reserve_dig=0.6 move=2.1 rut=2 groove=0.97 echo=11 band=0.028 width=0.77 eager=0.11 patience=53000
        jitter=3.3 whim=39
    """,
    "citadel": """
        horizon=1.2 distant=0.059 block=1.9 urgent=7.4 gap=4.2 pairs=0.41 tie=0.57 slack=0.68 descent=2.8
        dig=0.13 tall=-0.4 unlinked=-0.2 loose=4.6 mound=0.54 own=1.4 occupied=32 bottom=7.8 footing=3
        cramped=0.94 move=0.47 rut=2.1 groove=42 echo=8.7 band=0.0035 width=1.7 eager=0.9 patience=16000
        jitter=0.62 whim=23
    """,
    "colorado": """
        wait=0.16 twin=0.54 late=0.036 horizon=8 distant=17 block=11 urgent=2.6 gap=6 pairs=0.49 tie=8.7
        slack=0.68 descent=4.3 dig=1.8 tall=0.83 unlinked=-1.8 own=3.9 occupied=2.5 bottom=2.9 footing=-2.1
        cramped=8.1 stock=14 move=0.88 rut=2.9 groove=1.2 echo=31 band=0.15 width=0.38 eager=0.89
        patience=320 jitter=0.078 whim=0.35
    """,
    "congress": """
        wait=0.011 twin=0.018 late=0.83 horizon=2.3 distant=28 block=0.72 urgent=1.1 gap=34 pairs=0.13
        tie=3.9 slack=0.11 descent=7 dig=0.018 tall=-2.5 unlinked=11 loose=1.1 mound=0.06 own=1.1
        occupied=35 bottom=0.11 footing=-45 cramped=23 stock=20 waste=18 waste_block=0.082 waste_dig=12
        waste_twin=100 waste_loose=11 move=0.086 rut=27 groove=3.6 echo=1.6 band=0.18 width=0.59 eager=0.88
        patience=17000 jitter=0.37 whim=5.1
    """,
    "courtyard": """
        wait=1.6 twin=0.015 late=0.45 horizon=3 distant=-0.11 block=20 urgent=16 gap=27 pairs=3.3 tie=0.94
        slack=1 descent=1.2 dig=5.4 tall=0.028 unlinked=0.013 loose=130 mound=0.33 own=24 occupied=91
        bottom=30 footing=-0.76 cramped=0.03 stock=5.6 waste=230 waste_block=1.2 waste_dig=2.8
        waste_twin=4.7 waste_loose=-0.096 move=1.3 rut=19 groove=46 echo=8.2 band=0.044 width=0.2 eager=0.9
        patience=18000 jitter=0.35 whim=18
    """,
    "crescent": """
        twin=0.032 late=0.091 horizon=37 distant=3 block=11 urgent=13 gap=3.1 pairs=3.9 tie=0.81 slack=18
        descent=89 dig=40 tall=0.0034 unlinked=0.17 loose=0.62 mound=0.5 own=11 hidden=57 occupied=7.2
        bottom=2.7 footing=9.5 cramped=-16 move=0.46 rut=1.9 groove=21 echo=110 band=0.0011 width=8
        eager=0.9 patience=830 jitter=0.3 whim=23
    """,
    "deuces": """
        wait=0.23 twin=0.4 late=0.052 horizon=3.6 distant=0.00045 block=5.7 urgent=6 gap=4.8 pairs=0.45
        tie=3.1 slack=1.7 descent=1.8 dig=1.6 tall=-0.00012 unlinked=-0.00024 loose=4.7 mound=0.48 own=1.8
        occupied=12 bottom=3.4 footing=-0.0017 cramped=-5.9e-06 stock=28 waste=41 waste_block=0.62
        waste_dig=0.79 waste_twin=0.0018 waste_loose=8.7e-06 move=0.76 rut=13 groove=5.3 echo=12 band=0.021
        width=0.5 eager=0.9 patience=2100 jitter=0.67 whim=22
    """,
    "diplomat": """
        wait=0.12 twin=0.15 late=0.11 horizon=0.45 distant=7.4 block=0.3 urgent=14 gap=13 pairs=1.9 tie=3.6
        slack=23 descent=0.63 dig=3.3 tall=-2 unlinked=5.5 loose=18 mound=1.2 own=8.5 occupied=14 bottom=1.7
        footing=-0.67 cramped=31 stock=19 waste=27 waste_block=0.29 waste_dig=0.76 waste_twin=150
        waste_loose=9.5 move=0.7 rut=17 unbuild=25 groove=0.63 echo=250 band=0.0047 width=0.061 eager=0.9
        patience=51000 jitter=0.19 whim=11
    """,
    "easthaven": """
        wait=0.75 horizon=2.8 distant=-1.7 block=5.5 urgent=51 gap=9.1 pairs=3.7 tie=0.025 slack=8.2
        descent=0.54 dig=0.017 tall=-0.026 unlinked=-0.27 loose=240 mound=0.75 own=0.25 hidden=9.8
        occupied=0.54 bottom=0.98 footing=-21 cramped=34 stock=3.1 move=0.14 rut=37 groove=8.1 echo=6.9
        band=0.001 width=1.2 eager=0.14 patience=3200 jitter=0.47 whim=160
    """,
    "emperor": """
        wait=0.22 twin=0.51 late=0.078 horizon=1.6 distant=-0.69 block=0.95 urgent=2.1 gap=3.1 pairs=0.39
        tie=2.7 slack=1.7 descent=0.75 dig=1 tall=-0.12 unlinked=4.2 loose=28 mound=0.63 own=1.3 hidden=13
        occupied=15 bottom=2.5 footing=0.2 cramped=15 stock=10 waste=67 waste_block=0.15 waste_dig=1.7
        waste_twin=5.8 waste_loose=-0.11 move=1.1 rut=12 unbuild=10 groove=4.7 echo=82 band=0.021 width=0.74
        eager=0.89 patience=52000 jitter=0.63 whim=0.34
    """,
    "fanny": """
        wait=0.087 twin=0.1 late=25 horizon=1.5 distant=0.14 block=380 urgent=5.4 gap=13 pairs=0.025 tie=1.6
        slack=62 descent=7.7 dig=1.1 tall=0.8 unlinked=15 own=38 occupied=95 bottom=18 footing=2.5
        cramped=-0.059 stock=2.4 waste_block=1.9 reserve=2.3 reserve_dig=11 move=0.82 rut=14 groove=7.1
        echo=1.6 band=0.0011 width=0.47 eager=0.9 patience=6700 jitter=0.32 whim=4.3
    """,
    "forty-thieves": """
        wait=10 twin=0.017 late=7.1 horizon=0.97 distant=-7.2 block=25 urgent=6.6 gap=2.6 pairs=10 tie=1.1
        slack=0.39 descent=22 dig=10 tall=-0.66 unlinked=17 loose=56 mound=0.14 own=7.8 occupied=100
        bottom=27 footing=1.4 cramped=50 stock=6 waste=120 waste_block=0.35 waste_dig=1.4 waste_twin=120
        waste_loose=47 move=0.037 rut=2 unbuild=720 groove=7.4 echo=21 band=0.3 width=0.82 eager=0.9
        patience=40000 jitter=1.2 whim=1.8
    """,
    "freecell": """
        horizon=0.66 block=5.1 urgent=25 gap=1.1 tie=4.1 slack=1.8 descent=2.8 dig=1 loose=27 occupied=47
        bottom=2.3 cell=69 move=1.5 rut=2.5 groove=37 echo=4.4 band=0.0043 width=11 eager=0.9
    """,
    "frog": """
        wait=0.016 twin=1.6 late=35 horizon=9.9 distant=-19 block=43 urgent=23 gap=13 pairs=2.9 tie=0.65
        slack=52 descent=4.6 dig=1.7 tall=-0.044 unlinked=13 own=4.3 occupied=9.6 bottom=7.6 footing=190
        cramped=23 stock=31 waste_block=1.2 reserve=28 reserve_dig=8.1 move=1.7 rut=10 groove=3.6 echo=34
        band=0.0048 width=0.37 eager=0.89 patience=33000 jitter=0.32 whim=18
    """,
    "klondike": """
        wait=0.26 horizon=16 distant=1.3 block=2.6 urgent=6.5 gap=3.8 pairs=0.51 tie=9.6 slack=2.1
        descent=4.2 dig=1.2 tall=0.12 unlinked=0.19 loose=2.3 mound=0.34 own=1.7 hidden=17 occupied=7.1
        bottom=1.1 footing=-1.9 cramped=1.2 stock=20 waste=310 waste_block=0.96 waste_dig=2.4
        waste_loose=0.44 move=1 rut=1.4 groove=3 echo=79 band=0.0017 width=1.8 eager=0.19 patience=44000
        jitter=7.5 whim=28
    """,
    "klondike passes=unlimited": """
        wait=0.18 horizon=17 distant=-0.026 block=0.8 urgent=3.5 gap=6.3 pairs=0.74 tie=6.7 slack=9.5
        descent=0.94 dig=0.78 tall=0.064 unlinked=2.1 loose=24 mound=1.3 own=3.9 hidden=360 occupied=3
        bottom=7.5 footing=1.1 cramped=3.8 stock=53 waste=280 waste_block=0.56 waste_dig=4.8
        waste_loose=-0.014 move=0.32 rut=24 groove=0.78 echo=52 band=0.014 width=1.2 eager=0.41 patience=180
        jitter=2.5 whim=41
    """,
    "klondike-by-threes": """
        wait=0.86 horizon=14 distant=0.6 block=20 urgent=4.9 gap=0.27 pairs=0.34 tie=0.45 slack=1.5
        descent=0.53 dig=0.79 tall=-0.27 unlinked=5.4 loose=380 mound=0.33 own=1.6 hidden=57 occupied=13
        bottom=1.9 footing=-4.3 cramped=-2.7 stock=61 waste=680 waste_block=0.058 waste_dig=0.72
        waste_loose=0.15 move=1.4 rut=22 groove=0.2 echo=7.2 band=0.25 width=0.45 eager=0.86 patience=31000
        jitter=3.8 whim=10
    """,
    "klondike-by-threes passes=unlimited": """
        wait=0.028 horizon=1.1 distant=-0.54 block=1.4 urgent=3.8 gap=1.2 pairs=0.26 tie=7.2 slack=4.4
        descent=0.55 dig=0.049 tall=0.69 unlinked=-0.016 loose=120 mound=1 own=0.53 hidden=26 occupied=8.6
        bottom=3.8 footing=-0.26 cramped=-3.2 stock=28 waste=98 waste_block=2.9 waste_dig=0.67
        waste_loose=-3 move=0.38 rut=85 groove=5.6 echo=20 band=0.018 width=1.3 eager=0.86 patience=200
        jitter=0.64 whim=39
    """,
    "streets-and-alleys": """
        horizon=2.9 distant=-2.1 block=1.2 urgent=9.2 gap=2.9 pairs=0.26 tie=2.7 slack=1.6 descent=1.4
        dig=0.49 tall=-0.48 unlinked=-0.73 loose=2.7 mound=0.56 own=3.9 occupied=56 bottom=7.4 footing=3
        cramped=0.25 move=0.26 rut=1.8 unbuild=48 groove=56 echo=12 band=0.0014 width=17 eager=0.87
        patience=54000 jitter=3.9 whim=39
    """,
    "thumb-and-pouch": """
        wait=0.15 horizon=25 distant=0.021 block=1.4 urgent=1.7 gap=1.2 pairs=0.55 tie=2.7 slack=2.2
        descent=1.8 dig=0.21 tall=-0.16 unlinked=-0.052 loose=11 mound=0.44 own=1.4 hidden=97 occupied=12
        bottom=2.5 footing=0.47 cramped=13 stock=11 waste=57 waste_block=1.5 waste_dig=2.5
        waste_loose=-0.0066 move=4.6 rut=6.6 groove=1.2 echo=29 band=0.0031 width=0.39 eager=0.88
        patience=7700 jitter=3.5 whim=12
    """,
    "whitehead": """
        wait=0.65 horizon=0.51 distant=0.1 block=2.4 urgent=4.1 gap=6 pairs=0.94 tie=9 slack=0.96
        descent=0.31 dig=0.095 tall=-0.37 unlinked=57 loose=6.4 mound=0.3 own=0.75 occupied=22 bottom=2.5
        footing=-0.23 cramped=9.6 stock=9.4 waste=52 waste_block=1.1 waste_dig=0.33 waste_loose=0.18
        move=0.23 rut=1.3 groove=2.2 echo=14 band=0.03 width=0.74 eager=0.84 patience=18000 jitter=1.8
        whim=11
    """,
}
