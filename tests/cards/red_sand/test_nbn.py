from rezzed.cards.vocabulary import RemoveTags, Tag
from rezzed.testing import Corp, Runner, rezzed
from tests.cards.positions import grip, next_turn, power, score
from tests.cards.runs import gets_in, meet, rez_in_run, run_into, run_through, trace
from tests.engine.props import corp_turn, event, log, operation, runner_turn

MCA = "MCA Informant"


def informed_on(connection="Smartware Distributor", *others, hand=(), tags=0):
    corp, runner = corp_turn(
        Corp(hand=[MCA, *hand], credits=10), Runner(rig=[connection, *others], tags=tags)
    )
    corp.play(MCA)
    return corp, runner


class TestMcaInformant:
    def test_sits_on_a_connection_as_a_tag_and_ends_the_action_phase(self):
        corp, runner = informed_on("Smartware Distributor", "Kongamato")
        assert (corp.card(MCA).host, runner.tags) == ("Smartware Distributor", 1)
        assert (runner.is_active, corp.archives) == (True, [])

    def test_is_wasted_without_an_installed_connection(self):
        corp, _ = corp_turn(Corp(hand=[MCA]), Runner(rig=["Kongamato"], hand=["Fall Guy"]))
        corp.play(MCA)
        assert corp.archives == [MCA]

    def test_only_real_tags_can_be_removed(self):
        _, runner = informed_on(tags=1)
        assert runner.tags == 2
        runner.remove_tag()
        assert runner.tags == 1
        assert not runner.can.remove_tag()

    def test_the_runner_may_trash_the_host_for_a_click_and_two_credits(self):
        corp, runner = informed_on()
        runner.use("Smartware Distributor", "cut_ties")
        assert (runner.clicks, runner.credits, runner.tags) == (3, 3, 0)
        assert (runner.heap, corp.archives) == (["Smartware Distributor"], [MCA])

    def test_the_corp_can_punish_the_tag(self):
        corp, runner = informed_on("Smartware Distributor", "Mayfly", hand=["Retribution"])
        runner.end_turn()
        corp.play("Retribution")
        corp.trash_resource("Smartware Distributor")
        assert (runner.rig, runner.tags) == ([], 0)

    def test_the_tag_is_not_taken_so_it_is_neither_prevented_nor_rewarded(self):
        corp, runner = corp_turn(
            Corp(identity="NBN: Reality Plus", hand=[MCA]),
            Runner(rig=["Fall Guy", "New Angeles City Hall"]),
        )
        corp.play(MCA)
        assert (corp.prompt, runner.prompt, runner.tags, corp.credits) == (None, None, 1, 1)

    def test_the_hosts_new_ability_says_that_it_trashes(self):
        _, runner = informed_on()
        assert runner.can.use("Smartware Distributor", "trash")


class TestArEnhancedSecurity:
    def test_tags_for_the_first_corp_card_that_the_runner_trashes_each_turn(self):
        corp, runner = runner_turn(
            Corp(score_area=["AR-Enhanced Security"], deck=["Honeyfarm"] * 5), grip(1)
        )
        runner.play("Sure Gamble")
        assert runner.tags == 0
        for _ in range(2):
            runner.run("R&D")
            runner.trash()
            assert runner.tags == 1
        next_turn(corp, runner)
        runner.run("R&D")
        runner.trash()
        assert runner.tags == 2

    def test_ignores_what_the_corp_trashes(self):
        corp, runner = corp_turn(
            Corp(score_area=["AR-Enhanced Security"], hand=["Ping"], ice={"HQ": ["Tithe"]})
        )
        corp.install("Ping", "HQ", trash=["Tithe"])
        assert runner.tags == 0


class TestAuthenticator:
    def test_a_tag_bypasses_it(self):
        corp, runner = meet("Authenticator")
        runner.accept()
        assert (runner.tags, gets_in(runner), corp.credits) == (1, True, 5)

    def test_otherwise_it_pays_two_and_ends_the_run(self):
        corp, runner = meet("Authenticator")
        runner.decline()
        assert (runner.tags, gets_in(runner), corp.credits) == (0, False, 7)

    def test_a_runner_who_must_avoid_the_tag_cannot_bypass(self):
        _, runner = meet("Authenticator", Runner(identity="Jesminder Sareen"))
        assert (runner.prompt, gets_in(runner)) == (None, False)


