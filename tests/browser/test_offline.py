import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import FLAGS, executable
from tests.browser.reader import at_step, choose, press, saved_file


def until(page, condition):
    for _ in range(450):
        if page.evaluate(condition):
            return
        page.wait_for_timeout(100)
    raise AssertionError(condition)


def save_site(page):
    page.get_by_role("button", name="احفظ الموقع").click()
    expect(page.locator("dialog")).to_contain_text(re.compile(r"\d\.\d. ميغابايت"))
    page.get_by_role("button", name="احفظ الآن").click()
    expect(page.locator("dialog")).to_contain_text("الموقع كله محفوظ")


def test_a_visited_page_is_kept_and_another_says_that_it_is_not(visit, host):
    page = visit("about.html", service_workers="allow")
    until(
        page,
        "caches.match(location.href).then(Boolean)",
    )
    host.stop()
    page.reload()
    expect(page.locator("h1")).to_contain_text("عن الموقع")
    page.goto(host.url + "life.html")
    expect(page.locator("h1")).to_contain_text("لا اتصال")


@pytest.mark.full
def test_a_saved_site_works_with_the_server_stopped_even_if_it_dropped_suffixes(visit, host, site):
    host.pretty = True
    page = visit("", service_workers="allow")
    save_site(page)
    host.stop()

    page.goto(host.url + "notebooks/life")
    assert saved_file(page, page.get_by_role("link", name="نزّل الدفتر")) == (site / "notebooks/life.ipynb").read_bytes()

    page.goto(host.url + "hanoi.html")
    player = page.locator("#hanoi-player")
    choose(player, "discs", 4)
    at_step(player, 0, 15)
    page.get_by_role("button", name="ابحث في الموقع").click()
    page.get_by_role("searchbox").fill("كارنو")
    expect(page.locator(".kh-results li").first).to_be_visible()

    page.goto(host.url + "worksheets.html")
    choose(page.locator("#worksheet"), "versions", 3)
    expect(page.locator(".kh-sheet")).to_have_count(3)


def next_release(folder, name="core.bin"):
    """Gives the site changed prose, and a new address for the runtime file of that name."""
    (changed,) = folder.glob(f"runtime/*/{name}")
    old = changed.parent.name
    changed.parent.rename(changed.parent.with_name("0123456789"))
    for path in [*folder.rglob("*.html"), folder / "offline.json"]:
        path.write_text(path.read_text().replace(old, "0123456789").replace("<h1>", "<h1>طبعة ثانية "))
    worker = folder / "sw.js"
    worker.write_text(re.sub(r'RELEASE="\w+"', 'RELEASE="second"', worker.read_text(), count=1))


def update(page):
    page.evaluate("navigator.serviceWorker.getRegistration().then(registration => { registration.update() })")
    until(page, "caches.keys().then(names => names.length === 2 && names.some(name => name.endsWith('second')))")


@pytest.mark.full
def test_a_release_replaces_a_saved_site_whole_and_fetches_only_the_core_again(visit, host, tmp_path):
    host.folder = shutil.copytree(host.folder, tmp_path / "site")
    page = visit("", service_workers="allow")
    save_site(page)
    next_release(host.folder)
    host.sent.clear()
    update(page)
    assert host.runtime_requests() == ["runtime/0123456789/core.bin"]
    host.stop()

    page.goto(host.url + "examples/hanoi-player.html")
    expect(page.locator("h1")).to_contain_text("طبعة ثانية")
    assert "0123456789" in json.loads(page.locator("#khutwa").text_content())["runtime"]["core"]["path"]
    choose(page.locator("khutwa-example"), "discs", 4)
    press(page, "last")
    at_step(page, 15, 15)


@pytest.mark.full
def test_a_reader_who_had_python_keeps_it_across_a_release_without_the_whole_library(visit, host, tmp_path):
    host.folder = shutil.copytree(host.folder, tmp_path / "site")
    page = visit("examples/hanoi-player.html", service_workers="allow")
    choose(page.locator("khutwa-example"), "discs", 4)
    at_step(page, 0, 15)
    until(page, "caches.open('khutwa-runtime').then(cache => cache.keys()).then(kept => kept.length === 6)")
    until(page, "caches.match(location.href).then(Boolean)")
    next_release(host.folder)
    host.sent.clear()
    update(page)
    assert {path.rpartition("/")[2] for path in host.runtime_requests()} == {"core.bin", "karnaugh.bin", "life.bin"}
    host.stop()
    page.reload()
    choose(page.locator("khutwa-example"), "discs", 5)
    at_step(page, 0, 31)


@pytest.mark.full
def test_saving_outlasts_a_failure_and_a_reload_and_fetches_nothing_twice(visit, host):
    host.cut = "whole_library.bin"
    page = visit("about.html", service_workers="allow")
    page.get_by_role("button", name="احفظ الموقع").click()
    page.get_by_role("button", name="احفظ الآن").click()
    expect(page.locator("dialog")).to_contain_text("تعذّر إكمال الحفظ")
    host.cut = None
    host.sent.clear()
    page.reload()
    until(page, f"caches.match('{host.url}saved-whole.html').then(Boolean)")
    assert [path.rpartition("/")[2] for path in host.runtime_requests()] == ["whole_library.bin"]
    page.get_by_role("button", name="احفظ الموقع").click()
    expect(page.locator("dialog")).to_contain_text("الموقع كله محفوظ")


def test_safaris_readers_are_told_of_its_seven_days(visit):
    page = visit("about.html", before="Object.defineProperty(navigator, 'vendor', {value: 'Apple Computer, Inc.'})")
    page.get_by_role("button", name="احفظ الموقع").click()
    expect(page.locator("dialog")).to_contain_text("سبعة أيام")


def test_without_service_workers_the_button_says_so(visit):
    page = visit("about.html", before="delete Navigator.prototype.serviceWorker")
    page.get_by_role("button", name="احفظ الموقع").click()
    expect(page.locator("dialog")).to_contain_text("لا يسمح")


def test_the_site_is_installable(playwright, host, tmp_path):
    # Only a whole browser with a lasting profile judges this.
    with playwright.chromium.launch_persistent_context(
        tmp_path, executable_path=executable(whole=True), args=FLAGS
    ) as context:
        page = context.new_page()
        page.goto(host.url)
        assert context.new_cdp_session(page).send("Page.getInstallabilityErrors")["installabilityErrors"] == []
