"""Rule sets that differ from Kings, and a way to give one to a group."""

from scorekeeper.rules.house_rules import HouseRules

# Nothing here is as in the standard game.
ODD = HouseRules(("3", "K", "7"), (15, *[5] * 9, 11, 12, 13), 25, 50, cards_dealt=10, decks=2)
OWN_WAY = HouseRules(going_out=-10, multipliers=((13, 2),), ends_at=200, ace_high=True)


def set_usual_rules(group, name, rules):
    """Keep the rules under a name, as the ones that the group plays by."""
    group.saved_rules.create(name=name, rules=rules.to_dict())
    group.rules_name = name
    group.save(update_fields=["rules_name"])
