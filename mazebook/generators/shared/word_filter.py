"""Keeps the decoy letters of a spelling maze from beginning a rude word."""

from unicodedata import normalize

RUDE_STARTS = """
    ANA ANU ARS ASS BAS BIT BOO BUM BUT CAC CLI COC COK CON COO CRA CUL CUM CUN DAM DIC DIK DIL DYK FAG FAP
    FAR FCK FIC FOT FUC FUK GAY GOD HEL HOE HOM HOR HUR JEW JIZ JOD KAC KIK KKK KUM MER MIE NAZ NEG NIG NUD
    PEE PEN PIS POO POR PRI PUB PUS PUT RAP RET SCH SEX SHA SHI SLA SLU SOD SPA SPI SUC TET TIT TOS TUR TWA
    VAG WAN WEE WHO WTF XXX
"""
RUDE = frozenset(RUDE_STARTS.split())
"""How rude words begin in English, German, French and Spanish. No decoy ever completes one of these."""


def is_rude(reading: str) -> bool:
    """Return whether three letters begin a rude word, whatever their case and accents."""
    return "".join(filter(str.isalnum, normalize("NFD", reading))).upper() in RUDE
