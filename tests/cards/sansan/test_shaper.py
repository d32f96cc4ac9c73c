from rezzed.cards.vocabulary import Act, AdditionalCost, Credits, Tag, when_accessed
from rezzed.testing import Corp, Runner, card
from tests.engine.props import agenda, corp_turn, runner_turn

FAN, CRITIC = "Fan Site", "Film Critic"
EXCHANGE = "Exchange of Information"


class TestFanSite:
    def score(self, *rig, **more):
        roots = {f"Server {n}": [card("Hostile Takeover", advancement=2)] for n in (1, 2)}
        corp, runner = corp_turn(Corp(roots=roots, **more), Runner(rig=rig, tags=1))
        corp.score("Hostile Takeover")
        return corp, runner

    def test_every_copy_becomes_an_agenda_of_no_points_and_is_no_longer_a_resource(self):
        corp, runner = self.score(FAN, FAN)
        assert (runner.score_area, runner.points, runner.rig) == ([FAN, FAN], 0, [])
        assert runner.card(FAN).subtypes == set()
        assert not corp.can.trash_resource(FAN)

    def test_a_steal_does_nothing(self):
        _, runner = runner_turn(Corp(deck=["Breaking News"]), Runner(rig=[FAN]))
        runner.run("R&D")
        runner.steal()
        assert runner.rig == [FAN]

    def test_it_is_not_stolen_so_the_corps_current_stays(self):
        roots = {"Server 1": [card("Hostile Takeover", advancement=2)]}
        corp, runner = corp_turn(
            Corp(roots=roots, hand=["Media Blitz"]), Runner(rig=[FAN, "Turntable"])
        )
        corp.play("Media Blitz")
        corp.score("Hostile Takeover")
        assert (runner.score_area, runner.prompt, corp.archives) == ([FAN], None, [])

    def test_swapped_to_the_corp_it_stays_there_through_later_scores(self):
        corp, runner = self.score(FAN, hand=[EXCHANGE])
        corp.play(EXCHANGE)
        corp.score("Hostile Takeover")
        assert (corp.score_area, corp.points) == ([FAN, "Hostile Takeover"], 1)
        assert (runner.score_area, runner.rig) == (["Hostile Takeover"], [])

    def test_the_corp_can_then_forfeit_it(self):
        corp, runner = self.score(FAN, hand=[EXCHANGE, "24/7 News Cycle"])
        corp.play(EXCHANGE)
        corp.play("24/7 News Cycle")
        assert (corp.score_area, runner.card(FAN).zone) == ([], "removed")

    def test_turntable_can_take_it_back_still_as_an_agenda(self):
        corp, runner = self.score(FAN, "Turntable", hand=[EXCHANGE])
        corp.play(EXCHANGE)
        corp.end_turn()
        runner.run("Server 2")
        runner.steal()
        runner.accept()
        assert (runner.score_area, runner.points) == (["Hostile Takeover", FAN], 1)


class TestFilmCritic:
    def review(self, server="R&D", *rig, tags=0, **corp):
        corp, runner = runner_turn(Corp(**corp), Runner(rig=[CRITIC, *rig], tags=tags))
        runner.run(server)
        runner.accept()
        return corp, runner

    def test_takes_an_agenda_and_banks_it_for_two_clicks_with_no_steal(self):
        headline = "Tomorrowʼs Headline"
        corp, runner = self.review(
            "R&D", "Turntable", deck=[headline], score_area=["Breaking News"]
        )
        assert (corp.card(headline).host, runner.points, runner.running) == (CRITIC, 0, None)
        assert corp.card(headline).known_to == {"corp", "runner"}
        runner.use(CRITIC)
        assert (runner.points, runner.clicks, runner.tags, runner.prompt) == (2, 1, 0, None)

    def test_declining_leads_to_the_steal_and_other_cards_are_not_offered(self):
        _, runner = runner_turn(Corp(deck=["Breaking News", "Spin Doctor"]), Runner(rig=[CRITIC]))
        runner.run("R&D")
        runner.decline()
        runner.steal()
        runner.run("R&D")
        runner.leave()
        assert runner.points == 1

    def test_holds_only_one_at_a_time(self):
        corp, runner = self.review(deck=["Offworld Office", "Breaking News"])
        runner.run("R&D")
        runner.steal()
        assert (runner.points, corp.card("Offworld Office").host) == (1, CRITIC)

    def test_an_installed_agenda_is_uninstalled_and_loses_its_advancement(self):
        corp, runner = self.review(
            "Server 1", roots={"Server 1": [card("Breaking News", advancement=2)]}
        )
        held = corp.card("Breaking News")
        assert (held.installed, held.counters("advancement"), len(corp.servers)) == (False, 0, 3)
        runner.end_turn()
        assert not corp.can.advance("Breaking News")

    def test_the_held_agenda_works_for_nobody(self):
        takeover = "Government Takeover"
        corp, runner = self.review(deck=[takeover, "Tithe"])
        assert not runner.can.use(takeover)
        runner.end_turn()
        assert not corp.can.use(takeover)

    def test_the_agendas_own_access_trigger_and_cost_to_steal_are_dodged(self):
        trap = agenda(when_accessed(Tag(1)), AdditionalCost(Act.STEAL, Credits(4)))
        _, runner = self.review(deck=[trap])
        runner.use(CRITIC)
        assert (runner.tags, runner.credits, runner.points) == (0, 5, 1)

    def test_the_breach_goes_on_to_the_next_card(self):
        _, runner = self.review("HQ", "Docklands Pass", hand=["Breaking News"] * 2)
        runner.steal()
        assert runner.accessed == ["Breaking News"] * 2

    def test_if_it_is_trashed_the_agenda_goes_faceup_to_archives(self):
        corp, runner = self.review(deck=["Breaking News", "Tithe"], tags=1)
        runner.end_turn()
        corp.trash_resource(CRITIC)
        assert (corp.archives, runner.heap) == (["Breaking News"], [CRITIC])
        assert corp.card("Breaking News").faceup

    def test_project_vacheron_gets_its_counters_even_if_it_was_found_in_archives(self):
        _, runner = self.review("Archives", archives=["Project Vacheron"])
        runner.use(CRITIC)
        assert (runner.points, runner.card("Project Vacheron").counters("agenda")) == (0, 4)
