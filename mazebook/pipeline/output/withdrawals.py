"""Finds what an earlier build put on the site, and a document's keys no longer let it show."""

from mazebook.compose.site_addresses import PDF_ENDINGS, online_pdfs
from mazebook.pipeline.output.manifest import ManifestEntry
from mazebook.site.listings import restore_listings
from mazebook.spec.specs import DocumentSpec


def shows_too_much(entry: ManifestEntry, spec: DocumentSpec) -> bool:
    """Return whether a document's files on the site hold more than its keys allow."""
    public = spec.public
    on_site = {name.removeprefix(f"site/{spec.slug}/") for name in entry["files"]}
    pdfs = on_site & {f"{spec.slug}{ending}.pdf" for ending in PDF_ENDINGS.values()}
    listing = restore_listings({spec.slug: entry["listing"]}).get(spec.slug)
    has_answers = any(name.endswith("/solution.svg") for name in on_site)
    chapters = set(listing.chapters if listing else ())
    return (
        not public.has_page
        or not pdfs.issubset(online_pdfs(spec).values())
        or not chapters.issubset(chapter.slug for chapter in spec.chapters)
        or (has_answers and not public.has_answers)
        or (listing is not None and not public.is_whole and len(listing.mazes) > public.samples)
    )
