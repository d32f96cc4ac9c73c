from rezzed.testing import Corp, Runner, card, rezzed
from tests.engine.props import corp_turn, log, runner_turn

PEDDLER = "Street Peddler"
ASTRO = "AstroScript Pilot Program"


class TestStreetPeddler:
    def stock(self, *deck, corp=None, **more):
        corp, runner = runner_turn(corp or Corp(), Runner(hand=[PEDDLER], deck=deck, **more))
        runner.install(PEDDLER)
        return corp, runner

    def test_holds_three_uninstalled_cards_that_only_the_runner_sees(self):
        corp, runner = self.stock("Corroder", "Sure Gamble", "Desperado", "Cloak")
        held = runner.card("Corroder")
        assert (held.host, held.installed, held.known_to) == (PEDDLER, False, {"runner"})
        assert (runner.deck, runner.rig, runner.unused_memory) == (["Cloak"], [PEDDLER], 4)
        assert "Corroder" not in " ".join(log(corp))

    def test_installs_one_that_is_affordable_for_a_credit_less_and_the_rest_are_lost(self):
        _, runner = self.stock("Corroder", "Femme Fatale", "Desperado", credits=2)
        runner.use(PEDDLER)
        assert runner.choices == ["Corroder", "Desperado"]
        runner.choose("Desperado")
        assert (runner.rig, runner.credits, runner.clicks) == (["Desperado"], 0, 3)
        assert sorted(runner.heap) == ["Corroder", "Femme Fatale", PEDDLER]
        assert (runner.memory_limit, runner.card("Desperado").host) == (5, None)

    def test_works_in_an_encounter_and_from_a_short_stack(self):
        _, runner = self.stock(
            "Corroder", "Sure Gamble", corp=Corp(ice={"HQ": [rezzed("Palisade")]})
        )
        runner.run("HQ")
        runner.encounter("Palisade")
        runner.use(PEDDLER)
        runner.choose("Corroder")
        runner.use("Corroder", "break")
        assert (runner.unbroken, runner.credits) == ([], 3)

    def test_with_only_events_it_installs_nothing(self):
        _, runner = self.stock("Sure Gamble", "Overclock")
        runner.use(PEDDLER)
        runner.choose()
        assert (runner.rig, len(runner.heap), runner.credits) == ([], 3, 5)

    def test_one_peddler_can_install_another(self):
        _, runner = self.stock(PEDDLER, "Overclock", "Overclock", "Corroder")
        runner.use(PEDDLER)
        runner.choose(PEDDLER)
        assert (runner.card("Corroder").host, len(runner.heap), runner.credits) == (PEDDLER, 3, 5)

    def test_the_stock_goes_faceup_to_the_heap_if_the_corp_trashes_it(self):
        corp, runner = self.stock("Rolodex", "Overclock", "Overclock", "Cloak", tags=1)
        runner.end_turn()
        corp.trash_resource(PEDDLER)
        assert (len(runner.heap), runner.deck) == (4, ["Cloak"])
        assert runner.card("Rolodex").known_to == {"corp", "runner"}

    def test_its_stock_is_not_from_the_grip_for_bazaar(self):
        _, runner = runner_turn(
            Runner(hand=[PEDDLER, "Clone Chip"], deck=["Clone Chip"], rig=["Bazaar"])
        )
        runner.install(PEDDLER)
        runner.use(PEDDLER)
        runner.choose("Clone Chip")
        assert (runner.prompt, runner.hand) == (None, ["Clone Chip"])


