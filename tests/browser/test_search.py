from playwright.sync_api import expect

FINDS = {
    "العودية": "hanoi",
    "العَودية": "hanoi",
    "ابراج": "hanoi",
    "اقراص": "hanoi",
    "قرص": "hanoi",
    "التعاود": "hanoi",
    "الترجع": "hanoi",
    "recursion": "hanoi",
    "خليه": "life",
    "الطائره الشراعيه": "life",
    "glider": "life",
    "كارنوف": "karnaugh",
    "جدول الحقيقة": "karnaugh",
    "شفرة جراي": "karnaugh",
}


def test_search_finds_words_however_they_are_spelt_or_named(visit, host):
    page = visit("about.html", phone=True)
    assert "search.json" not in dict(host.sent)
    page.get_by_role("button", name="ابحث في الموقع").click()
    field = page.get_by_role("searchbox")
    for query, article in FINDS.items():
        field.fill(query)
        expect(page.locator(f".kh-results a[href*='/{article}.html']").first, query).to_be_attached()
    field.fill("قرص")
    expect(page.locator(".kh-results mark", has_text="أقراص").first).to_be_attached()
    field.fill("<b>زرافة</b>ثلجية")
    expect(page.locator(".kh-results b")).to_have_count(0)
    field.fill("زرافة")
    expect(page.locator("dialog").get_by_role("status")).to_contain_text("لا نتائج")
    field.fill("ابراج")
    field.press("Enter")
    page.wait_for_url("**/hanoi*")
