"""The guide's pages. context.py serves each to anyone, in a group and in a game."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from scorekeeper.access import access_of, from_script
from scorekeeper.forms.guide import SuitForm
from scorekeeper.forms.hidden_fields import cleaned_data_or_400
from scorekeeper.rules import check_meld
from scorekeeper.rules.cards import JOKER, Card
from scorekeeper.rules.examples import Examples
from scorekeeper.rules.house_rules import PRESETS, HouseRules
from scorekeeper.rules.rule_changes import preset_of
from scorekeeper.views.app.game_data import game_data
from scorekeeper.views.app.group_data import group_data
from scorekeeper.views.app.schedule import schedule
from scorekeeper.views.app.screens import render_shell

from .context import GuideContext

SECTIONS = {
    "glance": "At a glance",
    "wilds": "The wilds",
    "deal": "The deal",
    "turn": "A turn",
    "sets": "Sets",
    "runs": "Runs",
    "opening": "Opening",
    "replacing": "Replacing a wild",
    "out": "Going out",
    "stuck": "Stuck hands",
    "scoring": "Scoring",
    "entering": "Which score to enter",
    "winning": "Who wins",
    "mistakes": "Common mistakes",
    "variations": "Variations",
    "checklist": "Your first game",
    "app": "Using the app",
    "glossary": "Glossary",
}
_ABOUT_MELDS_ON_THE_TABLE = ("opening", "replacing")


def how_to_play(request: HttpRequest, guide: GuideContext) -> HttpResponse:
    """Show the rules in full, with examples for the chosen hand."""
    rules, players, in_hand = guide.rules, guide.players(guide.hand), _melds_stay_in_hand(guide.rules)
    context = {
        "sections": [
            (name, title, f"guide/sections/{name}.html")
            for name, title in SECTIONS.items()
            if not (in_hand and name in _ABOUT_MELDS_ON_THE_TABLE)
        ],
        "examples": Examples(rules, guide.hand, players),
        "melds_in_hand": in_hand,
        "presets": PRESETS,
        "players": players,
        "decks": ("one deck", "two decks", "three decks")[rules.decks_for(players) - 1],
        "cards_in_play": rules.decks_for(players) * rules.deck.size,
    }
    return render(request, "guide/guide.html", guide.template_context("guide") | context)


def _melds_stay_in_hand(rules: HouseRules) -> bool:
    """Return whether the rules are one of Kings' cousins, where nothing is laid down before going out.

    It goes by the preset, because Kings with a last turn added still has its melds on the table.
    """
    return next((preset for preset in PRESETS.values() if preset == rules), preset_of(rules)).last_turn


def wilds(request: HttpRequest, guide: GuideContext) -> HttpResponse:
    """Show each hand's wild."""
    return render(request, "guide/wilds.html", guide.template_context("wilds"))


def counter(request: HttpRequest, guide: GuideContext) -> HttpResponse:
    """Open the app's counter. A browser without scripts gets the points of the typed cards."""
    access, cards = access_of(request), guide.picked.cards
    if access is None:
        doubled = "decks" in guide.rules_query
        presets = [
            schedule(replace(rules, decks=2) if doubled else rules) | {"name": name}
            for name, rules in PRESETS.items()
        ]
        data: dict[str, object] = {"presets": presets}
    elif guide.game:
        data = {"game": game_data(request, access, guide.game)}
    else:
        data = {"group": group_data(request, access)}
    error = guide.picked.error or next(filter(None, map(guide.rules.deck.lacks, cards)), "")
    total = None if error else guide.rules.points(cards, guide.hand)
    context = guide.template_context("counter") | {"error": error, "total": total}
    return render_shell(request, data, "guide/counter.html", **context)


def meld(request: HttpRequest, guide: GuideContext) -> HttpResponse:
    """Show the meld checker with its verdict on the picked cards. A script gets the verdict alone."""
    rules, cards, deck = guide.rules, guide.picked.cards, guide.rules.deck
    asked_suit = cleaned_data_or_400(SuitForm(request.GET))["suit"]
    suits = [asked_suit, *(card.suit for card in reversed(cards)), "H"]
    context = {
        "error": guide.picked.error,
        "verdict": check_meld(cards, guide.wild, rules.decks_for(guide.players(guide.hand)), rules),
        "deck": {suit: [Card(rank, suit) for rank in deck.ranks] for suit in deck.suits},
        "joker": Card(JOKER),
        "chosen_suit": next(suit for suit in suits if suit in deck.suits),
    }
    template = "guide/_verdict.html" if from_script(request) else "guide/meld.html"
    return render(request, template, guide.template_context("meld") | context)