class TestTurntable:
    def steal(self, stolen, *scored, runner_has=(), **more):
        corp, runner = runner_turn(
            Corp(roots={"Server 1": [stolen]}, score_area=scored, **more),
            Runner(rig=["Turntable"], score_area=runner_has),
        )
        runner.run("Server 1")
        runner.steal()
        return corp, runner

    def swap(self, stolen, scored, **more):
        corp, runner = self.steal(stolen, scored, **more)
        runner.accept()
        return corp, runner

    def test_trades_the_agenda_just_stolen_for_any_that_the_corp_has(self):
        scored = ["Breaking News", "Offworld Office"]
        corp, runner = self.steal("Hostile Takeover", *scored, runner_has=[ASTRO])
        runner.accept()
        assert runner.choices == scored
        runner.choose("Offworld Office")
        assert runner.score_area == [ASTRO, "Offworld Office"]
        assert (corp.points, runner.points, runner.memory_limit) == (2, 4, 5)

    def test_may_be_declined_and_is_not_offered_with_nothing_scored(self):
        _, runner = self.steal("Hostile Takeover", "Offworld Office")
        runner.decline()
        assert runner.score_area == ["Hostile Takeover"]
        assert self.steal("Hostile Takeover")[1].prompt is None

    def test_mandatory_upgrades_stops_and_starts_with_the_corps_score_area(self):
        for pair, clicks in (
            ((ASTRO, "Mandatory Upgrades"), 3),
            (("Mandatory Upgrades", ASTRO), 4),
        ):
            corp, runner = self.swap(*pair)
            runner.end_turn()
            assert corp.clicks == clicks
            corp.end_turn()
            assert runner.clicks == 4

    def test_rebranding_team_stops_and_starts(self):
        for pair, applies in (
            ((ASTRO, "Rebranding Team"), False),
            (("Rebranding Team", ASTRO), True),
        ):
            corp, runner = self.steal(*pair, hand=["Spin Doctor"])
            assert ("advertisement" in corp.card("Spin Doctor").subtypes) is not applies
            runner.accept()
            assert ("advertisement" in corp.card("Spin Doctor").subtypes) is applies

    def test_superior_cyberwalls_stops_and_starts_but_pays_nothing(self):
        walls = "Superior Cyberwalls"
        for pair, before, after in (((ASTRO, walls), 5, 4), ((walls, ASTRO), 4, 5)):
            corp, runner = self.steal(*pair, ice={"HQ": [rezzed("Eli 1.0")]})
            assert corp.card("Eli 1.0").strength == before
            runner.accept()
            assert (corp.card("Eli 1.0").strength, corp.credits) == (after, 5)

    def test_an_agenda_handed_to_the_corp_is_not_scored(self):
        for title in ("Hostile Takeover", ASTRO, "Breaking News"):
            corp, runner = self.swap(title, "Offworld Office")
            assert (corp.score_area, corp.card(title).counters("agenda")) == ([title], 0)
            assert (corp.credits, corp.bad_publicity, runner.tags) == (5, 0, 0)

    def test_an_agenda_taken_from_the_corp_is_neither_scored_nor_stolen(self):
        for title in ("Hostile Takeover", "Breaking News", "Tomorrowʼs Headline"):
            corp, runner = self.swap("Offworld Office", title)
            assert (runner.score_area, runner.prompt) == ([title], None)
            assert (runner.credits, corp.credits, runner.tags) == (5, 5, 0)

    def test_counters_go_along_but_nobody_can_use_them(self):
        corp, runner = self.swap("Breaking News", card(ASTRO, agenda=1), ice={"HQ": ["Pharos"]})
        assert runner.card(ASTRO).counters("agenda") == 1
        assert not runner.can.use(ASTRO)
        runner.end_turn()
        assert not corp.can.use(ASTRO)

    def test_a_winning_steal_comes_first_and_a_swap_can_win_for_either_side(self):
        takeover = "Government Takeover"
        assert self.steal("Breaking News", ASTRO, runner_has=[takeover])[1].won
        assert self.swap("Breaking News", takeover, runner_has=["Hostile Takeover"])[1].won
        corp, runner = self.steal(takeover, "Breaking News", "Hostile Takeover")
        runner.accept()
        runner.choose("Breaking News")
        assert corp.won

    def test_breaking_news_taken_on_the_turn_it_was_scored_leaves_its_tags(self):
        corp, runner = corp_turn(
            Corp(hand=[ASTRO], roots={"Server 1": [card("Breaking News", advancement=2)]}),
            Runner(rig=["Turntable", "Gang Sign"]),
        )
        corp.score("Breaking News")
        runner.steal()
        runner.accept()
        corp.end_turn()
        assert (runner.score_area, runner.tags) == (["Breaking News"], 2)

    def test_project_vacheron_arrives_with_its_counters(self):
        _, runner = self.swap("Breaking News", "Project Vacheron")
        assert (runner.card("Project Vacheron").counters("agenda"), runner.points) == (4, 0)

    def test_the_stolen_agendas_own_trigger_survives_the_swap(self):
        _, runner = self.swap("Tomorrowʼs Headline", ASTRO)
        assert runner.tags == 1
