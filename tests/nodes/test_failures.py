"""Three nodes behind nginx, with fifty games in play, as one server after another is killed."""

import asyncio
from contextlib import closing
from itertools import islice

import pytest

from bench import players, scripts
from bench.services import cluster
from rezzed.store import games
from rezzed.store.database import Database


@pytest.mark.slow
def test_every_game_finishes_with_each_answer_applied_once():
    async def play(site, staged):
        async with players.seated(site.nginx.url, staged) as matches:

            async def once_each_has_made(share):
                while any(each.made < share * len(each.game.script.moves) for each in matches):
                    await asyncio.sleep(0.05)
                assert not any(each.is_over for each in matches)

            async def break_things():
                await once_each_has_made(0.1)
                await asyncio.to_thread(site.nodes[0].stop)
                for share, service in ((0.3, site.redis), (0.5, site.postgres)):
                    await once_each_has_made(share)
                    await asyncio.to_thread(service.stop)
                    await asyncio.sleep(2)
                    await asyncio.to_thread(service.start)
                all_is_mended.set()

            async def play_one(match):
                length = len(match.game.script.moves)
                await match.play(every=45 / length, moves=length - 10)
                await all_is_mended.wait()
                await match.play(every=0)

            all_is_mended = asyncio.Event()
            await asyncio.gather(break_things(), *map(play_one, matches))
        return [player for match in matches for player in match.players.values()]

    with cluster(3) as site, closing(Database(site.database)) as database:
        staged = [database.run(scripts.stage, each) for each in islice(scripts.whole_games(), 50)]
        people = asyncio.run(play(site, staged))

        assert any(each.dropped_at for each in people)
        assert all("Redis is lost" in node.output for node in site.nodes[1:])
        assert all("The database failed" in node.output for node in site.nodes[1:])
        assert not any('"frames"' in node.output for node in site.nodes)
        for game in staged:
            assert database.look(games.get, game.id).progress.status == "finished"
            assert database.look(scripts.is_stored_as_played, game, len(game.script.moves))
