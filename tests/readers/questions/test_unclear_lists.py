"""A list that can be read in two ways is read in the right one, or refused with a remedy that works."""

import pytest

from mazebook.faults import ContentError
from tests.readers.questions.test_reader import read

OPTIONS = "Question,Option 1,Option 2,Option 3"
QUIZIZZ = "Question Text,Question Type,Option 1,Option 2,Option 3,Correct Answer,Time in seconds\n"


@pytest.mark.parametrize(
    ("mark", "rows"),
    [
        (" = ", [("3 x 250", "750"), ("4 x 250", "1,000"), ("5 x 250", "1,250")]),
        (" = ", [("2 × 3,000", "6,000"), ("1,500 + 1,500", "3,000")]),
        (" = ", [("1 : 4", "0,25"), ("3 : 4", "0,75")]),
        (" = ", [("half of 4", "2"), ("half of 5", "2,5"), ("half of 7", "3,5")]),
        (" = ", [("1 km", "1,000 m"), ("1 m", "100 cm"), ("1 cm", "10 mm")]),
        (" ", [("Metres in 2 km?", "2,000"), ("Half of £3,000?", "£1,500")]),
        (" | ", [("half of 5", "2,5"), ("half of 7", "3,5")]),
        (", ", [("4 x 250", "1,000"), ("3 x 250", "750")]),
        (",", [("7 x 8", "56"), ("9 - 2", "7"), ("8 - 2", "6")]),
        (",", [("x + 2 = 5", "3"), ("2x = 8", "4")]),
        (",", [("3 + _ = 10", "7"), ("? + 2 = 6", "4"), ("? + 1 = 6", "5")]),
        (", ", [("2 + 2 = 5", "false"), ("2 + 3 = 5", "true")]),
        (", ", [("2 + 2 =", "4"), ("2 + 3 = ?", "5")]),
    ],
)
def test_a_comma_in_a_number_parts_nothing(mark, rows):
    assert read("\n".join(map(mark.join, rows))) == rows


def test_wrong_answers_may_follow_a_sum():
    assert read("4 x 250 = 1,000, 100\n7 x 8 = 56, 54") == [
        ("4 x 250", "1,000", "100"),
        ("7 x 8", "56", "54"),
    ]


@pytest.mark.parametrize(
    ("text", "fault", "mended", "first"),
    [
        ("half of 5 = 2,5", ":1: it is not clear where", "half of 5 | 2,5", ("half of 5", "2,5")),
        ("3p = 12,4", ":1: it is not clear where", "Question,Answer\n3p = 12,4", ("3p = 12", "4")),
        ("More? 3 or 4,4", ":1: it is not clear", "Question,Answer\nMore? 3 or 4,4", ("More? 3 or 4", "4")),
        ("big = groß, riesig", ":1: it is not clear", "big | groß | klein", ("big", "groß", "klein")),
        ("2, 4, 6,8", ":1: a comma in", '"2, 4, 6",8', ("2, 4, 6", "8")),
        ("Kilo,1,000", ":1: a comma in `Kilo,1,000`", 'Kilo,"1,000"', ("Kilo", "1,000")),
        ("ice,cold, hard\nfog,mist", ":1: a comma in", 'ice,"cold, hard"\nfog,mist', ("ice", "cold, hard")),
        ('Term,Definition\na,"b, c"\nd,e, f', ":3: a comma in", "Term\tDefinition\nd\te, f", ("d", "e, f")),
        (
            "French,Gender,English\nciel,m,sky\nmer,f,sea",
            ":1: `French, Gender, English` seem to be headings",
            "Question,Gender,Answer\nciel,m,sky\nmer,f,sea",
            ("ciel", "sky"),
        ),
        (
            f"{OPTIONS},Correct option\n5 - 2,2,3,1,3\n5 - 4,2,3,1,1",
            ":2: `3` may be the answer itself",
            f"{OPTIONS},Correct letter\n5 - 2,2,3,1,B\n5 - 4,2,3,1,C",
            ("5 - 2", "3", "2", "1"),
        ),
        (
            f"{OPTIONS},Correct option\nVowel?,B,A,C,A",
            ":2: `A` may be the answer itself",
            f"{OPTIONS},Correct letter\nVowel?,B,A,C,B",
            ("Vowel?", "A", "B", "C"),
        ),
    ],
    ids=range(11),
)
def test_the_remedy_of_a_refusal_works(text, fault, mended, first):
    with pytest.raises(ContentError, match=fault):
        read(text)
    assert read(mended)[0] == first


@pytest.mark.parametrize("first", ["5 - 2,2,3,1,B", "5 - 2,2,4,1,3"])
def test_one_letter_or_slip_does_not_make_positions_of_the_other_keys(first):
    rows = [f"{n + 1} - {n},2,3,1,1" for n in range(8)]
    with pytest.raises(ContentError, match=":3: `1` may be the answer itself"):
        read("\n".join([f"{OPTIONS},Correct option", first, *rows]))


@pytest.mark.parametrize("heading", ["Correct answer(s) - choose at least one", "Correct (only Answer #)"])
def test_a_heading_may_say_that_keys_are_positions(heading):
    assert read(f"{OPTIONS},{heading}\n5 - 2,2,3,1,2") == [("5 - 2", "3", "2", "1")]


def test_quizizz_counts_its_options_and_accepts_each_for_a_blank():
    rows = "5 - 2,Multiple Choice,2,3,1,2,30\nNot hot,Fill-in-the-Blank,cold,cool,,,30"
    assert read(QUIZIZZ + rows) == [("5 - 2", "3", "2", "1"), ("Not hot", "cold")]


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("Timestamp,Score,Longest river?\n2026/05/04 10:02,1 / 1,Nile", "a form's responses"),
        ("ID,Start time,Completion time,Longest river?\n1,10:02,10:04,Nile", "a form's responses"),
        ("Unit,Spanish,English\n1,mar,sea\n1,sol,sun", "seem to be headings"),
        ("Country,Flag,Capital\nPeru,red,Lima\nCuba,blue,Havana", "seem to be headings"),
    ],
)
def test_another_kind_of_table_is_refused_as_what_it_is(text, fault):
    with pytest.raises(ContentError, match=f":1: .*{fault}"):
        read(text)


def test_answers_that_could_be_headings_are_offered():
    assert read("dog,noun,verb\nrun,verb,noun")[0] == ("dog", "noun", "verb")
    assert read("Spoken in Peru?,Spanish,French\nIce?,cold,hot")[0][1] == "Spanish"
