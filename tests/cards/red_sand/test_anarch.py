from rezzed.cards import LIBRARY
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import grip, power, score
from tests.cards.runs import gets_in, meet, run_through, trace
from tests.engine.props import corp_turn, event, net, operation, runner_turn


class TestPushingTheEnvelope:
    def pushing(self, others):
        _, runner = runner_turn(
            Corp(ice={"HQ": [rezzed("Ice Wall")]}),
            Runner(
                hand=["Pushing the Envelope"] + ["Sure Gamble"] * others,
                rig=["Mimic", "Sports Hopper"],
                heap=["Paperclip"],
                credits=7,
            ),
        )
        runner.play("Pushing the Envelope")
        runner.choose("HQ")
        return runner

    def test_with_two_cards_left_every_breaker_is_stronger_for_the_whole_run(self):
        runner = self.pushing(2)
        runner.use("Sports Hopper")
        runner.accept()
        assert (runner.card("Mimic").strength, runner.card("Paperclip").strength) == (5, 3)
        runner.finish_run()
        assert runner.card("Mimic").strength == 3

    def test_with_three_it_is_only_a_run(self):
        runner = self.pushing(3)
        assert (runner.running, runner.card("Mimic").strength) == ("HQ", 3)


class TestMaw:
    def chewing(self, *deck, rig=(), **corp):
        return runner_turn(Corp(deck=deck, hand=["Tithe"] * 3, **corp), Runner(rig=["Maw", *rig]))

    def test_the_first_card_left_outside_archives_costs_a_card_of_hq(self):
        corp, runner = self.chewing("Ping", archives=["Hedge Fund"])
        run_through(runner, "Archives")
        assert (len(corp.hand), runner.memory_limit) == (3, 6)
        run_through(runner, "R&D", "R&D")
        assert (len(corp.hand), corp.card("Tithe", "discard").faceup) == (2, False)

    def test_a_steal_or_a_trash_does_not_use_it_up(self):
        corp, runner = self.chewing("Offworld Office", "PAD Campaign", "Ping")
        run_through(runner, "R&D")
        runner.run("R&D")
        runner.trash()
        assert len(corp.hand) == 3
        run_through(runner, "R&D")
        assert len(corp.hand) == 2

    def test_a_card_that_is_removed_is_neither_stolen_nor_trashed(self):
        corp, runner = self.chewing("PAD Campaign", rig=["Salsette Slums"])
        runner.run("R&D")
        runner.use("Salsette Slums")
        assert len(corp.hand) == 2

    def test_nor_is_one_put_on_film_critic(self):
        corp, runner = self.chewing("Offworld Office", rig=["Film Critic"])
        runner.run("R&D")
        runner.accept()
        assert len(corp.hand) == 2

    def test_a_card_that_the_corp_trashes_counts_as_left(self):
        corp, runner = self.chewing("Ganked!")
        runner.run("R&D")
        corp.accept()
        assert len(corp.hand) == 2

    def test_the_card_just_accessed_in_hq_is_trashed_faceup(self):
        corp, runner = runner_turn(Corp(hand=["Tithe"]), Runner(rig=["Maw"]))
        run_through(runner, "HQ")
        assert corp.card("Tithe", "discard").faceup


class TestTheArchivist:
    def scoring(self, title):
        return score(title, 5, Runner(rig=["The Archivist"]))

    def test_a_failed_trace_gives_bad_publicity(self):
        corp, runner = self.scoring("Private Security Force")
        trace(corp, runner)
        assert (runner.link, corp.bad_publicity) == (1, 1)

    def test_the_corp_can_win_the_trace(self):
        corp, runner = self.scoring("AstroScript Pilot Program")
        trace(corp, runner, 1)
        assert (corp.credits, corp.bad_publicity) == (4, 0)

    def test_no_trace_for_other_agendas(self):
        corp, _ = self.scoring("Project Beale")
        assert (corp.prompt, corp.bad_publicity) == (None, 0)


