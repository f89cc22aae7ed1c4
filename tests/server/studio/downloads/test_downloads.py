"""Downloads, against what the commands write."""

import multiprocessing
import os
import signal
import subprocess
import time
from io import BytesIO
from zipfile import ZipFile

import pikepdf
import pytest

from mazebook.pdf.file_names import pdf_name
from tests.server.studio.conftest import Client
from tests.support import command, front, invoke, project, snapshot

SHEET = front("size: 4\npupils: 2\nbooklet: true")
BOOK = {
    "tiny/book.md": front("seed: 1\nprinter: lulu\nbinding: coil\npaper: 6x9in\nonline: true\nback: end.md"),
    "../end.md": "Bye",
    "tiny/1-easy.md": front("size: 4"),
    "tiny/2-later.md": front("title: Later\nsize: 4\ndraft: true"),
}


def finished(studio, job):
    while job["state"] == "working":
        time.sleep(0.02)
        job = studio.get(f"api/downloads/{job['id']}").json
    return job


def made(studio, **order):
    return finished(studio, studio.post("api/downloads", order).json)


def fetch(studio, job, name):
    return studio.get(f"api/downloads/{job['id']}/{name}")


def settings(studio, keys, **query):
    project(studio.root, {"a.md": front(f"size: 4\nseed: 1\n{keys}")})
    found = studio.get("api/offers", slug="a", **query).json["settings"]
    return found and {name: f"{choice} | {note}".strip(" |") for name, choice, note in found["rows"]}


def test_a_book_comes_as_build_writes_it_without_its_draft_or_a_neighbours_fault(idle_studio):
    content = project(idle_studio.root, BOOK)
    assert invoke("build", content, "-j1").exit_code == 0
    project(idle_studio.root, {"broken.md": "---\nsize: [\n---\n"})
    choices, job = idle_studio.get("api/offers", slug="tiny").json, made(idle_studio, work="pdf", slug="tiny")
    assert choices["drafts"] == ["Later"]
    offered = [offer["file"] for offer in choices["offers"] if offer["work"] == "pdf"]
    got = {name: fetch(idle_studio, job, name).body for name in offered}
    assert got == snapshot(idle_studio.root / "output/pdf")

    rows = idle_studio.get("api/offers", slug="tiny", pages=job["pages"]).json["settings"]["rows"]
    told = {name: choice for name, choice, _ in rows}
    with (
        pikepdf.open(BytesIO(got["tiny-cover.pdf"])) as cover,
        pikepdf.open(BytesIO(got["tiny-interior.pdf"])) as pdf,
    ):
        assert told["Cover size"] == "{:g} × {:g} in".format(
            *(float(n) / 72 for n in list(cover.pages[0].MediaBox)[2:])
        )
        assert told["Page count"] == str(len(pdf.pages))

    # It is kept until anything that it came from changes, outside the content too.
    assert idle_studio.post("api/downloads", {"work": "pdf", "slug": "tiny"}).json == job
    assert fetch(idle_studio, job, "manifest.json").status == 404
    project(idle_studio.root, {"../end.md": "Farewell"})
    assert fetch(idle_studio, job, "tiny.pdf").status == 409


def test_an_export_comes_as_export_writes_it(idle_studio, tmp_path):
    content = project(idle_studio.root, {"class.md": SHEET})
    flags = ["--format", "png", "--dpi", 72, "--paper", "a5", "--transparent", "-j1"]
    assert invoke("export", content / "class.md", *flags, "-o", tmp_path / "a.zip").exit_code == 0
    job = made(
        idle_studio, work="export", slug="class", formats=["png"], dpi=72, papers=["a5"], transparent=True
    )
    assert fetch(idle_studio, job, "class.zip").body == (tmp_path / "a.zip").read_bytes()


def test_the_pdfs_of_an_export_are_named_for_the_title(idle_studio):
    project(idle_studio.root, {"a.md": front("kind: handout\nsize: 4\nanswers: none")})
    job = made(idle_studio, work="export", slug="a", title="Owls’ Maze", formats=["pdf"])
    with ZipFile(BytesIO(fetch(idle_studio, job, "a.zip").body)) as archive:
        pdfs = [name for name in archive.namelist() if name.endswith(".pdf")]
    assert pdfs == ["owls-maze-letter.pdf", "owls-maze-preview.pdf"]


def test_the_website_holds_the_site_and_nothing_private(idle_studio):
    content = project(
        idle_studio.root, {"class.md": SHEET, "about.md": "Hello.", "b.md": front("draft: true")}
    )
    assert invoke("build", content, "--only", "site", "-j1").exit_code == 0
    with ZipFile(BytesIO(fetch(idle_studio, made(idle_studio, work="site"), "website.zip").body)) as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == snapshot(
            content.parent / "output/site"
        )


