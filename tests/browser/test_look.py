"""The deck, the chips and the ways between pages."""

from itertools import product

import pytest
from django.template.loader import render_to_string
from playwright.sync_api import expect

from scorekeeper.models import Group
from scorekeeper.rules.chips import COLOURS
from tests.table import url

from .checks import assert_well_made, axe_violations
from .playing import button, tap

FACES = [*"A23456789JQK", "10", "joker", "back"]
SHOW = "(markup) => { document.querySelector('main').innerHTML = markup }"
MISSING_ARTWORK = """() => [...document.querySelectorAll(".card use")]
  .filter((part) => {
    const marker = part.closest("[marker-mid]")?.getAttribute("marker-mid").slice(5, -1);
    return !part.getBBox().width || (marker && !document.getElementById(marker));
  })
  .map((part) => part.outerHTML)"""
# Every corner of a path but its first and last gets a pip.
COUNT_PIPS = r"""(card) => [...card.querySelectorAll("[marker-mid] use")]
  .map((part) => document.querySelector(part.getAttribute("href")).getAttribute("d"))
  .flatMap((path) => path.match(/h\d+|[\d.]+ [\d.]+/g).slice(1, -1)).length"""
COPIES_THAT_DIFFER = """async (cards) => {
  const { makeCard } = await import("/source/lib/deck.js");
  return cards.filter(([rank, suit, wild, markup]) => {
    const drawn = document.createRange().createContextualFragment(markup).querySelector("svg");
    return !makeCard(rank, suit, { wild, spoken: wild ? "A wild" : "" }).isEqualNode(drawn);
  });
}"""


def card(**arguments):
    return render_to_string("deck/_card.html", arguments)


def test_every_card_finds_its_artwork(phone):
    page = phone("/")
    kinds = product(FACES, ["", *"CDHS*"], [False, True])
    page.evaluate(SHOW, "".join(card(rank=rank, suit=suit, large=large) for rank, suit, large in kinds))
    expect(page.locator("main .card")).to_have_count(180)
    assert page.evaluate(MISSING_ARTWORK) == []


def test_the_sprite_has_nothing_for_a_browser_to_copy_out():
    assert "<use" not in render_to_string("deck/_sprite.html")


def test_a_large_card_has_as_many_pips_as_its_rank(phone):
    page, ranks = phone("/"), list(range(2, 11))
    page.evaluate(SHOW, "".join(card(rank=str(rank), suit="H", large=True) for rank in ranks))
    assert [each.evaluate(COUNT_PIPS) for each in page.locator("main .card").all()] == ranks


def test_a_scripts_card_is_the_templates(phone, settings):
    page = phone("/corner/")
    source = settings.BASE_DIR / "static" / "js"
    page.route(
        "**/source/**", lambda route: route.fulfill(path=source / route.request.url.split("source/")[1])
    )
    cards = [
        [rank, suit, wild, card(rank=rank, suit=suit, is_wild=wild, spoken="A wild" if wild else "")]
        for rank, suit, wild in product(FACES, ["", *"CDHS*"], [False, True])
    ]
    assert page.evaluate(COPIES_THAT_DIFFER, cards) == []


@pytest.mark.parametrize("style", ["color: #fff; background: var(--chip)", "color: var(--seat)"])
def test_every_colour_can_be_read_in_both_themes(phone, style):
    page = phone("/")
    page.evaluate(SHOW, "".join(f'<p class="seat-{colour}">{word}</p>' for colour, word in COLOURS.items()))
    lines = page.locator("main p")
    lines.evaluate_all("(lines, style) => lines.forEach((line) => { line.style.cssText = style })", style)
    chips = lines.evaluate_all(
        "(all) => all.map((line) => getComputedStyle(line).getPropertyValue('--chip'))"
    )
    assert len(set(filter(None, chips))) == len(COLOURS) >= 8
    assert axe_violations(page) == []


def test_going_back_from_new_game_makes_no_second_group(phone):
    page = phone("/")
    for _ in range(2):
        tap(page, "Start a game")
        expect(page.get_by_label("Player name")).to_be_focused()
        page.go_back()
        expect(page.get_by_role("heading", name="Your groups")).to_be_visible()
    assert_well_made(page)
    assert Group.objects.count() == 1


def test_a_chip_is_chosen_from_within_a_game(phone, game):
    page = phone(url("game_more", game))
    page.get_by_role("link", name="Players").click()
    page.locator("summary", has_text="Sam").click()
    page.get_by_role("link", name="Rename").click()
    page.get_by_label("Blue").check()
    page.get_by_label("Initials or emoji").fill("🦊")
    expect(page.locator(":checked + .player-chip")).to_have_attribute("data-mark", "🦊")
    assert_well_made(page)
    button(page, "Save").click()
    page.wait_for_url(url("game", game))
    assert game.group.players.get(name="Sam").chip == (7, "🦊")


def test_the_apps_card_is_the_templates(phone):
    page = phone("/rules/counter/?rules=Five+Crowns&cards=QH+7C+10D+K*+3S+joker+9")
    drawn = [("Q", "H"), ("7", "C"), ("10", "D"), ("K", "*"), ("3", "S"), ("joker", ""), ("9", "")]
    markup = [card(rank=rank, suit=suit, is_wild=rank in ("3", "joker")) for rank, suit in drawn]
    differs = """(cards, markup) => markup.filter((html, at) => {
      const parsed = document.createRange().createContextualFragment(html.replace(/>\\s+</g, "><"));
      return !cards[at].isEqualNode(parsed.querySelector("svg"));
    })"""
    assert page.locator(".tray .card").evaluate_all(differs, markup) == []


def test_a_games_pages_lead_to_share_and_back_to_the_group(phone, game):
    page = phone(url("game_more", game))
    expect(page.get_by_role("navigation").get_by_role("link")).to_have_text(
        ["Scores", "Sheet", "Rules", "More"]
    )
    page.get_by_role("link", name="Share", exact=True).click()
    expect(page.get_by_label("Link", exact=True)).to_be_visible()
    page.get_by_role("link", name="Play", exact=True).click()
    expect(page.get_by_role("navigation").get_by_role("link")).to_have_text(
        ["Play", "History", "Stats", "Group"]
    )
