from rezzed.cards.vocabulary import Act, AdditionalCost, Credits, Forfeit, Modifier, Stat, facts
from rezzed.testing import Corp, Runner, card, rezzed, scenario
from tests.cards.positions import corp_turn_begins, score
from tests.cards.runs import gets_in, meet
from tests.engine.props import corp_turn, ice, log, on, resource, runner_turn

NEBULA = "Nebula Talent Management: Making Stars"
GEMILANG = "Gemilang Arena: Burning Bright"
OFFICE = "Offworld Office"
TAKEOVER = "Hostile Takeover"
FUND = "Hedge Fund"
REPORTING = "Embedded Reporting"
BIG_THING = "Next Big Thing"
PLAZA = "Public Access Plaza"


def seen_as_tagged():
    return resource(Modifier(Stat.TAGS, 1))


class TestNebulaTalentManagement:
    def flipped(self, **corp):
        corp, runner = corp_turn(
            Corp(identity=NEBULA, hand=[FUND, FUND], **corp), Runner(hand=["Sure Gamble"])
        )
        corp.play(FUND)
        corp.end_turn()
        return corp, runner

    def test_flips_for_one_credit_after_the_actions_but_before_discarding(self):
        corp, _ = corp_turn(Corp(identity=NEBULA, hand=[FUND] * 8))
        corp.play(FUND)
        corp.play(FUND)
        assert (corp.identity, corp.credits, corp.clicks) == (NEBULA, 13, 1)
        corp.end_turn()
        assert "Discard" in corp.prompt
        assert (corp.identity, corp.credits) == (GEMILANG, 14)

    def test_stays_as_it_is_without_an_operation(self):
        corp, runner = corp_turn(
            Corp(identity=NEBULA, hand=["Palisade"]), Runner(hand=["Sure Gamble"])
        )
        corp.install("Palisade", "Archives")
        corp.end_turn()
        runner.play("Sure Gamble")
        runner.run("R&D")
        runner.finish_run()
        runner.end_turn()
        assert (corp.identity, corp.credits) == (NEBULA, 5)

    def test_flipped_the_first_operation_of_each_turn_gives_a_click(self):
        corp, runner = self.flipped()
        runner.play("Sure Gamble")
        assert (corp.clicks, runner.clicks) == (0, 3)
        runner.end_turn()
        corp.play(FUND)
        assert corp.clicks == 3
        corp.play(FUND)
        assert corp.clicks == 2
        corp.end_turn()
        assert (corp.identity, corp.credits) == (GEMILANG, 18)
        runner.end_turn()
        corp.play(FUND)
        assert corp.clicks == 3

    def test_flips_back_only_for_hq_or_rnd(self):
        for server, face in (
            ("HQ", NEBULA),
            ("R&D", NEBULA),
            ("Archives", GEMILANG),
            ("Server 1", GEMILANG),
        ):
            corp, runner = self.flipped(roots={"Server 1": ["PAD Campaign"]})
            runner.run(server)
            runner.finish_run()
            assert corp.identity == face

    def test_a_run_that_is_stopped_leaves_it_flipped(self):
        corp, runner = self.flipped(ice={"HQ": [rezzed("Palisade")]})
        runner.run("HQ")
        runner.finish_run()
        assert corp.identity == GEMILANG

    def test_an_earlier_turns_operation_does_not_flip_it_again(self):
        corp, runner = self.flipped()
        runner.run("HQ")
        runner.finish_run()
        runner.end_turn()
        corp.end_turn()
        assert (corp.identity, corp.credits) == (NEBULA, 10)


