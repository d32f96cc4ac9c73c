from rezzed.cards.vocabulary import THIS, DamageType, Trash, prevent_damage
from rezzed.testing import Corp, Runner, rezzed, scenario
from tests.cards.runs import meet
from tests.engine.props import corp_turn, hardware, log, meat, net, operation

CHRONOS, BIOTECH = "Chronos Protocol", "Jinteki Biotech"
GRIP = ["Cloak", "Corroder", "Leech", "Mayfly"]


class TestChronosProtocol:
    def play(self, *effects, rig=()):
        zap = operation(*effects)
        corp, runner = corp_turn(Corp(identity=CHRONOS, hand=[zap]), Runner(hand=GRIP, rig=rig))
        corp.play(zap)
        return corp, runner

    def test_the_corp_sees_the_grip_and_picks_only_the_first_card(self):
        corp, runner = self.play(net(3))
        corp.accept()
        assert corp.choices == GRIP
        assert not corp.can.choose("Cloak", "Leech")
        corp.choose("Leech")
        assert ("Leech" in runner.heap, len(runner.heap), corp.prompt) == (True, 3, None)

    def test_declining_shows_nothing_and_uses_up_the_turn(self):
        corp, runner = self.play(net(1), net(1))
        corp.decline()
        assert (len(runner.heap), corp.prompt) == (2, None)
        assert runner.card(runner.hand[0]).known_to == {"runner"}

    def test_meat_damage_is_random_and_does_not_count(self):
        corp, runner = self.play(meat(1), net(1))
        assert len(runner.heap) == 1
        corp.accept()
        assert len(corp.choices) == 3

    def test_prevented_damage_does_not_count(self):
        shield = hardware(prevent_damage(Trash(THIS), 1, DamageType.NET))
        corp, runner = self.play(net(1), net(1), rig=[shield])
        runner.use(shield)
        corp.accept()
        assert corp.choices == GRIP

    def test_works_again_on_the_runners_turn(self):
        zap = operation(net(1))
        corp, runner = corp_turn(
            Corp(identity=CHRONOS, hand=[zap], ice={"HQ": [rezzed("Tithe")]}), Runner(hand=GRIP)
        )
        corp.play(zap)
        corp.accept()
        corp.choose("Cloak")
        corp.end_turn()
        runner.run("HQ")
        corp.accept()
        corp.choose("Leech")
        assert runner.heap == ["Cloak", "Leech"]

    def test_against_titanium_ribs_the_corp_picks_the_first_card_on_its_own_turn(self):
        corp, runner = self.play(net(2), rig=["Titanium Ribs"])
        corp.accept()
        corp.choose("Leech")
        runner.choose("Cloak")
        assert runner.hand == ["Corroder", "Mayfly"]

    def test_against_titanium_ribs_the_corp_only_looks_on_the_runners_turn(self):
        corp, runner = meet(
            "Tithe", Corp(identity=CHRONOS), Runner(hand=GRIP, rig=["Titanium Ribs"])
        )
        runner.leave_encounter()
        corp.accept()
        runner.choose("Cloak")
        assert (runner.heap, corp.prompt) == (["Cloak"], None)
        assert "Mayfly" in " ".join(log(corp))


class TestJintekiBiotech:
    def begin(self, face, deck="Hedge Fund", stack="Sure Gamble"):
        corp, runner = scenario(
            Corp(identity=BIOTECH, deck=[deck] * 12), Runner(deck=[stack] * 10), turn="setup"
        )
        corp.choose("Keep")
        runner.choose("Keep")
        assert len(corp.hand) == 5
        corp.choose(face)
        return corp, runner

    def next_turn(self, corp, runner):
        corp.end_turn()
        runner.end_turn()

    def test_the_runner_cannot_tell_which_face_was_picked(self):
        assert log(self.begin("Brewery")[1]) == log(self.begin("Tank")[1])

    def test_the_brewery_takes_three_clicks_does_two_damage_and_never_flips_back(self):
        corp, runner = self.begin("Brewery")
        corp.use(BIOTECH)
        assert (corp.identity, corp.clicks) == ("The Brewery: Jinteki Biotech", 0)
        assert len(runner.heap) == 2
        corp.end_turn()
        corp.choose("Hedge Fund")
        runner.end_turn()
        assert not corp.can.use(BIOTECH)

    def test_the_tank_shuffles_all_of_archives_back(self):
        corp, runner = self.begin("Tank")
        corp.draw()
        corp.play("Hedge Fund")
        assert not corp.can.use(BIOTECH)
        corp.end_turn()
        corp.choose("Hedge Fund")
        runner.end_turn()
        corp.use(BIOTECH)
        assert (corp.archives, len(corp.deck), runner.heap) == ([], 6, [])

    def test_the_greenhouse_readies_an_agenda_to_be_scored_that_turn(self):
        corp, runner = self.begin("Greenhouse", deck="Offworld Office")
        corp.install("Offworld Office", "new")
        self.next_turn(corp, runner)
        corp.use(BIOTECH)
        corp.choose("Offworld Office")
        assert corp.card("Offworld Office").counters("advancement") == 4
        corp.score("Offworld Office")
        assert corp.points == 2

    def test_the_greenhouse_needs_a_card_that_can_be_advanced(self):
        corp, runner = self.begin("Greenhouse", deck="Nico Campaign")
        corp.install("Nico Campaign", "new")
        self.next_turn(corp, runner)
        corp.use(BIOTECH)
        assert corp.choices == []
        corp.choose()
        assert corp.card("Nico Campaign").counters("advancement") == 0

    def test_employee_strike_stops_the_flip_but_the_face_is_kept(self):
        corp, runner = self.begin("Tank", deck="Media Blitz", stack="Employee Strike")
        corp.play("Media Blitz")
        corp.end_turn()
        runner.play("Employee Strike")
        runner.end_turn()
        assert not corp.can.use(BIOTECH)
        corp.play("Media Blitz")
        self.next_turn(corp, runner)
        corp.use(BIOTECH)
        assert corp.identity == "The Tank: Jinteki Biotech"
