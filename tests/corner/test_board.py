import json
import re
from functools import reduce
from random import Random

import pytest

from kingscorner.board import describe_match
from kingscorner.board.hint import describe_hint
from kingscorner.match import Match
from kingscorner.players import LEVELS
from kingscorner.rules import Move, Options, View, legal_moves
from kingscorner.rules.cards import card_names
from tests.corner.matches import HAND, RIVAL, WINNING_MOVES, crowded_match, stacked_match
from tests.corner.positions import CASES, cards_shed, view


def matches_shown_in_a_hand(seed, **options):
    """Yield every state that a person is shown in a hand, when they play at random."""
    rng = Random(seed)
    match = Match.start("expert", Options(**options), rng)
    while not match.game.table.over:
        for action in [*map(str, LEVELS["easy"](match.game.view, rng)), "end"]:
            if not match.game.table.over:
                yield match
                match = match.play(action)


def look_up_moves(legal, position):
    """Return the moves that the page would find in `legal`, by its own way of looking them up."""
    sources = [(str(card), legal["cards"][str(card)]) for card in position.hand]
    sources += [
        (name, legal["piles"][str(pile[0])]) for name in legal["movable"] if (pile := position.piles[name])
    ]
    spots = {name: str(pile[-1]) if pile else name for name, pile in position.piles.items()}
    return sorted(
        f"{source}>{name}" for source, lands in sources for name, spot in spots.items() if spot in lands
    )


@pytest.mark.parametrize("draw_first", [False, True])
@pytest.mark.parametrize("players", [2, 4])
def test_no_card_of_the_stock_or_another_hand_is_ever_named(players, draw_first):
    for match in matches_shown_in_a_hand(1, players=players, draw_first=draw_first):
        table = match.game.table
        named = set(re.findall(r"\b(?:10|[2-9AJQK])[SCHD]\b", json.dumps(describe_match(match))))
        assert named == set(card_names(sum(table.piles.values(), table.hands[0])))


def test_hints_and_undo_tell_nothing_about_the_hidden_cards():
    def shown(rival, stock):
        match = stacked_match(HAND, rival, stock=stock)
        for action in ("8S>N", "N>E", "undo", "KH>NE", "undo", "undo"):
            match = match.play(action)
            yield describe_match(match)

    assert list(shown(RIVAL, "JD 6S")) == list(shown("JD JH 6S 6C 2C 2D 9S", "KC QH"))


@pytest.mark.parametrize("seed", range(5))
def test_the_landings_sent_as_a_turn_starts_give_the_legal_moves_all_through_it(seed):
    for match in matches_shown_in_a_hand(seed):
        if not match.game.actions or match.game.actions[-1] is None:
            legal = describe_match(match)["legal"]
        assert look_up_moves(legal, match.game.view) == [str(move) for move in legal_moves(match.game.view)]


def test_a_stored_game_reads_back_the_same():
    for match in matches_shown_in_a_hand(2, players=3, target=25, draw_first=True):
        assert Match.from_dict(json.loads(json.dumps(match.to_dict()))) == match


@pytest.mark.parametrize(
    ("draw_first", "turns"),
    [
        (False, ["8S>N stock:2C", "KC>NE stock:", ""]),
        (True, ["stock:2C 8S>N", "stock: KC>NE", "stock:2D"]),
    ],
)
def test_the_log_puts_each_draw_in_its_turn(draw_first, turns):
    def short(step):
        return f"stock:{step['cards'][0]}" if step["from"] == "stock" else f"{step['cards'][0]}>{step['to']}"

    shown = describe_match(stacked_match(actions="8S>N end KC>NE end", draw_first=draw_first))
    assert [" ".join(map(short, turn["steps"])) for turn in shown["turns"]] == turns


@pytest.mark.parametrize("case", CASES)
def test_following_hints_sheds_the_most_cards(case):
    position = View.from_dict(case["position"])
    while advice := describe_hint(position):
        position = position.after(Move.parse(f"{advice['source']}>{advice['target']}"))
    assert len(case["position"]["hand"]) - len(position.hand) == case["most_shed"]


@pytest.mark.parametrize(
    ("hand", "west", "move", "why"),
    [
        ("5C", "8C", "W>N", "frees a side for any card. You can play all your cards!"),
        ("KH 5C", "AD", "KH>NE", "costs 10"),
        ("5C 6H JD JH", "", "6H>W", "cards can follow it"),
        ("8S 5C", "7D", "8S>N", "side pile can then move"),
        ("8S 7H 5C", "AD", "8S>N", "fits on it. You can play 2 cards."),
    ],
)
def test_a_hint_says_why(hand, west, move, why):
    advice = describe_hint(view(hand, stock=0, N="9H", E="AS", S="AH", W=west))
    assert f"{advice['source']}>{advice['target']}" == move
    assert why in advice["why"]


@pytest.mark.parametrize(
    ("options", "headline", "why"),
    [
        ({}, "You win the hand", "You went out in 1 turn."),
        ({"target": 25}, "You win the hand", "ends when someone reaches 25"),
        ({"target": 25, "scored": ((0, 5), (0, 4))}, "You win the game", "has reached 25"),
        ({"target": 25, "scored": ((20, 5), (5, 4))}, "You win the hand", "tied"),
        ({"target": 50, "scored": ((40, 5), (10, 4))}, "Mabel wins the game", "You went out in 1 turn."),
    ],
)
def test_the_result_says_who_won_and_why(options, headline, why):
    result = describe_match(stacked_match(HAND, RIVAL, actions=" ".join(WINNING_MOVES), **options))["result"]
    assert (result["headline"], result["penalties"], result["left"]) == (
        headline,
        (0, 16),
        [[], RIVAL.split()],
    )
    assert why in result["why"]


def test_a_blocked_hand_says_so():
    match = crowded_match()
    result = describe_match(Match(match.level, match.game.act(None).act(None)))["result"]
    assert result["headline"] == "Mabel wins the hand"
    assert "everyone passed" in result["why"]


@pytest.mark.parametrize("draw_first", [False, True])
def test_a_missed_chance_is_the_first_turn_that_could_shed_every_card(draw_first):
    found = []
    for seed in range(12):
        match, chances = Match.start("easy", Options(draw_first=draw_first), Random(seed)), []
        while not match.game.table.over:
            start = match.game.view
            chances.append(
                start if cards_shed(LEVELS["smart"](start, Random(1))) == len(start.hand) else None
            )
            match = match.play("end")
        result = describe_match(match)["result"]
        found.append(missed := result["missed"])
        assert bool(missed) == (any(chances) and 0 not in result["handWinners"])
        if missed:
            start = next(filter(None, chances))
            assert (missed["turn"], missed["position"]["hand"]) == (
                chances.index(start) + 1,
                card_names(start.hand),
            )
            sources = [
                step["cards"][0] if step["from"] == "hand" else step["from"] for step in missed["steps"]
            ]
            moves = [
                Move.parse(f"{source}>{step['to']}")
                for source, step in zip(sources, missed["steps"], strict=True)
            ]
            assert reduce(View.after, moves, start).hand == ()
    assert any(found)
    assert not all(found)


def test_cards_played_are_counted_turn_by_turn():
    game = stacked_match(actions="8S>N N>E KH>NE end KC>SE end end end QS>NE").game
    assert (game.cards_played(0), game.cards_played(1)) == ([2, 0, 1], [1, 0])
