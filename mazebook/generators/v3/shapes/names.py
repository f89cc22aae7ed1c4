"""Sets a name so that it reads well as a maze. On two lines, a long one has corridors twice as wide."""

import re
import unicodedata

from mazebook.generators.shared.lettering import break_into_lines
from mazebook.generators.shared.text_shapes import MAX_CHARACTERS
from mazebook.generators.silhouette import Silhouette
from mazebook.generators.v2.shapes import outlines

LONGEST_UNBROKEN_WORD = 7
VOWELS = "aeiouyаеиоуыэюяαεηιουω"
CONSONANT_PAIRS = "ch ph sh th br cr dr fr gr pr tr bl cl fl gl pl"
"""Two consonants that begin a syllable together."""

I_WITH_SERIFS = "\ua7ae"
"""A plain I that is bridged to a small letter reads as an L."""


def text_shape(text: str) -> Silhouette:
    """Return the silhouette of some words. One long word is set in two halves, one above the other."""
    composed = unicodedata.normalize("NFC", text)
    is_one_word = composed.isalpha()  # Several words are parted at their spaces and hyphens.
    is_long = LONGEST_UNBROKEN_WORD < len(composed) < MAX_CHARACTERS
    words = _in_two(composed) if is_one_word and is_long else text
    if re.search(r"\w-\w", words):  # The lane to the next line would make a T of a hyphen above it.
        words = " ".join(line.removesuffix("-") for line in break_into_lines(words))
    return outlines.text_shape(words if words.isupper() else words.replace("I", I_WITH_SERIFS))


def _in_two(word: str) -> str:
    """Return a word with a space near its middle, between two syllables if there is such a place."""
    letters = [unicodedata.normalize("NFD", letter)[0].lower() for letter in word]

    def begins_syllable(at: int) -> bool:
        before, first, second = letters[at - 1 : at + 2]
        if first + second in CONSONANT_PAIRS.split():
            return True
        return first not in VOWELS and second in VOWELS and before + first not in CONSONANT_PAIRS.split()

    def awkwardness(at: int) -> int:
        return abs(2 * at - len(word)) + (0 if begins_syllable(at) else 4)

    at = min(range(3, len(word) - 2), key=awkwardness)
    return f"{word[:at]} {word[at:]}"
