import re

import pytest
from playwright.sync_api import expect

from tests.board.browser import chromium, served
from tests.support import SAMPLE, needs

pytestmark = [needs("chromium"), pytest.mark.xdist_group("browser")]

PATH = "parents=1.2.3&cuts=1"
expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def address():
    with served() as address:
        yield address


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def page(browser):
    """A page that may raise no error, break no policy, and fetch nothing from elsewhere."""
    page, faults = browser.new_page(), []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda line: "Policy" in line.text and faults.append(line.text))
    page.on("request", lambda r: r.url.startswith("http://127.0.0.1:") or faults.append(r.url))
    yield page
    page.close()
    assert faults == []


def node(page, number):
    return page.locator(f'[data-node="{number}"]')


def paint(page, number):
    node(page, number).click()
    expect(node(page, number)).not_to_have_class(re.compile("unpainted"))


def cut(page, child):
    box = page.locator(f'[data-edge="{child}"] .target').bounding_box()
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(page.locator(f'[data-edge="{child}"]')).to_have_class("edge cut")


def shows(page, **texts):
    for name, text in texts.items():
        expect(page.locator(f"#{name}")).to_contain_text(text)


def expect_moves(page, count):
    expect(page.locator("#moves li")).to_have_count(count)


def test_a_first_visit_loses_reviews_retries_and_wins(page, address):
    page.goto(address)
    expect(page.get_by_text("Alice paints an unpainted node white")).to_be_visible()
    expect(page.locator("#hint")).to_be_hidden()
    paint(page, 1)
    paint(page, page.locator(".node.unpainted").first.get_attribute("data-node"))
    shows(page, status="Bob wins", review="Move 1 threw the win away")
    page.get_by_text("Retry that move").click()
    shows(page, status="Alice (you) to move")
    page.get_by_label("Hints").check()
    shows(page, hint="Nodes 2 and 3 win")
    while page.locator("#review").is_hidden():
        paint(page, page.get_by_label("winning move").first.get_attribute("data-node"))
    shows(page, status="Alice (you) wins", review="never let the win slip")
    page.get_by_text("Next puzzle").click()
    shows(page, puzzle="Partners", status="Bob (you) to move")


def test_bob_previews_cuts_undoes_reloads_and_wins(page, address):
    page.goto(f"{address}?as=bob#{PATH}&moves=1&v=1")
    node(page, 2).hover()
    expect(page.locator(".doomed")).to_have_count(3)
    cut(page, 3)
    shows(page, cuts="0", latest="Bob cuts 2-3.")
    node(page, 2).hover()
    expect(page.locator(".doomed")).to_have_count(2)
    paint(page, 2)
    shows(page, latest="Alice paints 3.")
    link = page.url

    page.get_by_text("Undo").click()
    shows(page, latest="Bob cuts 2-3.")
    page.reload()
    page.get_by_text("Redo").click()
    expect(page).to_have_url(link)
    page.go_back()
    shows(page, latest="Bob cuts 2-3.")

    page.goto("about:blank")
    page.goto(link)
    expect_moves(page, 4)
    paint(page, 4)
    shows(page, status="Bob (you) wins")


def test_both_sides_by_keyboard(page, address):
    page.goto(f"{address}?as=both#{PATH}&v=1")
    expect(node(page, 1)).to_be_visible()
    turns = ["Tab Enter", "ArrowDown ArrowRight Enter", "ArrowUp Space", "ArrowDown Enter"]
    for count, keys in enumerate([*turns, "ArrowRight Enter"], 1):
        for key in keys.split():
            page.keyboard.press(key)
        expect_moves(page, count)
    expect(page).to_have_url(re.compile(re.escape("moves=1.x2-3.2.3.4&")))
    expect(page.get_by_role("button", name="node 4, black")).to_be_focused()


def test_a_bad_paste_or_link_loses_no_game(page, address):
    page.goto(f"{address}?as=both#{PATH}&moves=1&v=1")
    expect_moves(page, 1)
    page.get_by_role("button", name="New tree").click()
    page.get_by_label("A judge input").fill("1\n3 1\n1 <b>")
    page.get_by_text("Play the pasted tree").click()
    shows(page, **{"chooser-message": "line 3, case 1: found '<b>'"})
    page.get_by_text("Close").click()
    page.evaluate("location.hash = 'parents=1.2'")
    shows(page, message="damaged", latest="Alice paints 1.")
    paint(page, 2)
    expect_moves(page, 2)
    expect(page.locator("#message")).to_be_hidden()


def test_a_damaged_link_on_a_first_visit(page, address):
    page.goto(f"{address}#{PATH}")
    shows(page, message="cut short", puzzle="Puzzle 1")
    assert page.url.endswith(PATH)


def test_labels_in_a_link_stay_text(page, address):
    page.goto(f'{address}?as=both#parents=1&names=["<img src=x>","b"]&cuts=0&moves=1&v=1')
    shows(page, latest="Alice paints <img src=x>.")
    expect(page.locator("img")).to_have_count(0)


def test_a_random_tree_on_a_phone_with_pan_and_zoom(page, address):
    page.set_viewport_size({"width": 360, "height": 700})
    page.goto(address)
    page.get_by_role("button", name="New tree").click()
    page.get_by_label("Shape").select_option("star")
    page.get_by_label("N", exact=True).fill("500")
    page.get_by_text("Play a random tree").click()
    expect(page.locator(".node")).to_have_count(500)
    assert page.evaluate("document.documentElement.scrollWidth") == 360

    page.get_by_label("Zoom in").scroll_into_view_if_needed()
    fitted = node(page, 250).bounding_box()
    page.get_by_label("Zoom in").click()
    node(page, 250).hover()
    zoomed = node(page, 250).bounding_box()
    assert zoomed["width"] > 1.4 * fitted["width"]
    page.mouse.down()
    page.mouse.move(zoomed["x"] + 60, zoomed["y"] + zoomed["height"] / 2, steps=3)
    page.mouse.up()
    assert node(page, 250).bounding_box()["x"] > zoomed["x"] + 40
    paint(page, 251)
    expect(page.locator("#moves li").first).to_have_text("Alice paints 251.")


def test_a_file_and_a_side_from_the_command_line(page):
    with served(SAMPLE, "--case", 2, "--as", "both") as address:
        page.goto(address)
        expect(page.locator(".node")).to_have_count(3)
        expect(page.get_by_label("You play")).to_have_value("both")
        page.get_by_role("button", name="New tree").click()
        page.get_by_text("Play this case").click()
        expect(page.locator(".node")).to_have_count(2)
    node(page, 2).click()
    shows(page, message="does not answer")
