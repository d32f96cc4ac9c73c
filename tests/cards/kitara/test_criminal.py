from rezzed.cards import LIBRARY
from rezzed.cards.vocabulary import ICE, EndTheRun, Expose, Prevent, Sub, Tag, Together, facts
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import grip
from tests.cards.runs import meet, run_through, trace
from tests.engine.props import (
    asset,
    corp_turn,
    event,
    ice,
    meat,
    net,
    on,
    operation,
    runner_turn,
    upgrade,
)


class TestFourOneNine:
    def installed(self, **corp):
        corp, runner = corp_turn(
            Corp(hand=["Enigma", "Tithe"], **corp), Runner(identity="419: Amoral Scammer")
        )
        corp.install("Enigma", "HQ")
        return corp, runner

    def test_the_runner_decides_first_and_the_corp_may_pay(self):
        corp, runner = self.installed()
        runner.accept()
        corp.accept()
        corp.install("Tithe", "R&D")
        assert (corp.credits, runner.prompt, corp.card("Enigma").known_to) == (4, None, {"corp"})

    def test_exposes_if_the_corp_does_not(self):
        corp, runner = self.installed()
        runner.accept()
        corp.decline()
        assert "runner" in corp.card("Enigma").known_to

    def test_may_be_declined(self):
        corp, runner = self.installed(credits=0)
        runner.decline()
        assert corp.card("Enigma").known_to == {"corp"}


class TestAmina:
    def test_breaks_three_and_drains_a_credit_once_a_turn(self):
        gate = ice(*[EndTheRun()] * 3, strength=6, subtypes=(Sub.CODE_GATE,))
        corp, runner = meet(
            gate, Corp(ice={"R&D": [rezzed("Quandary")]}), Runner(rig=["Amina"], credits=6)
        )
        runner.use("Amina", "boost")
        runner.use("Amina", "break")
        assert corp.credits == 4
        runner.encounter("Quandary")
        runner.use("Amina", "break")
        assert (corp.credits, runner.credits) == (4, 0)

    def test_not_for_another_s_work(self):
        corp, runner = meet("Ice Wall", Runner(rig=["Amina", "Corroder"]))
        runner.use("Corroder", "break")
        assert corp.credits == 5


class TestCorporateGrant:
    def test_your_first_install_each_turn_drains_a_credit_until_a_score(self):
        corp, runner = runner_turn(
            Corp(hand=["Tithe"], roots={"Server 1": [card("Hostile Takeover", advancement=2)]}),
            Runner(hand=["Corporate Grant", "Cloak", "Cloak"]),
        )
        runner.play("Corporate Grant")
        runner.install("Cloak")
        runner.install("Cloak")
        runner.end_turn()
        corp.install("Tithe", "HQ")
        assert (corp.credits, runner.heap) == (4, [])
        corp.score("Hostile Takeover")
        assert len(runner.heap) == 1


class TestCreditKiting:
    def test_after_a_central_installs_for_eight_less_with_a_tag(self):
        _, runner = runner_turn(
            Corp(roots={"Server 1": [asset()]}), Runner(hand=["Credit Kiting", "Femme Fatale"])
        )
        run_through(runner, "Server 1")
        assert not runner.can.play("Credit Kiting")
        run_through(runner, "HQ")
        runner.play("Credit Kiting")
        runner.choose("Femme Fatale")
        assert (runner.rig, runner.credits, runner.tags) == (["Femme Fatale"], 4, 1)

    def test_installs_even_if_the_tag_is_avoided(self):
        _, runner = runner_turn(Runner(hand=["Credit Kiting", "Corroder"], rig=["Decoy"]))
        run_through(runner, "HQ")
        runner.play("Credit Kiting")
        runner.choose("Corroder")
        runner.use("Decoy")
        assert (runner.rig, runner.credits, runner.tags) == (["Corroder"], 5, 0)


