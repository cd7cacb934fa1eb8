"""A home-made game's rules: those stated or chosen, or else told from its wilds and scores."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from django.utils.translation import gettext

from scorekeeper.models.group import MAX_RULES_NAME
from scorekeeper.rules.cards import RANKS, plural
from scorekeeper.rules.deck_checks import possible_scores
from scorekeeper.rules.descriptions import rules_title
from scorekeeper.rules.house_rules import MAX_PLAYERS, PRESETS, STANDARD, HouseRules
from scorekeeper.rules.names import join_names
from scorekeeper.rules.sheet import SheetSeat

from ..cells import one_line
from ..reading import GameProblem, Reading, quote
from ..shapes.draft import DraftHand, GameDraft
from ..words import Role
from .kinds import SHORTEST_GAME, ask_which_game, named_rules, rules_in_title
from .points import HandValues

_SAYS_KINGS_OR_NOTHING = re.compile(
    r"\bkings\b|^((game|match|session|results?|(final )?(scores|totals)"
    r"|partida|resultados?|spiel|ergebnis(se)?)\b|[\W\d])*$",
    re.IGNORECASE,
)


def rules_of_past_game(draft: GameDraft, reading: Reading) -> HouseRules:
    """Return the rules that the sheet, the user or a title names. Under any other title, ask."""
    stated = _stated_rules(draft, reading)
    rules = stated or reading.choices.rules or rules_in_title(draft.heading)
    if not (rules or _SAYS_KINGS_OR_NOTHING.search(draft.heading)):
        ask_which_game(draft.heading, STANDARD, draft.players[0].cell, reading)
    reading.used["rules"].update([] if stated else [rules_title(rules or STANDARD)])
    return rules or STANDARD


def choose_rules(
    draft: GameDraft, hands: HandValues, seats: Sequence[SheetSeat], reading: Reading
) -> HouseRules:
    """Return the rules that the sheet, the user or a title names, or else those that fit the hands."""
    stated = _stated_rules(draft, reading)
    rules = stated or reading.choices.rules or _titled_rules(draft, len(hands))
    last_turn = not draft.is_export and _has_last_turn(draft, hands, rules, reading)
    if not rules:
        players = max(sum(seat.plays(hand) for seat in seats) for hand in range(1, len(draft.hands) + 1))
        rules = _guess_rules(draft, hands, players, last_turn, reading)
        rules = _with_enough_decks(rules, players, draft, reading)
    if last_turn and not rules.last_turn:
        rules = replace(rules, last_turn=True, saved_as="")
    if not stated:
        reading.used["rules"].add(rules_title(rules))
    if len(hands) > rules.hands:
        text = gettext("This is hand %(hand)s, but a game of %(rules)s has %(hands)s.") % {
            "hand": rules.hands + 1,
            "rules": rules_title(rules),
            "hands": rules.hands,
        }
        raise GameProblem(text, draft.hands[rules.hands].cell, "rules")
    if hand := _first_wrong_wild(draft.hands[: len(hands)], rules):
        text = gettext(
            "In %(rules)s, %(wilds)s are wild in hand %(hand)s. The sheet’s own wild was passed over."
        ) % {"rules": rules_title(rules), "wilds": plural(rules.wild(hand)), "hand": hand}
        reading.ask(text, draft.hands[hand - 1].wild, "wilds")
    return rules


def _stated_rules(draft: GameDraft, reading: Reading) -> HouseRules | None:
    """Return the rules in the sheet's Rules line, or None."""
    if not (cell := draft.facts.get(Role.RULES)):
        return None
    known = PRESETS if draft.is_export else reading.choices.memory.rules
    if not (rules := named_rules(one_line(cell.text), known)):
        if draft.is_export and not reading.choices.rules:
            text = gettext("%(text)s are not rules that Kings knows.")
            reading.ask(text % {"text": quote(cell.text)}, cell, "rules")
        return None
    facts = {role: cell.text for role, cell in draft.facts.items()}
    preset = facts[Role.PRESET] if facts.get(Role.PRESET) in PRESETS else rules.preset
    name = one_line(facts.get(Role.RULES_NAME, rules.saved_as))
    return replace(rules, preset=preset, saved_as=name[:MAX_RULES_NAME])


def _titled_rules(draft: GameDraft, played: int) -> HouseRules | None:
    """Return the preset that the title names, if the hands fit it, or None."""
    rules = rules_in_title(draft.heading)
    return rules if rules in _fitting_presets(draft, played) and rules != STANDARD else None


