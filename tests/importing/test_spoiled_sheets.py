"""Generated sheets, spoiled as people spoil them. Each is read rightly, or it is asked about."""

from datetime import date, timedelta
from itertools import accumulate, chain
from random import Random

import pytest

from .samples import as_csv, knowing, read, remarks_of, totals_of, transpose

SEEDS = range(12)
PEOPLE = ["Hilde", "Tomas", "Priya", "Osvald", "Carmen", "Nils"]
SPARE_HEADINGS = ["Pot", "Drinks", "Table", "Wilds used", "Mins", "Bonus", "Kitty", ""]
SUMMARIES = ["Games won", "Best ever", "Overall", "Snacks", "Average", "Total", ""]


def play(rng, names):
    """Return thirteen hands, each with one player out."""
    outs = (rng.randrange(len(names)) for _ in range(13))
    return [[0 if at == out else rng.randint(2, 60) for at in range(len(names))] for out in outs]


def sums(hands):
    return list(map(sum, zip(*hands, strict=True)))


def score_sheet(names, games):
    return [["Hand", *names], *([n, *hand] for game in games for n, hand in enumerate(game, 1))]


def running_sheet(names, games):
    return score_sheet(names, [zip(*map(accumulate, zip(*game, strict=True)), strict=True) for game in games])


def dated_hands(names, games):
    return [["Date", *names], *([day(at), *hand] for at, game in enumerate(games) for hand in game)]


def long_table(names, games):
    rows = (
        [at + 1, n, name, points]
        for at, game in enumerate(games)
        for n, hand in enumerate(game, 1)
        for name, points in zip(names, hand, strict=True)
    )
    return [["Game", "Round", "Player", "Score"], *rows]


def results(names, games):
    return [["Date", *names], *([day(at), *sums(game)] for at, game in enumerate(games))]


def pairs(names, games):
    headings = chain(*((f"Player {n + 1}", f"Score {n + 1}") for n in range(len(names))))
    rows = ([day(at), *chain(*zip(names, sums(game), strict=True))] for at, game in enumerate(games))
    return [["Date", *headings], *rows]


def list_of_hands(names, games):
    rows = (
        [day(at), name, *points]
        for at, game in enumerate(games)
        for name, points in zip(names, zip(*game, strict=True), strict=True)
    )
    return [["Date", "Player", *(f"Hand {n}" for n in range(1, 14))], *rows]


def list_of_totals(names, games):
    rows = ([day(at), *pair] for at, game in enumerate(games) for pair in zip(names, sums(game), strict=True))
    return [["Date", "Player", "Total"], *rows]


def day(game):
    return date(2020, 1, 14) + timedelta(weeks=game)


def with_column(rng, rows, heading, value):
    at = rng.randint(1, len(rows[0]))
    return [[*row[:at], value() if n else heading, *row[at:]] for n, row in enumerate(rows)]


def spare_column(rng, rows):
    low, high = rng.choice([(0, 3), (1, 5), (5, 5), (20, 90), (100, 400)])
    return with_column(rng, rows, rng.choice(SPARE_HEADINGS), lambda: rng.randint(low, high))


def time_column(rng, rows):
    heading, mark = rng.choice(["Time", "Began", ""]), rng.choice([":", ".", ""])
    return with_column(rng, rows, heading, lambda: f"{rng.randint(18, 23)}{mark}{rng.randint(10, 59)}")


def figures(rows, figure):
    columns = ([cell for cell in column if isinstance(cell, int)] for column in transpose(rows[1:])[1:])
    return [figure(column) if column else "" for column in columns]


def summary_rows(rng, rows):
    kinds = [sum, len, min, max, lambda column: sum(column) // len(column)]
    return rows + [[rng.choice(SUMMARIES), *figures(rows, figure)] for figure in rng.sample(kinds, 2)]


def repeated_total(rng, rows):
    return rows + [[caption, *figures(rows[-14:], sum)] for caption in ("Total", rng.choice(["", "Total"]))]


def missing_heading(rng, rows):
    at = rng.randrange(len(rows[0]))
    return [[*rows[0][:at], "", *rows[0][at + 1 :]], *rows[1:]] if rng.random() < 0.8 else rows[1:]


SHAPES = [score_sheet, running_sheet, dated_hands, long_table, results, pairs, list_of_hands, list_of_totals]
SPOILERS = [spare_column, time_column, summary_rows, repeated_total, missing_heading]


def generate(seed, shape):
    rng = Random(f"{seed} {shape.__name__}")
    names = rng.sample(PEOPLE, rng.randint(2, 5))
    games = [play(rng, names) for _ in range(rng.randint(1, 3))]
    return rng, shape(names, games), [dict(zip(names, sums(game), strict=True)) for game in games]


@pytest.mark.parametrize("shape", SHAPES)
def test_a_clean_sheet_of_known_players_needs_no_answers(shape):
    for seed in range(15):
        rng, rows, right = generate(seed, shape)
        reading = read(as_csv(rows, delimiter=rng.choice(",;\t")), memory=knowing(*PEOPLE))
        assert (reading.ready, totals_of(reading)) == (True, right), (seed, remarks_of(reading))


def stray_date(rng, rows):
    """Return the rows with one date somewhere in or around them."""
    text = rng.choice(["14 Jan 2020", "14.01.2020", "at home, 14/01/2020", "am 14. Januar 2020", "14.1."])
    rows, at = [[*row, ""] for row in rows], rng.randrange(len(rows) + 1)
    if rng.random() < 0.5:
        return [*rows[:at], [""] * rng.randrange(3) + [text], *rows[at:]]
    rows[0][-1] = rng.choice(["", "Notes", "Where", "Sonstiges"])
    rows[at - 1][-1] = text
    return rows


@pytest.mark.parametrize("shape", [score_sheet, running_sheet, long_table])
def test_a_date_anywhere_on_a_sheet_is_taken_or_asked_about(shape):
    for seed in range(30):
        rng, rows, right = generate(seed, shape)
        rows = stray_date(rng, rows)
        reading = read(rows, memory=knowing(*PEOPLE))
        if reading.ready:
            assert totals_of(reading) == right, (seed, rows)
            assert {game.played_on for game in reading.games} == {day(0)}, (seed, rows)
        else:
            assert remarks_of(reading), (seed, rows)


@pytest.mark.parametrize("spoil", SPOILERS)
@pytest.mark.parametrize("shape", SHAPES)
def test_a_spoiled_sheet_is_read_rightly_or_asked_about(shape, spoil):
    for seed in SEEDS:
        rng, rows, right = generate(seed, shape)
        rows = spoil(rng, rng.choice(SPOILERS)(rng, rows) if seed % 3 == 0 else rows)
        # Known names are the harder case, since nothing asks about them.
        reading = read(transpose(rows) if seed % 4 == 0 else rows, memory=knowing(*PEOPLE))
        if reading.ready:
            assert totals_of(reading) == right, (seed, rows)
        else:
            assert remarks_of(reading), (seed, rows)
