import os
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.server import CHROMIUM, chromium, running

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def browser():
    if not CHROMIUM:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Browser tests need Chromium on the PATH.")
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("GM's folder")


@pytest.fixture(scope="module")
def address(browser, folder):
    with running(folder) as announced:
        yield announced


@pytest.fixture
def context(browser):
    """A window that fails its test if a page asks for anything beyond this machine. The request is never sent."""
    outside = []
    window = browser.new_context(viewport={"width": 1280, "height": 900})
    window.route(
        lambda url: url.startswith("http") and urlsplit(url).hostname != "127.0.0.1",
        lambda route: outside.append(route.request.url) or route.abort(),
    )
    yield window
    window.unroute_all()
    for left_open in window.pages:
        left_open.goto("about:blank")  # which ends its kernel, as closing a real tab does
    window.close()
    assert outside == []


@pytest.fixture
def page(context):
    return context.new_page()