class TestDiversionOfFunds:
    def played(self, credits):
        corp, runner = runner_turn(
            Corp(credits=credits, hand=["Tithe"]), Runner(hand=["Diversion of Funds"])
        )
        runner.play("Diversion of Funds")
        return corp, runner

    def test_takes_up_to_five_in_place_of_the_breach(self):
        for had, left, gained in ((7, 2, 5), (3, 0, 3)):
            corp, runner = self.played(had)
            runner.accept()
            assert (corp.credits, runner.credits, runner.clicks) == (left, 4 + gained, 2)
            assert runner.accessed == []

    def test_may_breach(self):
        corp, runner = self.played(7)
        runner.decline()
        assert (corp.credits, runner.accessing) == (7, "Tithe")


class TestEmbezzle:
    def named(self, kind, *hand):
        corp, runner = runner_turn(Corp(hand=hand), Runner(hand=["Embezzle"]))
        runner.play("Embezzle")
        runner.go_on()
        assert runner.choices == ["Asset", "Ice", "Operation", "Upgrade"]
        runner.choose(kind)
        return corp, runner

    def test_two_cards_at_most_are_trashed_for_four_each(self):
        corp, runner = self.named("Ice", *["Tithe"] * 3)
        assert (corp.archives, runner.credits, runner.accessed) == (["Tithe"] * 2, 12, [])
        assert corp.card("Tithe", "discard").faceup

    def test_another_type_is_only_shown(self):
        corp, runner = self.named("Operation", "Tithe", "Hedge Fund")
        assert (corp.hand, runner.credits) == (["Tithe"], 8)
        assert "runner" in corp.card("Tithe").known_to


class TestFalsifiedCredentials:
    def played(self, *rezzed_cards):
        corp, runner = runner_turn(
            Corp(
                roots={
                    "Server 1": ["PAD Campaign"],
                    "Server 2": ["Hostile Takeover", *rezzed_cards],
                    "HQ": [upgrade()],
                },
                ice={"Server 1": ["Tithe"]},
            ),
            Runner(hand=["Falsified Credentials"]),
        )
        runner.play("Falsified Credentials")
        return corp, runner

    def test_pays_five_for_naming_the_type_of_a_card_in_a_remote_root(self):
        for kind, credits in (("Asset", 9), ("Agenda", 4)):
            corp, runner = self.played(rezzed(upgrade()))
            runner.choose(kind)
            assert runner.choices == ["Hostile Takeover", "PAD Campaign"]
            runner.choose("PAD Campaign")
            assert (runner.credits, corp.card("PAD Campaign").known_to) == (
                credits,
                {"corp", "runner"},
            )

    def test_nothing_if_the_expose_is_prevented(self):
        corp, runner = self.played(rezzed(upgrade(on(facts.WouldExpose)(Prevent()))))
        runner.choose("Asset")
        runner.choose("PAD Campaign")
        assert (runner.credits, corp.card("PAD Campaign").known_to) == (4, {"corp"})

    def test_a_type_that_no_root_holds_can_be_named(self):
        for kind in ("Ice", "Event"):
            corp, runner = self.played()
            runner.choose(kind)
            runner.choose("PAD Campaign")
            assert (runner.credits, "runner" in corp.card("PAD Campaign").known_to) == (4, True)


class TestLewiGuilherme:
    def test_shrinks_hq_for_a_credit_a_turn(self):
        corp, runner = corp_turn(Runner(rig=["Lewi Guilherme"]))
        corp.end_turn()
        runner.choose("lose")
        assert (corp.hand_size, runner.hand_size, runner.credits) == (4, 5, 4)

    def test_must_go_with_no_credit_to_lose(self):
        corp, runner = corp_turn(Runner(rig=["Lewi Guilherme"], credits=0))
        corp.end_turn()
        assert runner.heap == ["Lewi Guilherme"]

    def test_fall_guy_can_take_his_place(self):
        corp, runner = corp_turn(Runner(rig=["Lewi Guilherme", "Fall Guy"]))
        corp.end_turn()
        runner.choose("trash")
        runner.use("Fall Guy")
        assert (runner.rig, runner.credits) == (["Lewi Guilherme"], 5)


