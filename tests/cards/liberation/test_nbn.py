from rezzed.cards.vocabulary import (
    CORP,
    ENCOUNTERED,
    FIRST_SUBROUTINE,
    ICE,
    IN_ARCHIVES,
    REZZED,
    Break,
    Bypass,
    Credits,
    Derez,
    ForceEncounter,
    Gain,
    Install,
    Modifier,
    RemoveTags,
    Stat,
    Sub,
    Target,
    Trash,
    facts,
    interface,
    top_of_deck,
)
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import corp_turn_begins, score
from tests.cards.runs import END, gets_in, meet, rez_in_run, run_on
from tests.engine.props import (
    asset,
    breaker,
    corp_turn,
    free,
    happened,
    ice,
    log,
    operation,
    program,
    resource,
    runner_turn,
)

FUND = "Hedge Fund"
GAMBLE = "Sure Gamble"
PAD = "PAD Campaign"
TAKEOVER = "Hostile Takeover"
OFFICE = "Offworld Office"
MESSAGE = "Send a Message"
EPIPHANY = "Epiphany Analytica"
ORACLE = "Oracle Thinktank"
KNIGHT = "Starlit Knight"
AGENT = "Virtual Service Agent"
OPPO = "Oppo Research"
JANAINA = "Janaína “JK” Dumont Kindelán"
COMMANDMENT = "Sudden Commandment"
HOLO = "The Holo Man"


def seen_as_tagged():
    return resource(Modifier(Stat.TAGS, 1))


class TestEpiphanyAnalytica:
    def charged(self, deck):
        corp, runner = runner_turn(Corp(identity=EPIPHANY, hand=[TAKEOVER], deck=[FUND, *deck]))
        runner.run("HQ")
        runner.steal()
        runner.end_turn()
        return corp, runner

    def test_only_the_first_steal_or_trash_of_each_turn_gives_a_counter(self):
        corp, runner = runner_turn(
            Corp(
                identity=EPIPHANY,
                roots={"Server 1": [PAD], "Server 2": [OFFICE], "Server 3": [TAKEOVER]},
            )
        )
        runner.run("Server 1")
        runner.trash()
        assert corp.card(EPIPHANY).counters("power") == 1
        runner.run("Server 2")
        runner.steal()
        assert corp.card(EPIPHANY).counters("power") == 1
        runner.end_turn()
        corp.end_turn()
        runner.run("Server 3")
        runner.steal()
        assert corp.card(EPIPHANY).counters("power") == 2

    def test_the_corps_own_trash_and_a_runner_card_do_not_count(self):
        mill = asset(free(Trash(top_of_deck(CORP, 1))))
        corp, runner = runner_turn(
            Corp(identity=EPIPHANY, roots={"Server 1": [rezzed(mill)]}, hand=[OFFICE]),
            Runner(rig=["Fall Guy"]),
        )
        runner.use("Fall Guy", "gain")
        corp.use(mill)
        assert (corp.archives, runner.heap) == ([FUND], ["Fall Guy"])
        assert corp.card(EPIPHANY).counters("power") == 0
        runner.run("HQ")
        runner.steal()
        assert corp.card(EPIPHANY).counters("power") == 1

    def test_installs_one_of_the_top_three_unseen(self):
        corp, runner = self.charged(["Tithe", FUND, OFFICE, "Palisade"])
        corp.use(EPIPHANY)
        assert corp.choices == [OFFICE, "Tithe"]
        corp.choose(OFFICE)
        corp.choose("new")
        assert (corp.root("Server 1"), corp.deck) == ([OFFICE], ["Tithe", FUND, "Palisade"])
        assert (corp.clicks, corp.card(EPIPHANY).counters("power")) == (2, 0)
        assert not any(OFFICE in line for line in log(runner))
        assert not corp.can.use(EPIPHANY)

    def test_may_only_look(self):
        corp, _ = self.charged(["Tithe", "Ping", OFFICE, "Palisade"])
        corp.use(EPIPHANY)
        corp.choose()
        assert corp.deck == ["Tithe", "Ping", OFFICE, "Palisade"]
        assert (corp.card(OFFICE).known_to, corp.card("Palisade").known_to) == ({"corp"}, set())


