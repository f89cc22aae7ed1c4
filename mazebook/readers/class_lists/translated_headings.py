"""Finds a header in further languages, or one with remarks, and translates it into English.

New words may be added here. A translated header decides the columns only where the list cannot be read
without it, so the names of a list that could already be read stay the same.
"""

import re

from mazebook.readers.class_lists.headings import (
    HEADER_SEARCH_ROWS,
    NAME_KINDS,
    SURNAMES_LIKE_HEADINGS,
    column_kind,
    rows_above,
    states_role,
)
from mazebook.readers.tables.rows import Row, fold_text

# The translations of each English heading. A hyphen stands for a space within a heading.
TRANSLATIONS = {
    "first name": "voornaam roepnaam fornavn förnamn etunimi imię imiona keresztnév utónév prenume "
    "primeiro-nome nome-próprio křestní-jméno ime vardas eesnimi adı όνομα имя ім'я nama-depan tên 名",
    "last name": "achternaam familienaam efternavn etternavn efternamn sukunimi nazwisko příjmení priezvisko "
    "vezetéknév cognome sobrenome apelido cognoms prezime priimek pavardė perekonnanimi soyad soyadı "
    "επώνυμο фамилия прізвище nama-belakang họ 姓",
    "name": "naam namen leerling leerlingen naam-leerling navn namn elev elever oppilas uczeń uczniowie "
    "imię-i-nazwisko nazwisko-i-imię jméno jméno-a-příjmení meno žák név tanuló nume nume-și-prenume nome "
    "nomes nome-completo nome-do-aluno nome-e-cognome cognome-e-nome nominativo alunno alunni studente aluno "
    "alunos alumne isim ad-soyad adı-soyadı öğrenci ονοματεπώνυμο фио ученик піб учень nama nama-siswa "
    "nama-lengkap họ-và-tên họ-tên enw ainm 姓名 学生姓名 學生姓名 氏名 生徒氏名 児童氏名 生徒名 児童名 名前 "
    "이름 성명 الاسم اسم-الطالب שם नाम",
    "level": "niveau nivå poziom livello nível уровень grupp grupa gruppo группа",
}
FAMILY_NAME_FIRST = ("姓", "họ", "vezetéknév")
"""These head the surnames in languages that say the surname before the first name."""
PRONUNCIATION = re.compile(
    "|".join(map(fold_text, ["ふりがな", "フリガナ", "かな", "カナ", "よみ", "読み", "拼音"]))
)


def _plain_words(cell: str) -> str:
    """Return a heading's words without case, accents, punctuation or a remark such as `[Required]`."""
    return " ".join(re.findall(r"[^\W_]+", fold_text(re.sub(r"[(\[].*", "", cell))))


ENGLISH_BY_WORDS = {
    _plain_words(heading): english for english, words in TRANSLATIONS.items() for heading in words.split()
}


def find_header(rows: list[Row]) -> Row | None:
    """Return the header with its headings put into English, or None if no row is a header."""
    for row in rows[:HEADER_SEARCH_ROWS]:
        cells = list(map(_translate, row.cells))
        kinds = [
            column_kind(cell) for cell in cells if column_kind(cell) and cell not in SURNAMES_LIKE_HEADINGS
        ]
        # One heading alone may be a pupil's name, unless it means "name".
        if kinds == ["name"] or (len(kinds) > 1 and not NAME_KINDS.isdisjoint(kinds)):
            above = rows_above(row, rows)
            is_at_top = len(above) < 2 or all(len(other.cells) < len(row.cells) for other in above)
            return Row(row.line, cells) if is_at_top and not states_role(row, rows) else None
    return None


def _translate(cell: str) -> str:
    words = _plain_words(cell)
    return "pronunciation" if PRONUNCIATION.search(fold_text(cell)) else ENGLISH_BY_WORDS.get(words, words)
