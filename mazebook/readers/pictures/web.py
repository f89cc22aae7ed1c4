"""Makes the copy of a picture that a website may show."""

from io import BytesIO

from PIL import Image, ImageOps, ImageSequence

from mazebook.readers.pictures import raster
from mazebook.readers.pictures.endings import PICTURE_ENDINGS

WEB_ENDINGS = {"PNG": ".png", "JPEG": ".jpg", "GIF": ".gif", "WEBP": ".webp"}
"""Every browser shows these formats."""
METADATA_KEYS = {"exif", "xmp", "comment", "photoshop"}
"""Under these keys Pillow finds what a camera or an editor has noted: the place, the time, the owner."""
DRAWING_KEYS = ("icc_profile", "transparency", "background", "duration", "loop")
QUALITY = 90


def copy_for_browsers(ending: str, data: bytes) -> tuple[str, bytes]:
    """Return the ending and bytes of a copy that any browser shows, with no note of where it was taken.

    A picture that is so already comes back as it is, and so does an SVG or a file that is no picture.
    """
    if ending == ".svg" or ending not in PICTURE_ENDINGS:
        return ending, data
    with raster.open_image(data) as image:
        image.load()  # A PNG may have its notes after its pixels.
        has_notes = METADATA_KEYS & image.info.keys() or getattr(image, "text", None)
        if image.format in WEB_ENDINGS and not has_notes:
            return ending, data
        copy_format = _format_of_copy(image)
        # The further frames of a phone's photo are depth maps and the like.
        is_animated = image.format not in ("MPO", "HEIF") and getattr(image, "is_animated", False)
        if not is_animated:
            ImageOps.exif_transpose(image, in_place=True)
        durations = {"duration": _durations(image)} if is_animated else {}
        options = {key: image.info[key] for key in DRAWING_KEYS if key in image.info} | durations
        image.info.clear()
        copy = BytesIO()
        image.save(copy, copy_format, save_all=is_animated, comment=b"", quality=QUALITY, **options)
    return WEB_ENDINGS[copy_format], copy.getvalue()


def _format_of_copy(image: Image.Image) -> str:
    if image.format in WEB_ENDINGS:
        return image.format
    return (
        "WEBP"
        if image.has_transparency_data or (image.format == "AVIF" and getattr(image, "is_animated", False))
        else "JPEG"
    )


def _durations(image: Image.Image) -> list[float]:
    """Return how long each frame of an animation is shown, in milliseconds."""
    durations = []
    for frame in ImageSequence.Iterator(image):
        frame.load()
        durations.append(frame.info.get("duration", 0))
    image.seek(0)
    return durations
