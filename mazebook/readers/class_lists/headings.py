"""Tells a class list's headings, titles and totals from its pupils, by their words."""

import re

from mazebook.readers.tables.rows import Row, folded

MAX_NAME = 100
HEADER_WITHIN = 30  # Rows.

# Headings, without accents, case, spaces or the words below. Within a kind, the earlier is the better.
HEADINGS = {
    "first": "first firstname firstnames forename forenames givenname givennames christianname vorname "
    "vornamen rufname prenom prenoms nombrepila primernombre fname",
    "last": "last lastname surname familyname nachname familienname zuname nomfamille apellidos apellido "
    "primerapellido apellido1 apellidopaterno lname",
    "second last": "segundoapellido apellido2 apellidomaterno",
    "name": "name names namen nom noms nombre nombres displayname schulername",
    "group": "level difficulty schwierigkeit schwierigkeitsgrad difficulte dificultad niveau nivel "
    "group groupname gruppe groupe grupo set stufe",
    "other": "id no nr number email mail dob datebirth class klasse classe clase gender geburtsdatum",
}
NAMING = {"first", "last", "name"}
SEXES = {"m", "f", "w", "d", "x", "h", "male", "female", "boy", "girl"}
KINDS = {heading: kind for kind, headings in HEADINGS.items() for heading in headings.split()}
PUPIL = re.compile(
    r"(pupil|student|learner|eleve|enfant|etudiant|alumn[oa]|estudiante)s?|child|children|"
    r"schuler(in|innen|s)?|kind(er|es)?"
)
PUPIL_ROLE = re.compile(rf"({PUPIL.pattern}|member|participant)(enrollment)?")
FILLER = re.compile(
    r"of|the|and|s|full|legal|preferred|maze|maths?|ability|des|der|und|in|innen|de|du|l|et|"
    r"complet|del|y|a|completo"
)
TITLE = re.compile(
    r"^[\d\W]+$|^#|^\d\d?[a-z]\b|\b20\d\d\b|^\d+ (pupils|students)|"
    r"'s? class\b|\b(class ?list|roster|register)\b|"
    r"^(class|year|grade|room|group|total|klasse|gruppe|classe|groupe|clase|curso|grupo)\b(?!,)|"
    r"^(teacher|school|date|lehrer(in)?|enseignante?|profesora?) ?:|"
    r"^(list of|liste de|lista de|listado|klassenliste|schulerliste)"
)