class TestOracleThinktank:
    def test_stealing_it_gives_a_tag_that_buys_it_back(self):
        corp, runner = runner_turn(Corp(hand=[ORACLE]))
        runner.run("HQ")
        runner.steal()
        assert (runner.tags, runner.points) == (1, 1)
        assert not runner.can.use(ORACLE)
        runner.end_turn()
        corp.use(ORACLE)
        assert (runner.tags, runner.points, corp.clicks) == (0, 0, 2)
        assert ORACLE in corp.deck

    def test_needs_a_tag_that_can_be_removed(self):
        for rig in ([], [seen_as_tagged()]):
            corp, _ = corp_turn(Runner(score_area=[ORACLE], rig=rig))
            assert not corp.can.use(ORACLE)

    def test_does_nothing_for_the_corp_that_scores_it(self):
        corp, runner = corp_turn(
            Corp(roots={"Server 1": [card(ORACLE, advancement=3)]}), Runner(tags=1)
        )
        corp.score(ORACLE)
        assert runner.tags == 1
        assert not corp.can.use(ORACLE)

    def test_another_steal_gives_no_tag(self):
        _, runner = runner_turn(Corp(hand=[OFFICE]), Runner(score_area=[ORACLE]))
        runner.run("HQ")
        runner.steal()
        assert runner.tags == 0


class TestBalancedCoverage:
    def start(self):
        return corp_turn_begins(
            Corp(roots={"Server 1": [rezzed("Balanced Coverage")]}, deck=["Tithe", FUND])
        )

    def test_a_right_guess_shows_the_card_and_pays_before_the_draw(self):
        corp, runner = self.start()
        corp.accept()
        assert corp.choices == ["Agenda", "Asset", "Ice", "Operation", "Upgrade"]
        assert corp.card("Tithe").known_to == set()
        corp.choose("Ice")
        corp.choose("Tithe")
        assert (corp.credits, corp.hand) == (7, ["Tithe"])
        assert any("reveals Tithe" in line for line in log(runner))

    def test_keeping_a_right_guess_quiet_looks_like_a_wrong_one(self):
        logs = []
        for top, choices in (("Tithe", ["Tithe"]), (OFFICE, [])):
            corp, runner = corp_turn_begins(
                Corp(roots={"Server 1": [rezzed("Balanced Coverage")]}, deck=[top, FUND])
            )
            corp.accept()
            corp.choose("Ice")
            assert (corp.choices, corp.card(top).known_to) == (choices, {"corp"})
            corp.choose()
            assert corp.credits == 5
            logs.append(log(runner))
        assert logs[0] == logs[1]

    def test_may_be_declined(self):
        corp, _ = self.start()
        corp.decline()
        assert (corp.prompt, corp.credits, corp.hand) == (None, 5, ["Tithe"])


class TestBehold:
    def test_costs_four_for_two_tags_in_a_remote_hq_or_rnd(self):
        for server, place in (
            ("Server 1", {"roots": {"Server 1": ["Behold!"]}}),
            ("HQ", {"hand": ["Behold!"]}),
            ("R&D", {"deck": ["Behold!"]}),
        ):
            corp, runner = runner_turn(Corp(**place))
            runner.run(server)
            corp.accept()
            assert (corp.credits, runner.tags) == (1, 2)

    def test_is_shown_in_rnd_and_may_be_declined(self):
        corp, runner = runner_turn(Corp(deck=["Behold!"]))
        runner.run("R&D")
        corp.decline()
        assert any("reveals Behold!" in line for line in log(corp))
        assert (corp.credits, runner.tags) == (5, 0)

    def test_does_nothing_in_archives_or_without_the_credits(self):
        for server, position in (
            ("Archives", Corp(archives=["Behold!"])),
            ("HQ", Corp(hand=["Behold!"], credits=3)),
        ):
            _, runner = runner_turn(position)
            runner.run(server)
            runner.finish_run()
            assert (runner.accessed, runner.tags) == (["Behold!"], 0)


