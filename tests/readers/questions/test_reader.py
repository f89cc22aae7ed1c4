"""A teacher's own questions, as they are saved and typed, and what becomes of them."""

import json
import re
from datetime import datetime, time
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from openpyxl import Workbook

import mazebook
from mazebook.readers.questions.reader import read_questions
from tests.support import built, composed, faults_of, front, invoke

PAIRS = [("Capital of Peru?", "Lima"), ("Red, green and what?", "blue"), ("Year of Hastings?", "1066")]
WORDS = "".join(f"word {n},meaning {n}\n" for n in range(8))


def questions_in(text):
    with TemporaryDirectory() as folder:
        (file := Path(folder, "questions")).write_bytes(text.encode())
        return read_questions(file)


def read(text):
    return [(ask, answer, *wrong) for ask, answer, wrong in questions_in(text).questions]


def lines(form, head=""):
    return head + "".join(form.format(*pair, n) + "\n" for n, pair in enumerate(PAIRS, 1))


def offered(questions, seed=0):
    maze = mazebook.generate(questions=questions, seed=seed)
    return [(box["ask"], [*box["exits"].values()]) for box in json.loads(mazebook.to_json(maze))["questions"]]


@pytest.mark.parametrize(
    "text",
    [
        lines('"{0}",{1}'),
        lines("{0};{1};;", "Frage;Richtige Antwort;Falsch 1;Falsch 2\n\n"),
        lines("{0}\t{1}\r", "Quiz 3\n\nQuestion\tBonne réponse\n"),
        lines("{1};{0};History", "Respuesta correcta;Pregunta;Tema\n"),
        lines("{2};{0};{1}", "No.;Question;Answer\n"),
        lines("{2};{0};{1}"),
        lines(";{0};{1}", "My quiz\n"),
        lines("{0};{1}", "Clue for the class;Answer\n"),
        lines("{0}, {1}"),
        lines("{2}. {0} {1}"),
        lines("{0} | {1}"),
        lines("{0} = {1}", "Friday\n"),
        lines("{0} - {1}"),
    ],
)
def test_every_form_gives_the_same_questions(text):
    assert read(text) == PAIRS


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Half of 3;1,5;1,50;3.0;007", ("Half of 3", "1,5", "1,50", "3.0", "007")),
        ("Opposite of right?,wrong,left", ("Opposite of right?", "wrong", "left")),
        ("Question,Answer,Wrong answers\n7 × 8,56,54; 63", ("7 × 8", "56", "54", "63")),
        ("Mauvaise réponse;Question;Réponse\n54;7 × 8;56", ("7 × 8", "56", "54")),
        ("Question,Answer 1,Answer 2,Answer 3,Correct\n7 × 8,54,56,63,2", ("7 × 8", "56", "54", "63")),
        ("Question,Option A,Option B,Answer\n7 × 8,54,56,56", ("7 × 8", "56", "54")),
        ("Question,A,B,C,Answer\n7 × 8,54,56,63,B", ("7 × 8", "56", "54", "63")),
        ("Q,A\n7 × 8,56", ("7 × 8", "56")),
        ("7 - 2 = 5", ("7 - 2", "5")),
        ("x + 2 = 5 = 3", ("x + 2 = 5", "3")),
        ("Is 2 + 2 = 5? no", ("Is 2 + 2 = 5?", "no")),
        ("7 - 2, 5, 9", ("7 - 2", "5", "9")),
        ("Capital of Peru? Lima, Quito", ("Capital of Peru?", "Lima", "Quito")),
        ("Capital of Peru? - Lima", ("Capital of Peru?", "Lima")),
        ("1,one,two", ("1", "one", "two")),
    ],
)
def test_answers_stay_as_typed(text, expected):
    assert read(text) == [expected]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_windows_encodings(tmp_path, encoding):
    (file := tmp_path / "q.csv").write_bytes("Größe × 2;5 €\r\n".encode(encoding))
    assert read_questions(file).questions == (("Größe × 2", "5 €", ()),)


def test_a_word_that_could_be_a_heading_stays_in_a_list_of_words():
    assert read("dog,Hund\nword,meaning\nanswer,Antwort\nright,richtig")[0::3] == [
        ("dog", "Hund"),
        ("right", "richtig"),
    ]


def test_a_workbook_is_read_as_it_is_shown(tmp_path):
    cells = {
        "56": (56.0, "General"),
        "0.3": (0.1 + 0.2, "General"),
        "£1.50": (1.5, '"£"#,##0.00'),
        "50%": (0.5, "0%"),
        "007": (7, "000"),
        "1 3/4": (1.75, "# ?/?"),
        "3:30": (time(3, 30), "h:mm"),
        "TRUE": (True, "General"),
        "0": (0, "General"),
    }
    sheet = (book := Workbook()).active
    for row, (value, form) in enumerate(cells.values(), 1):
        sheet.append([f"Number {row}?", value])
        sheet.cell(row, 2).number_format = form
    book.save(file := tmp_path / "q.xlsx")
    assert [question.answer for question in read_questions(file).questions] == list(cells)
    sheet.append(["A half?", datetime(2026, 1, 2)])
    book.save(file)
    with pytest.raises(mazebook.ContentError, match=r"q\.xlsx:10: .* date .* as Text"):
        read_questions(file)


