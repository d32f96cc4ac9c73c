from rezzed.cards import vocabulary as v
from rezzed.testing import Corp, Runner, card, rezzed, scenario
from tests.cards.runs import END, gets_in, meet, run_into, run_on
from tests.engine.props import agenda, corp_turn, free, ice, log, on, resource, runner_turn, upgrade

ZONE = "Sacrifice Zone Expansion"


class TestSacrificeZoneExpansion:
    @staticmethod
    def run(server, advancement=2):
        return run_into(
            server,
            Corp(roots={"Server 1": [card(ZONE, faceup=True, advancement=advancement)]}),
            Runner(hand=["Sure Gamble"] * 3),
        )

    def test_goes_in_faceup_and_pays_3_for_its_first_advance_each_turn(self):
        corp, runner = scenario(Corp(hand=[ZONE]))
        assert not corp.can.install(ZONE, "new")
        corp.install(ZONE, "new", faceup=True)
        corp.advance(ZONE, 2)
        assert corp.credits == 6
        corp.end_turn()
        runner.end_turn()
        corp.advance(ZONE)
        assert corp.credits == 8

    def test_trades_a_counter_for_1_meat_damage_once_a_turn(self):
        corp, runner = self.run("Archives")
        corp.decline()
        runner.run("Archives")
        corp.accept()
        runner.run("Archives")
        runner.finish_run()
        assert (len(runner.hand), corp.card(ZONE).counters("advancement")) == (2, 1)

    def test_ignores_its_own_server(self):
        _, runner = self.run("Server 1")
        assert (runner.accessing, len(runner.hand)) == (ZONE, 3)

    def test_needs_a_counter(self):
        corp, runner = self.run("Archives", advancement=0)
        assert (corp.prompt, len(runner.hand)) == (None, 3)


class TestLuanaCampos:
    @staticmethod
    def start(bad_publicity=0, hosted=0):
        luana = rezzed("Luana Campos", bad_publicity=hosted)
        return runner_turn(Corp(roots={"Server 1": [luana]}, bad_publicity=bad_publicity))

    def test_hosts_a_bad_publicity_for_3_credits_and_a_card(self):
        corp, runner = self.start(2)
        runner.end_turn()
        corp.accept()
        assert (corp.bad_publicity, corp.credits, len(corp.hand)) == (1, 8, 2)
        assert corp.card("Luana Campos").counters("bad_publicity") == 1

    def test_can_be_declined(self):
        corp, runner = self.start(1)
        runner.end_turn()
        corp.decline()
        assert (corp.bad_publicity, corp.credits) == (1, 5)

    def test_needs_a_bad_publicity_that_is_not_hosted(self):
        corp, runner = self.start(hosted=1)
        runner.end_turn()
        assert (corp.prompt, corp.credits) == (None, 5)

    def test_gives_it_all_back_when_trashed(self):
        corp, runner = self.start(hosted=2)
        runner.run("Server 1")
        runner.trash()
        assert (corp.bad_publicity, runner.credits) == (2, 2)

    def test_gives_it_back_however_she_leaves(self):
        luana = rezzed("Luana Campos", bad_publicity=2)
        corp, _ = corp_turn(Corp(roots={"Server 1": [luana]}, hand=["Nico Campaign"]))
        corp.install("Nico Campaign", "Server 1")
        assert corp.bad_publicity == 2

        recall = resource(free(v.AddToHand(v.Target(1, v.ASSET))))
        corp, runner = runner_turn(Corp(roots={"Server 1": [luana]}), Runner(rig=[recall]))
        runner.use(recall)
        assert (corp.bad_publicity, corp.hand) == (2, ["Luana Campos"])


