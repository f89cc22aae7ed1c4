"""Each private thing holds a word of its own, and the built site is searched for those words."""

import os
import random
import re
from io import BytesIO
from itertools import product

import pypdfium2
import pytest

import mazebook
from tests.support import built, composed, faults_of, front, invoke, project, snapshot

SHOP = "https://example.org/shop"
AXES = {
    "kind": ["book", "folder", "handout", "page"],
    "buy": [None, SHOP],
    "printer": [None, "lulu"],
    "pupils": [False, True],
    "online": [None, "false", "0", "1", "true"],
    "online_key": [None, "false", "true"],
    "answers": [None, "none"],
    "draft": [None, "key", "folder"],
}


def everything_in(site):
    """The names and the text of all files, those of PDFs included."""
    texts = []
    for name, data in snapshot(site).items():
        if name.endswith(".pdf"):
            with pypdfium2.PdfDocument(BytesIO(data)) as pdf:
                texts += [name, *(page.get_textpage().get_text_range() for page in pdf)]
        else:
            texts += [name, data.decode("utf-8", "ignore")]
    return "\n".join(texts)


def cases():
    """Those that mazebook accepts. MAZEBOOK_CASES=1260 tries them all."""
    every = [dict(zip(AXES, values)) for values in product(*AXES.values())]
    every = [case for case in every if not case["printer"] or case["kind"] in ("book", "folder")]
    every = [case for case in every if not case["pupils"] or case["kind"] == "handout"]
    random.Random(3).shuffle(every)
    if count := os.environ.get("MAZEBOOK_CASES"):
        return every[: int(count)]
    chosen = {}  # Else one for each mix of the keys that matter most.
    for case in every:
        guarded = bool(case["printer"] or case["pupils"])
        mix = (case["kind"], case["draft"]) if case["draft"] else (case["buy"], guarded, case["online"])
        if case["draft"] or case["kind"] != "page":
            chosen.setdefault(mix, case)
    return list(chosen.values())


def files_of(name, case):
    keys = [f"title: {name}title", "paper: 6x9in" if case["kind"] != "page" else "kind: page"]
    keys += [f"{k}: {case[k]}" for k in ("buy", "printer", "online", "online_key", "answers") if case[k]]
    keys += ["binding: coil\nseed: 1"] * bool(case["printer"]) + ["draft: true"] * (case["draft"] == "key")
    keys += ["daily: 2027-01-01"] * (case["kind"] in ("book", "folder"))
    keys += ["kind: handout"] * (case["kind"] == "handout")
    keys += [f"pupils: {name}-class.md"] * case["pupils"]
    mazes = f"size: 3\nmazes: [{{title: {name}first}}, {{title: {name}second}}]"
    folder = "_drafts/" * (case["draft"] == "folder")
    files = {f"{name}-class.md": f"- Ann {name}pupil\n"} if case["pupils"] else {}
    if case["kind"] != "folder":
        keys += [mazes] * (case["kind"] != "page")
        return files | {f"{folder}{name}.md": front("\n".join(keys), f"{name}intro")}
    return {
        f"{folder}{name}/book.md": front("\n".join(keys), f"{name}intro"),
        f"{folder}{name}/1-a.md": front(mazes, f"{name}chapter"),
        f"{folder}{name}/2-b.md": front(f"draft: true\nsize: 3\ntitle: {name}draft", f"{name}draft"),
    }


def promised(case):
    """What the manual's table lets the site show."""
    online = case["online"]
    is_sold = case["buy"] and case["kind"] != "page"
    if online is None:
        online = "0" if is_sold else "false" if case["printer"] or case["pupils"] else "true"
    if case["draft"] or online == "false" or (online == "0" and not is_sold):
        return set()
    if online == "0":
        return {"title"}
    if case["kind"] == "page":
        return {"title", "intro"}
    is_book = case["kind"] != "handout"
    has_answers = case["online_key"] == "true" or (is_book and not case["online_key"] and not case["answers"])
    shown = {"title", "intro", "first", *["answers"] * has_answers}
    if online == "true":
        shown |= {"second", *["chapter"] * (case["kind"] == "folder")}
        if not case["pupils"] and (has_answers or case["answers"] or not is_book):
            shown.add("pdf")
        if not case["pupils"] and has_answers and not case["answers"] and not is_book:
            shown.add("key")
    return shown


