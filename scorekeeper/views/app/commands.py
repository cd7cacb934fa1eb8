"""The one address to which the table app sends its commands. It answers done, a question, or refused."""

from dataclasses import asdict
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.translation import gettext
from django.views.decorators.http import require_POST

from scorekeeper.access import Access, player_required
from scorekeeper.actions import endings, games, hands
from scorekeeper.actions.proposals import save_or_propose
from scorekeeper.actions.starting import AlreadyStarted, receive_game
from scorekeeper.forms import commands
from scorekeeper.models import Game
from scorekeeper.rules.refusals import Conflict, Refused

from .game_data import game_data


@player_required
@require_POST
def command(request: HttpRequest, access: Access) -> HttpResponse:
    """Carry out a command. Every answer has the game as it now stands, if the server has that game."""
    sent = commands.read_command(request.body)
    try:
        game = _carry_out(access, sent)
    except Refused as refusal:
        answer = {"answer": "question" if refusal.question else "refused", "reason": str(refusal)}
        return JsonResponse(answer | _details(request, access, sent, refusal), status=refusal_status(refusal))
    return JsonResponse({"answer": "done", "game": game_data(request, access, game)})


def refusal_status(refusal: Refused) -> int:
    """Return 409 for a conflict with another phone, and 422 for any other refusal."""
    return 409 if isinstance(refusal, Conflict | AlreadyStarted) else 422


def _carry_out(access: Access, sent: commands.CommandForm) -> Game:
    """Run the action that a command stands for, and return its game. It may raise Refused."""
    if isinstance(sent, commands.StartForm):
        return receive_game(access.group, sent.phone_game())
    game, data = access.game(sent.cleaned_data["game"]), sent.cleaned_data
    if game.totals_only:
        raise Refused(gettext("This game has only its final totals, so it takes no hands."))
    match sent:
        case commands.HandForm():
            return save_or_propose(game, sent.key, sent.submission())
        case commands.TakeBackForm():
            return hands.take_back(game, data["taken"].key)
        case commands.StopForm():
            return games.set_stopped(game, sent.key, data["stopped"])
        case commands.FinishForm():
            return endings.finish_now(game, sent.key, data["after"])
        case commands.TieBreakForm():
            return endings.break_tie(game, sent.key, data["winner"], data["tied"], data["shown"])
        case commands.LengthForm():
            return games.set_hands(game, sent.key, data["hands"])
        case commands.StepForm():
            return (hands.undo if data["kind"] == "undo" else hands.redo)(game, sent.key, data["change"])
        case _:
            return endings.play_on(game, sent.key)


def _details(
    request: HttpRequest, access: Access, sent: commands.CommandForm, refusal: Refused
) -> dict[str, Any]:
    """Return what the phone needs in order to show a refusal, or to ask its question."""
    details: dict[str, Any] = {"question": refusal.question}
    if game := access.group.games.filter(uid=sent.cleaned_data["game"]).first():
        details["game"] = game_data(request, access, game)
    if isinstance(refusal, Conflict):
        details["clashes"] = list(map(asdict, refusal.clashes))
        details["adjustment_clashes"] = list(map(asdict, refusal.adjustment_clashes))
    if isinstance(refusal, AlreadyStarted):
        details |= {"rival": game_data(request, access, refusal.other), "seats": refusal.same_seats}
    return details
