import email
import email.policy
import queue
import re
import socket
from datetime import timedelta

import pytest
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from rezzed.server.accounts import resets
from rezzed.server.accounts.mail import Mailer
from tests.server.client import PASSWORD

pytestmark = [pytest.mark.on_both_databases, pytest.mark.filterwarnings("ignore:Requiring AUTH")]
KIT = "kit@example.invalid"
SPENT = "403 This link has been used, or has expired. Ask for a new one."


class Inbox(queue.Queue):
    async def handle_DATA(self, server, session, envelope):
        letter = email.message_from_bytes(envelope.content, policy=email.policy.default)
        self.put((envelope.rcpt_tos, letter.get_content()))
        return "250 OK"

    def token(self):
        return re.search(r"/reset#(\S+)", self.get(timeout=30)[1])[1]


@pytest.fixture
def inbox(server):
    """A real SMTP server, which wants a password."""

    def check(server, session, envelope, mechanism, given):
        return AuthResult(success=(given.login, given.password) == (b"site", b"p@ss"))

    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    needs = {"authenticator": check, "auth_required": True, "auth_require_tls": False}
    smtp = Controller(Inbox(), "127.0.0.1", port, server_hostname="localhost", **needs)
    smtp.start()
    server.site.mailer = Mailer(f"smtp://site:p%40ss@127.0.0.1:{port}", "site@example.invalid")
    yield smtp.handler
    smtp.stop()


def complete(token):
    return "POST", "/resets/complete", {"token": token, "password": "a new password"}


@pytest.mark.parametrize("asked", ["KIT@example.invalid", "kït"])
def test_a_mailed_link_works_once_and_logs_other_devices_out(server, client, inbox, asked):
    kit, stranger = client("Kït", email=KIT), client()
    body, headers = {"name_or_email": asked}, {"host": "elsewhere.invalid"}
    assert stranger.http.post("/resets", json=body, headers=headers).status_code == 202
    to, letter = inbox.get(timeout=30)
    site, token = re.search(r"(\S+)/reset#(\S+)", letter).groups()
    assert (to, site) == ([KIT], server.url)
    assert token not in str(server.rows())

    assert stranger.ok(*complete(token))["person"]["id"] == kit.id
    assert kit.get("/me") is None
    assert client().refusal(*complete(token)) == SPENT
    assert client().log_in("Kït", "a new password").id == kit.id


def test_the_reply_does_not_say_who_exists(client, inbox):
    client("Kit", email=KIT)
    client("No mail")
    asked = ["nobody@example.invalid", "No mail", "Kit"]
    replies = [client().http.post("/resets", json={"name_or_email": each}) for each in asked]
    assert len({(each.status_code, each.content) for each in replies}) == 1
    assert inbox.get(timeout=30)[0] == [KIT]
    assert inbox.empty()


def test_a_link_expires(client, inbox, monkeypatch):
    monkeypatch.setattr(resets, "BY_MAIL", timedelta(seconds=-1))
    client("Kit", email=KIT).ok("POST", "/resets", {"name_or_email": KIT})
    assert client().refusal(*complete(inbox.token())) == SPENT


def test_a_new_address_cancels_links_sent_to_the_old(client, inbox):
    (kit := client("Kit", email=KIT)).ok("POST", "/resets", {"name_or_email": KIT})
    token = inbox.token()
    kit.ok("PUT", "/me/email", {"email": "new@example.invalid", "password": PASSWORD})
    assert client().refusal(*complete(token)) == SPENT


def test_with_no_mail_an_admin_gives_the_link(client, admin):
    kit = client("Kit", email=KIT)
    assert "Ask an admin" in client().refusal("POST", "/resets", {"name_or_email": KIT})
    token = admin.ok("POST", f"/admin/people/{kit.id}/reset-link")["link"].partition("#")[2]
    too_short = {"token": token, "password": "short"}
    assert "8 to 200" in client().refusal("POST", "/resets/complete", too_short)
    assert client().ok(*complete(token))["person"]["id"] == kit.id
    assert client().refusal(*complete(token)) == SPENT
