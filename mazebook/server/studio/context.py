"""The objects that the routes of one running studio share."""

import secrets
from dataclasses import dataclass, field
from pathlib import Path

from mazebook.server.preview.live_preview import LivePreview
from mazebook.server.studio.storage.store import Store
from mazebook.spec.files.project import Project


@dataclass(frozen=True)
class Studio:
    """One running studio: the project that it edits, the preview of its pages, and the store that saves."""

    project: Project
    preview: LivePreview
    jobs: int  # The number of worker processes that a download may use.
    scratch: Path  # A folder for temporary files.
    store: Store
    site_secret: str = field(default_factory=secrets.token_hex)  # The website is previewed below this.
