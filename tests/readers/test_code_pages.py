"""Lists as Excel's plain CSV saves them in each part of the world."""

import pytest

from mazebook.readers.class_lists.reader import read_class_list
from mazebook.readers.questions.reader import read_questions
from tests.support import composed, front

CLASSES = [
    ("pl", "cp1250", ["Michał Żak", "Jaś Bąk"]),
    ("cs-cz", "cp1250", ["Jiří Dvořák", "Eliška Černá"]),
    ("sr-latn-rs", "cp1250", ["Đorđe Ilić", "Miloš Perić"]),
    ("sr", "cp1251", ["Ђорђе Илић", "Милош Перић"]),
    ("de", "cp1252", ["Jörg Weiß", "Zoë Bär"]),
    ("el", "cp1253", ["Σοφία Νίκου", "Άρης Δήμου"]),
    ("tr", "cp1254", ["Barış Işık", "Tuğçe Şen"]),
    ("he", "cp1255", ["נועה לוי", "דן כהן"]),
    ("lt", "cp1257", ["Eglė Šimkutė", "Ąžuolas Būda"]),
    ("th", "cp874", ["สมชาย ใจดี", "มาลี ดีใจ"]),
    ("ja", "cp932", ["山田 太郎", "髙橋 さくら"]),
    ("ko", "cp949", ["김민준", "이서연"]),
    ("zh", "gbk", ["张伟", "刘芳"]),
    ("zh-tw", "cp950", ["張偉", "劉芳"]),
]


def saved(folder, lines, encoding):
    file = folder / "list.csv"
    file.write_bytes("\r\n".join(lines).encode(encoding))
    return file


@pytest.mark.parametrize(("language", "code_page", "names"), CLASSES)
def test_the_language_picks_the_code_page_and_unicode_still_wins(tmp_path, language, code_page, names):
    for encoding in code_page, "utf-8", "utf-8-sig", "utf-16":
        found = read_class_list(saved(tmp_path, ["Name", *names], encoding), language=language)
        assert ([pupil.name for pupil in found.pupils], found.warnings) == (names, ())
        found = read_questions(saved(tmp_path, [",".join(names)], encoding), language)
        assert (found.questions, found.warnings) == (((*names, ()),), ())


@pytest.mark.parametrize("read", [read_class_list, read_questions])
@pytest.mark.parametrize("language", ["", "en"])
def test_without_a_language_accents_in_a_code_page_are_warned_of(tmp_path, read, language):
    lines = ["Name,Answer", "Ada,one", "Barış,two"]
    (warning,) = read(saved(tmp_path, lines, "cp1254"), language=language).warnings
    assert warning.where.line == 3 and "`Barýþ`" in warning.message and "`language: " in warning.message
    assert not read(saved(tmp_path, lines[:2], "cp1254"), language=language).warnings


@pytest.mark.parametrize("name", ["Tu?ba", "Zo\ufffd", "ZoÃ«"])
def test_a_letter_that_an_earlier_save_lost_is_warned_of(tmp_path, name):
    (warning,) = read_class_list(saved(tmp_path, ["Name", "JOÃO", name], "utf-8")).warnings
    assert warning.where.line == 3 and "lost a letter" in warning.message


def test_a_sheets_language_reaches_both_its_lists(tmp_path):
    files = {
        "quiz.md": front("language: pl\nquestions: words.csv\npupils: class.csv"),
        "words.csv": "".join(f"żółw {n},łąka {n}\n" for n in range(8)).encode("cp1250"),
        "class.csv": "Michał".encode("cp1250"),
    }
    quiz = composed(tmp_path, files)[0]["quiz"]
    assert quiz.spec.pupils[0].name == "Michał"
    assert quiz.puzzles[0].recipe["questions"][0]["ask"] == "żółw 0"
