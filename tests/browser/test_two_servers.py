"""Two servers on one machine, between which a browser shares its cookies."""

import pytest
from harness import Server, settle

import lazaretto


@pytest.fixture
def second(tmp_path):
    running = Server(tmp_path)
    yield running
    running.stop()


def open_link(page, server):
    page.goto(f"{server.url}/#/key/{server.key}")
    page.wait_for_url(f"{server.url}/#/")


def sit_at_a_new_table(page, server):
    table = server.call("POST", "/tables", {"game": "pandemic", "seats": [{}, {}]})
    page.goto(f"{server.url}/#/table/{table['id']}")
    settle(page)


def test_the_second_neither_signs_the_host_out_of_the_first_nor_is_sent_its_key(new_page, server, second):
    page, requests = new_page(host=False), []
    page.on("request", lambda request: requests.append(request))
    open_link(page, server)
    open_link(page, second)
    sit_at_a_new_table(page, second)
    sent = str([request.all_headers() for request in requests if request.url.startswith(second.url)])
    assert second.key in sent
    assert server.key not in sent + str(page.context.cookies())

    with page.expect_websocket() as opened:
        sit_at_a_new_table(page, server)
    assert server.key not in opened.value.url


def test_a_host_with_the_released_cookie_keeps_the_games_and_loses_the_cookie(new_page, server, second):
    page = new_page(host=False)
    page.context.add_cookies(
        [{"name": "lazaretto", "value": server.key, "url": server.url, "httpOnly": True}]
    )
    open_link(page, second)
    sit_at_a_new_table(page, server)
    assert server.key not in str(page.context.cookies())
    page.reload()
    settle(page)
    page.goto(f"{server.url}/#/")
    with page.expect_download() as download:
        page.get_by_role("link", name="Export").first.click()
    assert download.value.suggested_filename.startswith("lazaretto-pandemic-")
    assert lazaretto.loads(download.value.path().read_text("utf-8")).view(0)["game"] == "pandemic"