def test_a_class_set_offers_its_sheets_its_key_and_its_booklet(idle_studio):
    project(idle_studio.root, {"class.md": SHEET})
    offers = idle_studio.get("api/offers", slug="class").json["offers"]
    names = [offer["file"] for offer in offers if offer["is_main"]]
    assert names == [pdf_name("class", *part).removeprefix("pdf/") for part in ([], ["key"], ["booklet"])]


@pytest.mark.parametrize("ending", ["cancelled", "outdated"])
def test_work_is_dropped_and_leaves_nothing(idle_studio, tmp_path, ending):
    project(idle_studio.root, {"big.md": front("count: 2000\nsize: 100")})
    before = set(multiprocessing.active_children())
    job = idle_studio.post("api/downloads", {"work": "pdf", "slug": "big"}).json
    (process,) = set(multiprocessing.active_children()) - before
    if ending == "cancelled":
        idle_studio.post("api/downloads/cancel", {"id": job["id"]})
    else:
        project(idle_studio.root, {"new.md": "Hello."})
    assert finished(idle_studio, job)["state"] == ending
    while list(tmp_path.glob("scratch/download-*")):
        time.sleep(0.02)
    assert not process.is_alive()


def test_a_fault_names_its_line_and_holds_back_the_settings(idle_studio):
    assert settings(idle_studio, "paper: a44") is None
    job = made(idle_studio, work="pdf", slug="a")
    assert (job["state"], [(fault["file"], fault["line"]) for fault in job["faults"]]) == (
        "failed",
        [("content/a.md", 4)],
    )


def test_an_export_beyond_the_limits_gets_a_message(idle_studio):
    project(idle_studio.root, {"a.md": front("size: 4")})
    answer = idle_studio.post("api/downloads", {"work": "export", "slug": "a", "dpi": 5})
    assert (answer.status, "from 72 to" in answer.json["message"]) == (400, True)


def test_closing_the_window_during_a_download_leaves_no_process_and_no_folder(tmp_path):
    project(tmp_path, {"big.md": front("count: 2000\nsize: 100")})
    (scratch := tmp_path / "scratch").mkdir()
    with subprocess.Popen(
        command("studio", tmp_path, "--no-browser", "--port", 0, "--jobs", 1),
        env=os.environ | {"TMPDIR": str(scratch)},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as server:
        try:
            url = next(line for line in server.stdout if line.startswith("The studio is at")).split()[-1]
            job = Client(url, tmp_path).post("api/downloads", {"work": "pdf", "slug": "big"}).json
        finally:
            server.send_signal(signal.SIGHUP)
        # Every process holds these pipes, so they end only with the last.
        assert (job["state"], server.communicate(timeout=60)[1]) == ("working", "Stopped.\n")
    assert list(scratch.iterdir()) == []


def test_a_draft_offers_nothing(idle_studio):
    project(idle_studio.root, {"a.md": front("size: 4\ndraft: true")})
    choices = idle_studio.get("api/offers", slug="a").json
    assert (choices["is_draft"], choices["offers"]) == (True, [])


@pytest.mark.parametrize(
    ("keys", "pages", "expected"),
    [
        (
            "printer: kdp",
            120,
            {"Cover size": "17.52 × 11.25 in | With a spine of 0.270 in", "Bleed": "No bleed"},
        ),
        ("printer: kdp", 20, {"Page count": "20 | KDP takes 24 to 590"}),
        (
            "printer: kdp\nbinding: hardcover\npaper: 6x9in\nisbn: 978-0-306-40615-7",
            200,
            {
                "Cover size": "14.214 × 10.417 in | With a spine of 0.639 in",
                "Barcode": "On the cover already",
            },
        ),
        (
            "printer: ingram\nspine: 0.5in\npaper: a5\nstock: cream\nbleed: true\nborder: true",
            100,
            {
                "Trim size": "5.83 × 8.27 in | 148 × 210 mm",
                "Ink and paper": "Black and white, on cream paper",
            },
        ),
        ("kind: handout\nper_page: 4\npaper: a4", 1, {"Paper": "A4", "Copies": "1 for every 4 pupils"}),
        (
            "pupils: 3\npaper: a5\nbooklet: true",
            3,
            {
                "Booklet": "A4, landscape | Print on both sides and flip on the short edge; "
                "then fold and staple"
            },
        ),
    ],
)
def test_the_settings_are_those_of_the_document(idle_studio, keys, pages, expected):
    assert expected.items() <= settings(idle_studio, keys, pages=pages).items()
