"""A long table: each row is one player's score in one hand."""

from collections.abc import Iterator

from scorekeeper.rules.names import name_key

from ..cells import one_line, points_in
from ..grid.grid import Grid
from ..hand_labels import HandLabel
from ..layout.layout import Layout
from ..limits import MAX_GAMES, MAX_RUN_OF_HANDS, TooMany, refuse_above
from ..reading import Reading
from ..words import Role, caption_role
from .draft import DraftPlayer, GameDraft, HandLabels, dividers, take_facts, take_headings

Places = dict[str, int]  # by name: a row, or a hand
HandRows = list[Places]  # for each hand, the row that each player has


def read_long(grid: Grid, layout: Layout, reading: Reading) -> Iterator[GameDraft]:
    """Yield the games in a long table. A total among the hands is kept, to check them by."""
    take_headings(grid, layout)
    labels, [column] = HandLabels(grid, layout), layout.find(Role.PLAYER)
    # By date and game number: the game so far, each label's hand, each name's latest hand, and its totals.
    under_way: dict[object, tuple[HandRows, dict[HandLabel, int], Places, Places]] = {}
    games, key, hand = list[tuple[HandRows, Places]](), dict[Role, str](), 0
    for at in layout.body:
        row, label = grid.rows[at], labels.label(at)
        name = name_key(row[column])
        caption = caption_role(row[labels.columns[0]]) if labels.columns else None
        is_scored = grid.has_points[at] or row[layout.find(Role.SCORE)[0]]
        if not (name and is_scored) or grid.row_roles.get(at, Role.SCORE) is not Role.SCORE:
            continue
        above, key = key, dividers(grid, layout, at, key)
        game, places, latest, totals = under_way.get(tuple(key.items())) or ([], {}, {}, {})
        if caption or caption_role(name) is Role.TOTAL:
            totals.update({name: at} if caption is Role.TOTAL else {})
            continue
        if not game or (len(game) > 1 and label and places.get(label) == 0 and name in game[0]):
            game, places, latest, totals = under_way[tuple(key.items())] = [], {}, {}, {}
            games.append((game, totals))
        # Without a label, a row belongs to the hand above, until its name comes round again.
        earliest = hand if labels.columns and key == above and game else 0
        hand = places.setdefault(label, len(game)) if label else max(earliest, latest.get(name, -1) + 1)
        game += [{}] if hand == len(game) else []
        game[hand].setdefault(name, at)  # a second score gets no role, and so is asked about
        latest[name] = hand
        refuse_above(MAX_RUN_OF_HANDS, len(game), TooMany.HANDS)
        refuse_above(MAX_GAMES, len(games), TooMany.GAMES)
    return (_draft(grid, layout, labels, *game) for game in games)


def _draft(grid: Grid, layout: Layout, labels: HandLabels, game: HandRows, totals: Places) -> GameDraft:
    """Return the draft of the game in these rows, and give their cells their roles."""
    [names], [scores], players = layout.find(Role.PLAYER), layout.find(Role.SCORE), dict[str, DraftPlayer]()
    for name, row in (pair for rows in game for pair in rows.items()):
        cell = grid.take(row, names, Role.PLAYER)
        players.setdefault(name, DraftPlayer(one_line(cell.text), cell))
    draft = GameDraft(grid, list(players.values()), [])
    for number, rows in enumerate(game, start=1):
        draft.hands += [labels.take(row, grid.cell(row, scores)) for row in rows.values()][:1]
        gap = draft.hands[-1].cell._replace(text="", column=grid.width)  # stands in for a missing score
        for name, player in players.items():
            player.scores.append(grid.take(rows[name], scores, Role.SCORE) if name in rows else gap)
            cells = (grid.take(rows[name], at, Role.TOTAL) for at in layout.find(Role.TOTAL) if name in rows)
            player.totals += [(number, cell) for cell in cells if points_in(cell.text)]
    for name in totals.keys() & players.keys():
        cells_by_column = {at: grid.take(totals[name], at, Role.TOTAL) for at in layout.columns}
        players[name].totals.append((0, cells_by_column[scores]))
    take_facts(draft, layout, [(number, row) for number, rows in enumerate(game, 1) for row in rows.values()])
    return draft
