"""The specs, which are what reading yields: frozen values that describe the content, with no maze made."""

from mazebook.spec.specs.content import Content, SiteSpec
from mazebook.spec.specs.document import ChapterSpec, DocumentSpec, MatterSpec

__all__ = ["ChapterSpec", "Content", "DocumentSpec", "MatterSpec", "SiteSpec"]