class TestFederalFundraising:
    def start(self, **corp):
        return corp_turn_begins(
            Corp(
                roots={"Server 1": [rezzed("Federal Fundraising")]},
                deck=["Tithe", "Ping", OFFICE, FUND],
                **corp,
            )
        )

    def test_reorders_three_and_then_draws_if_only_other_servers_have_ice(self):
        corp, _ = self.start(ice={"HQ": ["Palisade"]})
        corp.accept()
        corp.choose(OFFICE, "Ping", "Tithe")
        corp.accept()
        assert (corp.hand, corp.deck) == ([OFFICE, "Ping"], ["Tithe", FUND])

    def test_either_half_may_be_declined(self):
        corp, _ = self.start()
        corp.decline()
        corp.accept()
        assert (corp.hand, corp.card(OFFICE).known_to) == (["Tithe", "Ping"], set())
        corp, _ = self.start()
        corp.accept()
        corp.choose("Ping", OFFICE, "Tithe")
        corp.decline()
        assert corp.hand == ["Ping"]

    def test_behind_unrezzed_ice_it_only_reorders(self):
        corp, _ = self.start(ice={"Server 1": ["Palisade"]})
        corp.accept()
        corp.choose(OFFICE, "Ping", "Tithe")
        assert (corp.prompt, corp.hand) == (None, [OFFICE])

    def test_can_set_up_balanced_coverage(self):
        corp, _ = corp_turn_begins(
            Corp(
                roots={
                    "Server 1": [rezzed("Balanced Coverage")],
                    "Server 2": [rezzed("Federal Fundraising")],
                },
                deck=["Tithe", "Ping", OFFICE, FUND],
            )
        )
        corp.choose("Federal Fundraising")
        corp.accept()
        corp.choose(OFFICE, "Ping", "Tithe")
        corp.decline()
        corp.accept()
        corp.choose("Agenda")
        corp.choose(OFFICE)
        assert corp.credits == 7


class TestStarlitKnight:
    def test_below_four_points_it_only_gives_two_tags(self):
        _, runner = meet(KNIGHT, Corp(score_area=[MESSAGE]), Runner(score_area=[MESSAGE], tags=2))
        assert gets_in(runner)
        assert runner.tags == 4

    def test_at_four_points_for_either_it_ends_the_run_after_the_tags(self):
        for scored, stolen in (([OFFICE] * 2, []), ([], [OFFICE] * 2)):
            corp, runner = meet(KNIGHT, Corp(score_area=scored), Runner(score_area=stolen, tags=3))
            assert runner.unbroken[2:] == [END] * 3
            assert not gets_in(runner)
            assert (runner.tags, len(corp.card(KNIGHT).subroutines)) == (5, 2)

    def test_its_own_tags_come_too_late_to_count(self):
        _, runner = meet(KNIGHT, Corp(score_area=[OFFICE] * 2))
        assert gets_in(runner)
        assert runner.tags == 2

    def test_keeps_what_it_gained_for_the_run_and_gains_more_when_met_again(self):
        again = resource(free(ForceEncounter(Target(1, REZZED & ICE))))
        skip = resource(free(Bypass()))
        wash = resource(free(RemoveTags(1)))
        _, runner = meet(
            KNIGHT, Corp(score_area=[OFFICE] * 2), Runner(tags=2, rig=[again, skip, wash])
        )
        runner.use(wash)
        assert runner.unbroken[2:] == [END] * 2
        runner.use(skip)
        runner.use(again)
        assert runner.unbroken[2:] == [END] * 3


