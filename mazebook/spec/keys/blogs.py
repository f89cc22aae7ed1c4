"""Lists the keys that Hugo, Jekyll and Obsidian write. mazebook accepts them, and they have no effect."""

BLOG_KEYS = (
    *("date", "lastmod", "last_modified_at", "publishdate", "expirydate", "created", "modified", "updated"),
    *("tags", "tag", "categories", "category", "series", "keywords", "authors"),
    *("layout", "type", "slug", "permalink", "aliases", "alias", "redirect_from", "weight", "menu", "menus"),
    *("summary", "excerpt", "linktitle", "image", "images", "featured_image", "params", "sitemap"),
    *("toc", "comments", "cssclass", "cssclasses", "publish", "published"),
)
HIDING_KEYS = ("publish", "published")
"""Set to false, these keys keep a page private in other programs, so ignoring them would publish it."""