class TestBiasedReporting:
    def test_the_runner_is_paid_for_what_they_trash_and_the_corp_for_the_rest(self):
        rig = ["Mayfly", "Cleaver", "Corroder", "Kongamato"]
        corp, runner = corp_turn(Corp(hand=["Biased Reporting"]), Runner(rig=rig))
        corp.play("Biased Reporting")
        assert corp.choices == ["Hardware", "Program", "Resource"]
        corp.choose("Program")
        assert (runner.choices, runner.can.choose()) == (["Cleaver", "Corroder", "Mayfly"], True)
        runner.choose("Mayfly")
        assert (runner.heap, runner.credits, corp.credits) == (["Mayfly"], 6, 7)


class TestCpcGenerator:
    def test_pays_for_the_runners_first_basic_credit_of_a_turn(self):
        corp, runner = runner_turn(
            Corp(roots={"Server 1": [rezzed("CPC Generator")]}), Runner(rig=["Magnum Opus"])
        )
        runner.use("Magnum Opus")
        runner.draw()
        assert corp.credits == 5
        runner.take_credit()
        runner.take_credit()
        runner.end_turn()
        corp.take_credit()
        assert corp.credits == 7


class TestDataLoop:
    def test_the_runner_picks_two_cards_for_the_top_of_the_stack(self):
        corp, runner = meet("Data Loop", Runner(hand=["Mayfly", "Cleaver", "Corroder"]))
        runner.choose("Mayfly", "Cleaver")
        runner.choose("Cleaver", "Mayfly")
        assert (runner.hand, runner.deck[:2]) == (["Corroder"], ["Cleaver", "Mayfly"])
        assert not any("Mayfly" in line for line in log(corp))
        assert not gets_in(runner)

    def test_a_lone_card_goes_too_and_the_first_subroutine_needs_a_tag(self):
        for tags in (0, 1):
            _, runner = meet("Data Loop", Runner(hand=["Mayfly"], rig=["Gbahali"], tags=tags))
            runner.use("Gbahali")
            assert (runner.deck[0], gets_in(runner)) == ("Mayfly", not tags)


class TestEscalateVitriol:
    def test_once_a_turn_a_click_gains_a_credit_per_tag(self):
        corp, _ = corp_turn(Corp(score_area=["Escalate Vitriol"]), Runner(tags=3))
        corp.use("Escalate Vitriol")
        assert (corp.credits, corp.clicks, corp.can.use("Escalate Vitriol")) == (8, 2, False)


class TestFreeLunch:
    def test_gains_two_counters_that_each_cost_the_runner_a_credit(self):
        corp, runner = meet("Free Lunch")
        assert not runner.can.use("Free Lunch")
        corp.wait_for_beat()
        assert power(corp, "Free Lunch") == 2
        corp.use("Free Lunch")
        corp.use("Free Lunch")
        assert (runner.credits, corp.credits, corp.can.use("Free Lunch")) == (3, 5, False)


class TestHenryPhillips:
    def test_pays_two_for_each_subroutine_that_a_tagged_runner_breaks_in_a_run_here(self):
        for server, tags, credits in (("R&D", 1, 9), ("R&D", 0, 5), ("HQ", 1, 5)):
            corp, runner = meet(
                "Battlement",
                Corp(roots={server: [rezzed("Henry Phillips")]}),
                Runner(rig=["Cleaver"], tags=tags),
            )
            runner.use("Cleaver", "break")
            assert corp.credits == credits

    def test_goes_by_the_attacked_server_and_not_by_where_the_ice_is(self):
        corp, runner = runner_turn(
            Corp(
                roots={"HQ": [rezzed("Henry Phillips")], "Server 1": ["Ganked!"]},
                ice={"Server 1": [rezzed("Ice Wall")]},
            ),
            Runner(hand=["Pinhole Threading"], rig=["Corroder"], tags=1),
        )
        runner.play("Pinhole Threading")
        runner.choose("HQ")
        corp.accept()
        runner.use("Corroder", "break")
        assert corp.credits == 7


class TestReeducation:
    def scored(self, cards):
        return score(
            "Reeducation",
            5,
            Corp(hand=["Tithe", "Ping", "Sprint"]),
            Runner(hand=["Mayfly"] * cards),
        )

    def test_cycles_cards_from_hq_and_buries_as_many_of_the_grip_if_it_has_enough(self):
        for cards, buried in ((3, 2), (2, 2), (1, 0)):
            corp, runner = self.scored(cards)
            corp.choose("Tithe", "Ping")
            corp.choose("Ping", "Tithe")
            assert corp.hand == ["Sprint", "Hedge Fund", "Hedge Fund"]
            assert corp.deck[-2:] == ["Ping", "Tithe"]
            assert (len(runner.hand), runner.deck[10:]) == (cards - buried, ["Mayfly"] * buried)

    def test_may_move_nothing(self):
        corp, runner = self.scored(1)
        corp.choose()
        assert (len(corp.deck), runner.hand) == (10, ["Mayfly"])


