"""Scores typed into a note or a chat, where nothing keeps the cells in their columns."""

import re
from itertools import groupby, takewhile
from statistics import mode

from django.utils.translation import gettext

from ..cells import CellMark, cell_value, is_numeric, is_score, points_in
from ..dates import TIME, find_date, find_day, find_year
from ..hand_labels import counts_hands, hand_label
from ..limits import MAX_SEATS, MAX_TYPED_WORDS, TooMany, refuse_above
from ..reading import Reading, quote
from ..words import LABELS, Role, heading_role
from .grid import Cell, Rows, gather_rows

_NAME_AND_SCORE = re.compile(
    r"(?P<name>.{1,60}?)(?P<mark>: +|(?<!\d):| [-–] | )(?P<score>\d{1,4}|[-–]|(?i:out))"
)
# A number stays with its unit or its running total, and "Round 7 (7s)" stays whole.
_WORD = re.compile(
    r'"[^"]*"|(?i:hand|round|mano|ronda|runde|game|partida|spiel|player) #?\d+\b\S*(?: \(\S+\))?'
    r"|\S+(?: \(\d+\)| pts?\b| points?\b)?"
)
_PAIR = re.compile(r"((?!out\b)[^\W\d]+(?:[ '’-](?!out\b)[^\W\d]+){0,2})[:=]? (\d{1,3}\b|out\b|[-–])")
_HAND_OF_PAIRS = re.compile(
    r"(?:(?P<label>(?i:hand|round|mano|ronda|runde|rd|r) ?\d+|\d+s?"
    r"|[AJQK]s?|(?i:aces|jacks|queens|kings))[:.)]?(?: [-–])? )?"
    rf"(?P<pairs>(?:{_PAIR.pattern} ?){{2,}})"
)
_WORDS = (CellMark.TEXT, CellMark.EMPTY)
_LIST_MARK = re.compile(r"^(?:[-*•]|\d{1,2}[.)]) +(?=[^\W\d]{2})")


def split_typed(text: str) -> Rows:
    """Return each line's cells: a date, each score, and each run of words between them."""
    refuse_above(MAX_TYPED_WORDS, text.count(" ") + text.count("\n"), TooMany.SPACES_AND_LINES)
    rows = gather_rows(enumerate(_split_line(line.strip()) for line in text.splitlines()))
    scored = [row for row in rows if any(map(is_score, row[1:]))]
    if all(row[1] in "-–" and len(row) > 2 and not is_numeric(row[0]) for row in scored):  # "Sam - 214"
        for row in scored:
            del row[1]
    return rows


def _split_line(line: str) -> list[str]:
    day, line = _split_off_date(_LIST_MARK.sub("", line))
    line = re.sub(r"(?<=[^\W\d])[:=](?=\d)", " ", line)  # "Sam:214"
    caption, colon, rest = line.partition(": ")
    caption, rest = (caption, rest) if colon and rest.count(": ") == 0 else ("", line)
    words = [word.strip('",;') for word in _WORD.findall(rest) if word != "="]
    if not any(is_numeric(word) and not find_year(word) for word in words) or (day and len(words) < 2):
        return [f"{day} {line}".strip()] if day else re.split(r"\s{2,}|\t", line)
    cells = [day, caption]
    for is_entry, run in groupby(words, _is_entry):
        texts = list(run)
        cells += texts if is_entry else [" ".join(texts).rstrip(":")]
    return list(filter(None, cells))


def _split_off_date(line: str) -> tuple[str, str]:
    """Return the line up to the end of its date and time, and the rest. "May 12 31" is a player's scores."""
    written = find_date(line)
    if not (written and (find_year(written.text) or " " not in written.text)):
        written = find_day(line.partition(": ")[0]) if re.match(r"\d\S*( \D+)?(: |$)|\d+/\d", line) else None
    if not written or written.text not in line:
        return "", line
    end = line.index(written.text) + len(written.text)
    time = TIME.match(line, end + 1)
    end = time.end() if time else end
    return line[:end], line[end:].lstrip(" :,-–")


def _is_entry(text: str) -> bool:
    """Return whether the text is a score or stands for one. A word such as "won" may be a remark."""
    mark = cell_value(text)
    return (
        is_numeric(text) or mark is CellMark.AWAY or (len(text) < 4 and mark not in _WORDS and text != "won")
    )


def tabulate_hands(rows: Rows) -> Rows:
    """Turn each run of lines such as "Round 1: Sam 0, Jo 18" into a table, under a new row of names."""
    table: Rows = []
    for is_hand, run in groupby(rows, lambda row: bool(_hand_in(row)[1])):
        lines = list(run)
        hands = list(map(_hand_in, lines)) if is_hand else []
        names = list(dict.fromkeys(name for _, scores in hands for name in scores))
        outs = sum(0 in map(points_in, scores.values()) for _, scores in hands)
        if 2 * outs > len(hands) > 1 and len(names) == max(len(scores) for _, scores in hands):
            lines = [[label, *(scores.get(name, "") for name in names)] for label, scores in hands]
            table.append(["", *names])
        table += lines
    return table


