"""Mazes in built-in shapes need no native library, so that a browser can make them."""

import subprocess
import sys

PROGRAM = """
import sys, mazebook
mazebook.generate(shape="cat", size=16)
for keys in ({"shape": "cat"}, {"shape": "pig"}, {"text": "A"}):
    mazebook.generate(generator=2, size=9, **keys)
print(*{"PIL", "cairocffi", "cairosvg"} & set(sys.modules))
"""


def test_a_named_shape_an_emoji_and_a_word_load_neither_pillow_nor_cairo():
    assert subprocess.check_output([sys.executable, "-c", PROGRAM], text=True).split() == []
