"""Sheets that list one score to a row, under headings such as Game, Hand, Player and Score."""

from collections.abc import Iterator

from scorekeeper.importing.cells import is_score, points_in
from scorekeeper.importing.grid.grid import Grid
from scorekeeper.importing.hand_labels import Label, hand_label
from scorekeeper.importing.reading import Faulty, Reading, quoted
from scorekeeper.importing.words import LABELS, Role, caption_role, heading_role

from .draft import Draft, Hand, Player
from .surroundings import read_facts, read_words

Game = list[dict[str, int]]  # for each hand, the row that each player has
_OF_A_HAND = (Role.HAND, Role.WILD, Role.DEALER)


def find_list(grid: Grid) -> tuple[int, dict[Role, int]] | None:
    """Return the first row of such a list, and its columns by role."""
    for at, row in enumerate(grid.rows[:-1][:20] if not grid.is_turned else ()):
        roles = [grid.column_roles.get(column) or heading_role(text) for column, text in enumerate(row)]
        columns = {role: roles.index(role) for role in set(roles) if role}
        score = Role.SCORE if Role.SCORE in roles else Role.TOTAL
        unknown = sum(
            is_score(text) and not role for text, role in zip(grid.rows[at + 1], roles, strict=True)
        )
        is_plain = unknown < 2 and not any(hand_label(text) for text in row if not is_score(text))
        if roles.count(Role.PLAYER) == roles.count(score) == 1 and is_plain:
            columns[Role.SCORE] = columns.pop(score)
            return at + (not is_score(row[columns[Role.SCORE]])), columns
        if sum(map(is_score, row)) > 1:
            break
    return None


def read_list(grid: Grid, top: int, columns: dict[Role, int], reading: Reading) -> Iterator[Draft]:
    for role, column in columns.items() if top else ():
        grid.take(top - 1, column, role)
    for number, game in enumerate(_games(grid, top, columns)):
        first = [points_in(grid.rows[row][columns[Role.SCORE]]) for row in game[0].values()]
        is_whole = reading.choices.scores == "totals" or (columns.keys().isdisjoint(LABELS) and all(first))
        is_whole &= reading.choices.scores in ("", "totals")
        reading.found["scores"].update(["totals"] if is_whole else [])
        for hands in [[hand] for hand in game] if is_whole else [game]:
            draft = _draft(grid, hands, columns, is_whole)
            rows = [(hand, row) for hand, rows in enumerate(hands, start=1) for row in rows.values()]
            read_facts(draft, grid, rows, [(column, role) for role, column in columns.items()], reading)
            read_words(draft, grid, range(0 if number else top), range(grid.width), reading)
            yield draft


def _games(grid: Grid, top: int, columns: dict[Role, int]) -> list[Game]:
    dividers = [columns[role] for role in (Role.GAME, Role.DATE) if role in columns]
    labels, player = columns.get(Role.HAND, columns.get(Role.WILD)), columns[Role.PLAYER]
    games, under_way = list[Game](), dict[tuple[str, ...], tuple[Game, dict[str, int], dict[str, int]]]()
    key, hand = ("",) * len(dividers), 0
    for at, row in enumerate(grid.rows[top:], start=top):
        name, label = row[player].casefold(), "" if labels is None else row[labels]
        is_other = caption_role(label) or (top and row == grid.rows[top - 1])
        if (
            not name
            or (is_other and not grid.row_roles.get(at))
            or grid.row_roles.get(at, Role.SCORE) != Role.SCORE
        ):
            continue
        above, key = key, tuple(row[column] or held for column, held in zip(dividers, key, strict=True))
        game, places, latest = under_way.get(key) or ([], {}, {})
        if not game or (len(game) > 1 and places.get(label) == 0 and name in game[0]):
            game, places, latest = under_way[key] = [], {}, {}
            games.append(game)
        # Without a label, a row belongs to the hand above, until its name comes round again.
        earliest = hand if labels is not None and key == above and game else 0
        hand = places.setdefault(label, len(game)) if label else max(earliest, latest.get(name, -1) + 1)
        game += [{}] if hand == len(game) else []
        if game[hand].setdefault(name, at) != at:
            text = f"{quoted(row[player])} has two scores in this hand. Tell games apart with a Game column."
            raise Faulty(text, grid.cell(at, player))
        latest[name] = hand
    return games


def _draft(grid: Grid, game: Game, columns: dict[Role, int], is_whole: bool) -> Draft:
    draft, players = Draft([], []), dict[str, Player]()
    for rows in game:
        for name, row in rows.items():
            cells = {role: grid.take(row, at, role) for role, at in columns.items() if role <= Role.DEALER}
            players.setdefault(name, Player(cells[Role.PLAYER].text, cells[Role.PLAYER]))
    for rows in game:
        first = next(iter(rows.values()))
        hand, wild, dealer = (
            grid.cell(first, columns[role]) if role in columns else None for role in _OF_A_HAND
        )
        number, rank = ((hand_label(cell.text) if cell else None) or Label() for cell in (hand, wild))
        label = Label(number.number, rank.rank or number.wild)
        cell = hand or wild or grid.cell(first, columns[Role.SCORE])
        draft.hands.append(Hand(label, cell, wild or cell, dealer))
        gap = cell._replace(text="", column=grid.width)  # stands in for a score that the list lacks
        for name, player in players.items():
            for role, found in ((Role.SCORE, player.scores), (Role.TOTAL, player.running)):
                found += (
                    [grid.cell(rows[name], columns[role]) if name in rows else gap] if role in columns else []
                )
    draft.players = list(players.values())
    for player in draft.players if is_whole else ():
        draft.hands, player.totals, player.scores, player.running = [], [(0, player.scores[0])], [], []
    return draft