class TestVirtualServiceAgent:
    def test_unbroken_it_costs_a_credit_and_then_a_tag(self):
        _, runner = meet(AGENT)
        assert runner.tags == 0
        assert gets_in(runner)
        assert (runner.credits, runner.tags) == (4, 1)

    def test_a_decoder_avoids_the_tag_but_only_that_time(self):
        _, runner = meet(AGENT, Runner(rig=["Buzzsaw"]))
        runner.use("Buzzsaw", "break")
        runner.finish_run()
        assert (runner.credits, runner.tags) == (4, 0)
        runner.run("R&D")
        runner.finish_run()
        assert runner.tags == 1

    def test_another_kind_of_breaker_does_not(self):
        other = breaker(strength=2)
        _, runner = meet(AGENT, Runner(rig=[other, "Buzzsaw"]))
        runner.use(other, "smash")
        runner.finish_run()
        assert (runner.credits, runner.tags) == (5, 1)

    def test_nor_does_a_decoder_that_breaks_only_a_gained_subroutine(self):
        decoder = program(
            interface(Credits(0), Break(1, which=FIRST_SUBROUTINE)),
            strength=2,
            subtypes=(Sub.ICEBREAKER, Sub.DECODER),
        )
        _, runner = meet(AGENT, Runner(rig=[decoder, "Stick and Poke"]))
        runner.use(decoder)
        runner.finish_run()
        assert (runner.credits, runner.tags) == (4, 1)

    def test_bypassing_it_still_gives_the_tag(self):
        _, runner = runner_turn(Corp(ice={"R&D": [rezzed(AGENT)]}), Runner(hand=["Inside Job"]))
        runner.play("Inside Job")
        runner.choose("R&D")
        runner.finish_run()
        assert (runner.credits, runner.tags) == (3, 1)

    def test_no_tag_if_it_is_derezzed_first_or_for_other_ice(self):
        switch = resource(free(Derez(ENCOUNTERED)))
        _, runner = meet(AGENT, Runner(rig=[switch]))
        runner.use(switch)
        assert (gets_in(runner), runner.tags) == (True, 0)
        _, runner = meet(ice(Gain(1)), Corp(ice={"HQ": [rezzed(AGENT)]}))
        assert (gets_in(runner), runner.tags) == (True, 0)


class TestOppoResearch:
    def after_a_steal(self, agenda, credits=7):
        corp, runner = runner_turn(Corp(hand=[OPPO], roots={"Server 1": [agenda]}, credits=credits))
        runner.run("Server 1")
        runner.steal()
        runner.end_turn()
        return corp, runner

    def test_below_three_points_gives_two_tags_and_ends_the_actions(self):
        corp, runner = self.after_a_steal(OFFICE)
        corp.play(OPPO)
        assert (runner.tags, corp.credits, runner.is_active) == (2, 5, True)

    def test_at_three_points_five_more_credits_give_two_more_tags(self):
        corp, runner = self.after_a_steal("Méliès City Luxury Line")
        corp.play(OPPO)
        assert runner.tags == 2
        corp.accept()
        assert (runner.tags, corp.credits, runner.is_active) == (4, 0, True)

    def test_the_extra_tags_may_be_declined_and_must_be_paid_for(self):
        corp, runner = self.after_a_steal("Next Big Thing")
        corp.play(OPPO)
        corp.decline()
        assert (runner.tags, corp.credits) == (2, 5)
        corp, runner = self.after_a_steal("Next Big Thing", credits=6)
        corp.play(OPPO)
        assert (runner.tags, corp.credits, runner.is_active) == (2, 4, True)

    def test_a_trash_allows_it_but_only_for_the_next_turn(self):
        corp, runner = runner_turn(Corp(hand=[OPPO], roots={"Server 1": [PAD]}))
        runner.run("Server 1")
        runner.trash()
        runner.end_turn()
        assert corp.can.play(OPPO)
        corp.end_turn()
        runner.end_turn()
        assert not corp.can.play(OPPO)

    def test_a_mere_access_or_the_runners_own_card_does_not(self):
        corp, runner = runner_turn(Corp(hand=[OPPO]), Runner(rig=["Fall Guy"]))
        runner.use("Fall Guy", "gain")
        runner.run("R&D")
        runner.finish_run()
        runner.end_turn()
        assert not corp.can.play(OPPO)


class TestYourDigitalLife:
    def test_pays_for_each_card_left_in_hq(self):
        for others in (0, 6):
            corp, _ = corp_turn(
                Corp(hand=["Your Digital Life", *[FUND] * others]), Runner(hand=[GAMBLE])
            )
            corp.play("Your Digital Life")
            assert corp.credits == 3 + others


