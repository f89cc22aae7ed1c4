"""Reads values as people type them: a text, list or mapping goes in, and a Python value comes out.

Nearly every name here is a `ValueReader`, or makes one, and is named for the value that it reads.
A reader accepts every likely spelling, and refuses the rest with a `ValueError`, as `problem; remedy`.
"""

from mazebook.spec.declarations import argument
from mazebook.spec.values.arithmetic import sums, tables
from mazebook.spec.values.colours import colour
from mazebook.spec.values.lists import or_none, ramp, several, several_or_ramp
from mazebook.spec.values.mazes import code_or, finishes, level, mask, outline, place, seed, sizes, starts
from mazebook.spec.values.numbers import (
    boldness_factor,
    counting_step,
    number_among,
    share,
    truth,
    truth_or,
    whole_number,
)
from mazebook.spec.values.publishing import (
    LANGUAGES,
    calendar_date,
    isbn,
    language,
    length,
    paper,
    web_address,
)
from mazebook.spec.values.words import (
    ANY_TEXT,
    SCALAR,
    any_spelling,
    markdown_list,
    match_name,
    one_of,
    person,
    sentence,
    sentences,
    standard_key,
    standard_name,
    text,
)

__all__ = [
    "ANY_TEXT",
    "LANGUAGES",
    "SCALAR",
    "any_spelling",
    "argument",
    "boldness_factor",
    "calendar_date",
    "code_or",
    "colour",
    "counting_step",
    "finishes",
    "isbn",
    "language",
    "length",
    "level",
    "markdown_list",
    "mask",
    "match_name",
    "number_among",
    "one_of",
    "or_none",
    "outline",
    "paper",
    "person",
    "place",
    "ramp",
    "seed",
    "sentence",
    "sentences",
    "several",
    "several_or_ramp",
    "share",
    "sizes",
    "standard_key",
    "standard_name",
    "starts",
    "sums",
    "tables",
    "text",
    "truth",
    "truth_or",
    "web_address",
    "whole_number",
]
