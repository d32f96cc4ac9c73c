from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import grip
from tests.cards.runs import gets_in, meet, run_through, trace
from tests.engine.props import corp_turn, log, runner_turn


class TestAcmeConsulting:
    def test_an_extra_tag_only_while_the_outermost_ice_is_encountered(self):
        _, runner = meet(
            "Tithe",
            Corp(identity="Acme Consulting", ice={"R&D": [rezzed("Guard")]}),
            grip(1, tags=1),
        )
        assert runner.tags == 2
        runner.leave_encounter()
        assert runner.tags == 1
        runner.encounter("Guard")
        assert runner.tags == 1

    def test_it_makes_the_runner_tagged(self):
        corp, runner = meet("Hydra", Corp(identity="Acme Consulting"), grip(3))
        assert (gets_in(runner), runner.hand, corp.credits, runner.tags) == (False, [], 10, 0)


class TestFlyOnTheWall:
    def test_tags_when_scored_but_not_when_stolen(self):
        corp, runner = corp_turn(
            Corp(
                roots={"Server 1": [card("Fly on the Wall", advancement=3)]},
                deck=["Fly on the Wall"],
            )
        )
        corp.score("Fly on the Wall")
        corp.end_turn()
        run_through(runner, "R&D")
        assert (runner.tags, runner.points) == (1, 1)


class TestSiu:
    def test_may_be_trashed_for_a_trace(self):
        corp, runner = runner_turn(Corp(roots={"Server 1": [rezzed("SIU")]}))
        runner.end_turn()
        assert corp.can.decline()
        corp.accept()
        trace(corp, runner, 1, 0)
        assert (runner.tags, corp.archives) == (1, ["SIU"])
        assert "starts a trace at strength 3" in " ".join(log(runner))


class TestPeepingTom:
    def test_a_subroutine_for_each_card_of_the_type_until_the_run_ends(self):
        corp, runner = meet("Peeping Tom", Runner(hand=["Mimic", "Imp", "Decoy"]))
        corp.choose("Program")
        assert len(runner.unbroken) == 2
        assert "Decoy" in " ".join(log(corp))
        runner.accept()
        runner.decline()
        assert (runner.tags, runner.running, corp.card("Peeping Tom").subroutines) == (1, None, [])

    def test_a_second_encounter_in_the_run_adds_to_them(self):
        corp, runner = meet("Peeping Tom", Corp(deck=["Ganked!"]), Runner(hand=["Mimic"]))
        corp.choose("Program")
        runner.accept()
        corp.accept()
        corp.choose("Program")
        assert len(runner.unbroken) == 2


class TestHydra:
    def test_the_first_subroutine_tags_and_so_arms_the_rest(self):
        corp, runner = meet("Hydra", grip(3))
        assert not gets_in(runner)
        assert (runner.tags, len(runner.hand), corp.credits) == (1, 3, 10)

    def test_a_tagged_runner_takes_the_damage(self):
        _, runner = meet("Hydra", grip(3, tags=1))
        runner.finish_run()
        assert (runner.tags, runner.hand) == (1, [])

    def test_each_only_tags_a_runner_who_has_none(self):
        corp, runner = meet("Hydra", Runner(rig=["Decoy", "Decoy"]))
        runner.use("Decoy")
        runner.use("Decoy")
        assert (gets_in(runner), runner.tags, corp.credits) == (True, 1, 5)


class TestEavesdrop:
    def test_traces_at_each_encounter_with_its_host_whatever_hunting_grounds_does(self):
        corp, runner = corp_turn(
            Corp(hand=["Eavesdrop"], ice={"HQ": [rezzed("Tithe"), "Guard"]}),
            grip(1, rig=["Hunting Grounds"]),
        )
        corp.play("Eavesdrop")
        corp.choose("Guard")
        corp.end_turn()
        runner.run("HQ")
        corp.rez("Guard")
        runner.go_on()
        trace(corp, runner)
        assert runner.tags == 1


class TestAttitudeAdjustment:
    def test_draws_and_then_pays_for_each_agenda_shuffled_away(self):
        corp, runner = corp_turn(
            Corp(
                hand=["Attitude Adjustment", "Hostile Takeover"],
                deck=["Project Beale", "Ping"],
                archives=["Offworld Office"],
            )
        )
        corp.play("Attitude Adjustment")
        assert corp.choices == ["Hostile Takeover", "Offworld Office", "Project Beale"]
        assert (corp.can.choose(), corp.can.choose(*corp.choices)) == (True, False)
        corp.choose("Offworld Office", "Project Beale")
        assert (corp.credits, sorted(corp.deck)) == (7, ["Offworld Office", "Project Beale"])
        assert "Project Beale" in " ".join(log(runner))


class TestArellaSalvatore:
    def test_a_free_install_with_a_counter_after_a_score_from_her_server(self):
        roots = {
            "Server 1": [rezzed("Arella Salvatore"), card("Project Beale", advancement=3)],
            "Server 2": [card("Project Vitruvius", advancement=3)],
        }
        corp, _ = corp_turn(Corp(roots=roots, ice={"HQ": ["Tithe"]}, hand=["Ping"]))
        corp.score("Project Vitruvius")
        assert corp.prompt is None
        corp.score("Project Beale")
        assert corp.can.choose()
        corp.choose("Ping")
        corp.choose("HQ")
        corp.choose()  # No ice is trashed to make room.
        assert (corp.ice("HQ"), corp.credits) == (["Ping", "Tithe"], 5)
        assert corp.card("Ping").counters("advancement") == 1
