"""Says for each language in which code page Windows saves plain text, such as Excel's plain CSV."""

WESTERN = "cp1252"
LANGUAGES_BY_CODE_PAGE = {
    "cp874": "th",
    "cp932": "ja",
    "cp949": "ko",
    "cp950": "zh-hant zh-hk zh-mo zh-tw",
    "gb18030": "zh",
    "cp1250": "bs cs hr hu pl ro sk sl sq sr-latn",
    "cp1251": "be bg kk ky mk mn ru sr uk",
    WESTERN: "af br ca cy da de es eu fi fil fo fr ga gd gl id is it lb ms nb nl nn no pt sv sw",
    "cp1253": "el",
    "cp1254": "az tr uz",
    "cp1255": "he",
    "cp1256": "ar fa ur",
    "cp1257": "et lt lv",
    "cp1258": "vi",
}
CODE_PAGES = {tag: page for page, tags in LANGUAGES_BY_CODE_PAGE.items() for tag in tags.split()}


def code_page_of(language: str) -> str | None:
    """Return the code page for a language tag. English has none: it is the default, and used everywhere."""
    subtags = language.lower().split("-")
    return CODE_PAGES.get("-".join(subtags[:2])) or CODE_PAGES.get(subtags[0])
