"""Adding players to a group's roster, and editing them."""

from collections.abc import Mapping, Sequence

from django.db import IntegrityError, transaction
from django.db.models import F

from scorekeeper.models import Game, Group, NameMatch, Player
from scorekeeper.rules.chips import Chip, check_colour, clean_mark, new_chip
from scorekeeper.rules.names import MAX_SHORT_NAME, clean_name, clean_text, name_key
from scorekeeper.rules.refusals import Refused

from .groups import lock_group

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
    for _ in range(_TRIES):
        roster = {player.name_key: player for player in Player.objects.filter(group=group)}
        newcomers = [player for player in players if player.name_key not in roster]
        if not newcomers:
            return roster
        give_chips(newcomers, [player.chip for player in roster.values()])
        Player.objects.bulk_create(newcomers, ignore_conflicts=True)
    raise Refused("Other phones are adding players too. Try again.")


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


@transaction.atomic
def edit_player(player: Player, name: str, short_name: str, hidden: bool, chip: Chip | None = None) -> None:
    """Change a player's names, chip and hiding. Raise Refused if another player has the name or the mark.

    Without `chip` they keep theirs.
    """
    name, short_name = clean_name(name), clean_text(short_name, "A short name", MAX_SHORT_NAME)
    others = list(lock_group(player.group).players.exclude(pk=player.pk))
    if short_name != player.short_name:
        _check_short_name(short_name, others)
    chip = chip or player.chip
    mark = _choose_mark(player, name, clean_mark(chip.mark), others)
    bump_game_revisions(player)
    try:
        with transaction.atomic():
            Player.objects.filter(pk=player.pk).update(
                name=name,
                name_key=name_key(name),
                short_name=short_name,
                hidden=hidden,
                colour=check_colour(chip.colour),
                mark=mark,
            )
    except IntegrityError:
        raise Refused(
            f"There is already a player called {name}. If they are one person, merge them."
        ) from None


def _check_short_name(short_name: str, others: Sequence[Player]) -> None:
    """Raise Refused if the short name is another player's name."""
    for other in others:
        if name_key(short_name) == other.name_key:
            raise Refused(f"Another player is called {other.name}. Choose a different short name.")


def _choose_mark(player: Player, name: str, mark: str, others: Sequence[Player]) -> str:
    """Return the mark for a player who is now called `name`. Raise Refused if another player has it.

    An empty mark, or an initial of the old name, is made anew.
    """
    old_initial, new_initial = (new_chip(each, []).mark for each in (player.name, name))
    outdated = mark == player.mark and mark.startswith(old_initial) and old_initial != new_initial
    if outdated or not mark:
        return new_chip(name, [other.chip for other in others]).mark
    for other in others:
        if other.mark.lower() == mark.lower():
            raise Refused(f"{other.name} already has the mark {other.mark}. Choose another.")
    return mark


def bump_game_revisions(player: Player) -> None:
    """Raise the revision of each of the player's games, so that open pages redraw. This also locks them."""
    Game.objects.filter(seats__player=player).update(revision=F("revision") + 1)
