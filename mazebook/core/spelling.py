"""Letters along the route that spell a message, and decoys everywhere else."""

from collections.abc import Iterator
from unicodedata import normalize

from mazebook.core.chance import Chance
from mazebook.core.errors import MazeError, ShortRouteError
from mazebook.core.graph import UNREACHED
from mazebook.core.layout import Layout

COMMON_LETTERS = "EEEEETTTTAAAAOOOIIINNNSSSRRRHHLLDDCUMPFGWYB"
WIDEST_SPACING = 8
RUDE_STARTS = """
    ANA ANU ARS ASS BAS BIT BOO BUM BUT CAC CLI COC COK CON COO CRA CUL CUM CUN DAM DIC DIK DIL DYK FAG FAP
    FAR FCK FIC FOT FUC FUK GAY GOD HEL HOE HOM HOR HUR JEW JIZ JOD KAC KIK KKK KUM MER MIE NAZ NEG NIG NUD
    PEE PEN PIS POO POR PRI PUB PUS PUT RAP RET SCH SEX SHA SHI SLA SLU SOD SPA SPI SUC TET TIT TOS TUR TWA
    VAG WAN WEE WHO WTF XXX
"""
RUDE = frozenset(RUDE_STARTS.split())
"""How rude words begin in English, German, French and Spanish. No decoy ever completes one of these."""


def letters_of(message: str) -> list[str]:
    return [letter for letter in normalize("NFC", message) if letter.isalnum()]


def spell_along(layout: Layout, message: str, chance: Chance) -> dict[int, str]:
    letters = letters_of(message)
    if not letters:
        raise MazeError("there is nothing to spell; give a word with letters or digits", "spell")
    stops = [cell for cell in layout.solution[1:-1] if cell not in layout.tunnels]
    if len(stops) < len(letters):
        problem = f"the route has room for {len(stops)} letters, not {len(letters)}"
        raise ShortRouteError(f"{problem}; use a larger size", "spell")
    labels = {
        stops[(2 * place + 1) * len(stops) // (2 * len(letters))]: letter
        for place, letter in enumerate(letters)
    }

    decoys = _decoy_cells(layout, set(labels), spacing=min(len(stops) // len(letters), WIDEST_SPACING))
    reads_on = _reading_order(layout, {*labels, *decoys})
    alphabet = "".join(letters) * 2
    if all(letter.isascii() and letter.isalpha() for letter in letters):
        # Capitals among the decoys of a sentence would give them away.
        alphabet += COMMON_LETTERS if message.isupper() else COMMON_LETTERS.lower()
    for cell in decoys:
        for letter in (chance.pick(alphabet) for _ in range(20)):
            if RUDE.isdisjoint(map(_plain, _readings(cell, letter, labels, reads_on))):
                labels[cell] = letter
                break
    return dict(sorted(labels.items()))


def _plain(reading: str) -> str:
    """In capitals and without accents, which would not disguise a rude word."""
    return "".join(filter(str.isalnum, normalize("NFD", reading))).upper()


def _decoy_cells(layout: Layout, lettered: set[int], spacing: int) -> list[int]:
    """Cells off the route, about as far apart as the true letters, so that spacing gives nothing away."""
    order, _, previous = layout.flood(layout.start)
    barred = {*layout.solution, *layout.tunnels}
    gap, decoys = {UNREACHED: 0}, []
    for cell in order:
        gap[cell] = 0 if cell in lettered else gap[previous[cell]] + 1
        if gap[cell] >= spacing and cell not in barred:
            gap[cell] = 0
            decoys.append(cell)
    return decoys


def _reading_order(layout: Layout, lettered: set[int]) -> dict[int, set[int]]:
    """The letters that the eye may read after each: the next along any passage, or just over a wall."""
    reads_on = {}
    for cell in lettered:
        seen, reached = {cell}, [cell]
        for here in reached:
            if here == cell or here not in lettered:
                reached += [other for other in layout.links[here] if other not in seen]
                seen.update(layout.links[here])
        reads_on[cell] = lettered.intersection([*reached[1:], *layout.grid.touching[cell]])
    return reads_on


def _readings(cell: int, letter: str, labels: dict[int, str], reads_on: dict[int, set[int]]) -> Iterator[str]:
    """Every three letters in a row that would include this one."""
    near = [other for other in reads_on[cell] if other in labels]
    for first in near:
        for beyond in reads_on[first]:
            if beyond in labels:
                yield letter + labels[first] + labels[beyond]
                yield labels[beyond] + labels[first] + letter
        yield from (labels[first] + letter + labels[other] for other in near if other != first)
