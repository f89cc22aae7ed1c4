"""Turns a finished PDF into bytes, which are the same in every process and on every day."""

from io import BytesIO
from typing import Final

import pikepdf

COMPRESSION: Final = 4
"""A third of the time that zlib's usual level takes, for a tenth more bytes."""


def saved(pdf: pikepdf.Pdf, version: str = "1.7") -> bytes:
    # Object streams make the file smaller, but came with PDF 1.5.
    packing = pikepdf.ObjectStreamMode.generate if version >= "1.5" else pikepdf.ObjectStreamMode.disable
    pikepdf.settings.set_flate_compression_level(COMPRESSION)
    pdf.save(data := BytesIO(), force_version=version, deterministic_id=True, object_stream_mode=packing)
    return data.getvalue()
