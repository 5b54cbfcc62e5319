from playwright.sync_api import expect

from tests.browser.reader import link_to


def test_a_line_shows_its_step_on_the_map_before_python_loads(visit):
    page, fetched = visit("karnaugh-algebra.html", phone=True), []
    page.on("request", lambda request: fetched.append(request.url))
    example = page.locator("#algebra-consensus")
    example.locator(".kh-lines > div").nth(2).tap()
    expect(example.locator(".kh-law")).to_contain_text("الامتصاص")
    expect(example.locator(".kh-lines s").first).to_have_text("BCD")
    assert not any("/runtime/" in url for url in fetched)


def test_a_student_mends_a_slip_takes_a_hint_and_finishes(visit):
    tool = visit("karnaugh-algebra.html").locator("#algebra-checker")
    expect(tool.locator(".kh-note.kh-bad")).to_contain_text("دي مورغان")
    lines = "A'B + (A + B)' + AC\n= A'B + A'B' + AC"
    tool.locator("textarea").fill(lines)
    tool.get_by_role("button", name="تحقّق من خطواتي").click()
    expect(tool.locator(".kh-wrong")).to_have_count(0)
    tool.get_by_text("تلميح للخطوة التالية").click()
    expect(tool.get_by_text("وجرّب «الضمّ»")).to_be_visible()
    tool.locator("textarea").fill(lines + "\n= A' + AC\n= A' + C")
    tool.get_by_role("button", name="تحقّق من خطواتي").click()
    expect(tool.locator(".kh-note.kh-good")).to_contain_text("أصغر مجموع جداءات")
    again = visit(link_to(tool)).locator("#algebra-checker")
    expect(again.locator(".kh-right")).to_have_count(3)


def test_the_calculator_derives_and_marks_in_its_fold(visit):
    tool = visit("karnaugh-calculator.html").locator("#karnaugh-calculator")
    expect(tool.locator(".kh-map")).to_have_count(1)
    tool.locator("textarea[name=text]").fill("x'yz + xz")
    tool.get_by_text("بسّط بقوانين الجبر").click()
    expect(tool.locator(".kh-lines > div").last).to_contain_text("yz + xz")
    tool.get_by_text("اكتب خطواتك وتحقّق منها").click()
    tool.locator("textarea[name=chain]").fill("= z(x'y + x) = zx")
    tool.get_by_role("button", name="تحقّق من خطواتي", exact=True).click()
    expect(tool.locator(".kh-review .kh-bad")).to_be_visible()
