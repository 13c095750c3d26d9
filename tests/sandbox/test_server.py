"""Whom the page's server answers, and with what."""

import aiohttp
import pytest
from yarl import URL

from bot.sandbox.page.server import Host, listen, serving


@pytest.fixture
async def url(room):
    async with serving(Host(room), listen()) as address:
        yield URL(address)


@pytest.fixture
async def http():
    async with aiohttp.ClientSession() as session:
        yield session


async def test_the_printed_address_opens_the_page_on_loopback(url, http):
    assert url.host == "127.0.0.1"
    for address in (url, str(url).rstrip("/")):
        response = await http.get(address)
        assert (response.status, response.url) == (200, url)
        assert "default-src 'self'" in response.headers["Content-Security-Policy"]


async def test_a_visitor_without_the_address_is_told_where_to_find_it(url, http):
    for path in ("/", "/wrong/", "/ñ/", "/as/0/view", "/main.js"):
        response = await http.get(url.with_path(path))
        text = await response.text()
        assert response.status == 403
        assert "printed in the terminal" in text and "apareció en el terminal" in text
        assert url.parts[1] not in text


async def test_only_its_own_host_names_are_answered(url, http):
    hosts = {"localhost": 200, "127.0.0.1": 200, "other.test": 403, "localhost.other.test": 403}
    for host, status in hosts.items():
        assert (await http.get(url, headers={"Host": f"{host}:{url.port}"})).status == status


async def test_a_private_reply_and_its_file_are_for_their_reader_alone(url, http, duel, gm):
    reply = (await gm.run("battle save")).message
    assert reply.private
    gms, anas = [await (await http.get(url / f"as/{n}/view")).json() for n in (0, 1)]
    assert str(reply.id) not in str(anas["places"])
    address = gms["places"]["channel"]["messages"][-1]["files"][0]["url"]
    assert await (await http.get(f"{url}{address}")).read() in reply.files.values()
    assert (await http.get(f"{url}{address.replace('as/0', 'as/1')}")).status == 404


async def test_nobody_can_press_a_button_in_anothers_dms(url, http, duel, ana):
    click = {"message": str(ana.panel.id), "custom_id": ana.panel.control("ready")["custom_id"]}
    before = ana.panel.text
    assert "problem" in await (await http.post(url / "as/2/click", json=click)).json()
    assert ana.panel.text == before
    assert "problem" not in await (await http.post(url / "as/1/click", json=click)).json()
    assert ana.panel.text != before


async def test_a_malformed_request_is_refused(url, http):
    for action, body in (("run", "{"), ("click", "{}"), ("wait", '{"seconds": -1}')):
        assert (await http.post(url / "as/0" / action, data=body)).status == 400
    assert (await http.get(url / "server.py")).status == 404
