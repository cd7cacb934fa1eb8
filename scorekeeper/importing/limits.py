"""How much one import may hold. Each limit sits above what a 5,000-game export needs."""

from enum import Enum

from django.contrib.humanize.templatetags.humanize import intcomma

from scorekeeper.rules.language import gettext, gettext_noop
from scorekeeper.rules.refusals import Refused

MB = 1024 * 1024

MAX_FILE_BYTES = 40 * MB
MAX_TEXT_BYTES = 16 * MB  # of CSV or other text, apart from JSON that has no emoji
MAX_UNPACKED_BYTES = 80 * MB
MAX_GAMES = 6_000
MAX_UPDATES = 1_000  # they share one transaction, and other saves wait for it
MAX_SCORES = 500_000
MAX_WORKSHEETS = 1_000
MAX_ROWS = 150_000
MAX_COLUMNS = 16_384
MAX_CELLS = 3_000_000
MAX_FILLED_CELLS = 1_000_000
MAX_TAGS = 2_500_000  # XML elements in an XLSX workbook
MAX_ODS_TAGS = 500_000
MAX_OTHER_TAGS = 100_000  # those that are not cells: openpyxl makes a costly object of each
MAX_XLSX_CELLS = 200_000  # in a workbook that is not an export, which could be read only to be refused
MAX_TYPED_WORDS = 200_000  # in text that only spaces divide
MAX_RUN_OF_HANDS = 1_000  # far more than a game has, so that a sheet without breaks is refused early
MAX_LOOSE_CELLS = 30_000  # titles, notes and strays, with 20 more for each game
MAX_TEXTS = 50_000  # different ones, each of which has to be made sense of
MAX_PLAYERS = 1_000
MAX_RULE_SETS = 1_000
MAX_SEASONS = 1_000
MAX_SEATS = 60  # in one game, with everyone who joined and left

# The preview sends the file back as text, which at worst is a third longer.
MAX_IMPORT_REQUEST_BYTES = MAX_FILE_BYTES * 4 // 3 + 2 * MB


class TooMany(Enum):
    """What a file is refused with, for each thing that it can hold too many of."""

    GAMES = gettext_noop("This file has more than %(most)s games.")
    UPDATES = gettext_noop("This file has more than %(most)s games to update or restore.")
    HANDS = gettext_noop("This file has more than %(most)s hands in one game.")
    SCORES = gettext_noop("This file has more than %(most)s scores.")
    NAMES = gettext_noop("This file has more than %(most)s different names.")
    RULE_SETS = gettext_noop("This file has more than %(most)s rule sets.")
    SEASONS = gettext_noop("This file has more than %(most)s seasons.")
    WORKSHEETS = gettext_noop("This file has more than %(most)s worksheets.")
    ROWS = gettext_noop("This file has more than %(most)s rows.")
    COLUMNS = gettext_noop("This file has more than %(most)s columns.")
    CELLS = gettext_noop("This file has more than %(most)s cells.")
    FILLED_CELLS = gettext_noop("This file has more than %(most)s filled cells.")
    LOOSE_CELLS = gettext_noop("This file has more than %(most)s cells that belong to no game.")
    VALUES = gettext_noop("This file has more than %(most)s values.")
    TEXTS = gettext_noop("This file has more than %(most)s different values.")
    SPACES_AND_LINES = gettext_noop("This file has more than %(most)s spaces and lines.")
    TAGS = gettext_noop("This file has more than %(most)s XML elements.")
    OTHER_TAGS = gettext_noop("This file has more than %(most)s styles, merged cells and other XML elements.")


def refuse_above(limit: int, count: int, what: TooMany) -> None:
    """Raise Refused if a file holds more than `limit` of something."""
    if count > limit:
        problem, advice = gettext(what.value), gettext("Split it, and import each part.")
        raise Refused(f"{problem % {'most': intcomma(limit)}} {advice}")
