"""The words that head the columns of a list of questions, in English, German, French and Spanish."""

import re

from mazebook.spec.tables.rows import folded

ASK, ANSWER, WRONG, CHOICE = "ask", "answer", "wrong", "choice"
WORDS = {
    WRONG: r"wrong|incorrect[aeo]?s?|distra[ck]t(or|eur|ore)[sn]?|decoys?|falsche[nr]?|falschantwort(en)?"
    r"|mauvaises?|fausses?|falsas?|erroneas?",
    ASK: r"ask|questions?|q|prompt|problem|sum|term|word|clue|front|fragen?|aufgaben?|begriff|wort"
    r"|enonce|calcul|mot|preguntas?|enunciado|operacion|palabra",
    ANSWER: r"right|correct[aeo]?s?|solutions?|definition|meaning|translation|result|back|richtige?"
    r"|losung(en)?|ergebnis|ubersetzung|bonnes?|juste|resultat|traduction"
    r"|solucion|resultado|definicion|traduccion",
    CHOICE: r"options?|choices?|alternatives?|auswahl|choix|proposition|opcion(es)?",
}
REPLY = re.compile(r"answers?|antwort(en)?|reponses?|respuestas?")
LONE_WRONG = re.compile(r"(false|falsch|faux|falso)\b")
FILLER = re.compile(r"the|your|text|optional|die|la|de|s|n|\d|[a-f]")


def heading_of(cell: str) -> str:
    """What a column with this heading holds, or nothing if that is not known."""
    plain = folded(cell)
    words = re.findall(r"[^\W\d_]+|\d+", re.sub(r"\(.*", "", plain))
    telling = [word for word in words if not REPLY.fullmatch(word) and not FILLER.fullmatch(word)]
    if LONE_WRONG.match(" ".join(words)) and len(telling) == 1:
        return WRONG
    if not telling and any(map(REPLY.fullmatch, words)):
        return CHOICE if label_of(cell) else ANSWER
    if not telling or "?" in plain:
        return CHOICE if re.fullmatch("[a-f]", plain) else ""
    kind = next((kind for kind, known in WORDS.items() if all(re.fullmatch(known, w) for w in telling)), "")
    return "" if kind in (ASK, ANSWER) and label_of(cell) else kind  # `Question 1` is a question.


def label_of(cell: str) -> str:
    """The 2 of `Answer 2`, or the b of `Option B`."""
    return match[1] if (match := re.search(r"(?:(?<!\d)|^)(\d|\b[a-f])\W?$", folded(cell))) else ""