class TestSeverniusStimImplant:
    def test_an_extra_access_per_two_cards_in_that_run_only(self):
        _, runner = runner_turn(grip(5, rig=["Severnius Stim Implant"]))
        runner.use("Severnius Stim Implant")
        assert runner.choices == ["2", "3", "4", "5"]
        runner.choose(5)
        assert runner.choices == ["HQ", "R&D"]
        runner.choose("R&D")
        runner.finish_run()
        assert (len(runner.accessed), len(runner.heap), runner.clicks) == (3, 5, 3)
        run_through(runner, "R&D")
        assert len(runner.accessed) == 4

    def test_nothing_extra_in_a_breach_of_the_other_server(self):
        corp, runner = runner_turn(
            Corp(hand=["Tithe"] * 3, ice={"HQ": [rezzed("Shiro")]}, credits=0),
            grip(3, rig=["Severnius Stim Implant"]),
        )
        runner.use("Severnius Stim Implant")
        runner.choose(2)
        runner.choose("Sure Gamble", "Sure Gamble")
        runner.choose("HQ")
        corp.choose("Hedge Fund", "Hedge Fund", "Hedge Fund")
        runner.finish_run()
        assert (runner.accessed, len(runner.hand)) == (["Hedge Fund", "Tithe", "Tithe"], 1)

    def test_a_lone_card_is_trashed_for_a_run_with_nothing_extra(self):
        _, runner = runner_turn(grip(1, rig=["Severnius Stim Implant"]))
        runner.use("Severnius Stim Implant")
        runner.choose("R&D")
        runner.finish_run()
        assert (runner.hand, len(runner.accessed)) == ([], 1)
        assert "if it has fewer" in LIBRARY["severnius_stim_implant"].summary()


class TestClanVengeance:
    def test_a_counter_for_each_time_and_a_card_of_hq_for_each_counter(self):
        hurt = event(net(2), net(1))
        corp, runner = runner_turn(
            Corp(hand=["Tithe"] * 3),
            Runner(hand=[hurt] + ["Sure Gamble"] * 3, rig=["Clan Vengeance"]),
        )
        runner.play(hurt)
        assert power(runner, "Clan Vengeance") == 2
        runner.use("Clan Vengeance")
        assert (corp.archives, runner.rig) == (["Tithe"] * 2, [])

    def test_no_counter_for_damage_that_is_prevented(self):
        _, runner = meet("Tithe", Runner(rig=["Clan Vengeance", "Feedback Filter"]))
        runner.use("Feedback Filter")
        assert power(runner, "Clan Vengeance") == 0


class TestBerserker:
    def test_grows_with_the_barrier_for_the_encounter(self):
        _, runner = meet("Eli 1.0", Runner(rig=["Berserker"]))
        assert runner.card("Berserker").strength == 4
        runner.use("Berserker")
        assert (runner.unbroken, runner.credits) == ([], 3)
        runner.leave_encounter()
        assert runner.card("Berserker").strength == 2

    def test_not_against_other_ice(self):
        _, runner = meet("Tithe", Runner(rig=["Berserker"]))
        assert (runner.card("Berserker").strength, runner.can.use("Berserker")) == (2, False)

    def test_subroutines_that_galahad_borrows_come_too_late(self):
        corp, runner = meet("Galahad", Corp(hand=["Lancelot"]), Runner(rig=["Berserker"]))
        corp.choose("Lancelot")
        corp.choose(corp.choices[0])
        assert (len(runner.unbroken), runner.card("Berserker").strength) == (2, 3)


class TestPersephone:
    def test_one_card_of_the_stack_for_one_of_rnd_per_subroutine(self):
        corp, runner = meet("Tithe", grip(1, rig=["Persephone"]))
        runner.accept()
        assert (len(corp.archives), len(runner.deck)) == (2, 9)

    def test_broken_subroutines_and_earlier_ice_do_not_count(self):
        corp, runner = meet(
            "Tithe", Corp(ice={"R&D": [rezzed("Tithe")]}), grip(2, rig=["Persephone"])
        )
        runner.decline()
        runner.encounter("Tithe")
        runner.use("Persephone", "boost")
        runner.use("Persephone", "break")
        runner.choose("damage")
        assert (runner.card("Persephone").strength, runner.credits) == (2, 2)
        runner.accept()
        assert len(corp.archives) == 1

    def test_not_for_other_ice_or_a_sentry_that_was_not_encountered(self):
        _, runner = meet(
            "Whitespace", Corp(ice={"R&D": ["Tithe"]}), Runner(rig=["Persephone"], credits=20)
        )
        assert gets_in(runner)

    def test_another_ices_subroutine_that_resolves_meanwhile_does_not_count(self):
        corp, runner = meet(
            "Orion",
            Corp(ice={"HQ": [rezzed("Pop-up Window")]}),
            Runner(rig=["Persephone", card("D4v1d", power=2)]),
        )
        for subroutine in ("End the run", "Trash"):
            runner.use("D4v1d")
            runner.choose(subroutine)
        runner.accept()  # Pop-up Window's toll.
        runner.accept()
        assert (len(corp.archives), len(runner.deck)) == (1, 9)


