"""A running `serve`, as its files are saved, broken and mended."""

import json
import os
import signal
import socket
import subprocess
import time
from io import BytesIO
from urllib.error import HTTPError

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.server.serve.conftest import HOME
from tests.support import front, invoke, project

PATIENTLY = {"timeout": 60_000}
SHEET = "kind: handout\nsize: 3x3\nanswers: none\nonline: false"
FOR_SALE = "printer: kdp\npaper: 6x9in\nseed: 1\nsize: 3x3\ncount: 2"


def png(colour):
    Image.new("RGB", (60, 80), colour).save(data := BytesIO(), "PNG")
    return data.getvalue()


def test_an_author_at_work(browser, served):
    root, address = served.root, served.address
    keys = "title: Draft\ndraft: true\nshape: plan.txt\nsize: 6x4\nkind: handout\nonline: true\nanswers: none"
    served.start_over({"index.md": HOME, "plan.txt": "######\n" * 4, "draft.md": front(keys, "First words.")})
    assert address.startswith("http://127.0.0.1:") and address.endswith("/mazes/")
    with browser.new_page() as page:
        page.goto(served.origin)
        page.get_by_role("link", name="Draft").click()
        prose, faults, tile = page.locator(".prose"), page.get_by_role("alert"), page.locator(".tiles li")
        expect(prose).to_have_text("First words.")

        project(root, {"draft.md": front(f"{keys}\ngrid: <hex>", "Second words.")})
        expect(faults).to_contain_text("draft.md:9: ", **PATIENTLY)
        expect(faults).to_contain_text("<hex>")
        expect(prose).to_have_text("First words.")

        project(root, {"draft.md": front(keys, "Third words.")})
        expect(prose).to_have_text("Third words.", **PATIENTLY)
        expect(faults).to_have_count(0)

        code = tile.get_attribute("data-code")
        project(root, {"plan.txt": "######\n######\n###...\n###...\n"})
        expect(tile).not_to_have_attribute("data-code", code, **PATIENTLY)

        project(root, {"../templates/site/custom.css": "h1 { color: rgb(1, 2, 3) }"})  # In a new folder.
        expect(page.locator("h1")).to_have_css("color", "rgb(1, 2, 3)", **PATIENTLY)

        for path in ("nowhere/", "..%2Fmanifest.json"):
            missing = page.request.get(address + path)
            assert (missing.status, "A dead end" in missing.text()) == (404, True)
        served.wait_for_last_reload(page)


def test_what_only_printing_finds_is_shown_on_saving(served):
    served.start_over({"sheet.md": front(SHEET)})
    (short,) = served.save({"short.md": front(FOR_SALE)})
    assert (short["file"], short["line"], short["document"]) == ("content/short.md", 2, "short")
    assert "binds 24 to" in short["message"] and served.state["failed"]
    with served.changing():
        (served.root / "content/short.md").unlink()

    faults = served.save({"sheet.md": front(f"{SHEET}\ntitle: 迷路")})
    assert [(fault["line"], "has 迷 路" in fault["message"]) for fault in faults] == [(6, True)]
    checks = {check["name"]: check for check in served.json("documents/sheet")["checks"]}
    assert [checks["puzzles"]["state"], checks["missing glyphs"]["state"]] == ["pass", "fault"]
    assert (checks["corridors"]["part"], checks["corridors"]["page"]) == ("pages", 1)

    good = served.get("_mazebook/pages/sheet/pages/1.png?width=200")
    faults = served.save({"../templates/print/handout.html": "\n{% if %}"})
    assert ("templates/print/handout.html", 2) in [(fault["file"], fault["line"]) for fault in faults]
    assert served.get("_mazebook/pages/sheet/pages/1.png?width=200") == good
    with served.changing():
        (served.root / "templates/print/handout.html").unlink()
    assert {fault["file"] for fault in served.state["faults"]} == {"content/sheet.md"}


def test_the_site_follows_a_picture_that_appears_and_a_folder_that_is_swapped(served):
    def cover():
        return Image.open(BytesIO(served.get("tale/cover.jpg"))).getpixel((9, 9))

    served.start_over({"tale.md": front("cover_image: art/front/cover.png")})
    assert "there is no file" in served.json("state")["faults"][0]["message"]
    assert served.save({"../art/front/cover.png": png("black")}) == [] and cover() == (0, 0, 0)

    project(served.root, {"../other/front/cover.png": png("white")})
    with served.changing():
        (served.root / "art").rename(served.root / "old")
        (served.root / "other").rename(served.root / "art")
    served.until(lambda state: not state["faults"] and not state["busy"])
    assert cover() == (255, 255, 255)


@pytest.mark.parametrize(
    ("path", "status"),
    [("documents/none", 404), ("pages/none/cover/1.png", 404), ("pages/none/pages/1.png?width=x", 400)],
)
def test_what_is_not_there_gets_a_message(served, path, status):
    with pytest.raises(HTTPError) as refusal:
        served.json(path)
    assert refusal.value.code == status and "; " in json.load(refusal.value)["message"]


def test_long_work_gives_way_to_a_correction_and_to_ctrl_c(served):
    def start_on(count):
        project(
            served.root, {"sheet.md": front(f"kind: handout\nonline: false\ncount: {count}\nsize: 60x60")}
        )
        busy = served.until(lambda state: state["busy"] and state["busy"]["total"] > count / 2)["busy"]
        assert busy["doing"] == "Making mazes"

    def processes():
        found = subprocess.run(["ps", "-A", "-o", "pgid=,pid=,stat="], capture_output=True, text=True).stdout
        rows = map(str.split, found.splitlines())
        return {pid for group, pid, state in rows if int(group) == served.process.pid and "Z" not in state}

    served.start_over({"sheet.md": front(SHEET)})
    warm = processes()
    start_on(2000)
    project(served.root, {"sheet.md": front(f"{SHEET}\ncount: 2")})
    served.until(lambda state: not state["busy"])
    assert [len(part["pages"]) for part in served.json("documents/sheet")["parts"]] == [2]
    assert len(warm) > 2 and warm <= processes()

    start_on(200)
    os.killpg(served.process.pid, signal.SIGINT)  # As a terminal does.
    # Every process holds these pipes, so they end only with the last.
    assert served.process.communicate(timeout=60)[1] == "Stopped.\n"
    deadline = time.monotonic() + 10
    while processes() and time.monotonic() < deadline:  # A process closes its pipes before it has gone.
        time.sleep(0.05)
    assert processes() == set() and not (served.root / "output").exists()
    assert list(served.scratch.glob("mazebook*")) == []


def test_a_port_in_use_gets_a_message(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = invoke("serve", project(tmp_path, {"index.md": ""}), "--port", port)
    assert result.exit_code == 2
    assert f"port {port} is in use; give another with --port" in result.stderr