def test_the_site_shows_what_is_promised_and_nothing_else(tmp_path):
    named = {f"zq{number:04}": case for number, case in enumerate(cases())}
    files = {path: text for name, case in named.items() for path, text in files_of(name, case).items()}
    built(tmp_path, files, only="site")
    site = tmp_path / "output/site"
    everything = everything_in(site)
    canaries = set(re.findall(r"(zq\d{4})(title|intro|first|second|chapter|draft|pupil)", everything))
    for name, case in named.items():
        found = {part for owner, part in canaries if owner == name}
        for part, pattern in {"answers": "solution*.svg", "pdf": f"{name}.pdf", "key": "*-key.pdf"}.items():
            found |= {part for _ in (site / name).rglob(pattern)}
        assert found == promised(case), case
        assert "answers" in found or not list((site / name).rglob("distances*")), case
        assert found or name not in everything, case
        if found and case["buy"]:
            assert f'href="{SHOP}"' in (site / name / "index.html").read_text("utf-8"), case


def test_a_shop_page_counts_the_mazes_and_has_no_other_file_than_its_cover(tmp_path):
    built(tmp_path, {"pack.md": front(f"kind: handout\nsize: 3\ncount: 3\nbuy: {SHOP}")}, only="site")
    files = snapshot(tmp_path / "output/site/pack")
    assert set(files) == {"index.html", "cover.svg"}
    assert b">3 mazes" in files["index.html"]


LIST = "Quilla,Xerxes\n"


@pytest.mark.parametrize(
    "files",
    [
        {"s.md": front("size: 3\npupils: list.md\ndraft: true"), "list.md": LIST},
        {"s.md": '+++\nsize = 3\nStudents = "LIST.MD"\n+++\n', "list.md": LIST},
        {"_drafts/s.md": front("pupils: list.md"), "list.md": LIST},
        {"_drafts/s.md": front("title: [unclosed\npupils: list.md"), "list.md": LIST},
        {"s.md": front("draft: true\nmazes: [{questions: lists/q.md}]"), "lists/q.md": LIST},
        {"s.md": front("draft: true", "> ```maze\n> questions: q.md\n> ```"), "q.md": LIST},
        {"s.md": front("draft: true\nshape: [heart, art.md]"), "art.md": LIST},
        {"b/book.md": front("size: 3"), "b/1.md": front("count: 1"), "b/list.md": LIST}
        | {"s.md": front("size: 3\npupils: b/list.md")},
        {"list.md": "# Year 4\n\n1. Quilla de Vere\n2. Bo Lind\n", "a.md": "[Soon](_drafts/b.md)"},
        {"list.md": "| Name | Group |\n| - | - |\n| Quilla | Red |\n| Bo | Blue |"},
        {"term/_Drafts/notes.md": LIST, "_drafts/about.md": LIST, "_drafts/b/book.md": LIST},
    ],
)
def test_lists_and_the_drafts_folder_are_never_documents_or_chapters(tmp_path, files):
    content = project(tmp_path, files | {"about.md": "Open words."})
    mazebook.build(content, only="site")
    everything = everything_in(tmp_path / "output/site")
    assert "Open words." in everything
    assert "Quilla" not in everything


@pytest.mark.parametrize(("name", "problem"), [("list.md", "as a list"), ("_drafts/a.md", "move it out")])
def test_building_such_a_file_by_name_is_refused(tmp_path, name, problem):
    files = {"s.md": front("pupils: list.md"), "list.md": LIST, "_drafts/a.md": "Soon."}
    with pytest.raises(mazebook.ContentError, match=problem):
        mazebook.build(project(tmp_path, files) / name)


