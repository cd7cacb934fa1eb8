from scorekeeper.rules.house_rules import HouseRules

# Nothing here is as in the standard game.
ODD = HouseRules(("3", "K", "7"), (15, *[5] * 9, 11, 12, 13), 25, 50, cards_dealt=10, decks=2)
