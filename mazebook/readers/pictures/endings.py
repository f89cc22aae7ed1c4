"""The endings by which a file is known to be a picture."""

PHOTO_ENDINGS = (".jpg", ".jpeg", ".heic", ".heif", ".avif")
"""These have lost detail already, so a copy of one may be a JPEG."""
PICTURE_ENDINGS = (".png", *PHOTO_ENDINGS, ".gif", ".webp", ".svg")