def _has_last_turn(draft: GameDraft, hands: HandValues, given: HouseRules | None, reading: Reading) -> bool:
    """Return whether zeros that share a hand should stand. One such hand alone is more likely a slip."""
    shared = [line for line, hand in zip(draft.hands, hands, strict=False) if hand.count(0) > 1]
    known = [given] if given else _fitting_presets(draft, len(hands))[:1]
    if not shared or any(rules.last_turn for rules in known):
        return False
    way = reading.choices.outs or ("several" if len(shared) > 1 else "one")
    if way == "several" and not reading.choices.outs:
        text = gettext(
            "Several players score 0 in %(hands)s hands. Does going out give the others a last turn?"
        )
        reading.ask(text % {"hands": len(shared)}, shared[0].cell, "outs")
    reading.used["outs"].add(way)
    return way == "several"


def _first_wrong_wild(lines: list[DraftHand], rules: HouseRules) -> int | None:
    """Return the number of the first hand whose label names another wild than the rules, or None."""
    pairs = enumerate(zip(lines, rules.wilds, strict=False), start=1)
    return next((hand for hand, (line, wild) in pairs if line.label.wild not in (None, wild)), None)


def _fitting_presets(draft: GameDraft, played: int) -> list[HouseRules]:
    """Return the presets that have this many hands at least, with the wilds that the labels name."""
    long_enough = (rules for rules in PRESETS.values() if played <= rules.hands)
    return [rules for rules in long_enough if not _first_wrong_wild(draft.hands[:played], rules)]


def _guess_rules(
    draft: GameDraft, hands: HandValues, players: int, last_turn: bool, reading: Reading
) -> HouseRules:
    """Return the preset that fits best, with a question wherever another would fit too."""
    played, fitting = len(hands), _fitting_presets(draft, len(hands))
    if not fitting:
        return _rules_from_wilds(draft, played, reading)
    rules, last = fitting[0], draft.hands[max(played, 1) - 1].cell
    cousins = [each for each in fitting if each.last_turn]
    if cousins and (rules.last_turn or (last_turn and cousins[0].hands == len(draft.hands))):
        rules = min(cousins, key=lambda each: (players > each.most_players, _count_impossible(hands, each)))
        others = join_names(each.name for each in cousins if each != rules)
        text = gettext("This was read as a game of %(rules)s. It could also be %(others)s.")
        reading.ask(text % {"rules": rules_title(rules), "others": others}, last, "rules")
    elif rules.hands > STANDARD.hands:
        text = gettext("There are %(hands)s hands, so this was read as a game of %(rules)s.")
        reading.ask(text % {"hands": played, "rules": rules_title(rules)}, last, "rules")
    elif SHORTEST_GAME <= played == len(draft.hands) < rules.hands:
        text = gettext("This ends after %(hands)s hands. It was read as an unfinished game of %(rules)s.")
        reading.ask(text % {"hands": played, "rules": rules_title(rules)}, last, "rules")
    return rules


def _count_impossible(hands: HandValues, rules: HouseRules) -> int:
    """Return how many of the scores no cards could make under these rules."""
    return sum(
        isinstance(points, int) and not possible_scores(rules, hand).allows(points)
        for hand, row in enumerate(hands, start=1)
        for points in row
    )


def _with_enough_decks(rules: HouseRules, players: int, draft: GameDraft, reading: Reading) -> HouseRules:
    """Return the rules, with two decks and a question if one is too few for the players."""
    if not rules.most_players < players <= MAX_PLAYERS:
        return rules
    text = gettext("There are %(players)s players, so this was read as a game with two decks.")
    reading.ask(text % {"players": players}, draft.players[-1].cell, "rules")
    return replace(rules, decks=2)


def _rules_from_wilds(draft: GameDraft, played: int, reading: Reading) -> HouseRules:
    """Return Kings with the sheet's own order of wilds, which must move one rank at a time."""
    wilds = tuple(line.label.wild or "" for line in draft.hands)
    if not all(wilds):
        advice = gettext("Choose the rules, or start each game with its own row of names.")
        if hand := _first_wrong_wild(draft.hands, STANDARD):
            text = gettext("This wild is out of order.")
            raise GameProblem(f"{text} {advice}", draft.hands[hand - 1].cell, "rules")
        text = gettext("There are %(hands)s hands, and a game has %(most)s.") % {
            "hands": played,
            "most": STANDARD.hands,
        }
        raise GameProblem(f"{text} {advice}", draft.hands[STANDARD.hands].cell, "rules")
    for line, (before, wild) in zip(draft.hands[1:], pairwise(wilds), strict=True):
        turns_back = wild == before and wild in (RANKS[0], RANKS[-1])
        if abs(RANKS.index(wild) - RANKS.index(before)) not in (1, len(RANKS) - 1) and not turns_back:
            text = gettext("The wild goes from %(before)s to %(after)s. Is a hand missing, or there twice?")
            raise GameProblem(text % {"before": plural(before), "after": plural(wild)}, line.wild, "rules")
    text = gettext("The wilds run from %(first)s to %(last)s, which was read as a house rule.")
    reading.ask(text % {"first": wilds[0], "last": wilds[-1]}, draft.hands[0].wild, "rules")
    return replace(STANDARD, wilds=wilds)
