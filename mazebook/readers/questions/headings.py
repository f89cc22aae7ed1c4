"""Tells what a column of a list of questions holds, by its heading in English, German, French or Spanish."""

import re

from mazebook.readers.tables.rows import fold_text

# The kinds of column.
ASK = "ask"
ANSWER = "answer"  # The right answer, or the letter or number of the right option.
WRONG = "wrong"
CHOICE = "choice"  # An option of a multiple-choice quiz, which may be right or wrong.

WORDS_BY_KIND = {
    WRONG: r"wrong|incorrect[aeo]?s?|distra[ck]t(or|eur|ore)[sn]?|decoys?|falsche[nr]?|falschantwort(en)?"
    r"|mauvaises?|fausses?|falsas?|erroneas?",
    ASK: r"ask|questions?|q|prompt|problem|sum|term|word|clue|front|fragen?|aufgaben?|begriff|wort"
    r"|enonce|calcul|mot|preguntas?|enunciado|operacion|palabra",
    ANSWER: r"right|correct[aeo]?s?|solutions?|definition|meaning|translation|result|back|richtige?"
    r"|losung(en)?|ergebnis|ubersetzung|bonnes?|juste|resultat|traduction"
    r"|solucion|resultado|definicion|traduccion|ans",
    CHOICE: r"options?|opt|choices?|alternatives?|auswahl|choix|proposition|opcion(es)?",
}
ANSWER_WORD = re.compile(r"answers?|antwort(en)?|reponses?|respuestas?")
FALSE_WORD = re.compile(r"(false|falsch|faux|falso)\b")
FILLER_WORD = re.compile(r"the|your|text|optional|required|die|la|de|s|n|\d|[a-f]")
TRAILING_LABEL = re.compile(r"(?<!\d)(\d|(?<![^\W_])[a-f])\W?$")
NUMBER_WORD = r"#|no|nr|number|nummer|numero|id"
LABEL_WORD = re.compile(rf"{NUMBER_WORD}|key|letter|buchstabe|lettre|letra|{WORDS_BY_KIND[CHOICE]}")
"""Beside a word for the answer, these say that its column holds an option's letter or number."""
POSITION_HEADING = re.compile(
    r"\b(choose|letter|buchstabe|lettre|letra)\b|"
    rf"({ANSWER_WORD.pattern}|{WORDS_BY_KIND[CHOICE]})[ _]?({NUMBER_WORD})(?![a-z])"
)
"""This matches Kahoot's `choose at least one` and Blooket's `Answer #`, but not `Correct option`, which
may hold an option's text."""

# Each language has its names in English, German, French and Spanish, and then its own.
LANGUAGES = """
    english englisch anglais ingles, german deutsch allemand aleman, french franzosisch francais frances,
    spanish spanisch espagnol espanol, italian italienisch italien italiano, latin latein,
    portuguese portugiesisch portugais portugues, dutch niederlandisch neerlandais neerlandes nederlands,
    polish polnisch polonais polaco polski, russian russisch russe ruso русскии,
    greek griechisch grec griego ελληνικα, turkish turkisch turc turco turkce,
    ukrainian ukrainisch ukrainien ucraniano украінська, swedish schwedisch suedois sueco svenska,
    chinese chinesisch chinois chino mandarin 中文, japanese japanisch japonais japones 日本語,
    korean, danish dansk, norwegian norsk, finnish suomi, czech cestina, hungarian magyar, romanian romana,
    welsh cymraeg, irish gaeilge, catalan catala, vietnamese, indonesian, maori, swahili kiswahili
"""
LANGUAGE_BY_NAME = {name: names.split()[0] for names in LANGUAGES.split(",") for name in names.split()}
# Each language has a string of its own, since `country, Land` is a line of vocabulary.
TOPICS = (
    "country countries state capital capitals city continent currency element symbol formula singular plural "
    "verb infinitive present past participle noun adjective opposite synonym antonym event date year "
    "animal young baby author book fraction decimal percentage",
    "land bundesland hauptstadt einzahl mehrzahl nomen artikel infinitiv prateritum gegenteil ereignis jahr",
    "pays capitale singulier pluriel verbe infinitif participe contraire evenement annee",
    "pais capital singular plural verbo infinitivo participio contrario",
)