class TestKingmaking:
    def scored(self, **corp):
        return score("Kingmaking", 4, Corp(**corp))

    def test_adds_a_small_agenda_that_it_drew_without_scoring_it(self):
        corp, _ = self.scored(hand=[OFFICE, ORACLE, PAD], deck=[FUND, FUND, TAKEOVER, "Greenmail"])
        assert corp.choices == ["0", "1", "2", "3"]
        corp.choose(3)
        assert corp.choices == [TAKEOVER, ORACLE]
        assert not corp.can.choose(TAKEOVER, ORACLE)
        corp.choose(TAKEOVER)
        assert (corp.points, corp.credits, corp.bad_publicity) == (3, 5, 0)
        assert (len(corp.hand), len(happened(corp, facts.Scored))) == (5, 1)

    def test_either_half_may_be_declined(self):
        corp, _ = self.scored(hand=[TAKEOVER])
        corp.choose(0)
        corp.choose(TAKEOVER)
        assert (corp.hand, corp.points) == ([], 3)
        corp, _ = self.scored(hand=[TAKEOVER])
        corp.choose(1)
        corp.choose()
        assert (corp.hand, corp.points) == ([TAKEOVER, FUND], 2)

    def test_asks_even_with_no_such_agenda(self):
        corp, _ = self.scored(hand=[OFFICE])
        corp.choose(0)
        assert corp.prompt is not None
        assert corp.choices == []

    def test_does_nothing_when_stolen(self):
        corp, runner = runner_turn(Corp(hand=["Kingmaking"]))
        runner.run("HQ")
        runner.steal()
        assert (corp.prompt, corp.hand) == (None, [])


STOKE = "Stoke the Embers"


class TestStokeTheEmbers:
    def from_archives(self, reply):
        corp, runner = corp_turn(Corp(hand=["Interns"], archives=[STOKE], ice={"HQ": ["Tithe"]}))
        corp.play("Interns")
        corp.choose(STOKE)
        corp.choose(reply)
        corp.choose("new")
        return corp, runner

    def test_scoring_it_pays_three_and_gives_any_installed_card_a_counter(self):
        corp, _ = corp_turn(
            Corp(roots={"Server 1": [card(STOKE, advancement=4)]}, ice={"HQ": ["Tithe", "Ping"]})
        )
        corp.score(STOKE)
        corp.choose("Tithe")
        assert (corp.credits, corp.card("Tithe").counters("advancement")) == (8, 1)

    def test_installed_from_archives_it_may_be_shown_for_two_credits_and_a_counter(self):
        corp, runner = self.from_archives("yes")
        corp.choose(STOKE)
        assert (corp.credits, corp.card(STOKE).counters("advancement")) == (7, 1)
        assert any(f"reveals {STOKE}" in line for line in log(runner))

    def test_may_stay_hidden(self):
        corp, runner = self.from_archives("no")
        assert (corp.prompt, corp.credits) == (None, 5)
        assert not any(STOKE in line for line in log(runner))

    def test_installed_from_hq_it_does_nothing(self):
        corp, _ = corp_turn(Corp(hand=[STOKE]))
        corp.install(STOKE, "new")
        assert (corp.prompt, corp.credits) == (None, 5)


class TestJanainaJKDumontKindelan:
    def test_saves_three_in_each_corp_turn(self):
        corp, runner = corp_turn_begins(Corp(roots={"Server 1": [rezzed(JANAINA)]}))
        corp.end_turn()
        assert corp.card(JANAINA).counters("credit") == 3
        runner.end_turn()
        assert (corp.card(JANAINA).counters("credit"), corp.credits) == (6, 5)

    def test_goes_home_with_its_credits_which_can_pay_for_the_install(self):
        corp, _ = corp_turn(
            Corp(
                roots={"Server 1": [rezzed(JANAINA, credit=6)]},
                hand=["Tithe"],
                ice={"HQ": ["Ping"]},
                credits=0,
            )
        )
        corp.use(JANAINA)
        corp.choose("Tithe")
        corp.choose("HQ")
        corp.choose()  # No ice is trashed first.
        assert (corp.credits, corp.clicks, corp.hand) == (5, 2, [JANAINA])
        assert corp.ice("HQ") == ["Tithe", "Ping"]

    def test_can_install_itself_again_unrezzed_and_empty(self):
        corp, _ = corp_turn(Corp(roots={"Server 1": [rezzed(JANAINA, credit=3)]}))
        corp.use(JANAINA)
        corp.choose(JANAINA)
        corp.choose("new")
        again = corp.card(JANAINA)
        assert (again.installed, again.rezzed, again.counters("credit")) == (True, False, 0)
        assert corp.credits == 8

    def test_need_not_install_or_have_credits(self):
        corp, _ = corp_turn(Corp(roots={"Server 1": [rezzed(JANAINA)]}))
        corp.use(JANAINA)
        corp.choose()
        assert (corp.hand, corp.credits) == ([JANAINA], 5)