def _hand_in(row: list[str]) -> tuple[str, dict[str, str]]:
    """Return a line's label, if any, and its scores by name. There are none unless it is only such pairs."""
    line = _HAND_OF_PAIRS.fullmatch(" ".join(row)) if len(row) <= 2 * MAX_SEATS else None
    if not line or (line["label"] and not hand_label(line["label"])):
        return "", {}
    pairs = _PAIR.findall(line["pairs"])
    is_named = len(dict(pairs)) == len(pairs) and not any(heading_role(name) for name, _ in pairs)
    return line["label"] or "", dict(pairs) if is_named else {}


def split_off_names(rows: Rows) -> Rows:
    """Split the name from the score in rows like "Sam: 12, 0, 31" and "Gran 214, Zoë 305"."""
    firsts = []
    for row in (row for row in rows if (len(row) > 1 and " " in row[0] + row[1]) or ":" in "".join(row[:1])):
        day, first = _split_off_date(row[0]) if not row[-1].isdigit() else ("", row[0])
        if not (found := _NAME_AND_SCORE.fullmatch(first)) or not row[1:]:
            continue
        pairs = [found, *filter(None, map(_NAME_AND_SCORE.fullmatch, row[1:9]))]
        if len({pair["name"] for pair in pairs}) == len(row) and not any(map(_is_heading, pairs)):
            row[:] = filter(None, [day, *(part for pair in pairs for part in pair.group("name", "score"))])
        elif all(map(is_score, row[1:])):
            firsts.append((row, found))
    someone_is_out = any(points_in(found["score"]) == 0 for _, found in firsts)
    are_marked = all(found["mark"] != " " and not hand_label(found[0]) for _, found in firsts)
    if len({found["name"] for _, found in firsts}) > 1 and (someone_is_out or are_marked):
        for row, found in firsts:
            row[:1] = found["name"], found["score"]
    return rows


def _is_heading(pair: re.Match[str]) -> bool:
    """Return whether a word and a number are a heading such as "Player 1", or a date."""
    return bool(heading_role(pair["name"]) or find_day(pair[0]) or find_year(pair[0]))


def line_up_names(rows: Rows, is_typed: bool, reading: Reading) -> Rows:
    """Put a row of names over its scores, where it is one cell or lacks the empty one in the corner."""
    for at, names in enumerate(rows[:-1]):
        if not names or any(map(is_numeric, names)) or not any(map(is_score, rows[at + 1])):
            continue
        below = [row for row in takewhile(any, rows[at + 1 : at + 13]) if any(map(is_score, row))]
        width, firsts = mode(map(_end_of_scores, below)), [row[0] for row in below]
        are_labels = counts_hands(firsts) or firsts == ["1"] or all(map(find_day, firsts))
        if is_typed and len(names) < width and _heads_columns(rows, at, are_labels):
            names[:] = [word.strip('",;') for word in _WORD.findall(" ".join(names))]
            if len(names) > width - (are_labels and not heading_role(names[0])):
                text = gettext("%(name)s has no scores. Is one of the names two words long?")
                reading.ask(text % {"name": quote(names[-1])}, Cell(names[-1], at, len(names) - 1), "cells")
        if not (are_labels and 1 < len(names) < width and all(names)) or heading_role(names[0]):
            continue
        if not is_typed and (width > len(names) + 1 or not any(is_score(row[-1]) for row in below)):
            continue
        if not is_typed:
            text = gettext(
                "The names start above the hands’ labels, so each was read one cell further right."
            )
            reading.ask(text, Cell("", at, 0), "cells")
        names.insert(0, "")
    return rows


def _heads_columns(rows: Rows, at: int, are_labels: bool) -> bool:
    """Return whether a typed line of words names the columns below it, and is no title or remark."""
    words, first = " ".join(rows[at]).split(), rows[at + 1][0]
    if heading_role(words[0]) in (*LABELS, Role.PLAYER, Role.DATE) and not find_day(rows[at][0]):
        return True
    is_amid_scores = at > 0 and any(map(is_score, rows[at - 1])) and words not in rows[max(at - 60, 0) : at]
    return (are_labels or _is_entry(first)) and not (is_amid_scores or find_day(rows[at][0]))


def _end_of_scores(row: list[str]) -> int:
    """Return where the row's longest run of scores ends."""
    shape = "".join("9" if _is_entry(text) or not text else " " for text in row)
    longest = max(shape.split(), key=len)
    return shape.rindex(longest) + len(longest)
