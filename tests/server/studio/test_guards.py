"""It lets no one else in. Every request here goes to the test's own server."""

import http.client
import mimetypes
import re
from urllib.parse import urlsplit

import pytest

from mazebook.server import guards
from mazebook.server.studio.routes import studio_routes
from tests.server.studio.conftest import running_studio
from tests.support import project, snapshot

REMOVE = {"path": "content/a.md"}


@pytest.fixture
def studio(idle_studio):
    project(idle_studio.root, {"a.md": "Ana", ".hidden.md": "Ana", "../private/b.md": "Ana"})
    return idle_studio


@pytest.mark.parametrize("path", ["/", "/api/project", "/{near}/api/project", "/{secret}x/state", "/%C3%A9/"])
def test_without_the_secret_there_is_only_a_page_that_says_what_to_do(studio, path):
    secret = urlsplit(studio.url).path.strip("/")
    answer = studio.request(
        "GET", path.format(secret=secret, near=secret[:-1]), headers={"Accept": "text/html"}
    )
    assert (answer.status, secret in answer.text) == (403, False)
    assert "Open the address that <code>mazebook studio</code> printed" in answer.text


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "example.org"},
        {"Host": "localhost.example.org"},
        {"Origin": "https://example.org"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_another_page_can_neither_read_nor_write_even_with_the_secret(studio, headers):
    assert studio.request("GET", "api/project", headers=headers).status == 403
    assert studio.post("api/remove", REMOVE, headers=headers).status == 403
    assert (studio.root / "content/a.md").exists()


def test_every_route_is_behind_the_guards(studio):
    routes = studio_routes(studio.studio)
    assert len(routes) > 30
    for route in routes:
        path, method = re.sub("{.*?}", "1", route.path), min(getattr(route, "methods", ["GET"]))
        assert studio.request(method, path).status == 403
        assert studio.request(method, f".{path}", headers={"Origin": "https://example.org"}).status == 403


def test_serve_too_answers_only_its_own_pages(idle_serve):
    senders = [
        {},
        {"Host": "example.org"},
        {"Origin": "https://example.org"},
        {"Sec-Fetch-Site": "same-site"},
    ]
    statuses = [idle_serve.request("GET", "/_mazebook/state", headers=sender).status for sender in senders]
    assert statuses == [200, 403, 403, 403]


def test_a_link_from_elsewhere_opens_but_a_form_does_not_post(studio):
    link = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Mode": "navigate"}
    assert studio.request("GET", "api/project", headers=link).status == 200
    assert studio.post("api/remove", REMOVE, headers=link).status == 403
    for kind in ("text/plain", "multipart/form-data", "application/octet-stream", ""):
        assert studio.post("api/remove", REMOVE, headers={"Content-Type": kind}).status == 415
    assert (studio.root / "content/a.md").exists()


@pytest.mark.parametrize("path", ["studio/api.js", "api/project", "nowhere", "/"])
def test_every_answer_is_closed_to_frames_and_foreign_scripts(studio, path):
    headers = studio.get(path).headers
    policy = dict(rule.split(" ", 1) for rule in headers["content-security-policy"].split("; "))
    assert (policy["default-src"], policy["frame-ancestors"]) == ("'none'", "'none'")
    assert policy.pop("frame-src") == "http://localhost:* http://127.0.0.1:*"
    assert set(" ".join(policy.values()).split()) == {"'none'", "'self'", "data:", "blob:"}
    names = ("x-content-type-options", "referrer-policy", "cross-origin-resource-policy")
    assert [headers[name] for name in names] == ["nosniff", "no-referrer", "same-origin"]


def test_no_path_leads_out_of_the_content(studio):
    content, private = studio.root / "content", studio.root / "private"
    (content / "link.md").symlink_to(private / "b.md")
    (content / "folder").symlink_to(private)
    before = snapshot(studio.root)
    paths = ["link.md", "folder/b.md", "../private/b.md", "..\\private\\b.md", ".hidden.md", "C:b.md"]
    paths += ["a.md\0", "a.md.", "/a.md", "NUL.md", "com1/a.md", "x" * 300 + ".md"]
    for path in [
        *(f"content/{path}" for path in paths),
        "private/b.md",
        str(private / "b.md"),
        "C:/b.md",
        "",
    ]:
        answers = [
            studio.get("api/file", path=path),
            studio.post("api/edit", {"path": path, "version": "", "changes": []}),
            studio.post("api/remove", {"path": path}),
            studio.upload(path, "a.csv", b"Ana"),
        ]
        assert [answer.status for answer in answers] == [403] * 4, path
    assert studio.post("api/restore", {"id": "../private"}).status == 404
    assert studio.get("studio/..%2Fnew%2Fpages.yml").status == 404
    assert snapshot(studio.root) == before


def test_a_picture_outside_the_content_is_not_shown(studio):
    project(studio.root, {"../private/a.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>'})
    assert studio.get("api/picture", beside="content/a.md", name="../private/a.svg").status == 403


@pytest.mark.parametrize("framing", [{"Content-Length": "999999999"}, {"Transfer-Encoding": "chunked"}])
def test_a_body_is_refused_at_the_limit_and_not_at_its_end(studio, monkeypatch, framing):
    monkeypatch.setitem(guards.MAX_BODY_BYTES, "application/octet-stream", 8)
    address = urlsplit(studio.url)
    connection = http.client.HTTPConnection(address.netloc, timeout=60)
    headers = {"Content-Type": "application/octet-stream", **framing}
    connection.request("POST", f"{address.path}api/upload?beside=content/a.md&name=a.csv", headers=headers)
    connection.send(b"9\r\n123456789\r\n")
    assert connection.getresponse().status == 413
    connection.close()
    assert not (studio.root / "content/a.csv").exists()


@pytest.mark.parametrize("body", [b"{", b"[]", b"[" * 5000, b'{"path": "\\ud800"}'], ids=len)
def test_a_senseless_body_gets_a_message(studio, body):
    answer = studio.request("POST", "api/remove", body, {"Content-Type": "application/json"})
    assert (answer.status, "not understood" in answer.json["message"]) == (400, True)


def test_the_site_has_a_secret_of_its_own_that_opens_nothing_else(studio):
    site = studio.get("api/site").json["path"]
    assert urlsplit(studio.url).path.strip("/") not in site
    assert studio.get(f"{site}api/project").status == 404
    assert studio.request("GET", f"{site}a.css", headers={"Sec-Fetch-Site": "cross-site"}).status == 403
    assert studio.get(f"{site}..%2F..%2Fproject%2Fcontent%2Fa.md").status == 404


def test_scripts_are_sent_as_scripts_whatever_the_computer_calls_them(server, tmp_path):
    mimetypes.add_type("text/plain", ".js")
    with running_studio(server, tmp_path, makes_pages=False) as client:
        assert client.get("studio/main.js").headers.get_content_type() == "text/javascript"
