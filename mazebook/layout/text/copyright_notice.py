"""The words of a document's copyright notice."""

from mazebook.spec.specs import DocumentSpec


def copyright_notice(spec: DocumentSpec) -> str:
    """Return `copyright` as it is printed. A bare year or name gets its sign, and a whole notice is kept."""
    notice = spec.keys.copyright
    if notice.isdigit():
        return f"© {notice} {spec.keys.author}".strip()
    is_bare = notice[:4].isdigit() or notice == spec.keys.author
    return f"© {notice}" if notice and is_bare else notice


def byline(spec: DocumentSpec) -> str:
    """Return the author and the notice in one line, for a sheet, which has no title page to hold them."""
    notice = copyright_notice(spec)
    parts = [notice] if spec.keys.author in notice else [spec.keys.author, notice]
    return " · ".join(filter(None, parts))