class TestEventHorizon:
    def test_the_runner_can_pay_3_for_each_subroutine(self):
        _, runner = meet("Event Horizon", Runner(credits=7, rig=["Cleaver"]))
        runner.accept()
        runner.accept()
        assert gets_in(runner)
        assert (runner.credits, runner.rig) == (1, ["Cleaver"])

    def test_unpaid_it_trashes_a_program_that_the_corp_picks_and_ends_the_run(self):
        corp, runner = meet("Event Horizon", Runner(rig=["Cleaver", "Unity", "Pennyshaver"]))
        runner.decline()
        assert corp.choices == ["Cleaver", "Unity"]
        corp.choose("Unity")
        runner.decline()
        assert (runner.heap, runner.running, runner.accessed) == (["Unity"], None, [])
        assert runner.credits == 5

    def test_a_runner_with_2_credits_cannot_pay(self):
        _, runner = meet("Event Horizon", Runner(credits=2, rig=["Cleaver"]))
        assert not gets_in(runner)
        assert (runner.heap, runner.credits) == (["Cleaver"], 2)

    def test_can_be_trashed_to_end_a_run_that_has_passed_it(self):
        corp, runner = meet("Event Horizon")
        runner.accept()
        corp.wait_for_beat()
        corp.use("Event Horizon")
        assert (runner.running, runner.accessed, corp.archives) == (None, [], ["Event Horizon"])

    def test_cannot_end_a_run_on_another_server(self):
        corp, runner = runner_turn(Corp(ice={"HQ": [rezzed("Event Horizon")]}))
        runner.run("R&D")
        assert not corp.can.use("Event Horizon")


class TestFlywheel:
    def test_each_subroutine_gains_1_and_offers_a_draw(self):
        corp, runner = meet("Flywheel")
        corp.accept()
        corp.accept()
        assert (corp.credits, len(corp.hand)) == (7, 2)
        assert gets_in(runner)

    def test_the_draws_can_be_declined(self):
        corp, _ = meet("Flywheel")
        corp.decline()
        corp.decline()
        assert (corp.credits, corp.hand) == (7, [])


class TestTocsin:
    deck = ("Palisade", "Pharos", "Tithe", "Whitespace", "Hedge Fund")

    def test_takes_2_credits_and_ends_the_run_twice(self):
        _, runner = meet("Tocsin")
        assert runner.unbroken[1:] == [END, END]
        assert not gets_in(runner)
        assert runner.credits == 3

    def test_is_expended_to_fetch_and_show_a_barrier_and_a_sentry(self):
        corp, runner = corp_turn(Corp(hand=["Tocsin"], deck=self.deck))
        corp.use("Tocsin")
        assert {"Palisade", "Pharos"} == set(corp.choices) & set(self.deck)
        corp.choose("Pharos")
        assert {"Tithe"} == set(corp.choices) & set(self.deck)
        corp.choose("Tithe")
        assert (sorted(corp.hand), corp.credits, corp.clicks) == (["Pharos", "Tithe"], 4, 2)
        assert corp.archives == ["Tocsin"]
        assert corp.card("Tocsin").faceup
        assert any("reveals Pharos, Tithe" in line for line in log(runner))

    def test_can_fetch_the_sentry_alone(self):
        corp, _ = corp_turn(Corp(hand=["Tocsin"], deck=self.deck))
        corp.use("Tocsin")
        corp.choose()
        corp.choose("Tithe")
        assert corp.hand == ["Tithe"]

    def test_cannot_be_expended_while_installed_or_without_a_credit(self):
        corp, _ = corp_turn(Corp(ice={"HQ": [rezzed("Tocsin")]}))
        assert not corp.can.use("Tocsin")
        corp, _ = corp_turn(Corp(hand=["Tocsin"], credits=0))
        assert not corp.can.use("Tocsin")


class TestMyoshu:
    def test_is_worth_2_points_after_scoring_an_agenda_from_an_earlier_turn(self):
        ready = card("Superconducting Hub", advancement=3)
        corp, _ = corp_turn(Corp(credits=11, hand=["Myōshu", "Tithe"], roots={"Server 1": [ready]}))
        corp.install("Tithe", "HQ")
        assert not corp.can.play("Myōshu")
        corp.score("Superconducting Hub")
        corp.decline()
        corp.play("Myōshu")
        assert (corp.points, corp.credits, corp.archives) == (3, 1, [])
        assert corp.score_area == ["Superconducting Hub", "Myōshu"]

    def test_an_agenda_installed_this_turn_does_not_count(self):
        quick = agenda()
        corp, _ = corp_turn(Corp(credits=20, hand=["Myōshu", quick]))
        corp.install(quick, "new")
        corp.advance(quick)
        corp.score(quick)
        assert corp.clicks == 1
        assert not corp.can.play("Myōshu")

    def test_an_agenda_scored_last_turn_does_not_count(self):
        old = agenda()
        corp, runner = corp_turn(Corp(credits=20, hand=["Myōshu"], roots={"Server 1": [old]}))
        corp.advance(old)
        corp.score(old)
        assert corp.can.play("Myōshu")
        corp.end_turn()
        runner.end_turn()
        assert not corp.can.play("Myōshu")