def test_slips_are_mended_and_named_by_row():
    found = questions_in("a?,1,1,2\n\nb?,2\na?,1\n")
    assert found.questions == (("a?", "1", ("2",)), ("b?", "2", ()))
    assert [fault.where.line for fault in found.warnings] == [1, 4]


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (WORDS + "Why?\n", "q.csv:9: `Why.` has no answer"),
        (WORDS + ",lost\n", "q.csv:9: the answer `lost` has no question"),
        (WORDS + "long," + "x" * 61, "q.csv:9: .* shorten it to 60"),
        ("".join(f"q{n},{n}\n" for n in range(501)), "q.csv:501: 501 questions are over the limit of 500"),
        ("Question,Answer\n", "q.csv:1: there is no question"),
        ("a,1\nb,2\nc,3\n", "quiz.md:2: .*8 questions.* add 5 more"),
        ("".join(f"q{n},same\n" for n in range(8)), "quiz.md:2: .* has no wrong answer"),
    ],
    ids=range(7),
)
def test_faults_name_file_and_row(tmp_path, text, fault):
    [found] = faults_of(tmp_path, {"quiz.md": front("questions: q.csv"), "q.csv": text})
    assert re.match(fault, found)


def test_a_list_in_front_matter_stays_as_typed(tmp_path):
    keys = """questions:
  - {ask: Is ice wet?, answer: no, wrong: yes}
  - {Question: Bond, Answer: 007, wrong: [7, 0o7]}
  - ask: Price of #3
    answer: 1.50
    wrong: 1.5, 15
  - Opposite of On: Off
  - [Nothing, null, ~]
  - {ask: "Noon, in digits", answer: 12:00}
  - a: b
  - c: [d, e]"""
    [puzzle] = composed(tmp_path, {"quiz.md": front(keys)})[0]["quiz"].puzzles
    assert [(one["ask"], one["answer"], *one["wrong"]) for one in puzzle.recipe["questions"]] == [
        ("Is ice wet?", "no", "yes"),
        ("Bond", "007", "7", "0o7"),
        ("Price of #3", "1.50", "1.5", "15"),
        ("Opposite of On", "Off"),
        ("Nothing", "null", "~"),
        ("Noon, in digits", "12:00"),
        ("a", "b"),
        ("c", "d", "e"),
    ]
    assert mazebook.generate(**json.loads(json.dumps(puzzle.recipe))).code == puzzle.code


def test_a_fault_in_a_list_has_its_own_line(tmp_path):
    keys = "mazes:\n  - questions:\n    - a: b\n    - {ask: Red, green or blue, answer: c}\n    - ask: Why"
    faults = faults_of(tmp_path, {"quiz.md": front(keys)})
    assert [fault.partition("; ")[0] for fault in faults] == [
        "quiz.md:5: questions: `green or blue` is no part of a question",
        "quiz.md:6: questions: `Why` has no answer",
    ]


def test_borrowed_answers_are_never_right_and_look_alike():
    rows = [("A prime?", "2"), ("a prime", "3"), ("Half of 3", "1.5"), ("Price", "1,50"), ("Dozen", "12")]
    rows += [("France", "Paris"), ("Troy's prince", "paris"), ("Peru", "Lima"), ("Cuba", "Havana")]
    rows += [("Is ice cold?", "yes"), ("Is ice hot?", "no")]
    for seed in range(12):
        for ask, answers in offered(rows, seed):
            assert answers.count(dict(rows)[ask]) == 1
            assert len({answer[0].isdigit() for answer in answers}) == 1
            assert not {"1.5", "1,50"} <= {*answers} and not {"Paris", "paris"} <= {*answers}
            assert not ("prime" in ask and {"2", "3"} <= {*answers})
            assert "ice " not in ask or sorted(answers) == ["no", "yes"]


def test_a_change_to_the_file_is_built_again(tmp_path):
    first = built(tmp_path, {"quiz.md": front("questions: q.csv"), "q.csv": WORDS}, only="site")
    second = built(tmp_path, {"q.csv": WORDS.replace("meaning 3", "sense")}, only="site")
    answers = [run["quiz"]["mazes"][0]["recipe"]["questions"][3]["answer"] for run in (first, second)]
    assert answers == ["meaning 3", "sense"]


def test_the_command_and_a_figure_take_a_file(tmp_path):
    body = "```maze\nquestions: q.csv\n```"
    documents, _ = composed(tmp_path, {"page.md": front("title: Quiz", body), "q.csv": WORDS})
    [(figure,)] = documents["page"].figures.values()
    invoke("maze", "--questions", tmp_path / "content/q.csv", "-o", tmp_path / "maze.json")
    boxes = json.loads((tmp_path / "maze.json").read_text())["questions"]
    assert {box["ask"] for box in boxes} == {box.ask for box in figure.maze.questions}
    assert len(boxes) == 8


def test_a_wrong_answer_that_differs_by_capitals_is_warned_of_unless_that_is_the_quiz():
    (warning,) = questions_in(WORDS + "Organ?,The heart,the heart\n").warnings
    assert warning.where.line == 9 and "by capitals alone" in warning.message
    assert not questions_in("City?,Paris,paris\nMonth?,May,may\n").warnings
