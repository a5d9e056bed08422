import pytest

from tests.board.browser import Board, chromium, served


@pytest.fixture(scope="module")
def address():
    with served() as address:
        yield address


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def visit(browser):
    """Opens pages that may raise no error, break no policy, and fetch nothing from elsewhere."""
    pages, faults = [], []

    def visit(address, link="", size=(1280, 720), **options):
        page = browser.new_page(viewport={"width": size[0], "height": size[1]}, **options)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda line: "Policy" in line.text and faults.append(line.text))
        page.on("request", lambda r: r.url.startswith("http://127.0.0.1:") or faults.append(r.url))
        pages.append(page)
        board = Board(page, address)
        board.open(link)
        return board

    yield visit
    for page in pages:
        page.close()
    assert faults == []
