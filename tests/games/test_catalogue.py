import patience


def test_the_options_and_their_defaults():
    passes, fill = {"passes": ["1", "3", "unlimited"]}, {"fill": ["choose", "waste"]}
    assert {
        game.id: {option.name: list(option.choices) for option in game.options}
        for game in patience.GAMES.values()
        if game.options
    }.items() >= {
        "klondike": passes,
        "klondike-by-threes": {"passes": ["3", "unlimited", "1"]},
        "thumb-and-pouch": passes,
        "whitehead": passes,
        "easthaven": {"spaces": ["king", "any"]},
        "emperor": {"runs": ["whole", "any"]},
        "crescent": {"piles": ["hidden", "open"]},
        "congress": fill,
        "courtyard": fill,
        "deuces": fill,
        "double-or-quits": fill,
        "spider": {"suits": ["1", "2", "4"]},
        "golf": {"wrap": ["no", "yes"]},
        "pyramid": {"passes": ["3", "1", "unlimited"]},
    }.items()


def test_klondike_and_its_four_variants_have_a_match_of_five_deals():
    matches = {game.id: game.match for game in patience.GAMES.values() if game.match}
    assert matches == dict.fromkeys(
        ["klondike", "klondike-by-threes", "thumb-and-pouch", "whitehead", "agnes"], 5
    )


def test_games_with_a_point_left_open_by_the_books_state_their_rulings():
    ruled = {game.id for game in patience.GAMES.values() if game.rulings}
    assert ruled >= {
        "klondike",
        "whitehead",
        "agnes",
        "chameleon",
        "chessboard",
        "citadel",
        "double-or-quits",
    }
    assert ruled >= {"eight-off", "colorado", "crescent", "deuces", "emperor", "fanny"}