class TestNoOneHome:
    def threatened(self, *effects):
        corp, runner = corp_turn(
            Corp(hand=[threat := operation(*effects)]), grip(4, rig=["No One Home"])
        )
        corp.play(threat)
        return corp, runner

    def test_a_failed_trace_prevents_all_the_tags_or_net_damage(self):
        for effect in (Tag(2), net(3)):
            corp, runner = self.threatened(effect)
            runner.accept()
            trace(corp, runner)
            assert (runner.tags, len(runner.hand), runner.heap) == (0, 4, ["No One Home"])

    def test_a_successful_one_does_not(self):
        corp, runner = self.threatened(Tag(2))
        runner.accept()
        trace(corp, runner, 1)
        assert (runner.tags, runner.rig) == (2, [])

    def test_only_the_first_of_either_and_not_meat_damage(self):
        _, runner = self.threatened(meat(1), net(1), Tag(1))
        assert len(runner.hand) == 3
        runner.decline()
        assert (runner.prompt, runner.tags) == (None, 1)

    def test_stops_one_half_of_what_comes_together(self):
        corp, runner = self.threatened(Together(Tag(1), net(3)))
        assert "the tags" in runner.prompt
        runner.decline()
        runner.accept()
        trace(corp, runner)
        assert (runner.tags, len(runner.hand)) == (1, 4)

    def test_the_summary_says_that_it_stops_only_one(self):
        assert "only one" in LIBRARY["no_one_home"].summary()


class TestPadTap:
    def test_pays_for_the_first_gain_from_a_card_each_turn(self):
        corp, runner = corp_turn(Corp(hand=["Hedge Fund"] * 2), Runner(rig=["PAD Tap"]))
        corp.take_credit()
        corp.play("Hedge Fund")
        runner.accept()
        corp.play("Hedge Fund")
        assert (runner.credits, runner.prompt) == (6, None)

    def test_taking_from_a_card_counts_and_your_own_gain_does_not(self):
        _, runner = runner_turn(
            Corp(roots={"Server 1": [rezzed("Adonis Campaign", credit=6)]}),
            Runner(rig=["PAD Tap"], hand=["Sure Gamble"]),
        )
        runner.play("Sure Gamble")
        runner.end_turn()
        runner.accept()
        assert runner.credits == 10

    def test_the_corp_alone_can_pay_to_trash_it(self):
        corp, runner = runner_turn(Runner(rig=["PAD Tap"]))
        assert not runner.can.use("PAD Tap")
        runner.end_turn()
        corp.use("PAD Tap")
        assert (runner.heap, corp.credits, corp.clicks) == (["PAD Tap"], 2, 2)


class TestPuffer:
    def test_each_counter_adds_strength_and_memory_cost(self):
        _, runner = runner_turn(Runner(rig=[card("Puffer", power=1)]))
        for choice, strength, unused in (("put", 4, 1), ("remove", 3, 2)):
            runner.use("Puffer", "resize")
            runner.choose(choice)
            assert (runner.card("Puffer").strength, runner.unused_memory) == (strength, unused)
        assert runner.clicks == 2

    def test_boosts_and_breaks_sentries(self):
        _, runner = meet("Guard", Runner(rig=["Puffer"]))
        runner.use("Puffer", "boost")
        runner.use("Puffer", "break")
        assert (runner.card("Puffer").strength, runner.credits, runner.unbroken) == (3, 2, [])

    def test_outgrows_an_omni_drive(self):
        _, runner = runner_turn(Runner(rig=["Omni-drive", card("Puffer", on="Omni-drive")]))
        runner.use("Puffer", "resize")
        runner.choose("put")
        assert runner.heap == ["Puffer"]


