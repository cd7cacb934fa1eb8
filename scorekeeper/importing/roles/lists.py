"""Sheets that list one score to a row, under headings such as Game, Hand, Player and Score."""

from collections.abc import Iterator

from scorekeeper.importing.cells import is_score, points_in
from scorekeeper.importing.grid.grid import Grid
from scorekeeper.importing.hand_labels import HandLabel, hand_label
from scorekeeper.importing.reading import GameProblem, Reading, quote
from scorekeeper.importing.words import LABELS, CellRole, caption_role, heading_role

from .draft import DraftHand, DraftPlayer, GameDraft
from .surroundings import read_facts, read_words

HandRows = list[dict[str, int]]  # for each hand, the row that each player has
_OF_A_HAND = (CellRole.HAND, CellRole.WILD, CellRole.DEALER)


def find_list(grid: Grid) -> tuple[int, dict[CellRole, int]] | None:
    """Return the first row of such a list, and its columns by role."""
    for at, row in enumerate(grid.rows[:-1][:20] if not grid.is_transposed else ()):
        roles = [grid.column_roles.get(column) or heading_role(text) for column, text in enumerate(row)]
        columns = {role: roles.index(role) for role in set(roles) if role}
        score = CellRole.SCORE if CellRole.SCORE in roles else CellRole.TOTAL
        unknown = sum(
            is_score(text) and not role for text, role in zip(grid.rows[at + 1], roles, strict=True)
        )
        is_plain = unknown < 2 and not any(hand_label(text) for text in row if not is_score(text))
        if roles.count(CellRole.PLAYER) == roles.count(score) == 1 and is_plain:
            columns[CellRole.SCORE] = columns.pop(score)
            return at + (not is_score(row[columns[CellRole.SCORE]])), columns
        if sum(map(is_score, row)) > 1:
            break
    return None


def read_list(grid: Grid, top: int, columns: dict[CellRole, int], reading: Reading) -> Iterator[GameDraft]:
    for role, column in columns.items() if top else ():
        grid.take(top - 1, column, role)
    for number, game in enumerate(_games(grid, top, columns)):
        first = [points_in(grid.rows[row][columns[CellRole.SCORE]]) for row in game[0].values()]
        is_whole = reading.choices.scores == "totals" or (columns.keys().isdisjoint(LABELS) and all(first))
        is_whole &= reading.choices.scores in ("", "totals")
        reading.choices_used["scores"].update(["totals"] if is_whole else [])
        for hands in [[hand] for hand in game] if is_whole else [game]:
            draft = _draft(grid, hands, columns, is_whole)
            rows = [(hand, row) for hand, rows in enumerate(hands, start=1) for row in rows.values()]
            read_facts(draft, grid, rows, [(column, role) for role, column in columns.items()], reading)
            read_words(draft, grid, range(0 if number else top), range(grid.width), reading)
            yield draft


def _games(grid: Grid, top: int, columns: dict[CellRole, int]) -> list[HandRows]:
    dividers = [columns[role] for role in (CellRole.GAME, CellRole.DATE) if role in columns]
    labels, player = columns.get(CellRole.HAND, columns.get(CellRole.WILD)), columns[CellRole.PLAYER]
    games, under_way = (
        list[HandRows](),
        dict[tuple[str, ...], tuple[HandRows, dict[str, int], dict[str, int]]](),
    )
    key, hand = ("",) * len(dividers), 0
    for at, row in enumerate(grid.rows[top:], start=top):
        name, label = row[player].casefold(), "" if labels is None else row[labels]
        is_other = caption_role(label) or (top and row == grid.rows[top - 1])
        if (
            not name
            or (is_other and not grid.row_roles.get(at))
            or grid.row_roles.get(at, CellRole.SCORE) != CellRole.SCORE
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
            text = f"{quote(row[player])} has two scores in this hand. Tell games apart with a Game column."
            raise GameProblem(text, grid.cell(at, player))
        latest[name] = hand
    return games


def _draft(grid: Grid, game: HandRows, columns: dict[CellRole, int], is_whole: bool) -> GameDraft:
    draft, players = GameDraft([], []), dict[str, DraftPlayer]()
    for rows in game:
        for name, row in rows.items():
            cells = {
                role: grid.take(row, at, role) for role, at in columns.items() if role <= CellRole.DEALER
            }
            players.setdefault(name, DraftPlayer(cells[CellRole.PLAYER].text, cells[CellRole.PLAYER]))
    for rows in game:
        first = next(iter(rows.values()))
        hand, wild, dealer = (
            grid.cell(first, columns[role]) if role in columns else None for role in _OF_A_HAND
        )
        number, rank = ((hand_label(cell.text) if cell else None) or HandLabel() for cell in (hand, wild))
        label = HandLabel(number.number, rank.rank or number.wild)
        cell = hand or wild or grid.cell(first, columns[CellRole.SCORE])
        draft.hands.append(DraftHand(label, cell, wild or cell, dealer))
        gap = cell._replace(text="", column=grid.width)  # stands in for a score that the list lacks
        for name, player in players.items():
            for role, found in ((CellRole.SCORE, player.scores), (CellRole.TOTAL, player.running)):
                found += (
                    [grid.cell(rows[name], columns[role]) if name in rows else gap] if role in columns else []
                )
    draft.players = list(players.values())
    for player in draft.players if is_whole else ():
        draft.hands, player.totals, player.scores, player.running = [], [(0, player.scores[0])], [], []
    return draft
