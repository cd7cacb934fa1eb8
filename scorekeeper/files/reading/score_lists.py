"""Sheets that list one score to a row, under headings such as Game, Hand, Player and Score."""

from .findings import Faulty, quoted
from .grid import Grid, Position, gather_rows
from .words import Word, heading_word

_ROWS_SEARCHED = 20
_ABOUT_THE_HAND = (Word.GAME, Word.DATE, Word.HAND, Word.WILD, Word.DEALER)


def as_tables(grid: Grid) -> Grid | None:
    """Such a list laid out with its players across, or None if the grid is no such list."""
    for header, row in enumerate(grid.rows[:_ROWS_SEARCHED]):
        words = [heading_word(text) for text in row]
        if words.count(Word.PLAYER) == words.count(Word.SCORE) == 1 and {Word.HAND, Word.WILD} & set(words):
            return _rearranged(grid, header, words)
    return None


def _rearranged(grid: Grid, header: int, words: list[Word | None]) -> Grid:
    about = [at for at, word in enumerate(words) if word in _ABOUT_THE_HAND]
    player, score = words.index(Word.PLAYER), words.index(Word.SCORE)
    places: list[list[Position | None]] = [[(row, at) for at in range(grid.width)] for row in range(header)]
    for hands in _games(grid, header, words):
        names = {name: (row, player) for rows in hands for name, row in rows.items()}
        places.append([*((header, at) for at in about), *names.values()])
        for rows in hands:
            first = next(iter(rows.values()))
            scores = [(rows[name], score) if name in rows else None for name in names]
            places.append([*((first, at) for at in about), *scores])

    def origin(row: int, column: int) -> Position:
        """A score that the list lacks has no cell, so the empty one beside its hand's row stands in."""
        known = places[row][column] if column < len(places[row]) else None
        return known or ((places[row][0] or (0, 0))[0], grid.width)

    laid_out = gather_rows([grid.rows[at[0]][at[1]] if at else "" for at in row] for row in places)
    return Grid(Grid.of(laid_out, "", "", {}).rows, grid.name, grid.prefix, origin)


def _games(grid: Grid, header: int, words: list[Word | None]) -> list[list[dict[str, int]]]:
    """For each game and each of its hands: the row that each player has."""
    game_columns = [at for at, word in enumerate(words) if word in (Word.GAME, Word.DATE)]
    hand_column = words.index(Word.HAND if Word.HAND in words else Word.WILD)
    player = words.index(Word.PLAYER)
    games: dict[tuple[str, ...], dict[str, dict[str, int]]] = {}
    game, hand = ("",) * len(game_columns), ""
    for at, row in enumerate(grid.rows[header + 1 :], start=header + 1):
        if not row[player]:
            continue
        # An empty cell means "as above".
        game = tuple(row[column] or before for column, before in zip(game_columns, game, strict=True))
        hand = row[hand_column] or hand
        if games.setdefault(game, {}).setdefault(hand, {}).setdefault(row[player].casefold(), at) != at:
            text = f"{quoted(row[player])} has two scores in this hand. Tell games apart with a Game column."
            raise Faulty(text, grid.cell(at, player))
    return [list(hands.values()) for hands in games.values()]
