"""Says which values of keys are new in generator 3. A file that has one need not name the generator."""

NEW_NAMES: dict[str, tuple[str, ...]] = {
    "grid": ("trail",),
    "algorithm": ("straight", "curves", "zigzag", "one-fork", "two-forks"),
}
"""The names that each key has gained."""


def introduces(key: str, value: object) -> bool:
    """Return whether this value of a key is new in generator 3."""
    return isinstance(value, tuple) and any(name in value for name in NEW_NAMES.get(key, ()))
