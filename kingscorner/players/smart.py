"""Smart, the level that sheds the most cards that the turn allows.

Building never costs a later play, so it is done at once. The search branches only on which run to start
on an empty side, and the top of a run is always at least as good a start as a card further down it.
"""

from random import Random

from kingscorner.rules import Move, View

from .ladders import (
    CardBits,
    KindBits,
    Plan,
    add_card,
    buildable_cards,
    card_bits,
    each_bit,
    empty_sides,
    kinds,
    plan_moves,
)


def smart(view: View, rng: Random) -> list[Move]:
    """Return a turn that sheds the most cards, chosen at random among equals."""
    return plan_moves(view, rng.choice(longest_plans(*card_bits(view))))


def plan_to_go_out(table: CardBits, known: CardBits) -> Plan:
    """Return a plan that plays the whole hand, or an empty one if there is none."""
    if empty_sides(known) < 0:  # the hand has more runs than there are sides
        return ()
    longest = longest_plans(table, known)[0]
    return longest if len(longest) == (known & ~table).bit_count() else ()


def longest_plans(table: CardBits, known: CardBits) -> list[Plan]:
    """Return one plan for each different way to shed the most cards."""
    plans: dict[CardBits, Plan] = {}
    waiting: list[tuple[CardBits, Plan]] = [(table, ())]
    while waiting and known not in plans:
        table, plan = waiting.pop()
        built = buildable_cards(table, known & ~table)
        table |= built
        if table not in plans:
            plan = plans[table] = (*plan, *map(kinds, each_bit(built)))
            waiting += [
                (add_card(table, kind), (*plan, kind)) for kind in each_bit(_run_starters(table, known))
            ]
    most = max(map(len, plans.values()))
    return [plan for plan in plans.values() if len(plan) == most]


def _run_starters(table: CardBits, known: CardBits) -> KindBits:
    """Return the highest kind of each run in the hand, or none if no side is empty."""
    held = kinds(known & ~table)
    return held & ~(held << 1) if empty_sides(table) else 0
