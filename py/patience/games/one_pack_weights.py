"""The one-pack adviser's effort and weights, as `trait=now/later`. docs/adviser.md says how they were set."""

WEIGHTS = {
    "klondike": """
        effort=30 step=0.76/0.43 covered=0.72/-1.06 hidden=4.04/18.51 hidden_squared=0.11/0.94
        card=0.04/2.52 turn=0/-0.03 own=-0.64/1.25 loose=-0.18/10.57 block=-0.1/0.12 loose_own=0.09/0.37
        smother=0.41/0.33 mound=-0.33/-0.07 dig=0.02/-0.02 burden=0.23/-0.1 deep_burden=0.1/0.08
        lid_turn=0.19/-0.09 last_head=-0.56/-1.63 founded=0.56/1.65 bottom_turn=0.02/0.15 blank=-4.04/-0.13
        space=0.15/-0.77 talon=0/3.68 waste=0/3.68 redeals=0/-27.58 reserve=0/22.98 unseen_fits=-0.58/-1.39
        unseen_due=-0.41/-0.25 unseen_hosts=0.79/-0.43 unseen_frees=-0.4/-0.42 unseen_seated=0.01/-0.1
        home_hosts=0.41/0.27 head_plays=0.19/-1.02 head_near=-0.15/0.01 orphans=0.07/0.06
        half_orphans=0.7/1.29 useful_space=-0.08/-0.14
    """,
    "klondike-by-threes passes=unlimited": """
        effort=300 step=1.34/0.17 covered=-2.41/-1.31 hidden=0/19.76 hidden_squared=0.33/1.24 card=0.67/4.39
        turn=-0.03/-0.04 own=0/2.61 loose=0/15.68 burden=-0.12/-0.14 deep_burden=0.08/0.28
        lid_turn=-0.12/-0.4 last_head=-0.04/-0.96 founded=0.8/1.86 bottom_turn=-0.11/0.08 blank=0/6.37
        space=1.36/-0.03 talon=-0.33/5.75 talon_squared=-0.03/-0.04 talon_turn=0/0.1 talon_early=-0.01/0
        reach=-0.2/-0.78 waste=0/5.23 redeals=0/-39.21 reserve=0/32.67 unseen_fits=-0.85/-1.92
        unseen_due=0.05/0.05 unseen_hosts=-0.22/-0.47 unseen_frees=0.42/0.21 unseen_seated=0.45/0.3
        talon_fits=0.3/1.34 talon_due=0.3/-0.08 talon_hosts=0.07/-1.19 talon_frees=-0.12/-0.07
        talon_seated=-0.06/0.71 reach_plays=-2.69/-2.5 reach_hosts=-0.22/-1.9 home_hosts=0.53/0.03
        head_plays=-3.37/-3.08 head_near=-0.37/-0.72 orphans=-0.2/-0.38 half_orphans=0.88/1.63
        useful_space=0.27/0.22
    """,
    "easthaven": """
        effort=150 step=0.76/0.43 covered=0.72/-1.06 hidden=4.04/18.51 hidden_squared=0.11/0.94
        card=0.04/2.52 turn=0/-0.03 own=-0.64/1.25 loose=-0.18/10.57 block=-0.1/0.12 loose_own=0.09/0.37
        smother=0.41/0.33 mound=-0.33/-0.07 dig=0.02/-0.02 burden=0.23/-0.1 deep_burden=0.1/0.08
        lid_turn=0.19/-0.09 last_head=-0.56/-1.63 founded=0.56/1.65 bottom_turn=0.02/0.15 blank=-4.04/-0.13
        space=0.15/-0.77 talon=0/3.68 waste=0/3.68 redeals=0/-27.58 reserve=0/22.98 unseen_fits=-0.58/-1.39
        unseen_due=-0.41/-0.25 unseen_hosts=0.79/-0.43 unseen_frees=-0.4/-0.42 unseen_seated=0.01/-0.1
        home_hosts=0.41/0.27 head_plays=0.19/-1.02 head_near=-0.15/0.01 orphans=0.07/0.06
        half_orphans=0.7/1.29 useful_space=-0.08/-0.14
    """,
    "canfield": """
        effort=200 step=1.34/0.17 covered=-2.41/-1.31 hidden=0/19.76 hidden_squared=0.33/1.24 card=0.67/4.39
        turn=-0.03/-0.04 own=0/2.61 loose=0/15.68 burden=-0.12/-0.14 deep_burden=0.08/0.28
        lid_turn=-0.12/-0.4 last_head=-0.04/-0.96 founded=0.8/1.86 bottom_turn=-0.11/0.08 blank=0/6.37
        space=1.36/-0.03 talon=-0.33/5.75 talon_squared=-0.03/-0.04 talon_turn=0/0.1 talon_early=-0.01/0
        reach=-0.2/-0.78 waste=0/5.23 redeals=0/-39.21 reserve=0/32.67 unseen_fits=-0.85/-1.92
        unseen_due=0.05/0.05 unseen_hosts=-0.22/-0.47 unseen_frees=0.42/0.21 unseen_seated=0.45/0.3
        talon_fits=0.3/1.34 talon_due=0.3/-0.08 talon_hosts=0.07/-1.19 talon_frees=-0.12/-0.07
        talon_seated=-0.06/0.71 reach_plays=-2.69/-2.5 reach_hosts=-0.22/-1.9 home_hosts=0.53/0.03
        head_plays=-3.37/-3.08 head_near=-0.37/-0.72 orphans=-0.2/-0.38 half_orphans=0.88/1.63
        useful_space=0.27/0.22
    """,
}
