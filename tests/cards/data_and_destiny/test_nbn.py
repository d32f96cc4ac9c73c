from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.runs import meet
from tests.engine.props import corp_turn, runner_turn

NEWS = "24/7 News Cycle"
BOTH = {"corp", "runner"}


class TestNewsCycle:
    def rerun(self, title, *sides, **more):
        corp, runner = corp_turn(
            Corp(score_area=["Mandatory Upgrades", title], **{"hand": [NEWS], **more}), *sides
        )
        corp.play(NEWS)
        corp.choose("Mandatory Upgrades")
        return corp, runner

    def test_forfeits_one_agenda_to_repeat_another(self):
        corp, _ = self.rerun("Hostile Takeover")
        assert (corp.credits, corp.bad_publicity) == (12, 1)
        assert (corp.score_area, corp.removed) == (["Hostile Takeover"], ["Mandatory Upgrades"])

    def test_needs_an_agenda_of_the_corps_own(self):
        corp, _ = corp_turn(Corp(hand=[NEWS]), Runner(score_area=["Hostile Takeover"]))
        assert not corp.can.play(NEWS)

    def test_can_be_played_with_one_agenda_which_is_gone_before_it_could_be_repeated(self):
        corp, _ = corp_turn(
            Corp(hand=[NEWS], score_area=["Hostile Takeover"]),
            Runner(score_area=["Offworld Office"]),
        )
        corp.play(NEWS)
        assert (corp.credits, corp.points, corp.archives) == (5, 0, [NEWS])

    def test_the_corp_picks_among_agendas_with_such_an_ability(self):
        scored = ["AstroScript Pilot Program", "Hostile Takeover", "Rebranding Team"]
        corp, _ = corp_turn(Corp(hand=[NEWS], score_area=[*scored, "Breaking News"]))
        corp.play(NEWS)
        corp.choose("Breaking News")
        assert corp.choices == scored[:2]
        corp.choose(scored[0])
        assert (corp.card(scored[0]).counters("agenda"), corp.credits) == (1, 5)

    def test_tags_from_breaking_news_outlast_the_turn(self):
        corp, runner = self.rerun("Breaking News")
        corp.end_turn()
        assert runner.tags == 2

    def test_an_ability_for_scoring_or_stealing_counts(self):
        assert self.rerun("Tomorrowʼs Headline")[1].tags == 1

    def test_nothing_is_scored_so_nothing_else_reacts(self):
        corp, runner = self.rerun(
            "Offworld Office",
            Runner(rig=["Fan Site"], hand=["Cloak"]),
            hand=[NEWS, "Neurospike"],
            roots={"Server 1": [rezzed("Team Sponsorship")]},
        )
        corp.play("Neurospike")
        assert (corp.credits, runner.rig, runner.hand) == (9, ["Fan Site"], ["Cloak"])


class TestArchangel:
    def access(self, server, corp, rig=("Corroder", "Fall Guy")):
        corp, runner = runner_turn(corp, Runner(rig=rig, credits=9))
        runner.run(server)
        runner.go_on()
        return corp, runner

    def test_a_trace_of_six_returns_an_installed_card_of_the_corps_choice(self):
        corp, runner = meet("Archangel", Runner(rig=["Corroder", "Fall Guy"]))
        runner.leave_encounter()
        corp.choose(0)
        runner.choose(5)
        assert corp.choices == ["Corroder", "Fall Guy"]
        corp.choose("Corroder")
        assert (runner.hand, runner.rig, runner.running) == (["Corroder"], ["Fall Guy"], "R&D")

    def test_matching_the_trace_keeps_the_rig(self):
        corp, runner = meet("Archangel", Runner(rig=["Corroder"], credits=6))
        runner.leave_encounter()
        corp.choose(0)
        runner.choose(6)
        assert runner.rig == ["Corroder"]

    def test_from_hq_three_credits_buy_an_encounter_and_then_the_access_goes_on(self):
        corp, runner = self.access("HQ", Corp(hand=["Archangel"]))
        corp.accept()
        assert (corp.credits, runner.encountering) == (2, "Archangel")
        assert not corp.card("Archangel").rezzed
        runner.leave_encounter()
        corp.choose(0)
        runner.choose(0)
        corp.choose("Fall Guy")
        runner.leave()
        assert (runner.hand, corp.hand, runner.running) == (["Fall Guy"], ["Archangel"], None)

    def test_in_rnd_it_is_shown_and_the_corp_may_decline(self):
        corp, runner = self.access("R&D", Corp(deck=["Archangel"]))
        assert corp.card("Archangel").known_to == BOTH
        corp.decline()
        assert (corp.credits, runner.encountering) == (5, None)

    def test_is_not_offered_in_archives_or_with_two_credits(self):
        for server, side in (
            ("Archives", Corp(archives=["Archangel"])),
            ("HQ", Corp(hand=["Archangel"], credits=2)),
        ):
            _, runner = self.access(server, side)
            runner.finish_run()
            assert (runner.accessed, runner.hand) == (["Archangel"], [])

    def test_can_be_weakened_and_broken_while_accessed(self):
        rig = ["Buzzsaw", card("Leech", virus=2)]
        corp, runner = self.access("R&D", Corp(deck=["Archangel"]), rig)
        corp.accept()
        for _ in range(3):
            runner.use("Leech")
        runner.use("Buzzsaw", "break")
        runner.finish_run()
        assert runner.hand == []

    def test_can_be_encountered_with_no_run_through_gang_sign(self):
        corp, runner = corp_turn(
            Corp(hand=["Archangel"], roots={"Server 1": [card("Rebranding Team", advancement=4)]}),
            Runner(rig=["Gang Sign"]),
        )
        corp.score("Rebranding Team")
        corp.accept()
        runner.leave_encounter()
        corp.choose(0)
        runner.choose(0)
        runner.leave()
        assert (runner.hand, corp.can.take_credit()) == (["Gang Sign"], True)


