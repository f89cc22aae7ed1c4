"""Lists the endings by which a file is known to be a picture."""

PHOTO_ENDINGS = (".jpg", ".jpeg", ".heic", ".heif", ".avif")
"""These formats have lost detail already, so a copy of one may be a JPEG."""
PICTURE_ENDINGS = (".png", *PHOTO_ENDINGS, ".gif", ".webp", ".svg")