class TestAliceMerchant:
    def test_the_corp_picks_a_card_before_the_first_breach_of_archives(self):
        corp, runner = runner_turn(
            Corp(hand=["Tithe", "Ping", "Offworld Office"]), Runner(identity="Alice Merchant")
        )
        run_through(runner, "R&D")
        runner.run("Archives")
        corp.choose("Offworld Office")
        runner.steal()
        run_through(runner, "Archives")
        assert (corp.hand, runner.points) == (["Tithe", "Ping"], 2)

    def test_it_is_not_the_runner_who_trashes(self):
        corp, runner = runner_turn(
            Corp(hand=["Tithe"], roots={"Server 1": [rezzed("Hostile Infrastructure")]}),
            grip(1, identity="Alice Merchant"),
        )
        run_through(runner, "Archives")
        assert (corp.archives, len(runner.hand)) == (["Tithe"], 1)


class TestJarogniewMercs:
    def test_counts_the_tag_that_it_gives(self):
        _, runner = runner_turn(Runner(hand=["Jarogniew Mercs"], tags=1))
        runner.install("Jarogniew Mercs")
        assert (runner.tags, power(runner, "Jarogniew Mercs")) == (2, 5)

    def test_prevents_meat_damage_until_it_is_empty(self):
        corp, runner = corp_turn(
            Corp(hand=["Scorched Earth"]),
            grip(3, tags=1, rig=[card("Jarogniew Mercs", power=2), "Tech Trader"]),
        )
        corp.play("Scorched Earth")
        runner.use("Jarogniew Mercs")
        runner.use("Jarogniew Mercs")
        assert (len(runner.hand), runner.rig) == (1, ["Tech Trader"])

    def test_the_corp_can_trash_it_only_as_the_last_resource(self):
        corp, runner = corp_turn(
            Corp(hand=["The All-Seeing I"]),
            Runner(tags=1, rig=[card("Jarogniew Mercs", power=2), "Tech Trader", "Mimic"]),
        )
        assert not corp.can.trash_resource("Jarogniew Mercs")
        corp.play("The All-Seeing I")
        assert runner.rig == ["Jarogniew Mercs", "Mimic"]
        corp.trash_resource("Jarogniew Mercs")
        assert runner.rig == ["Mimic"]

    def test_the_corp_can_have_the_runner_trash_it(self):
        corp, runner = runner_turn(
            Corp(hand=["Wake Up Call"], deck=["PAD Campaign", "Ping"]),
            Runner(rig=[card("Jarogniew Mercs", power=2), "Tech Trader"]),
        )
        runner.run("R&D")
        runner.trash()
        runner.end_turn()
        corp.play("Wake Up Call")
        corp.choose("Jarogniew Mercs")
        runner.choose("trash")
        assert runner.rig == ["Tech Trader"]


class TestMarsForMartians:
    def test_a_card_per_clan_resource_and_a_credit_per_tag_as_the_first_click(self):
        rig = ["Clan Vengeance", "Clan Vengeance", "Tech Trader"]
        _, runner = runner_turn(Runner(hand=["Mars for Martians"] * 2, rig=rig, tags=3))
        runner.play("Mars for Martians")
        assert (len(runner.deck), runner.credits) == (8, 8)
        assert not runner.can.play("Mars for Martians")


class TestGodOfWar:
    def test_may_take_a_tag_for_two_counters(self):
        corp, runner = corp_turn(Runner(rig=["God of War"]))
        corp.end_turn()
        assert runner.can.decline()
        runner.accept()
        assert (runner.tags, runner.card("God of War").counters("virus")) == (1, 2)

    def test_breaks_with_counters_once_it_is_strong_enough(self):
        _, runner = meet("Ice Wall", Runner(rig=[card("God of War", virus=1)]))
        assert not runner.can.use("God of War", "break")
        runner.use("God of War", "boost")
        runner.use("God of War", "break")
        assert (runner.unbroken, runner.credits) == ([], 3)
        assert runner.card("God of War").counters("virus") == 0

    def test_the_tag_is_a_cost_and_cannot_be_avoided(self):
        corp, runner = corp_turn(Runner(rig=["God of War", "Decoy"]))
        corp.end_turn()
        runner.accept()
        assert (runner.prompt, runner.tags) == (None, 1)


