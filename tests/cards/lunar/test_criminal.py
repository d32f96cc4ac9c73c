from rezzed.cards.vocabulary import CreditSource, EndTheRun, Sub
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import next_turn, power
from tests.cards.runs import meet, run_through, trace
from tests.engine.props import corp_turn, ice, log, resource, runner_turn


class TestPaperTripping:
    def test_removes_every_tag(self):
        _, runner = runner_turn(Runner(hand=["Paper Tripping"], tags=7))
        runner.play("Paper Tripping")
        assert runner.tags == 0

    def test_must_be_the_first_click(self):
        _, runner = runner_turn(Runner(hand=["Paper Tripping"], tags=1))
        runner.take_credit()
        assert not runner.can.play("Paper Tripping")


class TestPowerTap:
    def test_pays_in_time_for_the_trace(self):
        corp, runner = meet("Hunter", Runner(rig=["Power Tap"], credits=2))
        runner.leave_encounter()
        assert runner.credits == 3
        trace(corp, runner, 0, 3)
        assert runner.tags == 0


class TestThreeStepsAhead:
    def test_pays_for_successful_runs_as_this_turn_ends(self):
        corp, runner = runner_turn(
            Corp(ice={"HQ": [rezzed("Ice Wall")]}), Runner(hand=["Three Steps Ahead"], clicks=5)
        )
        runner.play("Three Steps Ahead")
        run_through(runner, "R&D", "HQ", "R&D")
        assert runner.credits == 4
        next_turn(corp, runner)
        assert runner.credits == 8
        run_through(runner, "R&D")
        runner.end_turn()
        assert runner.credits == 8

    def test_must_be_the_first_click(self):
        _, runner = runner_turn(Runner(hand=["Three Steps Ahead"]))
        runner.take_credit()
        assert not runner.can.play("Three Steps Ahead")


class TestUnscheduledMaintenance:
    def test_allows_one_ice_a_turn_and_anything_else(self):
        corp, runner = runner_turn(
            Corp(hand=["Ice Wall", "Enigma", "PAD Campaign"]),
            Runner(hand=["Unscheduled Maintenance"]),
        )
        runner.play("Unscheduled Maintenance")
        runner.end_turn()
        corp.install("Ice Wall", "HQ")
        assert not corp.can.install("Enigma", "R&D")
        assert corp.can.install("PAD Campaign", "new")
        next_turn(corp, runner)
        corp.install("PAD Campaign", "new")
        assert corp.can.install("Enigma", "R&D")


class TestCache:
    def test_has_three_counters_worth_a_credit_each(self):
        _, runner = runner_turn(Runner(hand=["Cache"]))
        runner.install("Cache")
        for _ in range(3):
            runner.use("Cache")
        assert (runner.credits, runner.clicks, runner.rig) == (7, 3, ["Cache"])
        assert not runner.can.use("Cache")


class TestBoxE:
    def test_adds_memory_and_hand_size(self):
        _, runner = runner_turn(Runner(rig=["Box-E"]))
        assert (runner.memory_limit, runner.hand_size) == (6, 7)


class TestTheSupplier:
    def holding(self, title, **runner):
        corp, runner = runner_turn(Runner(rig=["The Supplier"], hand=[title], **runner))
        runner.use("The Supplier")
        runner.choose(title)
        next_turn(corp, runner)
        return runner

    def test_hosts_a_resource_or_hardware_uninstalled(self):
        _, runner = runner_turn(
            Runner(rig=["The Supplier"], hand=["Box-E", "Mimic", "Diesel", "Power Tap"])
        )
        runner.use("The Supplier")
        assert runner.choices == ["Box-E", "Power Tap"]
        runner.choose("Box-E")
        assert (runner.rig, runner.memory_limit, runner.clicks) == (["The Supplier"], 4, 3)

    def test_may_install_for_two_less(self):
        runner = self.holding("Box-E")
        assert runner.can.choose()
        runner.choose("Box-E")
        assert (runner.memory_limit, runner.credits, runner.card("Box-E").host) == (6, 3, None)

    def test_does_not_ask_about_what_is_too_dear(self):
        assert self.holding("Box-E", credits=1).prompt is None

    def test_what_it_installs_misses_this_turns_beginning(self):
        runner = self.holding("Daily Casts")
        runner.choose("Daily Casts")
        assert (runner.credits, runner.card("Daily Casts").counters("credit")) == (4, 8)

    def test_other_income_can_come_first_when_a_hosted_card_needs_it(self):
        corp, runner = runner_turn(
            Runner(rig=["The Supplier", "Data Folding"], hand=["Fall Guy", "Box-E"], credits=1)
        )
        runner.use("The Supplier")
        runner.choose("Fall Guy")
        runner.use("The Supplier")
        runner.choose("Box-E")
        next_turn(corp, runner)
        runner.choose("Data Folding")
        runner.choose("Box-E")
        assert (runner.credits, runner.card("Box-E").installed) == (0, True)