class TestCapacitor:
    def test_tags_give_it_two_strength_in_all_and_a_credit_each(self):
        for tags, strength in ((0, 3), (1, 5), (3, 5)):
            corp, runner = meet("Capacitor", Runner(tags=tags))
            assert corp.card("Capacitor").strength == strength
            assert not gets_in(runner)
            assert corp.credits == 5 + tags


class TestPiranhas:
    def rezzing(self, tags):
        return rez_in_run("Piranhas", "HQ", Corp(ice={"HQ": ["Piranhas"]}), Runner(tags=tags))

    def test_rezzing_takes_bad_publicity_if_there_is_no_tag(self):
        corp, _ = self.rezzing(0)
        assert (corp.credits, corp.bad_publicity, corp.card("Piranhas").rezzed) == (0, 1, True)

    def test_with_a_tag_the_corp_picks_the_cost(self):
        for pick, left in (("tag", (0, 1)), ("bad publicity", (1, 2))):
            corp, runner = self.rezzing(2)
            corp.choose(pick)
            assert (corp.bad_publicity, runner.tags) == left

    def test_compares_hands_after_the_draw_and_the_damage(self):
        corp, runner = meet("Piranhas", Corp(hand=[FUND]), Runner(hand=[GAMBLE] * 2))
        corp.accept()
        assert not gets_in(runner)
        assert (len(corp.hand), len(runner.hand)) == (2, 1)

    def test_equal_hands_let_the_runner_in(self):
        corp, runner = meet("Piranhas", Corp(hand=[FUND]), Runner(hand=[GAMBLE] * 2))
        corp.decline()
        assert gets_in(runner)
        assert (len(corp.hand), len(runner.hand)) == (1, 1)


class TestSeraph:
    def approach(self, **runner):
        return run_on(
            "R&D", Corp(ice={"R&D": [rezzed("Seraph")]}), Runner(hand=[GAMBLE] * 4, **runner)
        )

    def test_the_runner_picks_one_of_three_harms_on_meeting_it(self):
        for pick, left in (("no", (2, 4, 0)), ("net damage", (5, 2, 0)), ("tag", (5, 4, 1))):
            _, runner = self.approach()
            runner.choose(pick)
            assert runner.encountering == "Seraph"
            assert (runner.credits, len(runner.hand), runner.tags) == left

    def test_a_runner_with_no_credits_can_choose_to_lose_them(self):
        _, runner = self.approach(credits=0)
        runner.decline()
        assert (runner.credits, len(runner.hand), runner.tags) == (0, 4, 0)

    def test_its_subroutines_do_all_three(self):
        _, runner = self.approach(credits=7)
        runner.decline()
        assert gets_in(runner)
        assert (runner.credits, len(runner.hand), runner.tags) == (1, 2, 1)


