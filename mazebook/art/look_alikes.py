"""Tells which pictures a child could take for each other, and which are lost as small line art."""

FAMILIES = [
    family.split()
    for family in (
        "🎄 🌲 snowy-tree",
        "🌴 🏝 cycad 🥥",
        "🌳 bush",
        "🏔 ⛰ 🌋",
        "🌍 🌝 🌙 🪐 blue-planet red-planet 🥎",
        "⭐ 🌟 ✨ 💫 starfish",
        "💎 crystal",
        "💐 🌷 🌹 🪻",
        "🌺 🌸 🪷",
        "🌻 🌼",
        "🍀 ☘",
        "🎃 pumpkin-plain",
        "🍭 🍬 🧁 candy-cane",
        "🐟 🐠 🐡",
        "🐳 🐋 🐬",
        "🦕 plesiosaur",
        "🐈 🐈\N{ZERO WIDTH JOINER}⬛",
        "🐁 🐀",
        "🦆 🦢 🪿",
        "🐓 hen 🐤 🦃",
        "🐍 🪱 🐛",
        "reindeer 🦌",
        "sleigh 🛷",
        "⛵ 🚢 🚤 🛶 shipwreck",
        "🛩 ✈",
        "🏰 tower haunted-house 🏚",
        "🏡 🏠 🏘 snowy-cottage",
        "🏥 🏫 🏤 🏢 🏬",
        "🍄 toadstool-house",
        "📡 🔭",
    )
]
UNCLEAR_AS_SMALL_LINE_ART = {*"🦪🥥🧊🐊🪼🪀🪆🔩🌰🌝📜🦠", "footprint"}
"""These are known by their colours. Like the families, they were judged by eye."""


def look_alikes_of(picture: object) -> set[object]:
    """Return the picture, and all that look much like it."""
    return {picture, *(other for family in FAMILIES if picture in family for other in family)}
