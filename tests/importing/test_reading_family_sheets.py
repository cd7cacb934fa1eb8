"""Sheets as families keep them, in three languages. Lee has the lowest total, and Zoë the highest."""

import io
from datetime import date

import pytest
from openpyxl import load_workbook
from openpyxl.styles import Font

from .samples import (
    HANDS,
    NUMBERS,
    RUNNING,
    TOTALS,
    as_csv,
    as_xlsx,
    hands_of,
    knowing,
    names_of,
    only_game,
    read,
    remarks_of,
    sheet_rows,
    side_by_side,
    topics_of,
    totals_of,
)

NAMES = ["Alex", "Sam", "Zoë", "Lee"]
PLAIN = sheet_rows(names=NAMES)
OTHER = sheet_rows(names=NAMES, hands=HANDS[::-1])
OUTS = [NAMES[hand.index(0)] for hand in HANDS]
SPARE = [13, 44, 27, 8, 51, 36, 19, 62, 23, 40, 17, 55, 31]
FIRST, SECOND = date(2025, 6, 14), date(2025, 6, 21)


def with_column(heading, values):
    return side_by_side(PLAIN, [[heading], *([value] for value in values)])


def results(heading, *values):
    games = zip((FIRST, SECOND), (TOTALS, [301, 402, 277, 254]), values, strict=True)
    return [["Date", *NAMES, heading], *([day, *totals, value] for day, totals, value in games)]


def pips(*faces):
    return [faces[0], *range(2, 11), *faces[1:]]


CLEAN = {
    "Spanish cards": sheet_rows(pips("As", "Jota", "Reina", "Rey"), corner="Comodín", names=NAMES),
    "German cards": sheet_rows(pips("Ass", "Bube", "Dame", "König"), RUNNING, "Joker", NAMES),
    "German rounds": [*sheet_rows([f"{n}. Runde" for n in NUMBERS], names=NAMES), ["Endstand", *TOTALS]],
    "Spanish ordinals": [
        ["Jugador", *(f"{n}ª" for n in NUMBERS), "Puntos", "Puesto"],
        *zip(NAMES, *HANDS, TOTALS, [3, 2, 4, 1], strict=True),
    ],
    "running totals beside the points": [
        ["Ronda", *(text for name in NAMES for text in (name, "Acumulado"))],
        *([at + 1, *sum(zip(HANDS[at], RUNNING[at], strict=True), ())] for at in range(13)),
    ],
    "puntos de": sheet_rows(names=[f"Puntos de {name}" for name in NAMES]),
    "Minuspunkte": sheet_rows(names=[f"Minuspunkte {name}" for name in NAMES]),
    "the right winner": [*PLAIN, ["Gewonnen hat Lee mit 228"], ["Verlierer", "Zoë"]],
    "the right players out": with_column("Cierra", OUTS),
    "the right winner in every row": with_column("Winner", ["Lee"] * 13),
    "the winner's initial": [*PLAIN, ["Winner", "L."]],
    "harmless words": [["Sam's 50th birthday"], *PLAIN, ["Zoë trajo la tarta"], ["Alex gewann die Tombola"]],
    "a penalty within the totals": [*PLAIN, ["Suma", *TOTALS], ["Sam: 25 de castigo"]],
    "an age in the title": [["Sam turns 70"], *PLAIN],
    "a double birthday": [["Double birthday"], *PLAIN],
    "a bonus game": [["Bonus game"], *PLAIN],
    "a host in the title": [["Champion night at Sam's"], *PLAIN],
    "other wins": [
        *PLAIN,
        ["Sam won last time"],
        ["Sam won 4 hands"],
        ["Sam won't come"],
        ["Sam almost won"],
    ],
    "other losses": [*PLAIN, ["Lee lost her glasses"], ["Sam replaced the deck"], ["Sam owes Lee $10"]],
    "the loser after the winner": [*PLAIN, ["Winner: Lee, loser: Zoë"]],
    "a forfeit": [*PLAIN, ["Loser buys dinner for Lee"], ["Pizza instead of curry at Sam's"]],
    "a date and a place below": [*PLAIN, ["Played at Sam's on 14 June 2025"]],
    "the margin": [*PLAIN, ["Lee won by 131"]],
    "a score told again": with_column("Notes", ["", f"Sam was stuck with {HANDS[1][1]}"]),
    "no winner filled in": [*PLAIN, ["Winner: ?"]],
    "a bare caption without labels": [NAMES, *HANDS, ["Winner:"]],
    "yes under the winner": [*PLAIN, ["Winner", "no", "no", "no", "yes"]],
    "a tick on every total": [*PLAIN, ["Total", *(f"{total} ✓" for total in TOTALS)]],
    "where they played": with_column("Place", ["Kitchen"] * 13),
}


@pytest.mark.parametrize("name", CLEAN)
def test_a_clean_sheet_needs_no_answers(name):
    game = only_game(read(as_csv(CLEAN[name], delimiter=";")))
    assert (names_of(game), hands_of(game)) == (NAMES, HANDS)


