"""Questions as quiz programs export them: the right option is obeyed, or the file is refused by name."""

from datetime import datetime

import pytest
from openpyxl import Workbook

from mazebook.faults import ContentError
from mazebook.readers.questions.reader import read_questions

QUIZ = [
    ("Longest river?", ["Rhine", "Nile", "Seine"], 1),
    ("Largest ocean?", ["Arctic", "Indian", "Pacific"], 2),
    ("Highest peak?", ["Everest", "Etna", "Fuji"], 0),
    ("Driest place?", ["Bergen", "Atacama", "Cork"], 1),
    ("Deepest lake?", ["Como", "Chad", "Baikal"], 2),
]
EXPECTED = [(ask, options[right], *options[:right], *options[right + 1 :]) for ask, options, right in QUIZ]
WORDS = [("cloud", "le nuage"), ("rain", "la pluie"), ("wind", "le vent")]


@pytest.fixture
def read(tmp_path):
    def read(content):
        file = tmp_path / "quiz"
        if isinstance(content, Workbook):
            content.save(file)
        else:
            file.write_text(content, "utf-8")
        found = read_questions(file)
        assert not found.warnings
        return [(ask, answer, *wrong) for ask, answer, wrong in found.questions]

    return read


def quiz(head, form):
    lines = (
        form.format(*options, ask=ask, n=n, letter="ABC"[right], number=right + 1, text=options[right])
        for n, (ask, options, right) in enumerate(QUIZ, 1)
    )
    return "\n".join([head, *lines])


@pytest.mark.parametrize(
    ("head", "form"),
    [
        (
            'Template\nQuestion #,Question Text,Answer 1,Answer 2,"Answer 3\n(Optional)",Time,'
            '"Correct Answer(s)\n(Only include Answer #)"',
            "{n},{ask},{0},{1},{2},30,{number}",
        ),
        (
            ";Question - max 95 characters;Answer 1 - max 60;Answer 2 - max 60;Answer 3 - max 60;"
            "Correct answer(s) - choose at least one",
            "{n};{ask};{0};{1};{2};{number}",
        ),
        ("Question,Option A,Option B,Option C,Correct Option,Points", "{ask},{0},{1},{2},{letter},1"),
        ("Question,Option A,Option B,Option C,Answer key", "{ask},{0},{1},{2},{number}.0"),
        ("question,option_a,option_b,option_c,correct_choice", "{ask},{0},{1},{2},Option {letter}"),
        ("Question,Option,Option,Option,Correct", "{ask},{0},{1},{2},({letter})"),
        ("Question,Correct,Choice 1,Choice 2,Choice 3", "{ask},{letter},{0},{1},{2}"),
        ("Question,A,B,C,Solution,Correct", "{ask},{0},{1},{2},See the atlas,{letter}. {text}"),
        ("Frage;Antwort 1;Antwort 2;Antwort 3;Richtige Option", "{ask};{0};{1};{2};{text}"),
        (
            "Question,Option 1,Option 2,Option 3,Correct\nText (required),Required,Required,Optional,1 to 3",
            "{ask},{0},{1},{2},{number}",
        ),
        ("Geography\n", "{n}. {ask}\nA. {0}\nB) {1}\nC. {2}\nANSWER: {letter}\n"),
    ],
)
def test_the_column_that_names_the_right_option_is_obeyed(read, head, form):
    assert read(quiz(head, form)) == EXPECTED


@pytest.mark.parametrize(
    ("heading", "rows", "expected"),
    [
        ("Correct", "3 - 2,2,1,3,2\n5 + 4,9,8,7,1", [("3 - 2", "1", "2", "3"), ("5 + 4", "9", "8", "7")]),
        ("Correct", "1 + 1,2,1,3,2\n5 + 4,8,9,7,9", [("1 + 1", "2", "1", "3"), ("5 + 4", "9", "8", "7")]),
        ("Correct option number", "3 - 2,2,1,3,2", [("3 - 2", "1", "2", "3")]),
        ("Correct", 'Even?,4,5,6,"1,3"\nOdd?,4,5,7,C and B', [("Even?", "4", "5"), ("Odd?", "7", "4")]),
        ("Correct", "Pet?,Cat,Oak,Dog,dog; cat", [("Pet?", "Dog", "Oak")]),
        ("Correct", "City?,paris,Paris,PARIS,Paris", [("City?", "Paris", "paris", "PARIS")]),
    ],
)
def test_numbers_as_options_and_several_right_ones(read, heading, rows, expected):
    assert read(f"Question,Answer 1,Answer 2,Answer 3,{heading}\n{rows}") == expected


def test_options_that_never_hold_the_answer_are_the_wrong_ones(read):
    assert read("Question,Answer,Option 1,Option 2\n5 + 4,9,8,7") == [("5 + 4", "9", "8", "7")]
    assert read("Question,Answer 1 (correct),Answer 2,Answer 3\n5 + 4,9,8,7") == [("5 + 4", "9", "8", "7")]


@pytest.mark.parametrize(
    "head",
    ["English,French", "Englisch,Français", "Word,French", "English (UK),Meaning", "Singular,Plural"],
)
def test_a_heading_that_names_the_subjects_is_not_asked(read, head):
    assert read("\n".join([head, *map(",".join, WORDS)])) == WORDS
    assert read("\n".join([f"No.,{head}", *(f"{n},{a},{b}" for n, (a, b) in enumerate(WORDS))])) == WORDS


