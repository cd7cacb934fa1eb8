"""The guide's pages. context.py serves each to anyone, in a group and in a game."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from scorekeeper.access import access_of, from_script
from scorekeeper.forms.guide import PracticeForm, SuitForm
from scorekeeper.forms.hidden_fields import cleaned_data_or_400
from scorekeeper.rules import check_meld
from scorekeeper.rules.cards import JOKER, Card
from scorekeeper.rules.examples import Examples
from scorekeeper.rules.house_rules import PRESETS, STANDARD, HouseRules
from scorekeeper.rules.rule_changes import preset_of
from scorekeeper.views.app.game_data import game_data
from scorekeeper.views.app.group_data import group_data
from scorekeeper.views.app.schedule import schedule
from scorekeeper.views.app.screens import render_shell

from . import contents, lesson
from .context import GuideContext


def how_to_play(request: HttpRequest, guide: GuideContext) -> HttpResponse:
    """Show the game in five steps and then its full rules, with examples for the chosen hand."""
    rules, hand = guide.rules, guide.hand
    players, in_hand = guide.players(hand), _melds_stay_in_hand(rules)
    context = {
        "steps": contents.steps(),
        "sections": contents.sections(in_hand),
        "glossary": contents.glossary(in_hand),
        "examples": Examples(rules, hand, players),
        "melds_in_hand": in_hand,
        "presets": PRESETS,
        "players": players,
        "dealt": rules.dealt(hand),
        "dealt_cards": range(rules.dealt(hand)),
        "next_wild": rules.wild(hand + 1) if hand < rules.hands else None,
        "multiplier": rules.multiplier(hand),
        "decks": rules.decks_for(players),
        "cards_in_play": rules.decks_for(players) * rules.deck.size,
    }
    return render(request, "guide/guide.html", guide.template_context("guide") | context)


def _melds_stay_in_hand(rules: HouseRules) -> bool:
    """Return whether the rules are one of Kings' cousins, where nothing is laid down before going out.

    It goes by the preset, because Kings with a last turn added still has its melds on the table.
    """
    return next((preset for preset in PRESETS.values() if preset == rules), preset_of(rules)).last_turn


def practice(request: HttpRequest, guide: GuideContext) -> HttpResponse:
    """Show the practice hand after the tap in the address. A script gets the lesson alone."""
    stages = lesson.stages()
    asked = cleaned_data_or_400(PracticeForm(request.GET, len(stages)))
    step, stage = asked["step"], stages[asked["step"] - 1]
    chosen = [card for card in stage.held or lesson.ANNS_CARDS if str(card) in asked["card"]]
    tapped = bool(asked["tap"] and stage.task)
    fault = lesson.find_fault(stage, asked["tap"], chosen) if tapped else None
    if moved := tapped and not fault:
        step, stage, chosen = step + 1, stages[step], []
    context = {
        "wild": lesson.WILD,
        "step": step,
        "steps": len(stages) - 1,
        "stage": stage,
        "chosen": chosen,
        "fault": fault,
        "moved": moved,
        "anns_cards": [(card, STANDARD.points([card], lesson.HAND)) for card in lesson.ANNS_CARDS],
        "anns_points": lesson.ANNS_POINTS,
        "totals": lesson.TOTALS,
    }
    template = "guide/_lesson.html" if from_script(request) else "guide/practice.html"
    return render(request, template, guide.template_context("practice") | context)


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