class TestAutoscripter:
    def test_refunds_the_click_for_the_first_program(self):
        _, runner = runner_turn(Runner(rig=["Autoscripter"], hand=["Power Tap", "Cache", "Cache"]))
        runner.install("Power Tap")
        runner.install("Cache")
        assert runner.clicks == 3
        runner.install("Cache")
        assert runner.clicks == 2

    def test_a_program_from_the_heap_does_not_count(self):
        _, runner = runner_turn(
            Runner(rig=["Autoscripter", "Clone Chip"], heap=["Leech"], hand=["Cache"])
        )
        runner.use("Clone Chip")
        assert runner.clicks == 4
        runner.install("Cache")
        assert runner.clicks == 4

    def test_gives_nothing_in_the_corps_turn(self):
        corp, runner = corp_turn(Runner(rig=["Autoscripter", "Savoir-faire"], hand=["Cache"]))
        corp.take_credit()
        runner.use("Savoir-faire")
        runner.choose("Cache")
        assert ("Cache" in runner.rig, runner.clicks) == (True, 0)

    def test_is_trashed_by_an_unsuccessful_run(self):
        _, runner = runner_turn(
            Corp(ice={"HQ": [rezzed("Ice Wall")]}), Runner(rig=["Autoscripter"])
        )
        run_through(runner, "R&D")
        assert runner.heap == []
        run_through(runner, "HQ")
        assert runner.heap == ["Autoscripter"]


class TestSwitchblade:
    def facing(self, wall, stealth, *corp):
        rig = ["Switchblade", card("Ghost Runner", credit=stealth)]
        return meet(wall, Runner(rig=rig), *corp)[1]

    def test_a_stealth_credit_adds_seven_strength_and_another_breaks_everything(self):
        runner = self.facing("Archer", 3)
        assert not runner.can.use("Switchblade", "break")
        runner.use("Switchblade", "boost")
        assert runner.card("Switchblade").strength == 7
        runner.use("Switchblade", "break")
        assert (runner.unbroken, runner.credits) == ([], 5)
        assert runner.card("Ghost Runner").counters("credit") == 1
        runner.leave_encounter()
        assert runner.card("Switchblade").strength == 0

    def test_may_leave_some_unbroken(self):
        runner = self.facing("Archer", 3)
        runner.take_full_control()
        runner.use("Switchblade", "boost")
        runner.use("Switchblade", "break")
        runner.choose("Trash", "Trash", "End the run")
        assert runner.unbroken == ["Gain 2[credit]."]

    def test_breaks_no_code_gate(self):
        assert not self.facing("Whitespace", 3).can.use("Switchblade", "break")

    def test_no_other_credit_pays_for_either_ability(self):
        wallet = resource(CreditSource())
        _, runner = meet(
            ice(EndTheRun(), subtypes=(Sub.SENTRY,)),
            Corp(bad_publicity=1),
            Runner(rig=["Switchblade", card(wallet, credit=2)]),
        )
        assert not runner.can.use("Switchblade", "boost")
        assert not runner.can.use("Switchblade", "break")

    def test_cloak_pays_once(self):
        _, runner = meet("Tithe", Runner(rig=["Switchblade", card("Cloak", credit=1)]))
        runner.use("Switchblade", "boost")
        assert (runner.credits, runner.can.use("Switchblade", "break")) == (5, False)


