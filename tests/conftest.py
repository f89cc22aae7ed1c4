import gc
import logging
import os

import pytest
from hypothesis import settings
from jinja2 import Environment

from mazebook.system.resources import font_file
from mazebook.system.workers import GC_THRESHOLDS
from scripts.system_packages import find_chromium
from tests.bar_font import bars
from tests.shortcuts import each_css_rule_is_read_once as each_css_rule_is_read_once
from tests.shortcuts import each_maze_is_found_once as each_maze_is_found_once
from tests.shortcuts import each_task_runs_once as each_task_runs_once

gc.set_threshold(*GC_THRESHOLDS)  # As the command does; the usual pace costs the tests time.
settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")

FONT_SETTINGS = """<fontconfig>
  <include ignore_missing="yes">/etc/fonts/fonts.conf</include>
  <dir>{folder}</dir>
  <dir>{lender}</dir>
  <selectfont>
    <acceptfont><glob>*/DejaVu*</glob><glob>{lender}/*</glob><glob>{folder}/FiraSans-Regular.ttf</glob></acceptfont>
    <rejectfont><glob>*.?t?</glob><glob>*.pf?</glob><glob>*.gz</glob><glob>*.woff*</glob></rejectfont>
  </selectfont>
</fontconfig>"""
# Chromium reads only the last list of these, so this one replaces Playwright's. It ignores unknown names.
UNWANTED_CHROMIUM_FEATURES = [
    # Playwright relies on these being off.
    "AvoidCorsURLLoaderRestartOnRedirect",
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "HttpsFirstBalancedModeAutoEnable",
    "HttpsUpgrades",
    "PaintHolding",
    "SuppressFullscreenFromUnfocusedView",
    "ThirdPartyStoragePartitioning",
    # These work in the background, or call other computers.
    "AimEnabled",
    "LensOverlay",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PreconnectToSearch",
    # Each window would load parts of its unseen toolbar as web pages, in a process of their own.
    "InitialWebUI",
    "PreloadTopChromeWebUI",
    "WebUIOmniboxAimPopup",
    "WebUIOmniboxFullPopup",
    "WebUIOmniboxPopup",
    "WebUIReloadButton",
    # Each page that a tab loads would get a new frame, and a process would be started in reserve.
    "ProactivelySwapBrowsingInstance",
    "RenderDocument",
    "SpareRendererForSitePerProcess",
]


@pytest.fixture(scope="session", autouse=True)
def without_the_computers_fonts(tmp_path_factory):
    """Pages would borrow letters from them. Chromium needs one: DejaVu as on most systems, or else ours.

    The bar font lends its few letters on every computer alike.
    """
    lender = tmp_path_factory.mktemp("fontconfig")
    (lender / "bars.ttf").write_bytes(bars(300))
    folder = font_file("fira_sans", "FiraSans-Regular").parent
    (lender / "fonts.conf").write_text(FONT_SETTINGS.format(folder=folder, lender=lender), "utf-8")
    os.environ["FONTCONFIG_FILE"] = str(lender / "fonts.conf")


@pytest.fixture(scope="session", autouse=True)
def compile_each_template_once():
    """Compiling the templates anew takes a quarter of a small build."""
    compile_anew = Environment.compile
    compiled = {}

    def compile_once(environment, *source_and_names):
        if source_and_names not in compiled:
            compiled[source_and_names] = compile_anew(environment, *source_and_names)
        return compiled[source_and_names]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Environment, "compile", compile_once)
        yield


@pytest.fixture(scope="module", autouse=True)
def lasting_objects_are_not_collected_again():
    """Libraries and caches are millions of objects, which each full collection would look over in vain."""
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True)
def no_complaint_from_weasyprint(caplog):
    """WeasyPrint logs a missing image, font or style, and carries on."""
    yield
    records = caplog.get_records("call")
    complaints = [r.getMessage() for r in records if r.name == "weasyprint" and r.levelno >= logging.WARNING]
    expected = ("not in the project", "notdef", "HarfBuzz")  # Reported by mazebook itself, or harmless.
    assert [line for line in complaints if not any(words in line for words in expected)] == []


@pytest.fixture(scope="session")
def browser(without_the_computers_fonts):
    from playwright.sync_api import sync_playwright

    program = find_chromium()
    assert program, "Chromium is not on PATH; `make test` installs it"
    with sync_playwright() as playwright:
        # Fewer processes cost less processor time, and draw the same pages.
        thrifty = [
            "--disable-gpu",
            "--disable-site-isolation-trials",
            "--disable-smooth-scrolling",
            "--renderer-process-limit=1",  # A new tab finds its window's scripts already compiled.
            f"--disable-features={','.join(UNWANTED_CHROMIUM_FEATURES)}",
        ]
        yield playwright.chromium.launch(executable_path=program, args=thrifty)
