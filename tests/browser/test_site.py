"""Accounts, the lobby, chat and admins, as people meet them."""

import json
import re
import subprocess

import pytest
from playwright.sync_api import expect

from rezzed.server import limits, sockets
from tests.cli.serving import REZZED, Serving
from tests.server.client import PASSWORD

ODD = "Null undefined <img src=x> 🎲 שלום"


def test_two_register_chat_meet_play_survive_a_restart_and_hear_a_broadcast(person, tmp_path):
    at = "--database", f"sqlite:///{tmp_path / 'site'}"
    add = [*REZZED, "user", "add", "Admin", "--admin", *at]
    subprocess.run(add, input=PASSWORD, text=True, check=True)
    corp, runner, admin = person("Null"), person("undefined"), person("Admin")
    with Serving(*at) as serving:
        for each in (corp, runner):
            each.enter(serving.url, "Register")
        corp.say(f"{ODD} Who fears Sure Gamble?")
        chat = runner.region("Public chat")
        expect(chat.locator(".words")).to_have_text(f"{ODD} Who fears Sure Gamble?")
        chat.get_by_text("Sure Gamble").hover()
        expect(runner.page.locator(".preview")).to_contain_text("Gain 9")

        corp.click("New game")
        corp.page.get_by_label("Title", exact=True).fill(ODD)
        corp.click("Open the game")
        expect(runner.region("Games").get_by_role("heading", name=ODD)).to_be_visible()
        runner.click("Join as Runner")
        expect(corp.region("Runner’s seat")).to_contain_text("undefined")
        runner.say("Good luck")
        for each in (corp, runner):
            each.ready()
        for each in (corp, runner):
            each.press("Keep")
        corp.press("Gain 1")
        expect(runner.meter("Corp", "Credits")).to_have_text("6")

        serving.kill()
        expect(corp.page.get_by_role("alert")).to_have_text("Connection lost. Reconnecting…")
        serving.start()
        for each in (corp, runner):
            expect(each.page.get_by_role("alert")).to_be_empty(timeout=60_000)
            each.forgive("ERR_CONNECTION")
        corp.press("Gain 1")
        expect(runner.meter("Corp", "Credits")).to_have_text("7")
        expect(corp.log).to_contain_text("Good luck")

        admin.enter(serving.url, "Log in")
        admin.follow("Admin")
        admin.page.get_by_label("A message to every game").fill("Back at <b>noon</b>")
        admin.click("Broadcast")
        for each in (corp, runner):
            expect(each.page.locator(".broadcast")).to_contain_text("Back at <b>noon</b>")
        for each in (corp, runner, admin):
            each.page.close()


def test_a_guest_registers_and_finds_the_game_on_another_device(server, person):
    desk, phone = person("Kit"), person("Kit")
    desk.open_game(server.url, bot=True)
    desk.ready()
    desk.watch_for_board()
    desk.enter(server.url, "Register")
    phone.enter(server.url, "Log in")
    phone.follow("My games")
    expect(phone.region("Unfinished")).to_contain_text("Your move")
    phone.follow("Open")
    phone.press("Keep")
    expect(phone.log).to_contain_text("Corp keeps their hand.")


def test_quick_match_a_claim_and_a_rematch(server, person, monkeypatch):
    monkeypatch.setattr(limits, "CLAIM_SECONDS", 1)
    corp, runner = person("Corp player"), person("Runner player")
    for each, side in ((corp, "corp"), (runner, "runner")):
        each.page.goto(server.url)
        each.page.get_by_label("Quick match side").select_option(side)
        each.click("Quick match")
    for each in (corp, runner):
        each.ready()
    runner.watch_for_board()
    runner.follow("Rezzed")
    expect(runner.page.get_by_role("link", name="Return to it")).to_be_visible()
    corp.click("Claim the win")
    expect(corp.region("Result")).to_contain_text("You win")

    corp.click("Rematch")
    expect(corp.region("Corp’s seat")).to_contain_text("Kept for a rematch")
    runner.follow("My games")
    expect(runner.region("Unfinished")).to_contain_text("Rematch offered")
    runner.follow("Open")
    runner.click("Take the Corp’s seat")
    expect(runner.region("Corp’s seat")).to_contain_text("Picking a deck")


