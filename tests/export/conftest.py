import pytest

from mazebook.export import shop_pictures


@pytest.fixture
def small_listing(monkeypatch):
    """Shrink the pictures for a shop, which take seconds at their true size."""
    monkeypatch.setattr(shop_pictures, "LONGER_SIDE_PIXELS", 600)
    for name, table in shop_pictures.TABLES.items():
        pixels = tuple(side // 10 for side in table.pixels)
        monkeypatch.setitem(shop_pictures.TABLES, name, table._replace(pixels=pixels))
