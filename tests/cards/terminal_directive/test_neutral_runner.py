from rezzed.cards import LIBRARY
from rezzed.cards import vocabulary as v
from rezzed.table.stops import something_matters
from rezzed.testing import Corp, Runner, rezzed
from tests.cards.positions import grip
from tests.cards.runs import meet, run_through
from tests.engine.props import (
    answer,
    core,
    corp_turn,
    event,
    log,
    meat,
    net,
    operation,
    referee_of,
    runner_turn,
)


def shown(player):
    """What the log tells that player was revealed."""
    return [
        line.partition("reveals ")[2].split(" from ")[0].rstrip(".")
        for line in log(player)
        if "reveals " in line
    ]


class TestProcessAutomation:
    def test_two_credits_and_a_card(self):
        _, runner = runner_turn(Runner(hand=["Process Automation"]))
        runner.play("Process Automation")
        assert (runner.credits, len(runner.hand)) == (7, 1)


class TestOfficerFrank:
    def hurt_by(self, damage):
        hurt = event(damage)
        corp, runner = runner_turn(
            Corp(hand=["Tithe"] * 3), Runner(rig=["Officer Frank"], hand=[hurt, "Imp"])
        )
        runner.play(hurt)
        return corp, runner

    def test_after_meat_damage_the_corp_trashes_two_cards(self):
        corp, runner = self.hurt_by(meat(1))
        runner.use("Officer Frank")
        assert (corp.archives, runner.credits, runner.rig) == (["Tithe"] * 2, 4, [])

    def test_not_after_net_damage(self):
        _, runner = self.hurt_by(net(1))
        assert not runner.can.use("Officer Frank")


class TestDeanLister:
    def test_one_breaker_follows_the_grip_until_the_run_ends(self):
        _, runner = meet("Tithe", grip(3, rig=["Dean Lister", "Mimic", "Corroder", "Imp"]))
        runner.use("Dean Lister")
        assert runner.choices == ["Corroder", "Mimic"]
        runner.choose("Mimic")
        assert (runner.card("Mimic").strength, runner.card("Corroder").strength) == (6, 2)
        runner.leave_encounter()
        assert runner.card("Mimic").strength == 5
        runner.finish_run()
        assert runner.card("Mimic").strength == 3

    def test_outside_a_run_it_expires_at_once(self):
        _, runner = runner_turn(grip(3, rig=["Dean Lister", "Mimic"]))
        runner.use("Dean Lister")
        runner.run("HQ")
        assert (runner.card("Mimic").strength, runner.heap) == (3, ["Dean Lister"])


class TestBiometricSpoofing:
    def test_prevents_two_damage_of_any_kind_or_a_lone_one(self):
        for damage, left in ((meat(3), 2), (net(2), 3), (core(1), 3)):
            hurt = operation(damage)
            corp, runner = corp_turn(Corp(hand=[hurt]), grip(3, rig=["Biometric Spoofing"]))
            corp.play(hurt)
            runner.use("Biometric Spoofing")
            assert (len(runner.hand), runner.rig) == (left, [])


class TestTheShadowNet:
    def test_an_agenda_buys_a_free_event_from_the_heap_but_not_a_priority(self):
        heap = ["Sure Gamble", "Lucky Find", "Early Bird", "Mimic"]
        _, runner = runner_turn(
            Runner(rig=["The Shadow Net"], heap=heap, score_area=["Project Beale"], credits=0)
        )
        runner.use("The Shadow Net")
        assert runner.choices == ["Lucky Find", "Sure Gamble"]
        runner.choose("Lucky Find")
        assert (runner.credits, runner.clicks, runner.points) == (9, 3, 0)
        assert not runner.can.use("The Shadow Net")


def investigate(title):
    """She can be used only after a steal, and becomes an agenda of no points."""
    corp, runner = runner_turn(
        Corp(
            hand=["Ping", "Tithe"],
            deck=["Project Beale", "Guard", "Enigma", "Quandary", "Ice Wall"],
            ice={"Server 1": ["Bastion"]},
            roots={"Server 1": ["Snare!"], "Server 2": ["PAD Campaign"]},
        ),
        Runner(rig=[title], score_area=["Hostile Takeover"]),
    )
    assert not runner.can.use(title)
    run_through(runner, "R&D")
    runner.use(title)
    assert (runner.rig, len(runner.score_area), runner.points) == ([], 3, 3)
    return corp, runner


def has_a_last_beat(title):
    """Whether a table would pause for her between a steal on the last click and the turn's end."""
    _, runner = runner_turn(Corp(deck=["Project Beale", "Ping"]), Runner(rig=[title], clicks=1))
    run_through(runner, "R&D")
    referee = referee_of(runner)
    while runner.is_active:
        if referee.decision.seat is runner.side and something_matters(referee.game, runner.side):
            return True
        answer(referee, "pass")
    return False