class TestRollingBrownout:
    def test_taxes_both_players_and_pays_for_the_first_event_until_a_steal(self):
        corp, runner = corp_turn(
            Corp(hand=["Rolling Brownout", "Hedge Fund"], credits=8, deck=["Offworld Office"]),
            grip(3, credits=6),
        )
        corp.play("Rolling Brownout")
        corp.play("Hedge Fund")
        assert corp.credits == 9
        corp.end_turn()
        runner.play("Sure Gamble")
        runner.play("Sure Gamble")
        assert (runner.credits, corp.credits) == (12, 10)
        run_through(runner, "R&D")
        runner.play("Sure Gamble")
        assert (runner.credits, corp.card("Rolling Brownout").zone) == (16, "discard")


class TestThreatLevelAlpha:
    def test_a_trace_of_one_doubles_the_tags_or_gives_the_first(self):
        for tags, spent, after in ((0, 0, 1), (3, 0, 6), (3, 1, 3)):
            corp, runner = corp_turn(Corp(hand=["Threat Level Alpha"]), Runner(tags=tags))
            corp.play("Threat Level Alpha")
            trace(corp, runner, 0, spent)
            assert (runner.tags, corp.clicks) == (after, 1)


class TestTrafficAnalyzer:
    def rezzing(self, server):
        roots = {server: [rezzed("Traffic Analyzer"), "Henry Phillips"]}
        corp, runner = rez_in_run("Henry Phillips", "HQ", Corp(roots=roots, ice={"HQ": ["Tithe"]}))
        corp.rez("Tithe")
        return corp, runner

    def test_rezzing_this_servers_ice_starts_a_trace_of_two_for_a_credit(self):
        for spent, credits in ((1, 3), (2, 2)):
            corp, runner = self.rezzing("HQ")
            trace(corp, runner, 0, spent)
            assert corp.credits == credits

    def test_ignores_other_servers(self):
        assert self.rezzing("R&D")[0].prompt is None


class TestNetAnalytics:
    def watching(self, *sides, turn=runner_turn, **corp):
        return turn(Corp(roots={"Server 1": [rezzed("Net Analytics")]}, **corp), *sides)

    def test_may_draw_once_each_time_the_runner_removes_tags(self):
        wash = event(RemoveTags(2))
        corp, runner = self.watching(Runner(hand=[wash], tags=3))
        runner.play(wash)
        corp.accept()
        runner.remove_tag()
        corp.decline()
        assert (len(corp.hand), runner.tags) == (1, 0)

    def test_or_avoids_one(self):
        spot = operation(Tag(1))
        corp, runner = self.watching(Runner(rig=["Decoy"]), turn=corp_turn, hand=[spot])
        corp.play(spot)
        runner.use("Decoy")
        corp.accept()
        assert corp.hand == ["Hedge Fund"]

    def test_ignores_tags_that_the_corp_removes(self):
        pardon = operation(RemoveTags(1))
        corp, runner = self.watching(Runner(tags=1), turn=corp_turn, hand=[pardon])
        corp.play(pardon)
        assert (corp.prompt, runner.tags) == (None, 0)


class TestSyncBre:
    def traced(self, first, second, **runner):
        corp, runner = meet("SYNC BRE", Corp(hand=["Sprint"]), Runner(credits=6, **runner))
        runner.go_on()
        trace(corp, runner, 0, first)
        trace(corp, runner, 0, second)
        runner.finish_run()
        return runner

    def test_traces_at_four_for_a_tag_and_at_two_for_an_access(self):
        for first, second, tags, accesses in ((3, 2, 1, 1), (4, 1, 0, 0)):
            runner = self.traced(first, second)
            assert (runner.tags, len(runner.accessed)) == (tags, accesses)

    def test_takes_one_access_from_several_for_that_run_only(self):
        runner = self.traced(0, 0, rig=["R&D Interface"])
        assert len(runner.accessed) == 1
        run_through(runner, "HQ")
        assert runner.accessed == ["Hedge Fund", "Sprint"]

    def caught(self, server, **corp):
        corp, runner = run_into(server, Corp(ice={server: [rezzed("SYNC BRE")]}, **corp))
        trace(corp, runner)
        trace(corp, runner)
        return runner

    def test_a_remotes_only_card_is_not_accessed(self):
        runner = self.caught("Server 1", roots={"Server 1": ["Graft"]})
        assert not gets_in(runner)

    def test_in_archives_the_runner_picks_which_card_to_miss(self):
        runner = self.caught("Archives", archives=["Graft", "Honeyfarm", "Sprint"])
        runner.choose("Sprint")
        runner.choose("Graft")
        runner.finish_run()
        assert runner.accessed == ["Sprint", "Graft"]
