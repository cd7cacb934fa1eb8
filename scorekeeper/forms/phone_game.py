"""The command by which a phone sends a game that it has started."""

import json
from datetime import date
from uuid import UUID

from django.core.exceptions import BadRequest
from django.http import QueryDict

from scorekeeper.models.group import MAX_RULES_NAME
from scorekeeper.rules.house_rules import PRESETS, HouseRules
from scorekeeper.rules.names import clean_text
from scorekeeper.rules.new_games import PhoneGame

from .new_game import phone_zone


def read_phone_game(posted: QueryDict) -> PhoneGame:
    """Raises BadRequest for what no page would send."""
    names, preset = posted.getlist("player"), posted.get("preset", "")
    saved_as = clean_text(posted.get("saved_as", ""), "The name of a rule set", MAX_RULES_NAME)
    try:
        rules, dealer = json.loads(posted.get("rules", "")), int(posted.get("dealer", ""))
        if not isinstance(rules, dict) or not 0 <= dealer < len(names):
            raise ValueError("It needs its rules and its dealer.")
        return PhoneGame(
            uid=UUID(posted.get("uid", "")),
            names=names,
            dealer=dealer,
            rules=HouseRules.from_dict(rules, preset if preset in PRESETS else "", saved_as),
            day=date.fromisoformat(posted.get("day", "")),
            zone=phone_zone(posted),
            rematch_of=UUID(earlier) if (earlier := posted.get("rematch_of")) else None,
            known_rematches=list(map(UUID, posted.getlist("known"))),
        )
    except (ValueError, RecursionError) as error:
        raise BadRequest(f"This game could not be read. {error}") from None