class TestRogueTrading:
    def test_pays_six_with_a_tag_three_times(self):
        _, runner = runner_turn(Runner(hand=["Rogue Trading"], clicks=7))
        runner.install("Rogue Trading")
        for _ in range(3):
            runner.use("Rogue Trading")
        assert (runner.credits, runner.tags, runner.clicks, runner.rig) == (23, 3, 0, [])


class TestSlipstream:
    def position(self, *hand):
        return runner_turn(
            Corp(
                ice={
                    "Server 1": ["Tithe", rezzed(ice()), "Palisade"],
                    "HQ": ["Ice Wall", "Vanilla", "Enigma", "Guard"],
                    "R&D": ["Quandary", "Bastion"],
                    "Archives": ["Whitespace"],
                }
            ),
            Runner(rig=["Slipstream"], hand=hand),
        )

    def test_after_rezzed_ice_moves_to_a_central_s_ice_as_far_from_its_server(self):
        corp, runner = self.position()
        runner.run("Server 1")
        runner.accept()
        assert runner.choices == ["Enigma", "Quandary"]
        runner.choose("Enigma")
        runner.decline()
        corp.rez("Enigma")
        assert (runner.running, runner.heap) == ("HQ", ["Slipstream"])

    def test_may_jack_out_there(self):
        _, runner = self.position()
        runner.run("Server 1")
        runner.accept()
        runner.choose("Quandary")
        runner.accept()
        assert runner.running is None

    def test_goes_by_where_the_ice_was_if_it_is_trashed_first(self):
        _, runner = self.position("Prey")
        runner.play("Prey")
        runner.choose("Server 1")
        runner.choose("Prey")
        runner.accept()
        runner.accept()
        assert runner.choices == ["Enigma", "Quandary"]

    def test_is_not_offered_with_no_ice_to_move_to(self):
        _, runner = runner_turn(
            Corp(ice={"Server 1": [rezzed(ice()), "Palisade"], "HQ": ["Enigma"]}),
            Runner(rig=["Slipstream"]),
        )
        run_through(runner, "Server 1")
        assert (runner.running, runner.rig) == (None, ["Slipstream"])


class TestWari:
    def succeeded(self):
        corp, runner = runner_turn(
            Corp(ice={"R&D": ["Enigma", "Tithe", rezzed("Quandary")]}), Runner(rig=["Wari"])
        )
        run_through(runner, "Archives")
        runner.run("HQ")
        return corp, runner

    def test_sends_exposed_ice_of_the_named_subtype_to_hq(self):
        for title, hand in (("Enigma", ["Enigma"]), ("Tithe", [])):
            corp, runner = self.succeeded()
            runner.accept()
            runner.choose("code gate")
            assert runner.choices == ["Enigma", "Tithe"]
            runner.choose(title)
            assert (corp.hand, runner.heap) == (hand, ["Wari"])
            assert "runner" in corp.card(title).known_to

    def test_only_the_first_success_on_hq(self):
        _, runner = self.succeeded()
        runner.decline()
        run_through(runner, "HQ")
        assert runner.rig == ["Wari"]

    def test_is_not_offered_with_no_ice_to_expose(self):
        _, runner = runner_turn(
            Corp(hand=["Tithe"], ice={"R&D": [rezzed("Enigma")]}), Runner(rig=["Wari"])
        )
        run_through(runner, "HQ")
        assert (runner.accessed, runner.rig) == (["Tithe"], ["Wari"])


class TestZamba:
    def test_may_gain_a_credit_for_each_card_exposed(self):
        _, runner = runner_turn(
            Corp(ice={"HQ": ["Enigma", "Tithe"]}),
            Runner(rig=["Zamba"], hand=[spy := event(Expose(ICE))]),
        )
        runner.play(spy)
        runner.accept()
        runner.accept()
        assert (runner.credits, runner.memory_limit) == (7, 6)