class TestLeelaPatel:
    def after_a_score(self, roots=None, **rest):
        ready = {"Server 1": [card("Offworld Office", advancement=4)]}
        corp, runner = corp_turn(
            Corp(roots=ready | (roots or {}), **rest), Runner(identity="Leela Patel")
        )
        corp.score("Offworld Office")
        return corp, runner

    def test_she_must_pick_one_unrezzed_card_and_does_not_see_it(self):
        corp, runner = self.after_a_score(
            ice={"HQ": ["Tithe", rezzed("Palisade")]},
            roots={"Server 2": [card("Send a Message", advancement=2)]},
            archives=["Pharos"],
        )
        assert runner.choices == ["Send a Message", "Tithe"]
        assert not runner.can.choose()
        runner.choose("Send a Message")
        agenda = corp.card("Send a Message")
        assert (agenda.zone, agenda.counters("advancement")) == ("hand", 0)
        assert agenda.known_to == {"corp"}
        assert "Send a Message" not in " ".join(log(runner))

    def test_does_nothing_when_all_is_rezzed(self):
        corp, runner = self.after_a_score(ice={"HQ": [rezzed("Palisade")]})
        assert (runner.prompt, corp.hand) == (None, [])

    def test_the_corp_rezzes_with_send_a_message_first_on_its_own_turn(self):
        corp, _ = corp_turn(
            Corp(roots={"Server 1": [card("Send a Message", advancement=5)]}, ice={"HQ": ["Ping"]}),
            Runner(identity="Leela Patel"),
        )
        corp.score("Send a Message")
        corp.choose("Ping")
        assert (corp.card("Ping").rezzed, corp.hand) == (True, [])

    def test_a_card_sent_to_hq_during_its_breach_can_be_accessed(self):
        _, runner = runner_turn(
            Corp(hand=["Offworld Office"], ice={"R&D": ["Tithe"]}),
            Runner(identity="Leela Patel", rig=["Docklands Pass"]),
        )
        runner.run("HQ")
        runner.steal()
        runner.finish_run()
        assert runner.accessed == ["Offworld Office", "Tithe"]

    def test_she_can_send_a_card_back_before_gang_sign_breaches(self):
        corp, runner = corp_turn(
            Corp(
                roots={
                    "Server 1": [card("Offworld Office", advancement=4)],
                    "Server 2": ["Send a Message"],
                }
            ),
            Runner(identity="Leela Patel", rig=["Gang Sign"]),
        )
        corp.score("Offworld Office")
        runner.choose("Leela Patel")
        runner.steal()
        assert runner.points == 3


class TestCerberusRexH2:
    def test_spends_one_of_four_counters_on_two_code_gate_subroutines(self):
        dog = 'Cerberus "Rex" H2'
        _, runner = runner_turn(Corp(ice={"R&D": [rezzed("Enigma")]}), Runner(hand=[dog]))
        runner.install(dog)
        runner.run("R&D")
        runner.encounter("Enigma")
        runner.use(dog, "boost")
        runner.use(dog, "break")
        assert (runner.unbroken, power(runner, dog), runner.credits) == ([], 3, 1)


class TestZonaSulShipping:
    def test_saves_a_credit_a_turn_until_collected(self):
        corp, runner = corp_turn(Runner(rig=[card("Zona Sul Shipping", credit=2)]))
        corp.end_turn()
        runner.use("Zona Sul Shipping")
        assert (runner.credits, runner.clicks, runner.rig) == (8, 3, ["Zona Sul Shipping"])

    def test_is_trashed_while_tagged(self):
        _, runner = runner_turn(Runner(hand=["Zona Sul Shipping"], tags=1))
        runner.install("Zona Sul Shipping")
        assert runner.heap == ["Zona Sul Shipping"]


class TestBribery:
    def bribed(self, *wall):
        corp, runner = runner_turn(Corp(ice={"R&D": wall}), Runner(hand=["Bribery"]))
        runner.play("Bribery")
        runner.choose(3)
        runner.choose("R&D")
        return corp, runner

    def test_taxes_the_first_unrezzed_ice_by_x(self):
        corp, runner = self.bribed(rezzed(ice()), "Ice Wall")
        corp.rez("Ice Wall")
        assert (corp.credits, runner.credits) == (1, 2)

    def test_does_not_tax_the_second(self):
        corp, _ = self.bribed("Enigma", "Ice Wall")
        assert not corp.can.rez("Enigma")
        corp.rez("Ice Wall")
        assert corp.credits == 4

    def test_does_not_tax_a_later_run(self):
        corp, runner = self.bribed("Enigma")
        runner.finish_run()
        runner.run("R&D")
        assert corp.can.rez("Enigma")


class TestAuRevoir:
    def test_pays_for_jacking_out_but_not_for_other_endings(self):
        _, runner = runner_turn(
            Corp(ice={"HQ": [rezzed("Ice Wall")], "R&D": ["Enigma"]}), Runner(rig=["Au Revoir"])
        )
        run_through(runner, "HQ", "R&D")
        assert runner.credits == 5
        runner.run("R&D")
        runner.jack_out()
        assert runner.credits == 6