class TestReanimationProtocol:
    @staticmethod
    def revive(title, **more):
        corp, _ = corp_turn(Corp(hand=["Reanimation Protocol"], archives=[title], **more))
        corp.play("Reanimation Protocol")
        corp.choose(title)
        corp.choose("HQ")
        return corp

    def test_installs_and_rezzes_ice_from_archives_for_a_bad_publicity(self):
        corp = self.revive("Pharos")
        assert corp.card("Pharos").rezzed
        assert (corp.ice("HQ"), corp.credits, corp.bad_publicity) == (["Pharos"], 3, 1)

    def test_offers_only_ice_in_archives(self):
        corp, _ = corp_turn(
            Corp(
                hand=["Reanimation Protocol", "Tithe"], archives=["Pharos", "Ping", "PAD Campaign"]
            )
        )
        corp.play("Reanimation Protocol")
        assert corp.choices == ["Pharos", "Ping"]

    def test_the_discount_covers_both_costs_together(self):
        corp = self.revive(ice(cost=9), ice={"HQ": ["Tithe", "Tithe"]})
        corp.choose()  # No ice is trashed first.
        assert (len(corp.ice("HQ")), corp.credits, corp.bad_publicity) == (3, 2, 1)

    def test_liability_ice_brings_no_bad_publicity(self):
        liability = ice(cost=4, subtypes=(v.Sub.LIABILITY,))
        corp = self.revive(liability)
        assert (corp.card(liability).rezzed, corp.bad_publicity) == (True, 0)

    def test_ice_that_cannot_be_rezzed_brings_no_bad_publicity(self):
        corp = self.revive("Archer")
        assert (corp.ice("HQ"), corp.card("Archer").rezzed) == (["Archer"], False)
        assert corp.bad_publicity == 0

    def test_a_card_rezzed_earlier_in_the_turn_does_not_count(self):
        corp, _ = corp_turn(
            Corp(hand=["Reanimation Protocol"], roots={"Server 1": ["PAD Campaign"]})
        )
        corp.rez("PAD Campaign")
        corp.play("Reanimation Protocol")
        assert (corp.archives, corp.bad_publicity) == (["Reanimation Protocol"], 0)


class TestVultureFund:
    def test_gains_14_and_a_bad_publicity(self):
        corp, _ = corp_turn(Corp(credits=7, hand=["Vulture Fund"]))
        corp.play("Vulture Fund")
        assert (corp.credits, corp.bad_publicity) == (14, 1)


