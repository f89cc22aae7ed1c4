import pytest

from mazebook.export import shop_pictures


@pytest.fixture
def small_listing(monkeypatch):
    """Shrink the pictures for a shop, which take seconds at their true size."""
    monkeypatch.setattr(shop_pictures, "LONGER_SIDE_PIXELS", 600)
    monkeypatch.setattr(shop_pictures, "OVERVIEW_PIXELS", (240, 180))