class TestSynapseGlobal:
    def test_trades_a_tag_for_two_credits_and_shows_a_free_install(self):
        corp, runner = corp_turn(
            Corp(identity="Synapse Global", hand=["Tithe", FUND, OFFICE], ice={"HQ": ["Ping"] * 2}),
            Runner(tags=1),
        )
        corp.use("Synapse Global")
        assert corp.choices == [OFFICE, "Tithe"]
        corp.choose("Tithe")
        corp.choose("HQ")
        corp.choose()  # No ice is trashed first.
        assert corp.ice("HQ") == ["Tithe", "Ping", "Ping"]
        assert (corp.credits, corp.clicks, runner.tags) == (7, 2, 0)
        assert not corp.card("Tithe").rezzed
        assert any("reveals Tithe" in line for line in log(runner))
        assert not corp.can.use("Synapse Global")

    def test_waives_additional_costs_too(self):
        dear = ice(AdditionalCost(Act.INSTALL, Credits(9)))
        corp, _ = corp_turn(Corp(identity="Synapse Global", hand=[dear]), Runner(tags=1))
        corp.use("Synapse Global")
        corp.choose(dear)
        corp.choose("HQ")
        assert (corp.ice("HQ"), corp.credits) == ([dear], 7)

    def test_only_the_first_removal_of_each_turn_counts_whoever_makes_it(self):
        corp, runner = corp_turn(Corp(identity="Synapse Global", hand=[OFFICE]), Runner(tags=3))
        corp.use("Synapse Global")
        corp.choose()
        corp.use("Synapse Global")
        assert (corp.prompt, corp.hand, corp.credits) == (None, [OFFICE], 9)
        corp.end_turn()
        runner.remove_tag()
        corp.choose(OFFICE)
        corp.choose("new")
        assert corp.root("Server 1") == [OFFICE]

    def test_asks_even_if_hq_has_nothing_to_install(self):
        corp, runner = runner_turn(Corp(identity="Synapse Global", hand=[FUND]), Runner(tags=1))
        runner.remove_tag()
        assert corp.prompt is not None
        assert corp.choices == []

    def test_needs_a_tag_that_can_be_removed(self):
        corp, runner = corp_turn(Corp(identity="Synapse Global"), Runner(rig=[seen_as_tagged()]))
        assert runner.tags == 1
        assert not corp.can.use("Synapse Global")


class TestEmbeddedReporting:
    def scored(self, advancement, **corp):
        return score(
            REPORTING,
            advancement,
            Corp(deck=["Tithe", "Palisade", "Sprint", OFFICE, FUND, *["Ping"] * 5], **corp),
        )

    def test_gets_two_counters_for_each_spare_advancement(self):
        for advancement, counters in ((3, 0), (4, 2), (5, 4)):
            corp, _ = self.scored(advancement)
            assert corp.card(REPORTING).counters("agenda") == counters

    def test_after_discarding_one_counter_puts_an_operation_on_top(self):
        corp, runner = self.scored(4, hand=["Tithe"] * 6)
        corp.end_turn()
        corp.choose("Tithe")
        corp.accept()
        assert corp.choices == [FUND, "Sprint"]
        corp.choose("Sprint")
        assert (corp.deck[0], len(corp.deck)) == ("Sprint", 10)
        assert corp.deck[1:5] != ["Tithe", "Palisade", OFFICE, FUND]
        assert any("reveals Sprint" in line for line in log(runner))
        assert (corp.card(REPORTING).counters("agenda"), runner.is_active) == (1, True)

    def test_may_be_declined_and_is_not_offered_as_the_runners_turn_ends(self):
        corp, runner = self.scored(4)
        corp.end_turn()
        corp.decline()
        runner.end_turn()
        assert (corp.prompt, corp.hand) == (None, ["Tithe"])
        assert corp.card(REPORTING).counters("agenda") == 2

    def test_needs_a_counter(self):
        corp, runner = self.scored(3)
        corp.end_turn()
        assert (corp.prompt, runner.is_active) == (None, True)

    def test_waits_for_off_the_books_to_shuffle(self):
        scored = [card(REPORTING, agenda=1), card("Off the Books", agenda=1)]
        corp, _ = corp_turn(Corp(score_area=scored, deck=[*["Ping"] * 9, "Sprint", FUND]))
        corp.end_turn()
        assert "any card" in corp.prompt
        corp.accept()
        corp.choose(FUND)
        corp.accept()
        corp.choose("Sprint")
        assert (corp.hand, corp.deck[0]) == ([FUND], "Sprint")