class TestSuddenCommandment:
    def test_draws_two_and_plays_an_operation_at_its_cost_but_no_click(self):
        corp, _ = corp_turn(Corp(hand=[COMMANDMENT], credits=6, score_area=[OFFICE]))
        corp.play(COMMANDMENT)
        corp.choose(FUND)
        assert (corp.prompt, corp.hand, corp.credits, corp.clicks) == (None, [FUND], 9, 2)

    def test_cannot_play_a_terminal_or_what_it_cannot_pay_for(self):
        last, plain = operation(Gain(1), subtypes=(Sub.TERMINAL,)), operation(Gain(1))
        corp, _ = corp_turn(Corp(hand=[COMMANDMENT, last, plain, "Tithe"]))
        corp.play(COMMANDMENT)
        assert corp.choices == [plain]
        corp.choose()
        assert (len(corp.hand), corp.credits) == (5, 4)

    def test_at_three_points_only_the_first_of_each_turn_can_buy_a_click(self):
        corp, runner = corp_turn(
            Corp(hand=[FUND, *[COMMANDMENT] * 3], credits=8), Runner(score_area=[MESSAGE])
        )
        corp.play(FUND)
        corp.play(COMMANDMENT)
        corp.choose()
        corp.accept()
        assert (corp.credits, corp.clicks) == (8, 2)
        corp.play(COMMANDMENT)
        corp.choose()
        assert (corp.prompt, corp.credits, corp.clicks) == (None, 7, 1)
        corp.end_turn()
        runner.end_turn()
        corp.play(COMMANDMENT)
        corp.choose()
        corp.decline()
        assert (corp.credits, corp.clicks) == (6, 2)

    def test_one_that_plays_a_second_is_still_the_first(self):
        corp, _ = corp_turn(Corp(hand=[COMMANDMENT] * 2, credits=8, score_area=[MESSAGE]))
        corp.play(COMMANDMENT)
        corp.choose(COMMANDMENT)
        corp.choose()
        assert corp.archives == [COMMANDMENT]
        corp.accept()
        assert (corp.prompt, corp.credits, corp.clicks) == (None, 3, 3)

    def test_any_other_mandate_counts(self):
        mandate = operation(Gain(1), subtypes=(Sub.MANDATE,))
        corp, _ = corp_turn(Corp(hand=[mandate, COMMANDMENT], score_area=[MESSAGE]))
        corp.play(mandate)
        corp.play(COMMANDMENT)
        corp.choose()
        assert (corp.prompt, corp.clicks) == (None, 1)


class TestTheHoloMan:
    def test_gives_three_counters_once_a_turn_to_any_corp_card_of_its_server(self):
        corp, _ = corp_turn(
            Corp(
                roots={"Server 1": [rezzed(HOLO), PAD], "Server 2": [OFFICE]},
                ice={"Server 1": ["Tithe"], "HQ": ["Ping"]},
                credits=8,
            ),
            Runner(rig=[card("Botulus", on="Tithe")]),
        )
        corp.use(HOLO)
        assert corp.choices == [PAD, HOLO, "Tithe"]
        corp.choose("Tithe")
        assert (corp.card("Tithe").counters("advancement"), corp.credits, corp.clicks) == (3, 4, 2)
        assert not corp.can.use(HOLO)

    def test_gives_two_after_an_install_from_hq_this_turn(self):
        corp, runner = corp_turn(
            Corp(roots={"Server 1": [rezzed(HOLO), OFFICE]}, hand=["Ping"], credits=8)
        )
        corp.install("Ping", "HQ")
        corp.use(HOLO)
        corp.choose(OFFICE)
        assert corp.card(OFFICE).counters("advancement") == 2
        corp.end_turn()
        runner.end_turn()
        corp.decline()
        corp.use(HOLO)
        corp.choose(OFFICE)
        assert corp.card(OFFICE).counters("advancement") == 5

    def test_an_install_from_elsewhere_does_not_count(self):
        digger = asset(free(Install(Target(1, IN_ARCHIVES))))
        corp, _ = corp_turn(
            Corp(roots={"Server 1": [rezzed(digger)], "HQ": [rezzed(HOLO)]}, archives=["Ping"])
        )
        corp.use(digger)
        corp.choose("Ping")
        corp.choose("HQ")
        corp.use(HOLO)
        corp.choose("Ping")
        assert corp.card("Ping").counters("advancement") == 3

    def test_may_move_to_another_existing_server_as_the_turn_begins(self):
        corp, _ = corp_turn_begins(Corp(roots={"HQ": [rezzed(HOLO)], "Server 1": [OFFICE]}))
        corp.accept()
        assert corp.choices == ["Archives", "R&D", "Server 1"]
        corp.choose("Server 1")
        corp.use(HOLO)
        corp.choose(OFFICE)
        assert (corp.root("HQ"), corp.card(OFFICE).counters("advancement")) == ([], 3)
