"""Which mazes are on the site, and where. QR codes on paper depend on these staying as they are."""

from mazebook.compose.documents import Document


def folder_of(document: str, chapter: str = "", place: int | None = None) -> str:
    """From the site's root, ending in a slash. A maze counts within its chapter, so no other moves it."""
    return "".join(f"{part}/" for part in (document, chapter, place) if part)


def online_mazes(document: Document) -> dict[int, str]:
    """The folder of each maze that the site shows, by its number. Samples are spread over the whole book."""
    spec = document.spec
    folders = {
        puzzle.number: folder_of(spec.slug, chapter.spec.slug, puzzle.place)
        for chapter in document.chapters
        for puzzle in chapter.puzzles
    }
    shown = len(folders) if spec.online is True else min(spec.online, len(folders))
    return {number: folders[number] for number in (1 + n * len(folders) // shown for n in range(shown))}
