"""Gameia (HDU 6105), a painting game on a tree: who wins, why, and how.

>>> import gameia
>>> print(gameia.winner([1, 2, 3], cuts=1))
Bob
"""

__version__ = "0.1.0"

# Each name loads on first use, so that `gameia solve` starts without the rest.
_HOMES = {
    "IllegalMoveError": "game.errors",
    "InvalidDataError": "game.errors",
    "Player": "game.player",
    "winner": "judge.winner",
}
__all__ = list(_HOMES)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gameia.game.errors import IllegalMoveError as IllegalMoveError
else:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'gameia' has no attribute {name!r}")
        from importlib import import_module

        globals()[name] = getattr(import_module(f"gameia.{_HOMES[name]}"), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