class TestFlagship:
    @staticmethod
    def run_hq(*rig, root=(), outside=()):
        return run_on(
            "HQ",
            Corp(
                hand=["Tithe"] * 3,
                roots={"HQ": [rezzed("Flagship"), *root]},
                ice={"HQ": outside} if outside else {},
            ),
            Runner(rig=["Docklands Pass", *rig]),
        )

    def test_goes_only_in_hq_or_rnd(self):
        corp, _ = corp_turn(Corp(hand=["Flagship"]))
        servers = ("HQ", "R&D", "Archives", "new")
        assert [each for each in servers if corp.can.install("Flagship", each)] == ["HQ", "R&D"]

    def test_a_run_here_is_not_successful_and_accesses_only_1_other_card(self):
        _, runner = self.run_hq("Desperado")
        runner.finish_run()
        assert (sorted(runner.accessed), runner.credits) == (["Flagship", "Tithe"], 5)

    def test_can_be_accessed_after_the_other_card(self):
        _, runner = self.run_hq()
        runner.choose("random")
        runner.finish_run()
        assert runner.accessed == ["Tithe", "Flagship"]

    def test_another_upgrade_counts_as_the_1_card(self):
        other = upgrade()
        _, runner = self.run_hq(root=[other])
        runner.choose(other)
        runner.finish_run()
        assert runner.accessed == [other, "Flagship"]

    def test_the_limit_outlasts_its_trashing_but_not_the_run(self):
        other = upgrade()
        _, runner = self.run_hq(root=[other])
        runner.choose("Flagship")
        runner.trash()
        runner.choose("random")
        runner.finish_run()
        assert runner.accessed == ["Flagship", "Tithe"]
        runner.run("HQ")
        runner.finish_run()
        assert runner.accessed[2:] == [other, "Tithe"]

    def test_each_run_gets_an_access_of_its_own(self):
        _, runner = self.run_hq()
        runner.finish_run()
        runner.run("HQ")
        runner.finish_run()
        assert runner.accessed.count("Tithe") == 2

    def test_the_limit_lifts_if_it_leaves_without_being_trashed(self):
        remover = resource(free(v.RemoveFromGame(v.ACCESSED), access=True))
        _, runner = self.run_hq(remover)
        runner.choose("random")
        runner.leave()
        runner.use(remover)
        runner.finish_run()
        assert runner.accessed == ["Tithe", "Flagship", "Tithe"]

    def test_an_access_before_the_breach_counts(self):
        lure = ice(v.AccessCard(v.top_of_deck(v.CORP, 1)))
        _, runner = self.run_hq(outside=[rezzed(lure)])
        runner.finish_run()
        assert runner.accessed == ["Hedge Fund", "Flagship"]

    def test_limits_a_breach_of_another_server_in_a_run_here(self):
        detour = resource(on(v.facts.ServerApproached)(v.BreachServer(v.RND)))
        _, runner = self.run_hq(detour)
        runner.finish_run()
        assert runner.accessed == ["Hedge Fund", "Flagship"]

    def test_leaves_runs_on_other_servers_alone(self):
        _, runner = runner_turn(
            Corp(hand=["Tithe"] * 3, roots={"R&D": [rezzed("Flagship")]}),
            Runner(rig=["Docklands Pass", "Desperado"]),
        )
        runner.run("HQ")
        runner.finish_run()
        assert (runner.accessed, runner.credits) == (["Tithe", "Tithe"], 6)


class TestShackletonGrid:
    @staticmethod
    def at_palisade(server="R&D", bad_publicity=0, rig=()):
        return meet(
            "Palisade",
            Corp(roots={server: [rezzed("Shackleton Grid")]}, bad_publicity=bad_publicity),
            Runner(hand=["Sure Gamble"] * 5, rig=["Corroder", *rig]),
        )

    def test_does_4_meat_damage_once_a_turn_for_spending_bad_publicity_credits(self):
        corp, runner = self.at_palisade(bad_publicity=2)
        runner.use("Corroder", "boost")
        corp.accept()
        assert len(runner.hand) == 1
        assert any("4 meat damage" in line for line in log(runner))
        runner.use("Corroder", "boost")
        assert (corp.prompt, runner.credits) == (None, 5)

    def test_declining_saves_it_for_later(self):
        corp, runner = self.at_palisade(bad_publicity=1, rig=[card("Cloak", credit=1)])
        runner.use("Corroder", "boost")
        corp.decline()
        assert len(runner.hand) == 5
        runner.use("Corroder", "boost")
        corp.accept()
        assert (len(runner.hand), runner.credits) == (1, 5)

    def test_ignores_credits_from_the_pool(self):
        corp, runner = self.at_palisade()
        runner.use("Corroder", "boost")
        assert (corp.prompt, runner.credits) == (None, 4)

    def test_ignores_a_run_on_another_server(self):
        corp, runner = self.at_palisade("HQ", bad_publicity=1)
        runner.use("Corroder", "boost")
        assert (corp.prompt, runner.credits) == (None, 5)

    def test_ignores_the_corps_own_hosted_credits(self):
        corp, runner = runner_turn(
            Corp(
                credits=0,
                roots={
                    "HQ": [rezzed("Shackleton Grid")],
                    "Server 1": [rezzed("Mumba Temple", credit=2)],
                },
                ice={"HQ": ["Tithe"]},
            )
        )
        runner.run("HQ")
        corp.rez("Tithe")
        assert (corp.card("Tithe").rezzed, corp.prompt) == (True, None)

    def test_sees_the_payment_of_its_own_trash_cost(self):
        corp, runner = runner_turn(
            Corp(roots={"Server 1": [rezzed("Shackleton Grid")]}, bad_publicity=1),
            Runner(hand=["Sure Gamble"] * 5),
        )
        runner.run("Server 1")
        runner.trash()
        corp.accept()
        assert (len(runner.hand), corp.archives) == (1, ["Shackleton Grid"])