class TestInvestigatorInezDelgado:
    def test_exposes_the_root_of_one_remote(self):
        corp, runner = investigate("Investigator Inez Delgado")
        assert runner.choices == ["Server 1", "Server 2"]
        runner.choose("Server 1")
        cards = ("Snare!", "Bastion", "PAD Campaign")
        assert [each for each in cards if "runner" in corp.card(each).known_to] == ["Snare!"]

    def test_the_summary_says_what_is_for_campaigns(self):
        assert "only in a campaign" in LIBRARY["investigator_inez_delgado"].summary()

    def test_gets_a_beat_after_a_steal_on_the_last_click(self):
        assert has_a_last_beat("Investigator Inez Delgado")


class TestInvestigatorInezDelgado2:
    def test_shows_the_top_three_of_rnd(self):
        _, runner = investigate("Investigator Inez Delgado 2")
        assert shown(runner) == ["Guard, Enigma, Quandary"]

    def test_the_summary_says_what_is_for_campaigns(self):
        assert "only in a campaign" in LIBRARY["investigator_inez_delgado_2"].summary()

    def test_gets_a_beat_after_a_steal_on_the_last_click(self):
        assert has_a_last_beat("Investigator Inez Delgado 2")


class TestInvestigatorInezDelgado3:
    def test_shows_hq(self):
        _, runner = investigate("Investigator Inez Delgado 3")
        assert shown(runner) == ["Ping, Tithe"]

    def test_the_summary_says_what_is_for_campaigns(self):
        assert "only in a campaign" in LIBRARY["investigator_inez_delgado_3"].summary()

    def test_gets_a_beat_after_a_steal_on_the_last_click(self):
        assert has_a_last_beat("Investigator Inez Delgado 3")


class TestInvestigatorInezDelgado4:
    def test_shows_hq_and_the_top_of_rnd(self):
        _, runner = investigate("Investigator Inez Delgado 4")
        assert shown(runner) == ["Ping, Tithe", "Guard"]

    def test_gets_a_beat_after_a_steal_on_the_last_click(self):
        assert has_a_last_beat("Investigator Inez Delgado 4")


class TestSurveillanceNetworkKey:
    def test_shows_the_first_card_of_each_draw_that_a_click_buys(self):
        deck = ["Ping", "Tithe", "Guard", "Enigma", "Quandary", "Bastion", "Archer"]
        corp, runner = runner_turn(
            Corp(deck=deck, hand=["Anonymous Tip"], roots={"Server 1": [rezzed("Jackson Howard")]}),
            Runner(rig=["Surveillance Network Key"]),
        )
        runner.draw()
        runner.end_turn()
        corp.draw()
        corp.use("Jackson Howard", "draw")
        corp.play("Anonymous Tip")
        assert shown(runner) == ["Tithe", "Guard", "Quandary"]

    def test_not_a_draw_that_an_action_only_sets_off(self):
        corp, runner = corp_turn(
            Corp(identity="Near-Earth Hub", hand=["Ping"]), Runner(rig=["Surveillance Network Key"])
        )
        corp.install("Ping", "new")
        assert (corp.hand, shown(runner)) == (["Hedge Fund"], [])

    def test_a_card_that_is_put_back_no_longer_counts_as_drawn(self):
        """CR 8.4.3a"""
        corp, runner = corp_turn(
            Corp(deck=["Ping", "Tithe"], roots={"Server 1": [rezzed("Daily Business Show")]}),
            Runner(rig=["Surveillance Network Key"]),
        )
        corp.draw()
        corp.choose("Ping")
        assert shown(runner) == ["Tithe"]


class TestSurveillanceNetworkKey2:
    def test_shows_a_card_that_a_click_draws(self):
        corp, runner = corp_turn(Runner(rig=["Surveillance Network Key 2"]))
        corp.draw()
        assert shown(runner) == ["Hedge Fund"]

    def test_buys_an_extra_access_for_one_run_a_turn(self):
        _, runner = runner_turn(Runner(rig=["Surveillance Network Key 2"]))
        runner.run("R&D")
        runner.wait_for_beat()
        runner.use("Surveillance Network Key 2")
        runner.finish_run()
        runner.run("R&D")
        assert not runner.can.use("Surveillance Network Key 2")
        runner.finish_run()
        assert (len(runner.accessed), runner.credits) == (3, 3)


class TestShadowTeam:
    def test_installs_itself_as_it_is_drawn(self):
        _, runner = runner_turn(
            Runner(
                hand=["Diesel", "Shadow Team"],
                deck=["Shadow Team", "Imp", "Shadow Team", "Shadow Team"],
            )
        )
        runner.play("Diesel")
        assert (runner.rig, runner.hand) == (["Shadow Team"] * 2, ["Shadow Team", "Imp"])

    def test_is_shown_before_any_choice_of_where_it_goes(self):
        corp, runner = runner_turn(Runner(rig=["Off-Campus Apartment"], deck=["Shadow Team"]))
        runner.draw()
        assert (runner.prompt, log(corp)[-1]) == (
            "Install it where?",
            "Runner reveals Shadow Team.",
        )

    def test_each_run_costs_a_card_until_one_succeeds_on_a_central(self):
        _, runner = runner_turn(
            Corp(roots={"Server 1": ["PAD Campaign"]}),
            Runner(rig=["Shadow Team"], hand=["Imp", "Mimic"]),
        )
        runner.run("Server 1")
        runner.choose("Mimic")
        runner.finish_run()
        assert (runner.rig, runner.hand) == (["Shadow Team"], ["Imp"])
        run_through(runner, "HQ")
        assert (runner.hand, runner.removed) == ([], ["Shadow Team"])


