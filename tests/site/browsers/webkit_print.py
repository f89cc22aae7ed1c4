"""Prints a page to PDF with WebKitGTK: webkit_print.py ADDRESS FILE PAPER."""

import sys
from pathlib import Path

import gi

gi.require_versions({"Gtk": "3.0", "WebKit2": "4.1"})
from gi.repository import Gtk, WebKit2  # noqa: E402

SAY_WHEN_READY = """const timer = setInterval(() => {
  if (document.querySelector("#maker:not([data-state=ready])")) return;
  clearInterval(timer);
  document.title = "ready";
}, 50)"""

address, file, paper = sys.argv[1:]
view, window, settings = WebKit2.WebView(), Gtk.OffscreenWindow(), Gtk.PrintSettings()
settings.set_printer("Print to File")
settings.set("output-uri", Path(file).as_uri())
setup = Gtk.PageSetup()
setup.set_paper_size_and_default_margins(Gtk.PaperSize.new({"letter": "na_letter", "a4": "iso_a4"}[paper]))
job = WebKit2.PrintOperation(web_view=view, print_settings=settings, page_setup=setup)
job.connect("finished", Gtk.main_quit)
view.connect("notify::title", lambda *_: view.get_title() == "ready" and job.print_())
view.connect(
    "load-changed",
    lambda _, event: event == WebKit2.LoadEvent.FINISHED and view.evaluate_javascript(SAY_WHEN_READY, -1),
)
window.set_default_size(1100, 800)
window.add(view)
window.show_all()
view.load_uri(address)
Gtk.main()
