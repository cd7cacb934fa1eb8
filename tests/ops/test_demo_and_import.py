import re


def test_demo_adds_a_group_with_games_and_prints_its_link(kings):
    path = re.search(r"^Open: http://[^/]+(/g/.*)$", kings.do("demo"), re.MULTILINE)[1]
    assert path != kings.start().group_path
    assert "Grandma Jo" in kings.get(f"{path}history/").text
