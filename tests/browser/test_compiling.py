from playwright.sync_api import expect


def test_the_home_page_follows_the_compilation_to_its_end(new_page):
    page, shares = new_page(), [0.4, None]
    page.route("**/api/v1/build", lambda route: route.fulfill(json={"progress": shares.pop(0)}))
    page.goto("/")
    expect(page.get_by_role("progressbar", name="You can play now")).to_have_attribute("value", "0.4")
    expect(page.get_by_role("progressbar")).to_have_count(0)