@pytest.mark.parametrize(
    "content",
    [
        results("Place", "Home", "Cabin"),
        results("Dinner", "double cheese pizza", "soup"),
        results("Last updated", "2025-07-15", "2025-07-15"),
    ],
    ids=lambda rows: rows[0][-1],
)
def test_a_harmless_column_beside_results_needs_no_answers(content):
    reading = read(content, memory=knowing(*NAMES))
    assert (remarks_of(reading), [game.played_on for game in reading.games]) == ([], [FIRST, SECOND])


@pytest.mark.parametrize(
    "text",
    [
        "Mano,Reina,Rey\n1,0,5\n2,7,0\n3,0,22",
        "Reina,Rey\n0,5\n7,0\n0,22",
        "Jugador,1,2,3\nReina,0,7,0\nRey,5,0,22",
        "Mano,Jugador,Puntos\n1,Reina,0\n1,Rey,5\n2,Reina,7\n2,Rey,0\n3,Reina,0\n3,Rey,22",
    ],
)
def test_players_may_have_the_names_of_cards(text):
    game = only_game(read(text))
    assert (names_of(game), hands_of(game)) == (["Reina", "Rey"], [[0, 5], [7, 0], [0, 22]])


@pytest.mark.parametrize(
    "headings",
    [
        "Player 1,Player 2,Player 3,Score 3,Score 2,Score 1",
        "player1,player2,player3,score3,score2,score1",
        "Player 3,Player 2,Player 1,Score 1,Score 2,Score 3",
    ],
)
def test_numbered_names_and_totals_are_paired_by_their_numbers(headings):
    reading = read(f"Date,{headings}\n{FIRST},Alex,Sam,Lee,300,250,200", memory=knowing(*NAMES))
    assert (remarks_of(reading), totals_of(reading)) == ([], [{"Alex": 200, "Sam": 250, "Lee": 300}])


@pytest.mark.parametrize(
    ("key", "names"),
    [("Player 1 = Alex; Player 2 = Sam", ["Player 1", "Player 2"]), ("X = Alex; Y = Sam", ["X", "Y"])],
)
def test_names_that_a_key_explains_are_asked_about(key, names):
    rows = [[key], *sheet_rows(hands=[[0, 5], [7, 0], [0, 22]], names=names)]
    assert topics_of(read(rows)) == ["names"]
    answers = {names[0].lower(): "Alex", names[1].lower(): "Sam"}
    assert names_of(only_game(read(rows, names=answers))) == ["Alex", "Sam"]


def test_an_undated_game_among_dated_ones_side_by_side_is_asked_about():
    games = [
        [[day], *sheet_rows(names=NAMES, hands=HANDS[at:] + HANDS[:at])]
        for at, day in enumerate([FIRST, SECOND, "2025-06-28", ""])
    ]
    reading = read([*side_by_side(games[0], [[""]], games[1]), [], *side_by_side(games[2], [[""]], games[3])])
    assert (len(reading.games), topics_of(reading)) == (4, ["dated twice"])


def test_a_mark_under_notes_names_no_winner():
    rows = [["Player", "Total", "Notes"], ["Alex", 380, "x"], ["Sam", 359, ""], ["Lee", 228, ""]]
    assert read(rows, memory=knowing(*NAMES)).ready


def test_the_winner_of_a_first_hand_is_not_the_winner_of_the_game():
    assert hands_of(only_game(read(with_column("Winner", OUTS)[:2], memory=knowing(*NAMES)))) == HANDS[:1]


def test_one_date_serves_a_game_and_its_rematch():
    reading = read([[FIRST], *PLAIN, [], ["Rematch"], *OTHER])
    assert (remarks_of(reading), [game.played_on for game in reading.games]) == ([], [FIRST, FIRST])


def test_an_undated_worksheet_beside_a_dated_one_is_asked_about():
    book = as_xlsx({str(FIRST): PLAIN, "Cabin": OTHER})
    assert topics_of(read(book)) == ["date"]
    assert read(book, day=SECOND).ready


def test_typed_hands_may_be_labelled_in_german():
    pairs = (", ".join(map("{} {}".format, NAMES, hand)) for hand in HANDS)
    text = "\n".join(f"Runde {number}: {line}" for number, line in enumerate(pairs, start=1))
    assert hands_of(only_game(read(text))) == HANDS


@pytest.mark.parametrize(
    ("words", "topic", "cause"),
    [
        ("Ganó Sam", "winner", "Sam is named as the winner"),
        ("Gewonnen hat Zoë", "left out", "Zoë won with the highest total"),
        ("Winner: Pat", "winner", "“Pat” is named as the winner"),
        ("Lee hat verloren", "winner", "Lee is named as the loser"),
        ("Gana quien tenga más puntos", "left out", "won by the highest total"),
        ("Sam: 25 de castigo", "cells", "changes nobody’s score"),
        ("Sam's should be 40", "cells", "changes nobody’s score"),
        ("Letzte Runde zählt doppelt", "cells", "changes nobody’s score"),
        ("Lee disqualified", "cells", "changes nobody’s score"),
        ("Pat instead of Sam", "cells", "changes nobody’s score"),
        ("Rematch on 21 June 2025", "dated twice", "was read as the day of this game"),
        ("Borkum, den 14.6.", "date", "The file has the date “14.6.”"),
    ],
)
def test_words_that_cast_doubt_on_the_result_are_asked_about(words, topic, cause):
    reading = read([*PLAIN, [words]])
    assert topics_of(reading) == [topic]
    assert cause in remarks_of(reading)[0]