class TestMediaBlitz:
    def blitz(self, *stolen, hand=(), **more):
        corp, runner = corp_turn(
            Corp(hand=["Media Blitz", *hand], **more),
            Runner(score_area=stolen, hand=["Rumor Mill"]),
        )
        corp.play("Media Blitz")
        return corp, runner

    def test_borrows_a_paid_ability_from_a_stolen_agenda_but_not_its_points(self):
        takeover = "Government Takeover"
        corp, _ = self.blitz(takeover, score_area=["Breaking News"])
        corp.use("Media Blitz")
        assert (corp.credits, corp.clicks, corp.points) == (6, 1, 1)

    def test_borrows_a_lasting_ability_but_is_never_scored(self):
        corp, _ = self.blitz(
            "Superior Cyberwalls",
            "Rebranding Team",
            ice={"HQ": [rezzed("Eli 1.0")]},
            score_area=["Breaking News"],
        )
        assert corp.choices == ["Rebranding Team", "Superior Cyberwalls"]
        corp.choose("Superior Cyberwalls")
        assert (corp.card("Eli 1.0").strength, corp.credits) == (5, 3)

    def test_stays_through_a_score_and_gives_mandatory_upgrades_click(self):
        roots = {"Server 1": [card("Hostile Takeover", advancement=2)]}
        corp, runner = self.blitz("Mandatory Upgrades", roots=roots)
        corp.score("Hostile Takeover")
        corp.end_turn()
        runner.end_turn()
        assert corp.clicks == 4

    def test_ends_with_a_steal_or_another_current(self):
        corp, runner = self.blitz("Superconducting Hub", deck=["Hostile Takeover"])
        corp.end_turn()
        assert corp.hand_size == 7
        runner.run("R&D")
        runner.steal()
        assert (corp.hand_size, corp.archives) == (5, ["Media Blitz"])
        corp, runner = self.blitz("Superconducting Hub")
        corp.end_turn()
        runner.play("Rumor Mill")
        assert (corp.hand_size, corp.archives) == (5, ["Media Blitz"])

    def test_cannot_spend_the_agendas_counters(self):
        roots = {"Server 1": ["Hostile Takeover"]}
        corp, _ = self.blitz(card("AstroScript Pilot Program", agenda=1), roots=roots)
        assert not corp.can.use("Media Blitz")

    def test_with_nothing_stolen_it_is_a_blank_current(self):
        corp, _ = self.blitz()
        assert (corp.card("Media Blitz").zone, corp.prompt) == ("play", None)

    def test_a_fan_site_in_the_score_area_has_no_text_to_lend(self):
        roots = {f"Server {n}": [card("Hostile Takeover", advancement=2)] for n in (1, 2)}
        corp, runner = corp_turn(Corp(hand=["Media Blitz"], roots=roots), Runner(rig=["Fan Site"]))
        corp.score("Hostile Takeover")
        corp.play("Media Blitz")
        corp.score("Hostile Takeover")
        assert (corp.card("Media Blitz").zone, runner.score_area) == ("play", ["Fan Site"])


class TestRebrandingTeam:
    def advertisements(self, corp, *titles):
        return [title for title in titles if "advertisement" in corp.card(title).subtypes]

    def test_once_scored_assets_everywhere_are_advertisements_and_keep_their_subtypes(self):
        corp, _ = corp_turn(
            Corp(
                roots={
                    "Server 1": [card("Rebranding Team", advancement=4), "Crisium Grid"],
                    "Server 2": ["Urtica Cipher"],
                },
                hand=["Spin Doctor"],
                deck=["Clearinghouse"],
                archives=["Jackson Howard"],
            )
        )
        assets = ["Urtica Cipher", "Spin Doctor", "Clearinghouse", "Jackson Howard"]
        assert self.advertisements(corp, *assets) == []
        corp.score("Rebranding Team")
        assert self.advertisements(corp, *assets, "Crisium Grid") == assets
        assert corp.card("Urtica Cipher").subtypes == {"ambush", "advertisement"}

    def test_does_nothing_for_the_runner(self):
        corp, _ = corp_turn(Corp(hand=["Spin Doctor"]), Runner(score_area=["Rebranding Team"]))
        assert self.advertisements(corp, "Spin Doctor") == []
