"""The words that head the columns of a list of questions, in English, German, French and Spanish."""

import re

from mazebook.readers.tables.rows import folded

ASK, ANSWER, WRONG, CHOICE = "ask", "answer", "wrong", "choice"
WORDS = {
    WRONG: r"wrong|incorrect[aeo]?s?|distra[ck]t(or|eur|ore)[sn]?|decoys?|falsche[nr]?|falschantwort(en)?"
    r"|mauvaises?|fausses?|falsas?|erroneas?",
    ASK: r"ask|questions?|q|prompt|problem|sum|term|word|clue|front|fragen?|aufgaben?|begriff|wort"
    r"|enonce|calcul|mot|preguntas?|enunciado|operacion|palabra",
    ANSWER: r"right|correct[aeo]?s?|solutions?|definition|meaning|translation|result|back|richtige?"
    r"|losung(en)?|ergebnis|ubersetzung|bonnes?|juste|resultat|traduction"
    r"|solucion|resultado|definicion|traduccion|ans",
    CHOICE: r"options?|opt|choices?|alternatives?|auswahl|choix|proposition|opcion(es)?",
}
REPLY = re.compile(r"answers?|antwort(en)?|reponses?|respuestas?")
LONE_WRONG = re.compile(r"(false|falsch|faux|falso)\b")
FILLER = re.compile(r"the|your|text|optional|required|die|la|de|s|n|\d|[a-f]")
LAST_LABEL = re.compile(r"(?<!\d)(\d|(?<![^\W_])[a-f])\W?$")
NUMBER = r"#|no|nr|number|nummer|numero|id"
LABEL = re.compile(rf"{NUMBER}|key|letter|buchstabe|lettre|letra|{WORDS[CHOICE]}")
"""Beside a word for the answer, these say that its column holds an option's letter or number."""
POSITION = re.compile(
    rf"\b(choose|letter|buchstabe|lettre|letra)\b|({REPLY.pattern}|{WORDS[CHOICE]})[ _]?({NUMBER})(?![a-z])"
)
"""As in Kahoot's `choose at least one` and Blooket's `Answer #`. `Correct option` may hold the text."""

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
LANGUAGE_OF = {name: names.split()[0] for names in LANGUAGES.split(",") for name in names.split()}
# One line for each language, since `country, Land` is a line of vocabulary.
TOPICS = (
    "country countries state capital capitals city continent currency element symbol formula singular plural "
    "verb infinitive present past participle noun adjective opposite synonym antonym event date year "
    "animal young baby author book fraction decimal percentage",
    "land bundesland hauptstadt einzahl mehrzahl nomen artikel infinitiv prateritum gegenteil ereignis jahr",
    "pays capitale singulier pluriel verbe infinitif participe contraire evenement annee",
    "pais capital singular plural verbo infinitivo participio contrario",
)


def heading_of(cell: str) -> str:
    """Return what a column with this heading holds, or nothing if that is not known."""
    return _kind_of(folded(cell)) or _kind_of(without_remark(cell))


def without_remark(cell: str) -> str:
    """Return a heading, folded, less a remark such as `(optional)` or `- max 75 characters`."""
    return re.sub(r"[(\[].*|\s[-–—]\s.*", "", folded(cell)).strip(" *:")


def _kind_of(plain: str) -> str:
    words = _words_of(plain)
    telling = [word for word in words if not REPLY.fullmatch(word) and not FILLER.fullmatch(word)]
    says_answer = any(map(REPLY.fullmatch, words))
    if LONE_WRONG.match(" ".join(words)) and len(telling) == 1:
        return WRONG
    if not telling and says_answer:
        return CHOICE if label_of(plain) else ANSWER
    if not telling or "?" in plain:
        return CHOICE if re.fullmatch("[a-f]", plain) else ""
    kind = next((kind for kind, known in WORDS.items() if all(re.fullmatch(known, w) for w in telling)), "")
    others = [word for word in telling if not LABEL.fullmatch(word)]
    if not kind and (others or says_answer) and all(re.fullmatch(WORDS[ANSWER], word) for word in others):
        kind = ANSWER  # `Correct option`, or `Answer number`.
    return "" if kind in (ASK, ANSWER) and LAST_LABEL.search(plain) else kind  # `Question 1` is a question.


def _words_of(plain: str) -> list[str]:
    return re.findall(r"[^\W\d_]+|\d+|#", plain)


def label_of(cell: str) -> str:
    """Return the 2 of `Answer 2`, or the b of `Option B`."""
    for plain in without_remark(cell), folded(cell):
        if match := LAST_LABEL.search(plain):
            return match[1]
    return ""


def promises_labels(cell: str) -> bool:
    """Return whether the answers' heading says that they are letters or numbers of options."""
    return any(map(LABEL.fullmatch, _words_of(folded(cell))))


def counts_options(cell: str, header: list[str]) -> bool:
    """Return whether a key of `2` under this heading is surely the second option, and not the answer 2."""
    is_quizizz = {"question type", "time in seconds"} <= {*map(without_remark, header)}
    return is_quizizz or bool(POSITION.search(folded(cell)))


def kinds_of(cells: list[str]) -> list[str]:
    """Return what each column holds, if these cells are a header."""
    kinds = list(map(heading_of, cells))
    plain = list(map(without_remark, cells))
    start = next(
        (at for at, cell in enumerate(plain) if cell and not re.fullmatch(rf"({NUMBER})\.?", cell)), 0
    )
    if len(cells) > start + 1 and not {ASK, ANSWER} <= {*kinds} and are_subjects(*plain[start : start + 2]):
        kinds[start : start + 2] = ASK, ANSWER
    return kinds


def are_subjects(first: str, second: str) -> bool:
    """Return whether two headings name their subjects, as `English, German` and `Country, Capital` do."""
    if first in LANGUAGE_OF and second in LANGUAGE_OF:
        return LANGUAGE_OF[first] != LANGUAGE_OF[second]  # `German, Deutsch` is a line of vocabulary.
    if first in LANGUAGE_OF or second in LANGUAGE_OF:
        return heading_of(first) == ASK or heading_of(second) == ANSWER
    pair = {*first.split()[:1], *second.split()[:1]}
    is_short = len(f"{first} {second}".split()) < 5
    return is_short and len(pair) == 2 and any(pair <= {*topics.split()} for topics in TOPICS)