class TestNextBigThing:
    def scored(self):
        return score(BIG_THING, 5, Corp(hand=[OFFICE, "Tithe"]))

    def test_draws_four_and_shuffles_back_old_or_new_cards_unseen(self):
        corp, runner = self.scored()
        assert corp.card(BIG_THING).counters("agenda") == 1
        corp.use(BIG_THING)
        corp.choose(OFFICE, FUND, FUND)
        assert (sorted(corp.hand), corp.clicks) == ([FUND, FUND, "Tithe"], 2)
        assert sorted(corp.deck) == [*[FUND] * 8, OFFICE]
        assert not any(OFFICE in line for line in log(runner))
        assert not corp.can.use(BIG_THING)

    def test_may_keep_every_card(self):
        corp, _ = self.scored()
        corp.use(BIG_THING)
        corp.choose()
        assert len(corp.hand) == 6

    def test_once_stolen_it_is_still_only_the_corps_to_use(self):
        corp, runner = runner_turn(Corp(hand=[BIG_THING]))
        runner.run("HQ")
        runner.steal()
        assert corp.card(BIG_THING).counters("agenda") == 1
        assert not runner.can.use(BIG_THING)
        runner.end_turn()
        corp.use(BIG_THING)
        corp.choose(FUND)
        assert (len(corp.hand), corp.clicks, runner.hand) == (4, 2, [])
        assert corp.card(BIG_THING).counters("agenda") == 0

    def test_keeps_its_counter_when_swapped_between_score_areas(self):
        corp, _ = corp_turn(
            Corp(hand=["Exchange of Information"], score_area=[TAKEOVER]),
            Runner(score_area=[card(BIG_THING, agenda=1)], tags=1),
        )
        corp.play("Exchange of Information")
        assert corp.score_area == [BIG_THING]
        assert corp.card(BIG_THING).counters("agenda") == 1


class TestIdiosyncresis:
    def at_turn_start(self, placed, credits=5):
        return corp_turn_begins(Corp(roots={"Server 1": [placed]}), Runner(credits=credits))

    def test_can_be_advanced_while_unrezzed(self):
        corp, _ = corp_turn(Corp(roots={"Server 1": ["Idiosyncresis"]}))
        corp.advance("Idiosyncresis", 2)
        assert corp.card("Idiosyncresis").counters("advancement") == 2

    def test_pays_in_full_however_little_the_runner_has(self):
        for credits, left in ((5, 1), (1, 0)):
            corp, runner = self.at_turn_start(rezzed("Idiosyncresis", advancement=2), credits)
            corp.accept()
            assert (corp.credits, runner.credits, corp.archives) == (11, left, ["Idiosyncresis"])

    def test_may_be_kept(self):
        corp, runner = self.at_turn_start(rezzed("Idiosyncresis", advancement=2))
        corp.decline()
        assert (corp.credits, runner.credits, corp.archives) == (5, 5, [])

    def test_may_be_trashed_for_nothing(self):
        corp, runner = self.at_turn_start(rezzed("Idiosyncresis"))
        corp.accept()
        assert (corp.credits, runner.credits, corp.archives) == (5, 5, ["Idiosyncresis"])


class TestPublicAccessPlaza:
    def tags_for_trashing(self, *, scored=(), stolen=(), faceup=True, rig=()):
        _, runner = runner_turn(
            Corp(roots={"Server 1": [card(PLAZA, faceup=faceup)]}, score_area=scored),
            Runner(score_area=stolen, rig=rig),
        )
        runner.run("Server 1")
        runner.trash()
        return runner.tags

    def test_pays_one_as_the_corps_turn_begins(self):
        corp, runner = corp_turn(Corp(roots={"Server 1": [rezzed(PLAZA)]}))
        corp.end_turn()
        assert corp.credits == 5
        runner.end_turn()
        assert corp.credits == 6

    def test_tags_once_either_player_has_two_points(self):
        assert self.tags_for_trashing(scored=[OFFICE]) == 1
        assert self.tags_for_trashing(stolen=[OFFICE]) == 1
        assert self.tags_for_trashing(scored=[TAKEOVER], stolen=[TAKEOVER]) == 0

    def test_does_not_tag_while_unrezzed(self):
        assert self.tags_for_trashing(scored=[OFFICE], faceup=False) == 0

    def test_does_not_tag_if_the_threat_drops_first(self):
        modest = resource(on(facts.Trashed)(Forfeit()))
        assert self.tags_for_trashing(stolen=[OFFICE], rig=[modest]) == 0

    def test_does_not_tag_when_the_corp_trashes_it(self):
        corp, runner = corp_turn(
            Corp(roots={"Server 1": [rezzed(PLAZA)]}, hand=[OFFICE], score_area=[OFFICE])
        )
        corp.install(OFFICE, "Server 1")
        assert (corp.archives, runner.tags) == ([PLAZA], 0)


