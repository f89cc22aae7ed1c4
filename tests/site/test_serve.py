import os
import socket
import subprocess
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.support import command, front, invoke, page_texts, project

PATIENTLY = {"timeout": 60_000}


@contextmanager
def serving(root, scratch):
    scratch.mkdir()
    environment = os.environ | {"TMPDIR": str(scratch)}
    arguments = command("serve", "--port", 0, "--jobs", 1)
    with subprocess.Popen(arguments, cwd=root, env=environment, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield next(line for line in server.stdout if line.startswith("Serving at")).split()[2]
        finally:
            server.terminate()
            server.communicate()


def test_an_author_at_work(browser, tmp_path):
    root, keys = tmp_path / "project", "title: Draft\ndraft: true\nshape: plan.txt\nsize: 6x4"
    plan = {"plan.txt": "######\n" * 4}
    project(root, {"index.md": front("url: https://example.org/mazes"), **plan})
    project(root, {"draft.md": front(keys, "First words.")})
    with serving(root, tmp_path / "scratch") as address, browser.new_page() as page:
        assert address.startswith("http://127.0.0.1:") and address.endswith("/mazes/")
        page.goto(address.removesuffix("mazes/"))
        page.get_by_role("link", name="Draft").click()
        prose, faults, tile = page.locator(".prose"), page.get_by_role("alert"), page.locator(".tiles li")
        expect(prose).to_have_text("First words.")

        project(root, {"draft.md": front(keys, "Second words.")})
        expect(prose).to_have_text("Second words.", **PATIENTLY)

        project(root, {"draft.md": front(f"{keys}\ngrid: <hex>", "Third words.")})
        expect(faults).to_contain_text("draft.md:6: ", **PATIENTLY)
        expect(faults).to_contain_text("<hex>")
        expect(prose).to_have_text("Second words.")

        project(root, {"draft.md": front(keys, "Fourth words.")})
        expect(prose).to_have_text("Fourth words.", **PATIENTLY)
        expect(faults).to_have_count(0)

        code = tile.get_attribute("data-code")
        project(root, {"plan.txt": "######\n######\n###...\n###...\n"})
        expect(tile).not_to_have_attribute("data-code", code, **PATIENTLY)

        for colour in ("rgb(1, 2, 3)", "rgb(4, 5, 6)"):  # The folder is new the first time.
            project(root, {"../templates/site/custom.css": f"h1 {{ color: {colour} }}"})
            expect(page.locator("h1")).to_have_css("color", colour, **PATIENTLY)

        pdf = page.request.get(page.get_by_role("link", name="PDF").evaluate("e => e.href"), **PATIENTLY)
        (tmp_path / "draft.pdf").write_bytes(pdf.body())
        assert "Fourth words." in " ".join(page_texts(tmp_path / "draft.pdf"))

        for path in ("nowhere/", "..%2Fmanifest.json"):
            missing = page.request.get(address + path)
            assert (missing.status, "A dead end" in missing.text()) == (404, True)
    assert not (root / "output").exists()
    assert list((tmp_path / "scratch").glob("mazebook*")) == []


def test_a_port_in_use_gets_a_message(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = invoke("serve", project(tmp_path, {"index.md": ""}), "--port", port)
    assert result.exit_code == 2
    assert f"port {port} is in use; give another with --port" in result.stderr
