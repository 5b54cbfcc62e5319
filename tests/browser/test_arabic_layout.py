"""Shortcuts as an Arabic keyboard sends them: the same positions, with other characters."""

from playwright.sync_api import expect

CONTROL = 2


def strike(page, key, code, modifiers=0):
    devtools = page.context.new_cdp_session(page)
    for kind in ("keyDown", "keyUp"):
        devtools.send("Input.dispatchKeyEvent", {"type": kind, "key": key, "code": code, "modifiers": modifiers})


def test_a_disc_moves_and_comes_back(visit):
    page = visit("examples/hanoi-play.html")
    page.locator("[data-drop]").first.focus()
    strike(page, "١", "Digit1")
    strike(page, "٣", "Digit3")
    expect(page.locator("[data-depth]")).to_have_text("1")
    strike(page, "ئ", "KeyZ", CONTROL)
    expect(page.locator("[data-depth]")).to_have_text("0")


def test_the_board_steps_both_ways(visit):
    page = visit("examples/life-large-board.html")
    page.locator("canvas").focus()
    strike(page, "ى", "KeyN")
    expect(page.locator("[data-part=generation]")).to_have_text("1")
    strike(page, "\ufefb", "KeyB")
    expect(page.locator("[data-part=generation]")).to_have_text("0")


def test_search_opens(visit):
    page = visit("about.html")
    strike(page, "ظ", "Slash")
    expect(page.get_by_role("searchbox")).to_be_focused()