class TestMiningAccident:
    def blaming(self, credits):
        corp, runner = runner_turn(
            Corp(credits=credits, roots={"Server 1": ["Crisium Grid"]}),
            Runner(hand=["Mining Accident"]),
        )
        run_through(runner, "Server 1")
        assert not runner.can.play("Mining Accident")
        run_through(runner, "Archives")
        runner.play("Mining Accident")
        return corp, runner

    def test_the_corp_may_pay(self):
        corp, runner = self.blaming(5)
        corp.accept()
        assert (corp.credits, corp.bad_publicity, runner.removed) == (0, 0, ["Mining Accident"])

    def test_a_corp_that_cannot_takes_bad_publicity(self):
        corp, runner = self.blaming(4)
        assert (corp.credits, corp.bad_publicity, runner.removed) == (4, 1, ["Mining Accident"])


class TestRespirocytes:
    def test_its_own_damage_can_set_it_off_but_only_once_a_turn(self):
        _, runner = runner_turn(Runner(hand=["Respirocytes", "Imp"]))
        runner.install("Respirocytes")
        assert (runner.heap, runner.hand) == (["Imp"], ["Sure Gamble"])
        runner.play("Sure Gamble")
        assert (runner.hand, power(runner, "Respirocytes")) == ([], 1)
        runner.end_turn()
        assert (runner.hand, power(runner, "Respirocytes")) == (["Sure Gamble"], 2)

    def test_each_copy_draws_and_a_third_counter_trashes_it(self):
        _, runner = runner_turn(grip(1, rig=["Respirocytes", card("Respirocytes", power=2)]))
        runner.play("Sure Gamble")
        assert (len(runner.hand), runner.rig) == (2, ["Respirocytes"])

    def test_not_if_the_grip_was_empty_before_it_came(self):
        _, runner = runner_turn(
            Runner(hand=["Diesel"], deck=["Respirocytes", "Easy Mark", "Easy Mark", "Imp"])
        )
        runner.play("Diesel")
        runner.play("Easy Mark")
        runner.install("Respirocytes")
        assert runner.hand == []


class TestSalvagedVanadisArmory:
    def test_mills_for_all_the_turns_damage_but_only_just_after_some(self):
        hurt = operation(net(2))
        corp, runner = corp_turn(Corp(hand=[hurt] * 2), grip(4, rig=["Salvaged Vanadis Armory"]))
        corp.play(hurt)
        corp.take_credit()
        assert not runner.can.use("Salvaged Vanadis Armory")
        corp.play(hurt)
        runner.use("Salvaged Vanadis Armory")
        assert (len(corp.deck), runner.rig) == (6, [])


class TestCounterSurveillance:
    def watching(self, rig=(), tags=3, credits=5, **corp):
        _, runner = runner_turn(
            Corp(**corp), Runner(rig=["Counter Surveillance", *rig], tags=tags, credits=credits)
        )
        runner.use("Counter Surveillance")
        runner.choose("R&D")
        return runner

    def test_pays_for_every_tag_and_accesses_just_as_many_as_you_pick(self):
        runner = self.watching(["R&D Interface"], roots={"R&D": ["Crisium Grid"]})
        runner.go_on()
        assert (runner.choices, runner.credits) == (["0", "1", "2", "3"], 2)
        runner.choose(3)
        runner.choose("Crisium Grid")
        runner.finish_run()
        assert runner.accessed == ["Crisium Grid", "Hedge Fund", "Hedge Fund"]
        assert (runner.heap, runner.clicks) == (["Counter Surveillance"], 3)

    def test_no_access_if_you_cannot_pay_or_have_no_tag(self):
        for runner in (self.watching(credits=2), self.watching(credits=2, tags=0)):
            assert (gets_in(runner), runner.credits) == (False, 2)

    def test_after_eater_you_pay_and_access_nothing(self):
        runner = self.watching(["Eater"], ice={"R&D": [rezzed("Ice Wall")]})
        runner.use("Eater", "break")
        runner.choose(3)
        assert (runner.running, runner.accessed, runner.credits) == (None, [], 1)