def test_no_typed_line_is_lost(server, person):
    corp, runner = person("Corp player"), person("Runner player")
    link = corp.host(server.url)
    box = corp.page.get_by_label("Chat", exact=True)
    box.press_sequentially("gl\nhf\nHalf a thou")
    runner.join(link)
    corp.watch_for_board()
    expect(corp.log.locator(".words")).to_have_text(["gl", "hf"])
    expect(box).to_have_value("Half a thou")
    corp.say("x" * 501)
    expect(corp.page.locator(".chat")).to_contain_text("1 to 500 characters")
    expect(box).to_have_value("x" * 501)
    corp.forgive("400")


def test_a_connection_that_falls_silent_is_replaced(server, person, monkeypatch):
    monkeypatch.setattr(sockets, "PULSE_SECONDS", 3600)
    kit = person("Kit")
    kit.page.clock.install()
    kit.page.goto(server.url)
    expect(kit.region("Games")).to_contain_text("No games yet")
    with kit.page.expect_websocket():
        kit.page.clock.run_for(26_000)


def test_a_password_games_page_shows_nothing_until_it_is_given(server, person, client):
    id = client().create(password="secret").json()["id"]
    client().join(id, password="secret")
    outsider, identities = person("Outsider"), re.compile("Syndicate|Catalyst")
    outsider.page.goto(server.url)
    expect(outsider.region("Games")).to_contain_text("Password")
    expect(outsider.region("Games")).not_to_contain_text(identities)
    outsider.follow("Watch")
    outsider.page.get_by_label("The game’s password").fill("secret")
    expect(outsider.page.locator("body")).not_to_contain_text(identities)
    outsider.click("Watch")
    expect(outsider.card("The Syndicate")).to_be_visible()


def test_a_report_leads_to_a_ban(server, person, admin):
    pest, kit, boss = person("Pest"), person("Kit"), person("Admin")
    pest.enter(server.url, "Register")
    pest.say("Spam")
    kit.page.goto(server.url)
    kit.click("Pest")
    kit.click("Report…")
    kit.page.get_by_label("What is wrong?").fill("Again")
    kit.click("Send the report")
    expect(kit.page.get_by_role("dialog")).to_contain_text("The admins have your report")
    kit.click("Close")

    boss.enter(server.url, "Log in")
    boss.follow("Admin")
    boss.click("Delete the line")
    expect(kit.region("Public chat")).not_to_contain_text("Spam")
    boss.region("Reports").get_by_role("button", name="Mute or ban").click()
    boss.page.get_by_label("Penalty").select_option("ban")
    boss.click("Impose it")
    expect(pest.page.get_by_role("heading", name="You are banned")).to_be_visible()
    expect(boss.region("What admins have done")).to_contain_text("Admin banned Pest")


@pytest.mark.slow
def test_a_reset_link_an_export_and_a_deletion(server, person, client, admin):
    id, kit = client("Kit").id, person("Kit")
    kit.page.goto(admin.ok("POST", f"/admin/people/{id}/reset-link")["link"])
    kit.page.get_by_label("New password").fill("a new password")
    kit.click("Set it")
    kit.follow("Kit")
    with kit.page.expect_download() as export:
        kit.follow("Export my data")
    assert json.loads(export.value.path().read_text())["account"]["person"]["id"] == id

    kit.click("Delete my account")
    kit.page.get_by_role("dialog").get_by_label("Password").fill("a new password")
    kit.click("Delete everything")
    expect(kit.page.get_by_role("link", name="Log in")).to_be_visible()
    assert admin.get("/admin/people?name=Kit") == []
