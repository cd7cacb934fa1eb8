from dataclasses import replace

from scorekeeper.rules import STANDARD
from tests.guide import tables

ODD = replace(tables.ODD, saved_as="Odd")
LAKE = replace(
    STANDARD,
    wilds=STANDARD.wilds[:9],
    values=(*STANDARD.values[:10], 11, 12, 13),
    saved_as="Lake House rules",
)