DOUBTFUL = {
    "places": ([*PLAIN, ["Platz", 2, 1, 3, 4]], "Sam is named as the winner"),
    "a starred total": ([*PLAIN, ["Total", 380, "359*", 395, 228]], "Sam is named as the winner"),
    "a word under a column": ([*PLAIN, ["", "", "WINNER!"]], "Sam is named as the winner"),
    "a word beside a name": (
        [["Alex", 380], ["Sam", 359, "winner"], ["Lee", 228]],
        "Sam is named as the winner",
    ),
    "a caption beside the names": (
        [[*PLAIN[0], "", "Winner:", "Sam"], *PLAIN[1:]],
        "Sam is named as the winner",
    ),
    "others out": (with_column("Went out", OUTS[1:] + OUTS[:1]), "is named as going out"),
    "a column of doubling": (with_column("Double?", [""] * 12 + ["yes"]), "Hand 13: Double?: yes"),
    "a column of losers": (results("Loser", "Lee", "Sam"), "Lee is named as the loser"),
    "a column of remarks": (results("Sonstiges", "", "abgebrochen"), "it was not finished"),
    "a column of games": (results("Was", "Rommé", "Qwirkle"), "“Qwirkle” is not a game"),
    "two columns of dates": (results("Game night", "2025-05-17", "2025-05-24"), "a second date"),
    "two dates in a line": ([["14 June 2025 or 21 June 2025"], *PLAIN], "a second date"),
    "a date among notes": (with_column("Notas", ["en casa, 14/06/2025", "café", "tarta"]), "“14/06/2025”"),
    "a date on another worksheet": (as_xlsx({"Info": [["Date", FIRST]], "Scores": PLAIN}), "“2025-06-14”"),
    "a date over another title": ([[FIRST], *PLAIN, [], ["Next morning"], *OTHER], "the day of this game"),
    "another game": ([["Doppelkopf"], *PLAIN], "may be another game"),
    "a trophy in a name": (sheet_rows(names=[*NAMES[:3], "Pat 🏆"]), "Is “Pat 🏆” the player’s name"),
    "a word before each name": (sheet_rows(names=[f"Augen {name}" for name in NAMES]), "Is “Augen Alex”"),
    "a kitty": ([*with_column("Kasse", SPARE), ["Summe", *TOTALS, sum(SPARE)]], "“Kasse” do not look like"),
}


@pytest.mark.parametrize("name", DOUBTFUL)
def test_cells_that_cast_doubt_on_the_result_are_asked_about(name):
    content, cause = DOUBTFUL[name]
    reading = read(content, memory=knowing(*NAMES))
    assert any(remark.startswith("question") and cause in remark for remark in remarks_of(reading))


DATED = {
    "under each game": [*PLAIN, ["gespielt am 14.06.2025"], [], *OTHER, ["gespielt am 21.06.2025"]],
    "beside the totals": [*PLAIN, [FIRST, *TOTALS], *OTHER[1:], [SECOND, *TOTALS]],
    "over games that share their labels": [
        ["", FIRST, "", "", "", SECOND],
        *(left + right[1:] for left, right in zip(PLAIN, OTHER, strict=True)),
    ],
    "as numbers beside the names": [
        [*PLAIN[0], "", "Date:", 45822],
        *PLAIN[1:],
        [],
        [*OTHER[0], "", "Date:", 45829],
        *OTHER[1:],
    ],
    "in Spanish": [["sábado, 14 de junio del 2025"], *PLAIN, [], ["Partida del 21 de junio de 2025"], *OTHER],
}


@pytest.mark.parametrize("name", DATED)
def test_each_game_gets_its_own_date(name):
    reading = read(DATED[name])
    assert (remarks_of(reading), [game.played_on for game in reading.games]) == ([], [FIRST, SECOND])


def test_a_name_with_missing_rows_can_be_left_out_of_a_long_table():
    rows = [[at + 1, *pair] for at, hand in enumerate(HANDS) for pair in zip(NAMES, hand, strict=True)]
    reading = read([["Runde", "Spieler", "Punkte"], [1, "Pat", 12], *rows], names={"pat": ""})
    assert hands_of(only_game(reading)) == HANDS


def test_a_crossed_out_player_is_left_out_with_a_question():
    book = load_workbook(
        io.BytesIO(as_xlsx({"Sheet1": [*with_column("Pat", SPARE), ["Total", *TOTALS, 426]]}))
    )
    for cell in book.active["F"]:
        cell.font = Font(strike=True)
    book.save(saved := io.BytesIO())
    reading = read(saved.getvalue(), memory=knowing("Pat"))
    assert (topics_of(reading), names_of(reading.games[0])) == (["cells"], NAMES)
