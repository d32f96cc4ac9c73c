from rezzed.cards.vocabulary import CreditSource, EndTheRun, Sub
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.runs import meet
from tests.engine.props import corp_turn, ice, log, resource, runner_turn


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
