from tests import table


def test_a_game_exports_in_the_fixed_format(client, group):
    game = table.play(table.start(group, ["Alex", "Sam"]), [0, 37])
    export = client.get(table.url("game_export", game, watching=True)).json()
    [exported] = export["games"]
    assert export["format"] == 1
    assert exported["players"] == ["Alex", "Sam"]
    assert exported["totals"] == {"Alex": 0, "Sam": 37}
    assert exported["winners"] == []
    assert exported["hands"] == [
        {"number": 1, "wild": "A", "dealer": "Alex", "scores": {"Alex": 0, "Sam": 37}, "cards": {}}
    ]
