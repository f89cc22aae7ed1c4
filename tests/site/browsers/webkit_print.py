"""Prints a page to PDF with WebKitGTK: webkit_print.py ADDRESS FILE."""

import sys
from pathlib import Path

import gi

gi.require_versions({"Gtk": "3.0", "WebKit2": "4.1"})
from gi.repository import Gtk, WebKit2  # noqa: E402

address, file = sys.argv[1:]
view, window, settings = WebKit2.WebView(), Gtk.OffscreenWindow(), Gtk.PrintSettings()
settings.set_printer("Print to File")
settings.set("output-uri", Path(file).as_uri())
job = WebKit2.PrintOperation(web_view=view, print_settings=settings)
job.connect("finished", Gtk.main_quit)
view.connect("load-changed", lambda _, event: event == WebKit2.LoadEvent.FINISHED and job.print_())
window.set_default_size(1100, 800)
window.add(view)
window.show_all()
view.load_uri(address)
Gtk.main()
