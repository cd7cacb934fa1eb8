"""The phone's scripts work out the same as the server's Python."""

import json
import re
from collections import Counter
from dataclasses import asdict

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scorekeeper.exporting.json_file import write_json
from scorekeeper.exporting.records import GameRecord
from scorekeeper.rules.chips import new_chip
from scorekeeper.rules.deck_checks import doubts
from scorekeeper.rules.names import name_key
from scorekeeper.rules.seating import rematch_table
from scorekeeper.views.game.board import board, sheet_lines

from .random_games import as_command, game_state, random_game, random_game_with_totals

GAMES = 2100
GAMES_WITH_TOTALS = 700
PARTS = 3


def without_labels(shown):
    """Return a board as JSON without its short names, which only the server redoes when a player goes."""
    return re.sub(r'"(label|heading|dealer)": "[^"]*"', "", json.dumps(shown, sort_keys=True))


@pytest.mark.slow
@pytest.mark.parametrize("part", range(PARTS))
def test_totals_places_dealers_and_doubts_are_the_same_on_both_sides(core, part):
    seen = Counter()
    for seed in range(part, GAMES, PARTS):
        start, submissions, end = random_game(seed)
        game, ended = game_state(start), game_state(end)
        projected = core.boardAfter(game, list(map(as_command, submissions)))
        expected = asdict(board(end)) | {"lines": list(map(asdict, sheet_lines(end)))}
        assert without_labels(projected) == without_labels(expected), seed
        if end.finished:
            seats, dealer = rematch_table(end)
            assert core.rematchOf(ended) == [[seat.name for seat in seats], dealer.name], seed
        for hand in {submission.hand for submission in submissions}:
            changed = [seat for seat in end.playing(hand)[seed % 2 :] if end.points(hand, seat) is not None]
            said = core.doubtsAbout(ended, hand, [seat.number for seat in changed])
            assert said == doubts(end, hand, changed), seed
            seen.update(re.search(r"but (\w+ \w+)", text)[1] for text in said)
        seen.update(
            finished=end.finished,
            level=any(seat.starting_points is None for seat in end.seats),
            back=any(seat.breaks for seat in end.seats),
            late=any(submission.without for submission in submissions),
            stayed=any(submission.stayed for submission in submissions),
        )
    rare = [
        "finished",
        "level",
        "back",
        "late",
        "stayed",
        "nobody holds",
        "the most",
        "no cards",
        "the cards",
        "only 2",
    ]
    assert [kind for kind in rare if seen[kind] < 5] == []


@pytest.mark.slow
def test_adjustments_multipliers_and_endings_are_the_same_on_both_sides(core):
    seen = Counter()
    for seed in range(GAMES_WITH_TOTALS):
        start, steps, end = random_game_with_totals(seed)
        projected, ended = core.boardAfter(game_state(start), list(map(as_command, steps))), game_state(end)
        expected = asdict(board(end)) | {"lines": list(map(asdict, sheet_lines(end)))}
        assert without_labels(projected) == without_labels(expected), seed
        ours, theirs = json.loads(b"".join(write_json([GameRecord(ended["uid"], end)]))), core.exported(ended)
        assert what_changes_the_result(theirs) == what_changes_the_result(ours), seed
        if end.finished:
            seats, dealer = rematch_table(end)
            assert core.rematchOf(ended) == [[seat.name for seat in seats], dealer.name], seed
            assert board(end).leaders[0] in core.storyOf(ended) or end.tied, seed
            lowest = [seat.name for seat in end.tied] or board(end).leaders
            assert sorted(core.raceOf(ended)["leaders"]) == sorted(lowest), seed
        seen.update(
            adjusted=any(score.adjustments for score in end.scores.values()),
            below_zero=min(map(end.total, end.seats)) < 0,
            early=end.finished_early,
            reached=end.last_hand < end.rules.hands and not end.finished_early,
            uncounted=end.finished and end.has_scores(end.last_hand + 1),
            never_played=end.finished and any(seat.first_hand > end.last_hand for seat in end.seats),
            tie_break=end.tie_winner is not None,
        )
    assert min(seen.values()) >= 5, seen


def what_changes_the_result(export):
    [game] = export["games"]
    endings = [game.get(key) for key in ("totals", "finished_early", "tie_break")]
    return export["format"], endings, [hand.get("adjustments") for hand in game["hands"]]


NAMES = st.text(st.sampled_from("aAsSßẞeéÉe\u0301ΣσςöÖ山👵\u200d2ﬁ' -"), min_size=1, max_size=5).map(
    " ".join
) | st.sampled_from(
    ["Sam", "Sam Lee", "Sue", "Émile", "Straße", "STRASSE", "ΟΔΟΣ", "οδος", "👵", "???", "Ｓａｍ"]
)


@given(NAMES, NAMES)
@settings(max_examples=300)
def test_two_spellings_are_one_name_on_both_sides_or_neither(core, one, other):
    for spelling in (other, one.upper(), one.lower()):
        assert (core.nameKey(one) == core.nameKey(spelling)) == (name_key(one) == name_key(spelling))


@given(st.lists(NAMES.filter(name_key), max_size=12, unique_by=name_key))
def test_a_name_typed_offline_gets_the_chip_that_the_server_will_give(core, names):
    chips = []
    for name in names:
        chips.append(new_chip(name, chips))
    assert [(player["colour"], player["mark"]) for player in core.playersNamed(names, [])] == chips
