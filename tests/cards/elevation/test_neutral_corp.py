from rezzed.cards.vocabulary import ICE, Rez, Target
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.runs import gets_in, meet, run_into
from tests.engine.props import asset, corp_turn, free, log, runner_turn

OFFICE = "Offworld Office"
CASH = "Petty Cash"
GRID = "Mahkota Langit Grid"
PAD = "PAD Campaign"


class TestFlyswatter:
    def test_purges_when_rezzed_in_a_run_on_its_server_and_ends_the_run(self):
        corp, runner = runner_turn(
            Corp(ice={"R&D": ["Flyswatter"]}), Runner(rig=[card("Leech", virus=3)])
        )
        runner.run("R&D")
        corp.rez("Flyswatter")
        assert runner.card("Leech").counters("virus") == 0
        assert not gets_in(runner)

    def test_does_not_purge_when_rezzed_at_another_time(self):
        switch = asset(free(Rez(Target(1, ICE))))
        for start in (corp_turn, runner_turn):
            corp, runner = start(
                Corp(ice={"R&D": ["Flyswatter"]}, roots={"Server 1": [rezzed(switch)]}),
                Runner(rig=[card("Leech", virus=3)]),
            )
            if runner.is_active:
                runner.run("HQ")
            corp.use(switch)
            corp.choose("Flyswatter")
            assert corp.card("Flyswatter").rezzed
            assert runner.card("Leech").counters("virus") == 3


class TestLamplighter:
    def test_paying_three_gets_an_untagged_runner_through(self):
        _, runner = meet("Lamplighter")
        runner.accept()
        assert gets_in(runner)
        assert (runner.credits, runner.tags) == (2, 0)

    def test_taking_the_tag_ends_the_run(self):
        _, runner = meet("Lamplighter")
        runner.decline()
        assert (runner.running, runner.credits, runner.tags) == (None, 5, 1)

    def test_two_credits_are_too_few(self):
        _, runner = meet("Lamplighter", Runner(credits=2))
        assert not gets_in(runner)
        assert runner.tags == 1

    def test_an_earlier_tag_ends_the_run_despite_paying(self):
        _, runner = meet("Lamplighter", Runner(tags=1))
        runner.accept()
        assert (runner.running, runner.tags) == (None, 1)

    def test_a_score_trashes_it_only_if_rezzed_and_on_that_server(self):
        for server, faceup, archives in (
            ("Server 1", True, ["Lamplighter"]),
            ("Server 1", False, []),
            ("HQ", True, []),
        ):
            corp, _ = corp_turn(
                Corp(
                    ice={server: [card("Lamplighter", faceup=faceup)]},
                    roots={"Server 1": [card(OFFICE, advancement=4)]},
                )
            )
            corp.score(OFFICE)
            assert corp.archives == archives

    def test_a_steal_trashes_only_the_one_on_that_server(self):
        servers = ("HQ", "R&D", "Archives", "Server 1")
        for server in servers:
            corp, runner = runner_turn(
                Corp(
                    ice={each: [rezzed("Lamplighter")] for each in servers},
                    roots={"Server 1": [OFFICE]},
                    hand=[OFFICE],
                    deck=[OFFICE],
                    archives=[OFFICE],
                )
            )
            runner.run(server)
            runner.accept()
            runner.steal()
            assert corp.archives.count("Lamplighter") == 1
            assert corp.card("Lamplighter", at="discard").faceup
            assert all(corp.ice(each) for each in servers if each != server)