class TestDoomscroll:
    def test_does_two_more_damage_only_from_the_second_tag_on(self):
        for tags, damage in ((0, 1), (1, 3), (2, 3)):
            _, runner = meet("Doomscroll", Runner(tags=tags, hand=["Sure Gamble"] * 5))
            assert gets_in(runner)
            assert (runner.tags, len(runner.heap)) == (tags + 1, damage)

    def test_one_tag_is_too_few_if_the_first_subroutine_is_broken(self):
        _, runner = meet("Doomscroll", Runner(tags=1, hand=["Sure Gamble"] * 5, rig=["Kongamato"]))
        runner.use("Kongamato")
        runner.finish_run()
        assert (runner.tags, len(runner.hand)) == (1, 4)

    def test_counts_tags_that_the_runner_is_only_considered_to_have(self):
        _, runner = meet("Doomscroll", Runner(hand=["Sure Gamble"] * 5, rig=[seen_as_tagged()]))
        runner.finish_run()
        assert len(runner.heap) == 3


class TestNPot:
    def gets_past(self, points, *breaks):
        _, runner = meet("N-Pot", Corp(score_area=[TAKEOVER] * points), Runner(credits=9))
        runner.take_full_control()
        for words in breaks:
            runner.use("N-Pot")
            runner.choose(words)
        assert runner.credits == 9 - 3 * len(breaks)
        return gets_in(runner)

    def test_the_first_subroutine_always_ends_the_run(self):
        assert not self.gets_past(0)

    def test_the_second_ends_it_from_threat_two(self):
        assert self.gets_past(1, "End the run.")
        assert not self.gets_past(2, "End the run.")

    def test_the_third_ends_it_from_threat_four(self):
        assert self.gets_past(3, "End the run.", "2 or more")
        assert not self.gets_past(4, "End the run.", "2 or more")

    def test_only_a_runner_with_three_credits_can_break(self):
        corp, runner = meet("N-Pot", Runner(credits=2))
        assert not runner.can.use("N-Pot")
        assert not corp.can.use("N-Pot")

    def test_breaks_nothing_on_other_ice(self):
        _, runner = runner_turn(Corp(ice={"HQ": [rezzed("Palisade")], "R&D": [rezzed("N-Pot")]}))
        runner.run("HQ")
        runner.encounter("Palisade")
        assert not runner.can.use("N-Pot")


class TestBiggerPicture:
    def played(self, **runner):
        corp, runner = corp_turn(Corp(hand=["Bigger Picture"]), Runner(**runner))
        corp.play("Bigger Picture")
        return corp, runner

    def test_needs_a_tagged_runner(self):
        corp, _ = corp_turn(Corp(hand=["Bigger Picture"]))
        assert not corp.can.play("Bigger Picture")

    def test_gives_another_tag(self):
        corp, runner = self.played(tags=1)
        corp.choose("Give")
        assert (runner.tags, runner.credits, corp.credits, corp.prompt) == (2, 5, 5, None)

    def test_takes_five_for_each_tag_removed_as_far_as_the_runner_has_it(self):
        for removed, taken in ((0, 0), (2, 10), (3, 12)):
            corp, runner = self.played(tags=3, credits=12)
            corp.choose("Remove")
            assert corp.choices == ["0", "1", "2", "3"]
            corp.choose(removed)
            assert (runner.tags, runner.credits, corp.credits) == (
                3 - removed,
                12 - taken,
                5 + taken,
            )

    def test_takes_nothing_for_a_tag_that_cannot_be_removed(self):
        corp, runner = self.played(rig=[seen_as_tagged()])
        corp.choose("Remove")
        assert (runner.credits, corp.credits, corp.prompt) == (5, 5, None)


