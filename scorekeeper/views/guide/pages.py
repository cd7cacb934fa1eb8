"""Each page is served with a game and without one; `topic` says by which rules."""

import json
from collections import Counter

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from scorekeeper.forms.picked_cards import picked_cards
from scorekeeper.rules import check_meld
from scorekeeper.rules.cards import JOKER, RANKS, SUITS, Card
from scorekeeper.rules.examples import Examples
from scorekeeper.views.errors import from_script

from .topic import Topic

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


def guide(request: HttpRequest, topic: Topic) -> HttpResponse:
    sections = [(name, title, f"guide/sections/{name}.html") for name, title in SECTIONS.items()]
    context = {"sections": sections, "examples": Examples(topic.rules, topic.hand)}
    return render(request, "guide/guide.html", topic.context() | context)


def wilds(request: HttpRequest, topic: Topic) -> HttpResponse:
    return render(request, "guide/wilds.html", topic.context())


def counter(request: HttpRequest, topic: Topic) -> HttpResponse:
    rules, picked = topic.rules, picked_cards(request.GET, suits=False)
    values, held = rules.card_values(topic.hand), Counter(card.rank for card in picked.cards)
    copies = {rank: rules.copies(rank) for rank in values}
    every_hand = [rules.card_values(hand) for hand in range(1, rules.hands + 1)]
    context = {
        "picked": picked,
        "keys": [(Card(rank), points) for rank, points in values.items()],
        "terms": [values[card.rank] for card in picked.cards],
        "total": rules.points(picked.cards, topic.hand),
        "overdrawn": any(held[rank] > copies[rank] for rank in held),
        "copies": copies,
        "counting": json.dumps({"values": every_hand, "copies": copies, "cardsDealt": rules.cards_dealt}),
    }
    return render(request, "guide/counter.html", topic.context() | context)


def meld(request: HttpRequest, topic: Topic) -> HttpResponse:
    picked = picked_cards(request.GET, suits=True)
    last_suit = next((card.suit for card in reversed(picked.cards) if card.suit), "H")
    context = {
        "picked": picked,
        "verdict": check_meld(picked.cards, topic.wild, topic.rules.decks),
        "deck": {suit: [Card(rank, suit) for rank in RANKS] for suit in topic.rules.deck.suits},
        "joker": Card(JOKER),
        "chosen_suit": request.GET["suit"] if request.GET.get("suit") in SUITS else last_suit,
    }
    template = "guide/_verdict.html" if from_script(request) else "guide/meld.html"
    return render(request, template, topic.context() | context)