class TestPettyCash:
    def test_from_hq_it_gains_five_and_no_click(self):
        corp, _ = corp_turn(Corp(hand=[CASH], credits=3))
        corp.play(CASH)
        assert (corp.credits, corp.clicks, corp.archives) == (5, 2, [CASH])

    def test_from_archives_it_gives_the_click_back_and_leaves_the_game(self):
        for faceup in (True, False):
            corp, runner = corp_turn(Corp(archives=[card(CASH, faceup=faceup)], credits=3))
            corp.use(CASH)
            assert (corp.credits, corp.clicks, corp.archives, corp.removed) == (5, 3, [], [CASH])
            assert any("plays Petty Cash from Archives" in line for line in log(runner))

    def test_costs_three_from_archives_too(self):
        corp, _ = corp_turn(Corp(archives=[CASH], credits=2))
        assert not corp.can.use(CASH)

    def test_the_action_works_only_from_archives(self):
        corp, _ = corp_turn(Corp(hand=[CASH], deck=[CASH]))
        assert not corp.can.use(CASH)

    def test_after_any_action_it_waits_for_the_next_turn(self):
        corp, runner = corp_turn(Corp(hand=[CASH], archives=[CASH, CASH]))
        corp.use(CASH)
        assert corp.clicks == 3
        assert not corp.can.play(CASH)
        assert not corp.can.use(CASH)
        corp.end_turn()
        runner.take_credit()
        runner.end_turn()
        assert corp.can.play(CASH)
        assert corp.can.use(CASH)
        corp.take_credit()
        assert not corp.can.play(CASH)

    def test_scoring_is_no_action(self):
        corp, _ = corp_turn(Corp(hand=[CASH], roots={"Server 1": [card(OFFICE, advancement=4)]}))
        corp.score(OFFICE)
        assert corp.can.play(CASH)

    def test_played_from_rnd_during_the_first_action_it_gives_a_click_and_is_trashed(self):
        corp, _ = corp_turn(Corp(hand=["Consulting Visit"], deck=[CASH, "Tithe"]))
        corp.play("Consulting Visit")
        corp.choose(CASH)
        assert (corp.credits, corp.clicks) == (5, 2)
        assert corp.archives == [CASH, "Consulting Visit"]


class TestMahkotaLangitGrid:
    def test_fills_when_rezzed_pays_for_an_asset_and_refills_to_two(self):
        corp, runner = corp_turn(Corp(roots={"Server 1": [GRID, PAD]}, credits=2))
        corp.rez(GRID)
        corp.rez(PAD)
        assert (corp.credits, corp.card(GRID).counters("credit")) == (0, 0)
        for _ in range(2):
            corp.end_turn()
            runner.end_turn()
            assert corp.card(GRID).counters("credit") == 2

    def test_pays_for_ice_only_on_its_server(self):
        for server, credits in (("Server 1", 4), ("HQ", 2)):
            corp, runner = runner_turn(
                Corp(roots={"Server 1": [rezzed(GRID, credit=2)]}, ice={server: ["Palisade"]})
            )
            runner.run(server)
            corp.rez("Palisade")
            assert corp.credits == credits

    def test_pays_for_no_upgrade_no_other_servers_asset_and_no_advancing(self):
        corp, _ = corp_turn(
            Corp(
                roots={
                    "Server 1": [rezzed(GRID, credit=2), "Manegarm Skunkworks", "Clearinghouse"],
                    "Server 2": [PAD],
                },
                credits=0,
            )
        )
        assert not corp.can.rez("Manegarm Skunkworks")
        assert not corp.can.rez(PAD)
        assert not corp.can.advance("Clearinghouse")

    def price_of_trashing(self, server, **corp):
        _, runner = run_into(server, Corp(**corp), Runner(credits=10))
        if runner.accessing is None:
            runner.choose(PAD if server.startswith("Server") else "HQ")
        runner.trash()
        return 10 - runner.credits

    def test_an_asset_costs_two_more_to_trash_only_beside_a_rezzed_one(self):
        for roots, price in (
            ({"Server 1": [rezzed(GRID), rezzed(PAD)]}, 6),
            ({"Server 1": [GRID, rezzed(PAD)]}, 4),
            ({"Server 1": [rezzed(PAD)], "Server 2": [rezzed(GRID)]}, 4),
        ):
            assert self.price_of_trashing("Server 1", roots=roots) == price

    def test_an_asset_in_hq_is_not_in_the_root(self):
        assert self.price_of_trashing("HQ", roots={"HQ": [rezzed(GRID)]}, hand=[PAD]) == 4

    def test_the_surcharge_outlasts_it_for_that_run_only(self):
        _, runner = runner_turn(Corp(roots={"Server 1": [rezzed(GRID), PAD]}), Runner(credits=7))
        runner.run("Server 1")
        runner.choose(GRID)
        runner.trash()
        assert (runner.credits, runner.accessing) == (5, PAD)
        assert not runner.can.trash()
        runner.leave()
        runner.run("Server 1")
        runner.trash()
        assert runner.credits == 1

    def test_replaces_another_region(self):
        corp, _ = corp_turn(Corp(hand=[GRID], roots={"Server 1": ["Shackleton Grid"]}))
        corp.install(GRID, "Server 1")
        assert (corp.root("Server 1"), corp.archives) == ([GRID], ["Shackleton Grid"])