@pytest.mark.parametrize(
    "first", [("German", "allemand"), ("country", "pays"), ("Peru", "Spanish", "French")]
)
def test_a_question_about_a_language_is_asked(read, first):
    assert read("\n".join(map(",".join, [first, *WORDS]))) == [first, *WORDS]


def test_words_above_numbers_are_a_heading(read):
    assert read("Shape,Sides\nsquare,4\ntriangle,3\nhexagon,6")[0] == ("square", "4")


@pytest.mark.parametrize(
    ("head", "form"),
    [
        (
            "#separator:tab\n#html:true\n#tags column:3",
            "<i>{0}</i>\t<div>{1}&nbsp;</div>[sound:a.mp3]\tweek1",
        ),
        ("#separator:Pipe\n#guid column:1\n#deck column:2", '"x#9"|French::Sky|{0}|{1}|An example'),
    ],
)
def test_anki_gives_the_plain_front_and_back(read, head, form):
    assert read("\n".join([head, *(form.format(*pair) for pair in WORDS)])) == WORDS


def test_anki_keeps_exponents_and_asks_for_a_deletion(read):
    cards = "3<sup>2</sup> &lt; 10<br>or not\tH<sub>2</sub>O\n{{c1::Oslo::city}} is in {{c2::Norway}}\tNote"
    assert read(f"#html:true\n{cards}") == [("3² < 10 or not", "H₂O"), ("___ is in Norway", "Oslo")]
    assert read("#html:true\n<br>\t<br>\n1 < 2\t<![yes") == [("1 < 2", "<![yes")]
    assert read("#html:false\nBold?\t<b>") == [("Bold?", "<b>")]


def test_gift(read):
    text = """// Week 2
$CATEGORY: sky

::Q1:: "Red" planet? {
  ~Venus#Too hot
  =Mars#Yes
  ~Earth, our own
}

[html]<p>The sun is a {=star =sun} by day.</p>

The moon is cheese.{F}

2 + 2 \\= ? {#4:0}

Giants? {~%50%Saturn ~%-100%Mars ~%50%Jupiter}"""
    assert read(text) == [
        ('"Red" planet?', "Mars", "Venus", "Earth, our own"),
        ("The sun is a ___ by day.", "star"),
        ("The moon is cheese.", "False", "True"),
        ("2 + 2 = ?", "4"),
        ("Giants?", "Saturn", "Mars"),
    ]


def test_a_fraction_that_is_kept_as_a_date_but_shown_as_typed_is_read(read):
    book = Workbook()
    book.active.append(["Half?", datetime(2026, 1, 2)])
    book.active["B1"].number_format = "m/d"
    assert read(book) == [("Half?", "1/2")]


KEYED = "Question,A,B,C,Correct\n"


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (KEYED + "3 - 2,2,1,3,2", ":2: `2` may be the answer itself, or may point at `1`"),
        (KEYED + "a?,x,y,z,B\nb?,x,y,z,C\nc?,x,y,,C", ":4: `C` names none of the options"),
        (KEYED + "a?,x,y,z,1\nb?,x,y,z,0", ":3: `0` names none"),
        (KEYED + "a?,5,6,7,6\nb?,5,6,7,7\nc?,5,6,7,2", ":4: `2` names none"),
        (KEYED + "a?,Cat,Dog,Hen,Dgo", ":2: `Dgo` names none"),
        (KEYED + "a?,x,y,z,ABC", ":2: `ABC` makes every option right"),
        (quiz("Question,A,B,C,Goed", "{ask},{0},{1},{2},{letter}"), ":1: no column says whether `A`"),
        (quiz("", "{ask},{0},{1},{2},{letter}"), ":3: column E, with `C`, seems to say which"),
        (quiz("Vraag,Een,Twee,Drie,Goed", "{ask},{0},{1},{2},{number}"), ":2: column E, with `2`"),
        (quiz("", "{ask},{0},{1},{2},{text}"), ":3: column E, with `Pacific`"),
        (quiz("Question,Options,Answer", "{ask},{0} | {1} | {2},{letter}"), ":3: column C, with `C`"),
        (quiz("", "{text},{ask}"), ":2: `Longest river.` stands in the place of an answer"),
        ("a?,1,3\nb?,2\nRed, green or what?,blue", ":3: `green or what.` stands in the place"),
        ("a?,1\nHalf?,02-Jan", ":2: .* date .* as Text"),
        ("a?,1\nEnding?,#NAME?", ":2: `#NAME.` is a spreadsheet's error"),
        ("a?,1\nEnding?,#ERROR!", ":2: `#ERROR!` is a spreadsheet's error"),
        ("a? {=x ~y}\n\nMatch {=a -> 1 =b -> 2}", ":3: this GIFT question has .* pairs to match"),
        ("a? {=x ~y}\nb? {=x ~y}", ":1: this is not one GIFT question"),
        ("a?\nA. x\nB. y\n\nb?\nA. x\nB. y\nANSWER: A", ":1: this Aiken question does not end in its answer"),
        ("a?\nA. x\nB. y\nANSWER: C", ":4: this Aiken question has no option C"),
        ("#html:true\nWhose flag? <img src=a.png>\tPeru", ":2: this Anki card asks with a picture"),
        ('<?xml version="1.0"?>\n<quiz>a, b</quiz>', ":1: this is XML"),
        ('[{"question": "a", "answer": "b"}]', ":1: this is JSON"),
        ("{\\rtf1 a, b}", ":1: this is rich text"),
    ],
    ids=lambda value: value[-24:],
)
def test_what_cannot_be_read_rightly_is_refused_by_name(read, text, fault):
    with pytest.raises(ContentError, match=f"quiz{fault}"):
        read(text)