class TestIPEnforcement:
    def played(self, tags, *stolen, credits=5):
        corp, runner = scenario(
            Corp(hand=["IP Enforcement"], credits=credits),
            Runner(tags=tags, score_area=stolen),
        )
        corp.play("IP Enforcement")
        return corp, runner

    def test_x_is_limited_by_both_credits_and_tags(self):
        assert self.played(2, "Offworld Office")[0].choices == ["0", "1", "2"]
        assert self.played(3, "Offworld Office", credits=1)[0].choices == ["0", "1"]

    def test_installs_an_agenda_worth_x_advanced_only_if_a_tag_is_left(self):
        for tags, counters in ((2, 0), (3, 1)):
            corp, runner = self.played(tags, "Offworld Office", "Hostile Takeover")
            corp.choose(2)
            corp.choose("new")
            assert (corp.credits, runner.tags, runner.points) == (3, tags - 2, 1)
            assert (corp.root("Server 1"), corp.card("Offworld Office").faceup) == (
                ["Offworld Office"],
                False,
            )
            assert corp.card("Offworld Office").counters("advancement") == counters

    def test_goes_by_the_printed_points(self):
        corp, _ = self.played(2, "Let Them Dream")
        corp.choose(2)
        corp.choose("new")
        assert corp.root("Server 1") == ["Let Them Dream"]

    def test_hosted_counters_do_not_come_along(self):
        corp, _ = self.played(3, card("Next Big Thing", agenda=1))
        corp.choose(3)
        corp.choose("new")
        assert corp.card("Next Big Thing").counters("agenda") == 0


class TestTouchUps:
    grip = ("Cleaver", "Carmen", "Unity", "Sure Gamble")

    def played(self, **corp):
        corp, runner = corp_turn(Corp(hand=["Touch-ups"], **corp), Runner(hand=self.grip))
        corp.play("Touch-ups")
        return corp, runner

    def advanced(self):
        corp, runner = self.played(roots={"Server 1": [OFFICE], "Server 2": ["PAD Campaign"]})
        assert corp.choices == [OFFICE]
        corp.choose(OFFICE)
        return corp, runner

    def test_takes_two_clicks(self):
        corp, _ = corp_turn(Corp(hand=["Touch-ups"], clicks=1))
        assert not corp.can.play("Touch-ups")
        corp, _ = self.advanced()
        assert (corp.clicks, corp.credits) == (1, 3)

    def test_places_two_counters_and_sends_back_two_cards_of_a_type_named_blind(self):
        corp, runner = self.advanced()
        assert corp.card(OFFICE).counters("advancement") == 2
        assert corp.card("Cleaver").known_to == {"runner"}
        corp.choose("Program")
        assert corp.choices == ["Carmen", "Cleaver", "Unity"]
        assert not corp.can.choose("Carmen", "Cleaver", "Unity")
        corp.choose("Carmen", "Unity")
        assert runner.hand == ["Cleaver", "Sure Gamble"]
        assert sorted(runner.deck) == ["Carmen", *["Sure Gamble"] * 10, "Unity"]
        assert not any(OFFICE in line for line in log(runner))

    def test_may_send_back_fewer(self):
        for chosen in ([], ["Unity"]):
            corp, runner = self.advanced()
            corp.choose("Program")
            corp.choose(*chosen)
            assert len(runner.hand) == 4 - len(chosen)

    def test_a_wrong_guess_still_shows_the_grip(self):
        corp, runner = self.advanced()
        corp.choose("Hardware")
        assert (corp.prompt, runner.hand) == (None, list(self.grip))
        assert any("reveals Carmen, Cleaver, Sure Gamble, Unity" in line for line in log(corp))

    def test_with_nothing_to_advance_the_grip_stays_hidden(self):
        corp, _ = self.played()
        assert (corp.prompt, corp.archives) == (None, ["Touch-ups"])
        assert not any("Cleaver" in line for line in log(corp))
