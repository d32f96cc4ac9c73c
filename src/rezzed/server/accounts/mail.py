"""Sending mail through the operator's SMTP server."""

import logging
import smtplib
import ssl
from email.message import EmailMessage
from email.utils import formatdate, make_msgid, parseaddr
from urllib.parse import unquote, urlsplit

_PORTS = {"smtp": 587, "smtps": 465}
_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")
_WAIT_SECONDS = 30
_log = logging.getLogger(__name__)


class Mailer:
    def __init__(self, url: str, sender: str) -> None:
        """Raises `ValueError` if either is malformed."""
        self._url = urlsplit(url)
        if self._url.scheme not in _PORTS or not self._url.hostname:
            raise ValueError("Give smtp://user:password@host:port, or smtps:// for implicit TLS.")
        if "@" not in parseaddr(sender)[1] or not sender.isprintable():
            raise ValueError("The sender must be an e-mail address.")
        self._host, self._port = self._url.hostname, self._url.port or _PORTS[self._url.scheme]
        self._sender = sender

    def send(self, to: str, subject: str, body: str) -> None:
        """It blocks. A failure is the operator's to hear of: the asker mustn't learn who exists."""
        message = EmailMessage()
        message["From"], message["To"], message["Subject"] = self._sender, to, subject
        message["Date"] = formatdate()
        message["Message-ID"] = make_msgid(domain=parseaddr(self._sender)[1].partition("@")[2])
        message.set_content(body)
        try:
            with self._connect() as server:
                # A link that resets a password never crosses a network in the clear.
                if self._url.scheme == "smtp" and self._host not in _THIS_MACHINE:
                    server.starttls(context=ssl.create_default_context())
                if self._url.username:
                    server.login(unquote(self._url.username), unquote(self._url.password or ""))
                server.send_message(message)
        except OSError as error:
            _log.error("Mail could not be sent through %s: %s", self._host, _cause(error))

    def _connect(self) -> smtplib.SMTP:
        if self._url.scheme == "smtp":
            return smtplib.SMTP(self._host, self._port, timeout=_WAIT_SECONDS)
        context = ssl.create_default_context()
        return smtplib.SMTP_SSL(self._host, self._port, timeout=_WAIT_SECONDS, context=context)


def _cause(error: OSError) -> str:
    """A mail server's own words may quote the address or the letter."""
    detail = getattr(error, "smtp_code", None) or error.strerror or ""
    return f"{type(error).__name__} {detail}".strip()