@pytest.mark.parametrize(
    "text", ["# Tips\n- Use a pencil\n- Start at the end", front("title: Winners", "- Ana Ruiz\n- Bo Lind")]
)
def test_a_list_that_is_meant_as_a_page_is_one(tmp_path, text):
    documents, warnings = composed(tmp_path, {"a.md": text})
    assert (list(documents), warnings) == (["a"], [])


@pytest.mark.parametrize(
    ("files", "fault"),
    [
        ({"a.md": front("count: 1\nbuy:")}, "a.md:3: `buy` has no address"),
        (
            {"b/main.md": front("buy: https://example.org\ndifficulty: 2")}
            | {f"b/{number}-part.md": front("count: 1") for number in (1, 2)},
            "main.md:1: without a book.md",
        ),
        (
            {"index.md": front("url: https://example.org")}
            | {"a.md": front("count: 7\nbuy: https://example.org\nqr: true")},
            "add `online: 5000`, which shows every maze, however many you add, but no PDF",
        ),
        ({"a.md": front("count: 1", f"buy: {SHOP}")}, "a.md:4: `buy` is outside the front matter"),
        ({"a.md": "\nsize: 3\n\ndraft: true\n\nSoon."}, "a.md:4: `draft` is outside the front matter"),
        (
            {"b/book.md": front("size: 3"), "b/1.md": front("count: 1", "draft: true")},
            "1.md:4: `draft` is outside the front matter",
        ),
    ],
)
def test_a_slip_that_would_give_a_paid_book_away_is_refused(tmp_path, files, fault):
    (found,) = faults_of(tmp_path, files)
    assert fault in found


@pytest.mark.parametrize("text", [f"Buy: {SHOP}", "Write this:\n\n```\ndraft: true\n```", "age: 4 to 8"])
def test_text_that_only_looks_like_a_key_stays_text(tmp_path, text):
    documents, warnings = composed(tmp_path, {"a.md": front("count: 1", text)})
    assert (list(documents), warnings) == (["a"], [])


def test_qr_codes_in_place_of_answers_need_every_maze_online(tmp_path):
    def files(count):
        book = front(f"size: 3\nqr: true\nanswers: none\nonline: 4\ncount: {count}")
        return {"index.md": front("url: https://example.org"), "a.md": book}

    assert composed(tmp_path, files(4))[1] == []
    (fault,) = faults_of(tmp_path, files(5))
    assert "a.md:3:" in fault and "no answer anywhere" in fault


def test_an_export_is_not_put_into_the_site(tmp_path):
    content = project(tmp_path, {"a.md": front("size: 3")})
    assert invoke("export", content / "a.md", "-o", tmp_path / "output/site/pack").exit_code == 2
    assert not (tmp_path / "output").exists()


def test_a_build_of_one_document_withdraws_what_the_others_may_not_show(tmp_path):
    def book(name, keys=""):
        return front(f"size: 3\ncount: 2\nonline: 2\ntitle: zq{name}\n{keys}")

    after = {
        "deleted.md": None,
        "offline.md": book("offline").replace("online: 2", "online: false"),
        "sold.md": book("sold").replace("online: 2", f"buy: {SHOP}"),
        "secret.md": book("secret", "online_key: false"),
    }
    files = {name: book(name.removesuffix(".md")) for name in after} | {
        "about.md": "Words.",
        "kept.md": book("kept"),
        "sketch.md": book("sketch", "draft: true"),
        "long/book.md": front("online: 2\nsize: 3"),
        "long/1.md": front("count: 1"),
        "long/2.md": front("count: 1\ntitle: zqchapter\ndraft: true"),
    }
    content = project(tmp_path, files)
    site = tmp_path / "output/site"
    mazebook.build(content, only="site", drafts=True)
    assert len(set(re.findall(r"zq[a-z]{4,}", everything_in(site)))) == 7
    (content / "deleted.md").unlink()
    project(tmp_path, {name: text for name, text in after.items() if text})
    report = mazebook.build(content / "about.md", only="site")
    assert set(re.findall(r"zq[a-z]{4,}", everything_in(site))) == {"zqkept"}
    assert sum("taken off the site" in line for line in report.summary) == 5
    assert (site / "long/1/1/index.html").is_file()
