"""Finds the files of the preview's copy of the site, for both `serve` and the studio to send."""

import asyncio
from collections.abc import Callable
from pathlib import Path

from starlette.staticfiles import StaticFiles

from mazebook.server.preview.live_preview import LivePreview


class SiteFiles:
    """The preview's copy of the site. In its methods, `path` is an address from the site's root."""

    def __init__(self, preview: LivePreview) -> None:
        self._preview = preview
        self._files = StaticFiles(directory=preview.site_folder, check_dir=False)

    def find(self, path: str) -> Path | None:
        """Return the site's file or folder at this path, if there is one. It never lies outside the site."""
        try:
            found, status = self._files.lookup_path(path)
        except (OSError, ValueError):
            return None
        return Path(found) if status else None

    async def printed_pdf(self, slug: str, path: str) -> Path | None:
        """Wait until a document has been printed, and return one of its PDFs, unless it has a fault."""
        status = self._preview.status
        self._preview.look_at(slug)
        await self.wait_until(lambda: status.is_settled(slug))
        return status.print_result_of(slug).files.get(f"pdf/{path.partition('/')[2]}")

    async def wait_until(self, condition: Callable[[], object]) -> None:
        """Wait until a condition on the preview's status holds, or the preview stops."""
        while True:
            _, next_change = self._preview.state()
            if not next_change or condition():
                return
            await asyncio.wait([asyncio.wrap_future(next_change)])
