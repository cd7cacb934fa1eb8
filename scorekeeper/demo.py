"""A sample group to look around in. Every score is counted from cards drawn from a shuffled deck."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from random import Random

from django.db import transaction

from scorekeeper.actions.groups import create_group
from scorekeeper.actions.hands import save_hand
from scorekeeper.actions.roster import get_or_add_player
from scorekeeper.actions.saved_rules import save_rules
from scorekeeper.actions.starting import start_game
from scorekeeper.actions.storing import store_new_games
from scorekeeper.models import Game, Group, Link, Player
from scorekeeper.queries import sheet_of
from scorekeeper.rules.cards import JOKER
from scorekeeper.rules.house_rules import PRESETS, STANDARD, HouseRules
from scorekeeper.rules.sheet import Sheet, SheetScore, SheetSeat

from .rules.rule_changes import with_hands
from .rules.submissions import Entry, Submission

# How likely each player is to go out, against the others.
SKILL = {"Grandma Jo": 14, "Sam": 11, "Alex": 10, "Priya": 12, "Christopher": 8, "Zoë": 9}
_CARDS_LEFT = (1, 1, 1, 2, 2, 2, 3, 3, 4, 4, 7)  # seven: caught before laying anything down
_STUCK_HANDS = 0.02
_OUT_ON_THE_LAST_TURN = 0.15
_EVENINGS = 64
_HANDS_TONIGHT = 7
_OWN_RULES = replace(with_hands(STANDARD, 9), joker_value=50, saved_as="Lake House rules")
_OTHER_RULES = {7: PRESETS["Quick"], 3: PRESETS["Five Crowns"], 14: _OWN_RULES}  # in every 18 evenings
_OCCASIONS = {
    2: ("Pizza night", "Loser does the dishes."),
    9: ("Power cut", "Played by candlelight."),
    17: ("Sam’s birthday", ""),
    30: ("Rained in at the lake", "The jack of clubs turned up under the sofa afterwards."),
}


@transaction.atomic
def add_demo_group() -> Link:
    """Create a group with a year and a half of games and one still running, and return its owner's link."""
    rng = Random("kings")
    link = create_group("The Lake House")
    players = add_sample_players(link.group)
    save_rules(link.group, _OWN_RULES)
    day, evenings = link.group.today(), []
    for evenings_ago in range(_EVENINGS):
        day -= timedelta(days=rng.randint(3, 14))
        evenings.append(_past_game(rng, game_on(link.group, day), players, evenings_ago))
    store_new_games(evenings[::-1])
    _start_running_game(rng, link.group)
    return link


def add_sample_players(group: Group) -> list[Player]:
    return [get_or_add_player(group, name) for name in SKILL]


def game_on(group: Group, day: date) -> Game:
    """Return an unsaved game, begun at seven on the evening of that day."""
    evening = datetime.combine(day, time(19), group.zone)
    return Game(group=group, played_on=day, created_at=evening, changed_at=evening)


def draw_seats(rng: Random, players: Sequence[Player]) -> list[SheetSeat]:
    """Return seats for a random three to six of the players, always including the first."""
    table = [players[0], *rng.sample(players[1:], rng.choice((2, 3, 3, 3, 4, 5)))]
    rng.shuffle(table)
    return [SheetSeat(number, player.name, player.pk) for number, player in enumerate(table, start=1)]


def play_sheet(
    rng: Random, seats: Sequence[SheetSeat], rules: HouseRules = STANDARD, hands: int = 0
) -> Sheet:
    """Return a sheet with random scores for that many hands, or for all of them."""
    blank = Sheet(rules, tuple(seats), {1: seats[0].number})
    played = blank.hands[: hands or None]
    scores = {
        (hand, seat): score for hand in played for seat, score in _random_scores(rng, blank, hand).items()
    }
    return replace(blank, dealers={hand: blank.dealer(hand).number for hand in played}, scores=scores)


def _random_scores(rng: Random, sheet: Sheet, hand: int) -> dict[int, SheetScore]:
    """Return a score for each seat in one hand, counted from cards that one deck could hold."""
    seats, values = sheet.playing(hand), sheet.rules.card_values(hand)
    (quickest,) = rng.choices(seats, [SKILL[seat.name] for seat in seats])
    out = None if rng.random() < _STUCK_HANDS else quickest
    # Wilds are the first cards to be laid down, so only two are left to be caught with.
    wild = sheet.rules.wild(hand)
    deck = [rank for rank in values if rank not in (wild, JOKER)] * sheet.rules.copies(wild, len(seats))
    deck += [rank for rank in (wild, JOKER) if rank in values]
    scores = {}
    for seat in seats:
        is_out = seat is out or (sheet.rules.last_turn and rng.random() < _OUT_ON_THE_LAST_TURN)
        left = 0 if is_out else min(rng.choice(_CARDS_LEFT), sheet.rules.dealt(hand))
        held = [deck.pop(rng.randrange(len(deck))) for _ in range(left)]
        scores[seat.number] = SheetScore(sum(values[rank] for rank in held), " ".join(held))
    return scores


def _past_game(rng: Random, game: Game, players: Sequence[Player], evenings_ago: int) -> tuple[Game, Sheet]:
    """Return the game with a random sheet. A few get a title, other rules, a joiner, a leaver or a stop."""
    game.title, game.note = _OCCASIONS.get(evenings_ago, ("", ""))
    game.stopped = evenings_ago == 6
    seats = draw_seats(rng, players)
    if evenings_ago == 4:
        seats[-1] = replace(seats[-1], last_hand=9)
    if evenings_ago == 11:
        seats[-1] = replace(seats[-1], first_hand=4, starting_points=75)
    rules = _OTHER_RULES.get(evenings_ago % 18, STANDARD)
    return game, play_sheet(rng, seats, rules, hands=5 if game.stopped else 0)


def _start_running_game(rng: Random, group: Group) -> None:
    """Start a game and score its first hands through the actions, so that Undo and the log show something."""
    game = start_game(group, "demo", list(SKILL)[:4], 0, STANDARD)
    blank = sheet_of(game)
    for hand in range(1, _HANDS_TONIGHT + 1):
        entries = [Entry(seat, score) for seat, score in _random_scores(rng, blank, hand).items()]
        save_hand(game, f"demo-{hand}", Submission(hand, entries, stuck=True))