def column_kind(cell: str) -> str:
    """Return the kind of column that a heading stands for, such as `ASK`, or "" if it is not known."""
    return _kind_of(fold_text(cell)) or _kind_of(without_remark(cell))


def without_remark(cell: str) -> str:
    """Return a heading without case, accents, or a remark such as `(optional)` or `- max 75 characters`."""
    return re.sub(r"[(\[].*|\s[-–—]\s.*", "", fold_text(cell)).strip(" *:")


def _kind_of(heading: str) -> str:
    """Return the kind of column for a heading that is without case and accents, or "" if it is not known."""
    words = _split_words(heading)
    keywords = [word for word in words if not ANSWER_WORD.fullmatch(word) and not FILLER_WORD.fullmatch(word)]
    says_answer = any(map(ANSWER_WORD.fullmatch, words))
    if FALSE_WORD.match(" ".join(words)) and len(keywords) == 1:
        return WRONG
    if not keywords and says_answer:  # `Answer 2` is an option, and `Answer` is the right answer.
        return CHOICE if option_label_in(heading) else ANSWER
    if not keywords or "?" in heading:
        return CHOICE if re.fullmatch("[a-f]", heading) else ""
    kind = _kind_of_keywords(keywords, says_answer)
    # `Question 1` is a question itself, and not the heading of a column.
    return "" if kind in (ASK, ANSWER) and TRAILING_LABEL.search(heading) else kind


def _kind_of_keywords(keywords: list[str], says_answer: bool) -> str:
    for kind, pattern in WORDS_BY_KIND.items():
        if all(re.fullmatch(pattern, word) for word in keywords):
            return kind
    # `Correct option` and `Answer number` head the right answers too.
    others = [word for word in keywords if not LABEL_WORD.fullmatch(word)]
    return (
        ANSWER
        if (others or says_answer) and all(re.fullmatch(WORDS_BY_KIND[ANSWER], word) for word in others)
        else ""
    )


def _split_words(heading: str) -> list[str]:
    return re.findall(r"[^\W\d_]+|\d+|#", heading)


def option_label_in(heading: str) -> str:
    """Return the 2 of `Answer 2` or the b of `Option B`, or "" if a heading ends in no such label."""
    match = TRAILING_LABEL.search(without_remark(heading)) or TRAILING_LABEL.search(fold_text(heading))
    return match[1] if match else ""


def promises_labels(heading: str) -> bool:
    """Return whether the answers' heading says that they are letters or numbers of options."""
    return any(map(LABEL_WORD.fullmatch, _split_words(fold_text(heading))))


def promises_positions(heading: str, header: list[str]) -> bool:
    """Return whether a key of `2` under this heading is surely the second option, and not the answer 2."""
    is_quizizz = {"question type", "time in seconds"} <= set(map(without_remark, header))
    return is_quizizz or bool(POSITION_HEADING.search(fold_text(heading)))


def column_kinds(cells: list[str]) -> list[str]:
    """Return the kind of each column, on the assumption that these cells are a header."""
    kinds = list(map(column_kind, cells))
    headings = list(map(without_remark, cells))
    # Two subjects may stand first, or after a column that numbers the rows.
    start = next(
        (
            column
            for column, text in enumerate(headings)
            if text and not re.fullmatch(rf"({NUMBER_WORD})\.?", text)
        ),
        0,
    )
    pair = headings[start : start + 2]
    if len(pair) == 2 and not {ASK, ANSWER} <= set(kinds) and are_subjects(*pair):
        kinds[start : start + 2] = ASK, ANSWER
    return kinds


def are_subjects(first: str, second: str) -> bool:
    """Return whether two headings name their subjects, as `English, German` and `Country, Capital` do."""
    if first in LANGUAGE_BY_NAME and second in LANGUAGE_BY_NAME:
        # `German, Deutsch` is a line of vocabulary.
        return LANGUAGE_BY_NAME[first] != LANGUAGE_BY_NAME[second]
    if first in LANGUAGE_BY_NAME or second in LANGUAGE_BY_NAME:
        return column_kind(first) == ASK or column_kind(second) == ANSWER
    first_words = {*first.split()[:1], *second.split()[:1]}
    is_short = len(f"{first} {second}".split()) < 5
    return is_short and len(first_words) == 2 and any(first_words <= set(line.split()) for line in TOPICS)
