"""Asking for JSON, with limits on time and size, and trying again when that may help."""

import time
from importlib.metadata import version
from typing import Any

import httpx
from msgspec import DecodeError, json
from tenacity import Retrying, retry_if_exception_type, stop_after_attempt, wait_exponential

from rezzed.netrunnerdb import Failed

SILENCE_SECONDS = 15
REPLY_SECONDS = 90
BACKOFF_SECONDS = 1.0  # It doubles.
MAX_REPLY_BYTES = 50_000_000


class Declined(Failed):
    """Asking again wouldn't help."""

    def __init__(self, status: int) -> None:
        super().__init__(f"NetrunnerDB answered {status}.")
        self.status = status


class _Mishap(Failed):
    pass


def client() -> httpx.Client:
    """It follows no redirect, so it talks to one host."""
    headers = {"User-Agent": f"Rezzed/{version('rezzed')}"}
    return httpx.Client(headers=headers, timeout=SILENCE_SECONDS)


def get(client: httpx.Client, url: str, attempts: int) -> Any:
    retrying = Retrying(
        retry=retry_if_exception_type(_Mishap),
        stop=stop_after_attempt(attempts),
        wait=wait_exponential(BACKOFF_SECONDS),
        reraise=True,
    )
    return retrying(_get_once, client, url)


def _get_once(client: httpx.Client, url: str) -> Any:
    deadline, body = time.monotonic() + REPLY_SECONDS, bytearray()
    try:
        with client.stream("GET", url) as response:
            if response.is_server_error or response.status_code in (408, 429):
                raise _Mishap(f"NetrunnerDB answered {response.status_code}.")
            if response.status_code != 200:
                raise Declined(response.status_code)
            for chunk in response.iter_bytes():
                body += chunk
                if len(body) > MAX_REPLY_BYTES:
                    raise Failed(f"NetrunnerDB’s reply is over {MAX_REPLY_BYTES:,} bytes.")
                if time.monotonic() > deadline:
                    raise httpx.ReadTimeout("")
        return json.decode(body)
    except httpx.TimeoutException:
        raise _Mishap("NetrunnerDB took too long to answer.") from None
    except (
        httpx.ConnectError,
        httpx.ProxyError,
        httpx.UnsupportedProtocol,
        httpx.InvalidURL,
    ) as error:
        raise _Mishap(f"NetrunnerDB can’t be reached: {str(error).rstrip('.')}.") from None
    except (httpx.HTTPError, DecodeError, UnicodeError, RecursionError):
        raise _Mishap("NetrunnerDB’s reply was cut off, or isn’t JSON.") from None