def behind(masque, server):
    _, runner = runner_turn(Corp(ice={"HQ": [rezzed("Ice Wall")]}), Runner(rig=[masque]))
    runner.use(masque)
    runner.choose(server)
    assert (runner.clicks, runner.heap) == (4, [masque])
    runner.finish_run()
    return runner


class TestTheMasqueA:
    def test_a_clickless_run_that_draws_if_it_succeeds(self):
        assert len(behind("The Masque A", "R&D").hand) == 1
        assert behind("The Masque A", "HQ").hand == []


class TestTheMasqueB:
    def test_success_allows_one_run_elsewhere(self):
        runner = behind("The Masque B", "R&D")
        assert runner.can.decline()
        runner.accept()
        assert runner.choices == ["Archives", "HQ"]
        runner.choose("Archives")
        runner.finish_run()
        assert (runner.prompt, runner.clicks) == (None, 4)

    def test_failure_does_not(self):
        assert behind("The Masque B", "HQ").prompt is None


class TestSneakdoorPrimeA:
    def test_a_run_on_a_remote_succeeds_on_the_central_of_your_choice(self):
        _, runner = runner_turn(
            Corp(
                roots={"Server 1": ["PAD Campaign"]},
                ice={"HQ": [rezzed("Ice Wall")]},
                hand=["Ping"],
            ),
            Runner(rig=["Sneakdoor Prime A"], hand=["Emergency Shutdown"]),
        )
        runner.use("Sneakdoor Prime A")
        assert runner.running == "Server 1"
        runner.go_on()
        assert runner.choices == ["Archives", "HQ", "R&D"]
        runner.choose("HQ")
        runner.finish_run()
        assert (runner.accessed, runner.clicks) == (["Ping"], 2)
        assert runner.can.play("Emergency Shutdown")


class TestSneakdoorPrimeB:
    def sneaking(self, **board):
        _, runner = runner_turn(Corp(**board), Runner(rig=["Sneakdoor Prime B"]))
        runner.use("Sneakdoor Prime B")
        assert runner.choices == ["Archives", "HQ", "R&D"]
        runner.choose("R&D")
        return runner

    def test_a_run_on_a_central_succeeds_on_the_remote_of_your_choice(self):
        runner = self.sneaking(
            roots={"Server 1": ["Project Beale"], "Server 2": ["PAD Campaign"]},
            ice={"Server 1": [rezzed("Ice Wall")]},
        )
        runner.choose("Server 1")
        runner.finish_run()
        assert (runner.accessed, runner.clicks) == (["Project Beale"], 2)

    def test_with_no_remote_it_stays_where_it_is(self):
        runner = self.sneaking()
        runner.finish_run()
        assert runner.accessed == ["Hedge Fund"]


class TestSecurityLeak:
    def test_advancing_costs_more_until_a_score_but_placing_counters_does_not(self):
        corp, runner = runner_turn(
            Corp(
                roots={"Server 1": ["Project Beale"]},
                ice={"HQ": ["Ice Wall"]},
                hand=["Shipment from SanSan"],
                score_area=["Mandatory Upgrades"],
            ),
            Runner(hand=["Security Leak"]),
        )
        runner.play("Security Leak")
        runner.end_turn()
        corp.advance("Project Beale")
        corp.play("Shipment from SanSan")
        corp.choose("Project Beale")
        corp.choose(2)
        assert corp.credits == 3
        corp.score("Project Beale")
        corp.advance("Ice Wall")
        assert corp.credits == 2


def buffering(title):
    """Damage trashes a program and an event from the grip, and an installed program is trashed."""
    hurt = event(net(2), v.Trash(v.INSTALLED & v.PROGRAM))
    _, runner = runner_turn(Runner(rig=[title, "Imp"], hand=[hurt, "Mimic", "Diesel"]))
    runner.play(hurt)
    assert (runner.card("Mimic").host, runner.rig) == (title, [title])
    assert runner.heap == ["Diesel", "Imp", hurt]
    runner.use(title)
    assert (runner.rig, runner.card("Mimic").host, runner.clicks) == ([title, "Mimic"], None, 1)
    return runner


class TestBmiBuffer:
    def test_catches_a_program_trashed_from_the_grip_to_install_at_its_cost(self):
        assert buffering("BMI Buffer").credits == 2

    def test_not_one_that_is_discarded(self):
        _, runner = runner_turn(Runner(rig=["BMI Buffer"], hand=["Mimic"] * 6))
        runner.end_turn()
        runner.choose("Mimic")
        assert runner.heap == ["Mimic"]


class TestBmiBuffer2:
    def test_installs_what_it_caught_for_free(self):
        assert buffering("BMI Buffer 2").credits == 5
