"""Every route in the project, found by asking the URL configuration."""

from dataclasses import dataclass

from django.urls import URLResolver, get_resolver, reverse

from scorekeeper.queries import owner_key


@dataclass(frozen=True)
class Route:
    name: str
    policy: str | None
    arguments: tuple

    def __str__(self):
        return self.name

    def address(self, key, game):
        """Return the route's path under that key, filled in from the game and its group."""
        samples = {
            "key": key,
            "game_id": game.pk,
            "hand": 1,
            "language": "es",
            "seat": 1,
            "player_id": game.seats.first().player_id,
        }
        samples["set_id"] = game.group.saved_rules.values_list("pk", flat=True).first() or 1
        samples["season_id"] = game.group.seasons.values_list("pk", flat=True).first() or 1
        samples["import_id"] = game.group.imports.values_list("pk", flat=True).first() or 1
        return reverse(self.name, kwargs={name: samples[name] for name in self.arguments})


def _routes(patterns):
    """Yield the scorekeeper's routes among these URL patterns."""
    for pattern in patterns:
        if not isinstance(pattern, URLResolver):
            yield Route(
                pattern.name, getattr(pattern.callback, "policy", None), tuple(pattern.pattern.converters)
            )
        elif pattern.namespace != "corner":  # Kings Corner knows nothing of groups
            yield from _routes(pattern.url_patterns)


ROUTES = list(_routes(get_resolver().url_patterns))
KEYED_ROUTES = [route for route in ROUTES if "key" in route.arguments]


def page_addresses(client, game):
    """Return, by route name, the address of every page that the owner of this game can open."""
    addresses = {route.name: route.address(owner_key(game.group), game) for route in ROUTES}
    answers = {name: client.get(address) for name, address in addresses.items()}
    return {
        name: addresses[name]
        for name, answer in answers.items()
        if answer.status_code == 200 and "html" in answer["Content-Type"]
    }
