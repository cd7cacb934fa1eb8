"""Sentences about an import, the same on the page and in the terminal."""

from collections.abc import Iterable
from datetime import date

from django.contrib.humanize.templatetags.humanize import intcomma
from django.utils.dateformat import format as format_date
from django.utils.translation import gettext, ngettext

from scorekeeper.exporting.records import GameRecord
from scorekeeper.models import Game, Import
from scorekeeper.rules.descriptions import rules_title
from scorekeeper.rules.names import join_names, name_key

from .choices import MENUS
from .plan import ImportPlan
from .reading import Reading

_MOST_NAMED = 5


def count_games(count: int) -> str:
    """Return "1 game" or "1,200 games"."""
    return ngettext("%(count)s game", "%(count)s games", count) % {"count": intcomma(count)}


def heading(record: GameRecord) -> str:
    """Return a game's title and date, or "Undated game"."""
    day = format_date(record.played_on, gettext("j F Y")) if record.played_on else ""
    return ", ".join(filter(None, (record.title, day))) or gettext("Undated game")


def length_and_rules(record: GameRecord) -> str:
    """Return a phrase such as "4 of 13 hands, Kings"."""
    sheet, hands = record.sheet, record.sheet.rules.hands
    if sheet.totals_only:
        text = gettext("Totals only, %(rules)s")
    elif sheet.hands_played < hands:
        text = ngettext(
            "%(played)s of %(count)s hand, %(rules)s", "%(played)s of %(count)s hands, %(rules)s", hands
        )
    else:
        text = ngettext("%(count)s hand, %(rules)s", "%(count)s hands, %(rules)s", hands)
    return text % {"played": sheet.hands_played, "count": hands, "rules": rules_title(sheet.rules)}


def how_read(reading: Reading) -> dict[str, str]:
    """Return, by choice, the ways in which the file was read."""
    return {
        name: " / ".join(str(label) for value, label in menu.options.items() if value in reading.used[name])
        for name, menu in MENUS.items()
        if reading.used.get(name)
    }


def left_out(plan: ImportPlan) -> list[str]:
    """Return sentences that say which of the file's games will not be added, and why."""
    choices, lines = plan.reading.choices, []
    is_updating = choices.changed == "update"
    if count := len(plan.known) - is_updating * len(plan.differing):
        text = ngettext(
            "%(count)s game in this file is already here.",
            "%(count)s games in this file are already here.",
            count,
        )
        lines.append(text % {"count": intcomma(count)})
    lines += [] if is_updating else _differences(plan)
    if (count := len(plan.deleted)) and not choices.deleted_too:
        text = ngettext(
            "%(count)s game in this file was deleted from this group.",
            "%(count)s games in this file were deleted from this group.",
            count,
        )
        lines.append(text % {"count": intcomma(count)})
    if (count := plan.reading.faulty_games) and choices.skip_faulty:
        text = ngettext(
            "%(count)s game with problems is left out.", "%(count)s games with problems are left out.", count
        )
        lines.append(text % {"count": intcomma(count)})
    return lines


def _differences(plan: ImportPlan) -> list[str]:
    """Return sentences that name the games for which the file has another version."""
    longer = [game for game in plan.differing if game.sheet.hands_played > plan.same[game.uid].hands_played]
    others = [game for game in plan.differing if game.sheet.hands_played == plan.same[game.uid].hands_played]
    about_longer = ngettext(
        "The file has further hands for %(count)s game: %(games)s",
        "The file has further hands for %(count)s games: %(games)s",
        len(longer),
    )
    about_others = ngettext(
        "The file has other scores, another date or another ending for %(count)s game: %(games)s",
        "The file has other scores, another date or another ending for %(count)s games: %(games)s",
        len(others),
    )
    lines = []
    for found, text in ((longer, about_longer), (others, about_others)):
        if found:
            named = "; ".join(map(heading, found[:_MOST_NAMED])) + ("; …" if found[_MOST_NAMED:] else ".")
            lines.append(text % {"count": intcomma(len(found)), "games": named})
    return lines


def additions(plan: ImportPlan, game_count: int) -> str:
    """Return "3 games and 1 rule set", or "" for nothing."""
    rule_sets, seasons = len(plan.rule_sets), len(plan.seasons)
    things = (
        (game_count, ngettext("%(count)s game", "%(count)s games", game_count)),
        (rule_sets, ngettext("%(count)s rule set", "%(count)s rule sets", rule_sets)),
        (seasons, ngettext("%(count)s season", "%(count)s seasons", seasons)),
    )
    return join_names(text % {"count": intcomma(count)} for count, text in things if count)


def outcome(plan: ImportPlan) -> str:
    """Return what an import that has been carried out did, such as "Imported 2 games"."""
    stored = plan.stored()
    added, updated = (stored.games_added, stored.games_updated) if stored else (0, 0)
    lines = []
    if things := additions(plan, added):
        # Translators: The things are a list such as "3 games and 1 season".
        lines.append(gettext("Imported %(things)s.") % {"things": things})
    if updated:
        text = ngettext("Updated %(count)s game.", "Updated %(count)s games.", updated)
        lines.append(text % {"count": intcomma(updated)})
    return " ".join(lines) or gettext("There was nothing new to import.")


def taken_back(source: Import, kept: list[Game]) -> str:
    """Return what taking an import back did."""
    done = gettext("The import of “%(file)s” was taken back.") % {"file": source}
    if not kept:
        return done
    text = ngettext(
        "%(count)s game had been changed since, and stays.",
        "%(count)s games had been changed since, and stay.",
        len(kept),
    )
    return " ".join([done, text % {"count": intcomma(len(kept))}])


def compare(plan: ImportPlan, record: GameRecord) -> tuple[str, str]:
    """Return a game's date, hands and totals as they are stored, and as the file has them."""
    game, sheet = plan.same[record.uid], record.sheet
    names = {name_key(seat.name): seat.name for seat in sheet.seats} | dict(
        plan.reading.choices.memory.roster
    )

    def describe(day: date, hands: int, totals: Iterable[tuple[str, int]]) -> str:
        played = [ngettext("%(count)s hand", "%(count)s hands", hands) % {"count": hands}] if hands else []
        points = " · ".join(f"{names.get(key, key)} {total}" for key, total in sorted(totals))
        return ", ".join([format_date(day, gettext("j F Y")), *played]) + f": {points}"

    found = [(name_key(seat.name), sheet.total(seat)) for seat in sheet.seats]
    stored = describe(game.played_on, game.hands_played, plan.totals[game.pk])
    parts = [describe(record.played_on or game.played_on, sheet.hands_played, found)]
    if sheet.finished_early:
        parts.append(gettext("It was finished early"))
    if sheet.tie_winner:
        parts.append(gettext("%(name)s won the tie-break") % {"name": sheet.tie_winner.name})
    return stored, ". ".join(parts)
