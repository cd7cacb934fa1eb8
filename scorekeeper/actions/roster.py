"""Adding players to a group's roster."""

from collections.abc import Mapping, Sequence

from django.utils.translation import gettext as _

from scorekeeper.models import Group, NameMatch, Player
from scorekeeper.rules.chips import Chip, new_chip
from scorekeeper.rules.names import clean_name, name_key
from scorekeeper.rules.refusals import Refused

_TRIES = 5


def get_or_add_player(group: Group, name: str) -> Player:
    """Return the player of that name, adding them to the roster or unhiding them if need be."""
    name = clean_name(name)
    player = add_players(group, [Player(group=group, name=name, name_key=name_key(name))])[name_key(name)]
    if player.hidden:
        player.hidden = False
        player.save(update_fields=["hidden"])
    return player


def add_players(group: Group, players: Sequence[Player]) -> dict[str, Player]:
    """Store those of these unsaved players whose names are new, and return the whole roster by name key."""
    # A joiner is added under a game's lock alone, so another request may take the name or the mark first.
    for _attempt in range(_TRIES):
        roster = {player.name_key: player for player in Player.objects.filter(group=group)}
        newcomers = [player for player in players if player.name_key not in roster]
        if not newcomers:
            return roster
        give_chips(newcomers, [player.chip for player in roster.values()])
        Player.objects.bulk_create(newcomers, ignore_conflicts=True)
    raise Refused(_("Other phones are adding players too. Try again."))


def remember_matches(group: Group, names: Mapping[str, str]) -> None:
    """Note which player each name in a file stood for, given by its `name_key`, for the next import."""
    if other := {key: name_key(name) for key, name in names.items() if name_key(name) not in ("", key)}:
        ids = dict(group.players.values_list("name_key", "pk"))
        NameMatch.objects.bulk_create(
            (
                NameMatch(group=group, name_key=key, player_id=ids[name])
                for key, name in other.items()
                if name in ids and len(key) <= 200
            ),
            update_conflicts=True,
            unique_fields=["group", "name_key"],
            update_fields=["player"],
        )


def give_chips(newcomers: Sequence[Player], chips: list[Chip]) -> None:
    """Give each unsaved player a colour and a mark that is not in `chips`, and add theirs to that list.

    Those who bring a mark go first, and keep it unless it is taken.
    """
    taken = {chip.mark.lower() for chip in chips}
    for player in sorted(newcomers, key=lambda player: not player.mark):
        if player.mark.lower() in taken:
            player.mark = ""
        if not (player.colour and player.mark):
            default = new_chip(player.name, chips)
            player.colour, player.mark = player.colour or default.colour, player.mark or default.mark
        chips.append(player.chip)
        taken.add(player.mark.lower())
