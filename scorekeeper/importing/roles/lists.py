"""Sheets that list one score to a row, under headings such as Game, Hand, Player and Score."""

from collections.abc import Iterator

from ..cells import is_score, points_in
from ..grid.grid import Grid
from ..hand_labels import HandLabel, hand_label
from ..reading import GameProblem, Reading, quote
from ..words import LABELS, CellRole, caption_role, heading_role
from .draft import DraftHand, DraftPlayer, GameDraft
from .surroundings import read_facts, read_words

HandRows = list[dict[str, int]]  # for each hand, the row that each player has


def find_list(grid: Grid) -> tuple[int, dict[CellRole, int]] | None:
    """Return the first row of such a list and its columns by role, or None if the sheet is not one."""
    for at, row in enumerate(grid.rows[:-1][:20] if not grid.is_transposed else ()):
        roles = [grid.column_roles.get(column) or heading_role(text) for column, text in enumerate(row)]
        columns = {role: roles.index(role) for role in set(roles) if role}
        score = CellRole.SCORE if CellRole.SCORE in roles else CellRole.TOTAL
        unknown = [text for text, role in zip(grid.rows[at + 1], roles, strict=True) if not role]
        has_labels = any(hand_label(text) for text in row if not is_score(text))
        has_one_of_each = roles.count(CellRole.PLAYER) == roles.count(score) == 1
        if has_one_of_each and not has_labels and sum(map(is_score, unknown)) < 2:
            columns[CellRole.SCORE] = columns.pop(score)
            return at + (not is_score(row[columns[CellRole.SCORE]])), columns
        if sum(map(is_score, row)) > 1:
            break
    return None


def read_list(grid: Grid, top: int, columns: dict[CellRole, int], reading: Reading) -> Iterator[GameDraft]:
    """Yield the games of a list that starts at row `top`."""
    for role, column in columns.items() if top else ():
        grid.take(top - 1, column, role)
    chosen, is_labelled = reading.choices.scores, not columns.keys().isdisjoint(LABELS)
    for number, game in enumerate(_group_rows(grid, top, columns)):
        nobody_is_out = all(points_in(grid.rows[row][columns[CellRole.SCORE]]) for row in game[0].values())
        if are_totals := chosen == "totals" or (nobody_is_out and not chosen and not is_labelled):
            reading.choices_used["scores"].add("totals")
        for hands in [[hand] for hand in game] if are_totals else [game]:
            draft = _make_draft(grid, hands, columns)
            for player in draft.players if are_totals else ():
                draft.hands, player.totals, player.scores, player.running = (
                    [],
                    [(0, player.scores[0])],
                    [],
                    [],
                )
            rows = [(hand, row) for hand, rows in enumerate(hands, start=1) for row in rows.values()]
            read_facts(draft, grid, rows, {column: role for role, column in columns.items()}, reading)
            read_words(draft, grid, range(0 if number else top), range(grid.width), reading)
            yield draft


def _group_rows(grid: Grid, top: int, columns: dict[CellRole, int]) -> list[HandRows]:
    """Return the list's rows by game, hand and player. Raises GameProblem."""
    dividers = [columns[role] for role in (CellRole.GAME, CellRole.DATE) if role in columns]
    labels, player = columns.get(CellRole.HAND, columns.get(CellRole.WILD)), columns[CellRole.PLAYER]
    # By date and game number: the game so far, each label's hand, and each name's latest hand.
    under_way: dict[tuple[str, ...], tuple[HandRows, dict[str, int], dict[str, int]]] = {}
    games, key, hand = list[HandRows](), ("",) * len(dividers), 0
    for at, row in enumerate(grid.rows[top:], start=top):
        name, label = row[player].casefold(), "" if labels is None else row[labels]
        is_caption = caption_role(label) or (top and row == grid.rows[top - 1])
        if not name or grid.row_roles.get(at, None if is_caption else CellRole.SCORE) is not CellRole.SCORE:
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


def _make_draft(grid: Grid, game: HandRows, columns: dict[CellRole, int]) -> GameDraft:
    """Return the draft of the game in these rows, and give their cells their roles."""
    hands, players = [], dict[str, DraftPlayer]()
    for name, row in (each for rows in game for each in rows.items()):
        cells = {role: grid.take(row, at, role) for role, at in columns.items() if role <= CellRole.DEALER}
        players.setdefault(name, DraftPlayer(cells[CellRole.PLAYER].text, cells[CellRole.PLAYER]))
    for rows in game:
        first = {role: grid.cell(min(rows.values()), at) for role, at in columns.items()}
        hand, wild = first.get(CellRole.HAND), first.get(CellRole.WILD)
        number, rank = ((hand_label(cell.text) if cell else None) or HandLabel() for cell in (hand, wild))
        label, cell = (
            HandLabel(number.number, rank.rank or number.wild),
            hand or wild or first[CellRole.SCORE],
        )
        hands.append(DraftHand(label, cell, wild or cell, first.get(CellRole.DEALER)))
        gap = cell._replace(text="", column=grid.width)  # stands in for a score that the list lacks
        for name, player in players.items():
            for role, found in ((CellRole.SCORE, player.scores), (CellRole.TOTAL, player.running)):
                if role in columns:
                    found.append(grid.cell(rows[name], columns[role]) if name in rows else gap)
    return GameDraft(list(players.values()), hands)