# A name seeds a maze, so the words above, which decide how names are put together, must not grow. New words
# go below: they leave rows out, and choose columns only where the list cannot be read without them.
FURTHER_HEADINGS = {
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
"""Where the surnames have one of these headings, they are said before the first names."""
PRONUNCIATION = re.compile(
    "|".join(map(folded, ["ふりがな", "フリガナ", "かな", "カナ", "よみ", "読み", "拼音"]))
)
CLASS_NAME = re.compile(
    r"(the )?(otter|owl|foxe|badger|hedgehog|squirrel|rabbit|kingfisher|ladybird|butterflie|caterpillar|bee|"
    r"duckling|dolphin|whale|shark|turtle|penguin|puffin|eagle|lion|tiger|leopard|panda|koala|giraffe|zebra|"
    r"elephant|monkey|bear|wolve|frog|acorn|sunflower|circle|square|triangle|hexagon)s|"
    r"igel|eulen|fuchse"
)
"""What classes and groups are often called."""
NO_PUPIL = re.compile(
    r"(due )?date|(max(imum)?\.? |total )?(points|marks|score)( possible| available)?|out of|weight(ing)?|"
    r"(class |overall |group )?(average|mean|median)s?|totals?|sum|maximum|minimum|test student|"
    r"page \d+( of \d+)?|(highest|lowest|top) (score|mark|grade)|(std\.?|standard) dev(iation|\.)?|"
    r"(number|no\.?) of (pupils|students)|"
    r"datum|punkte|summe|durchschnitt|mittelwert|moyenne|bareme|promedio|fecha|puntos|"
    r"boys|girls|jungen|madchen|garcons|filles|"
    r"(period|homeroom|section|form|term|block|groep|klas|turma) \d.*|\d+(st|nd|rd|th) (grade|period).*|"
    r"(mrs?|ms|miss)\b.*'s .*|.* (primary|elementary|middle|high|junior) school|"
    r"(spring|summer|autumn|fall) term|(my|our) (class|pupils|students)|(name|pupil|student) list"
)
# Typed beside a name, in brackets or after a dash.
AWAY = re.compile(
    r"([(\[]|\s[-–—])\s*(absente?|away|sick|left|withdrawn|transferred|abwesend|krank|malade|ausente)\b"
)


def heading_key(cell: str) -> str:
    """The cell as a key of `KINDS`, or nothing if it is no known heading."""
    words = [word for word in re.findall(r"[^\W_]+", folded(cell)) if not FILLER.fullmatch(word)]
    key = "".join(word for word in words if not PUPIL.fullmatch(word))
    if words and not key:
        return "name"
    key = re.sub(rf"^({PUPIL.pattern}|full)(?=.*name)", "", key) if key not in KINDS else key
    if key in KINDS:
        return key
    # One column for both, such as "Surname, Forename" or "Nom et prénom".
    return "name" if len(words) > 1 and all(KINDS.get(word) in NAMING for word in words) else ""


def header_of(rows: list[Row]) -> Row | None:
    """The row with the most headings. A title such as "Pupils" may pass for one, but has fewer."""

    def score(row: Row) -> tuple[bool, int]:
        kinds = [KINDS[key] for key in map(heading_key, row.cells) if key]
        has_names = not NAMING.isdisjoint(kinds)
        return has_names, 0 if is_title(row) and not has_names else len(kinds)

    best = max(rows[:HEADER_WITHIN], key=score, default=None)
    if best is None or not score(best)[1]:
        return None
    # Child and Kind are surnames too, so one heading among other words may be a pupil.
    if score(best)[1] == 1 and len(best.cells) > 1:
        above = (row for row in rows if row.line < best.line and not is_title(row))
        is_surname = folded(best.at(1)) in ("child", "kind") and is_name(best.at(0))
        if is_surname or _states_role(best, rows) or any(len(row.cells) == len(best.cells) for row in above):
            return None
    return best


def _states_role(row: Row, rows: list[Row]) -> bool:
    """Return whether a word such as `Student` is this row's role, as other pupils' rows have it too."""
    roles = [at for at, cell in enumerate(row.cells) if PUPIL_ROLE.fullmatch(folded(cell))]
    return any(other.at(at) == row.at(at) and other.cells != row.cells for at in roles for other in rows)


def is_title(row: Row) -> bool:
    """Whether this is a title, a note or a total, such as "Class 4B" or "Teacher:, Ms Lee"."""
    first, *others = filter(None, row.cells)
    return first.endswith(":") or first.startswith("# ") or (not others and bool(TITLE.search(folded(first))))


def is_name(cell: str) -> bool:
    return any(map(str.isalpha, cell)) and not re.search(r"[\d@]", cell)


def _words(cell: str) -> str:
    """Without a remark such as "[Required]"."""
    return " ".join(re.findall(r"[^\W_]+", folded(re.sub(r"[(\[].*", "", cell))))


TRANSLATIONS = {_words(word): key for key, words in FURTHER_HEADINGS.items() for word in words.split()}


def _translated(cell: str) -> str:
    if PRONUNCIATION.search(folded(cell)):
        return "pronunciation"
    return TRANSLATIONS.get(_words(cell), _words(cell))


def further_header_of(rows: list[Row]) -> Row | None:
    """A header in further languages, or with remarks, put into the words that `heading_key` knows."""
    for row in rows[:HEADER_WITHIN]:
        cells = list(map(_translated, row.cells))
        # Child and Kind are surnames too, and one heading alone may be a name unless it says "name".
        kinds = [KINDS[key] for cell in cells if cell not in ("child", "kind") and (key := heading_key(cell))]
        if kinds == ["name"] or (len(kinds) > 1 and not NAMING.isdisjoint(kinds)):
            above = [other for other in rows if other.line < row.line and not is_title(other)]
            is_top = len(above) < 2 or all(len(other.cells) < len(row.cells) for other in above)
            return Row(row.line, cells) if is_top and not _states_role(row, rows) else None
    return None
