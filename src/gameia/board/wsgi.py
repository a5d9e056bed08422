"""The board for any WSGI server, with the puzzles and no FILE. It works under any path."""

from gameia.board.app import create_app
from gameia.board.openings import Offer

application = create_app(Offer())
