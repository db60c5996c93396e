"""The one-pack adviser's effort and weights, as `trait=now/later`. docs/adviser.md says how they were set."""

WEIGHTS = {
    "klondike": """
        effort=400 step=1.22/0.77 covered=-0.07/-5.39 hidden=-0.82/24.67 hidden_squared=-0.06/1.26
        card=-0.29/3.2 turn=0.03/-0.07 own=1.11/3.12 burden=0.33/-0.21 deep_burden=0.08/-0.01
        lid_turn=0.19/-0.21 last_head=-0.16/-0.61 founded=-0.23/2.58 bottom_turn=-0.26/-0.19
        blank=-2.35/2.51 space=4.04/2.41 talon=0.48/5.37 talon_squared=-0.01/-0.01 talon_turn=0.05/0.02
        talon_early=0/0.01 reach=-0.02/0.26 waste=1.73/8.98 waste_own=0.89/1.91 waste_smother=0.66/0.67
        unseen_fits=-0.34/-0.24 unseen_due=-0.25/-0.26 unseen_hosts=0.51/1.06 unseen_frees=-1.38/-0.6
        unseen_seated=-0.43/-0.44 talon_fits=1.52/0.34 talon_due=-0.28/0.03 talon_hosts=1.49/-0.14
        talon_frees=1.3/-0.84 talon_seated=0.81/0.61 reach_plays=0.21/1 reach_hosts=0.5/0.72
        home_hosts=0.57/-0.72 head_plays=-1.78/-2.66 head_near=0.63/-0.34 orphans=0.9/0.17
        half_orphans=0.49/0.73 useful_space=-0.83/-0.08
    """,
    "klondike passes=3": """
        effort=80 step=1/0.3 covered=0/1 hidden=0/20 hidden_squared=0/1 card=0/3 own=0/2 unseen_fits=0/-1
        head_plays=0/-3 talon=0/6 waste=0/4 redeals=0/-120
    """,
    "klondike passes=unlimited": """
        effort=130 step=1.1/0.29 covered=-1.65/-1 hidden=0/19.73 hidden_squared=0.14/1.1 card=0.17/3.36
        turn=-0.01/-0.01 own=0/2.17 burden=-0.12/-0.12 deep_burden=0.03/0.08 lid_turn=-0.03/-0.13
        last_head=-0.02/-0.33 founded=0.19/0.6 bottom_turn=-0.03/0.03 blank=0/1.96 space=0.36/-0.07
        talon=-0.11/1.39 talon_squared=-0.01/-0.01 talon_turn=0/0.02 reach=-0.06/-0.22
        unseen_fits=-0.23/-0.62 unseen_due=0.02/0.06 unseen_hosts=-0.08/-0.2 unseen_frees=0.09/-0.01
        unseen_seated=0.11/0.06 talon_fits=0.09/0.29 talon_due=0.09/-0.01 talon_hosts=0/-0.4
        talon_frees=-0.04/-0.07 talon_seated=-0.04/0.16 reach_plays=-0.65/-0.67 reach_hosts=-0.07/-0.58
        home_hosts=0.18/0.07 head_plays=-0.88/-0.82 head_near=-0.05/-0.16 orphans=-0.04/-0.09
        half_orphans=0.33/0.68 useful_space=0.07/0.05
    """,
    "klondike-by-threes": """
        effort=120 step=1/0.3 covered=0/1 hidden=0/20 hidden_squared=0/1 card=0/3 own=0/2 unseen_fits=0/-1
        head_plays=0/-3 talon=0/12 waste=0/2 redeals=0/-90
    """,
    "klondike-by-threes passes=unlimited": """
        effort=340 step=1.16/0.15 covered=-1.9/-1.27 hidden=0/16.59 hidden_squared=0.3/1.06 card=0.71/3.83
        turn=-0.01/-0.04 own=0/2.27 burden=-0.11/-0.18 deep_burden=0.06/0.18 lid_turn=-0.09/-0.34
        last_head=-0.45/-0.97 founded=1.07/1.62 bottom_turn=-0.09/0.06 blank=0/6.08 space=1.24/0.01
        talon=-0.28/4.99 talon_squared=-0.02/-0.03 talon_turn=-0.01/0.1 reach=-0.14/-0.79
        unseen_fits=-0.71/-1.78 unseen_due=0.02/-0.04 unseen_hosts=-0.02/-0.52 unseen_frees=0.46/0.12
        unseen_seated=0.48/0.32 talon_fits=0.29/1.04 talon_due=0.19/0.01 talon_hosts=-0.01/-1.01
        talon_frees=-0.07/-0.14 talon_seated=-0.04/0.55 reach_plays=-2.14/-2.42 reach_hosts=-0.07/-1.61
        home_hosts=0.4/-0.06 head_plays=-3.02/-2.87 head_near=-0.52/-0.7 orphans=-0.18/-0.35
        half_orphans=0.54/1.41 useful_space=0.25/0.21
    """,
    "thumb-and-pouch": """
        effort=40 step=1/0.3 covered=0/1 hidden=0/20 hidden_squared=0/1 card=0/3 own=0/2 unseen_fits=0/-1
        head_plays=0/-3 talon=0/4 waste=0/4 waste_own=0/1 redeals=0/-120
    """,
    "whitehead": """
        effort=40 step=1/0.3 card=0/3 own=0/4 loose=0/12 block=0/4 mound=0/2 space=0/-8 talon=0/4 waste=0/4
        waste_own=0/1 redeals=0/-120
    """,
    "agnes": """
        effort=80 step=1/0.3 covered=0/1 hidden=0/20 hidden_squared=0/1 card=0/3 own=0/2 unseen_fits=0/-1
        head_plays=0/-3 reserve=0/12
    """,
    "easthaven": """
        effort=250 step=0.71/0.92 covered=-0.29/-1.41 hidden=7.52/18.5 hidden_squared=0.23/0.98
        card=0.02/2.42 turn=-0.03/-0.07 own=-0.75/-0.03 loose=-0.52/11.12 block=0.19/0.04
        loose_own=0.19/0.16 smother=1.46/0.88 mound=0.13/-0.13 dig=0.06/-0.1 burden=-0.09/0.33
        deep_burden=0.13/0.24 lid_turn=0.4/-0.15 last_head=1.2/-3.34 founded=-1.3/3.66
        bottom_turn=-0.16/0.15 blank=-7.52/1.77 space=-2.84/0.03 unseen_fits=-0.66/-1.16
        unseen_due=-1.5/-1.04 unseen_hosts=2/-0.6 unseen_frees=-0.06/-0.35 unseen_seated=0.18/-0.21
        home_hosts=0.82/0.15 head_plays=0.45/-1.56 head_near=-1.25/-0.42 orphans=-0.19/-0.19
        half_orphans=0.97/2.62 useful_space=0.54/0.11
    """,
    "canfield": """
        effort=280 step=1.26/0.24 card=0.51/3.62 turn=0.01/-0.12 own=-0.45/2.81 last_head=0.97/-3.24
        founded=-0.08/2.02 bottom_turn=-0.43/0.12 blank=0/10.98 space=3.05/0.93 talon=-0.04/5.56
        talon_squared=-0.02/-0.05 talon_turn=-0.07/0.12 talon_early=0.01/0 reach=0.45/-1.31 reserve=0/32.39
        unseen_fits=-2.33/-3.03 unseen_due=-0.24/-0.52 unseen_hosts=-1.88/-2.23 unseen_frees=-0.44/-0.19
        unseen_seated=1.16/1.21 talon_fits=0.06/1.8 talon_due=2.02/1.46 talon_hosts=1.49/-0.23
        talon_frees=-0.59/-2.8 talon_seated=-0.01/0.82 reach_plays=-3.15/-3.21 reach_hosts=0.53/-2.35
        home_hosts=0.56/-1.05 head_plays=-4.47/-4.15 head_near=1.22/-0.86 orphans=0.91/0.16
        half_orphans=-2.13/3.51 useful_space=0.46/0.86
    """,
    "chameleon": """
        effort=40 step=1/0.3 card=0/3 own=0/2 talon=0/8 waste_own=0/2 reserve=0/25 unseen_fits=0/-1
    """,
}
