"""Objects that nobody can change."""

from typing import NoReturn


class Sealed:
    """Refuses every assignment. A subclass fills `vars(self)`, as `cached_property` does."""

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError(f"{type(self).__name__} is read-only, so {name!r} cannot be set")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError(f"{type(self).__name__} is read-only, so {name!r} cannot be deleted")
