"""The connection to Redis or Valkey. This is the only place that knows their commands."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from hashlib import sha256

import redis
from redis.asyncio import BlockingConnectionPool, Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff

from rezzed.server.rates import Rate

_WAIT_SECONDS = 2
_SILENCE_SECONDS = 5  # A node hears itself every second.
_RETRY_SECONDS = 0.25
_CLAIM_SECONDS = 10
_FAILURES = (redis.RedisError, OSError)
_TAKE = """
local burst, per_second = tonumber(ARGV[1]), tonumber(ARGV[2])
local time = redis.call('TIME')
local now = time[1] + time[2] / 1e6
local kept = redis.call('HMGET', KEYS[1], 'left', 'at')
local left = kept[1] and math.min(burst, kept[1] + (now - kept[2]) * per_second) or burst
if left < 1 then return 0 end
redis.call('HSET', KEYS[1], 'left', left - 1, 'at', string.format('%.6f', now))
redis.call('EXPIRE', KEYS[1], math.ceil(burst / math.max(per_second, 1e-6)))
return 1
"""
_CLAIM = """
if redis.call('EXISTS', unpack(KEYS)) > 0 then return 0 end
for _, key in ipairs(KEYS) do redis.call('SET', key, 1, 'EX', ARGV[1]) end
return 1
"""
_log = logging.getLogger(__name__)


class Unreachable(Exception):
    """The message is for the operator."""


def check(url: str) -> None:
    """Raises `Unreachable`, without repeating the URL, which may hold a password."""
    try:
        client = redis.Redis.from_url(
            url, socket_timeout=_WAIT_SECONDS, socket_connect_timeout=_WAIT_SECONDS
        )
        with client:
            client.ping()
    except (ValueError, TypeError):
        raise Unreachable("give redis://:password@host:port, rediss://… or unix:///path") from None
    except _FAILURES as error:
        raise Unreachable(str(error).rstrip(".")) from error


class Link:
    """Nothing here raises because Redis is away."""

    def __init__(self, url: str) -> None:
        pool = BlockingConnectionPool.from_url(
            url,
            timeout=_WAIT_SECONDS,
            socket_timeout=_WAIT_SECONDS,
            socket_connect_timeout=_WAIT_SECONDS,
            retry=Retry(NoBackoff(), 0),
        )
        self._redis = Redis.from_pool(pool)
        self._take, self._claim = map(self._redis.register_script, (_TAKE, _CLAIM))
        self._channel = f"rezzed:{pool.connection_kwargs.get('db', 0)}"  # Channels span databases.
        self.up = asyncio.Event()

    async def listen(self, joined: Callable[[], None], receive: Callable[[bytes], None]) -> None:
        while True:
            with suppress(*_FAILURES):
                await self._listen(joined, receive)
            if self.up.is_set():
                self.up.clear()
                _log.error("Redis is lost")
            with suppress(*_FAILURES):
                await self._redis.connection_pool.disconnect(inuse_connections=False)
            await asyncio.sleep(_RETRY_SECONDS)

    async def _listen(self, joined: Callable[[], None], receive: Callable[[bytes], None]) -> None:
        async with self._redis.pubsub() as channel:
            await channel.subscribe(self._channel)
            while message := await channel.get_message(timeout=_SILENCE_SECONDS):
                if message["type"] == "message":
                    receive(message["data"])
                elif message["type"] == "subscribe":
                    _log.info("Redis is connected")
                    self.up.set()
                    joined()

    async def publish(self, data: bytes) -> None:
        with suppress(*_FAILURES):
            await self._redis.publish(self._channel, data)

    async def take(self, rate: Rate, key: object) -> bool | None:
        """From a token bucket. None if Redis can't say."""
        name = f"rezzed:rate:{sha256(repr((rate, key)).encode()).hexdigest()[:32]}"
        if self.up.is_set():
            with suppress(*_FAILURES):
                return bool(await self._take([name], [rate.burst, rate.per_second]))
        return None

    async def claim(self, names: Sequence[str]) -> bool | None:
        """All of them or none, for a few seconds. None if Redis can't say."""
        keys = [f"rezzed:claim:{name}" for name in names]
        if self.up.is_set():
            with suppress(*_FAILURES):
                return bool(await self._claim(keys, [_CLAIM_SECONDS]))
        return None

    async def close(self) -> None:
        with suppress(*_FAILURES):
            await self._redis.aclose()
