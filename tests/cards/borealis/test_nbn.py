from rezzed.cards.vocabulary import ICE, REZZED, UNREZZED, ForceEncounter, Rez, Target, hand_size
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import advancement, corp_turn_begins
from tests.cards.runs import gets_in, meet, rez_in_run
from tests.engine.props import breaker, corp_turn, free, log, resource, runner_turn, upgrade

FUND = "Hedge Fund"
GAMBLE = "Sure Gamble"
PAD = "PAD Campaign"
OFFICE = "Offworld Office"
HUB = "Superconducting Hub"
SCION = "Chekist Scion"
DRAGO = "Drago Ivanov"
VIG = "Ubiquitous Vig"
BACKROOM = "Backroom Machinations"
GRID = "Vladisibirsk City Grid"
FREEDOM = "Freedom of Information"
DIVIDEND = "Post-Truth Dividend"
VERA = "Vera Ivanovna Shuyskaya"
TSAREVNA = "Unsmiling Tsarevna"
SHIPMENT = "Shipment from Vladisibirsk"
TELEWORK = "Telework Contract"


def rez_during_a_run_elsewhere(ice, *sides):
    switch = upgrade(free(Rez(Target(1, UNREZZED & ICE))))
    corp, runner = runner_turn(Corp(ice={"HQ": [ice]}, roots={"HQ": [rezzed(switch)]}), *sides)
    runner.run("Archives")
    corp.use(switch)
    corp.choose(ice)
    assert corp.card(ice).rezzed
    return corp, runner


class TestPravdivostConsulting:
    def start(self, **corp):
        return runner_turn(
            Corp(
                identity="Pravdivost Consulting",
                roots={"Server 1": [SCION], "Server 2": [PAD]},
                **corp,
            )
        )

    def test_adds_a_counter_to_the_card_about_to_be_accessed_too_late_to_jack_out(self):
        corp, runner = self.start(ice={"HQ": ["Pharos", "Tithe"]})
        runner.run("Server 1")
        runner.go_on()
        assert corp.choices == [SCION, "Pharos"]
        corp.choose(SCION)
        assert (runner.accessing, runner.tags) == (SCION, 2)

    def test_can_be_declined_and_the_second_success_gives_nothing(self):
        corp, runner = self.start()
        runner.run("Archives")
        corp.choose()
        runner.run("Archives")
        runner.finish_run()
        assert (corp.prompt, advancement(corp, SCION)) == (None, 0)

    def test_an_unsuccessful_run_does_not_count(self):
        corp, runner = self.start(ice={"HQ": [rezzed("Palisade")]})
        runner.run("HQ")
        runner.finish_run()
        runner.run("Archives")
        corp.choose(SCION)
        assert advancement(corp, SCION) == 1

    def test_the_counter_comes_too_late_to_pay_for_an_ability_before_the_breach(self):
        corp, runner = runner_turn(
            Corp(
                identity="Pravdivost Consulting",
                roots={"Server 1": [rezzed(GRID, advancement=1), SCION]},
            )
        )
        runner.run("Server 1")
        corp.choose(GRID)
        assert runner.prompt is not None
        assert (advancement(corp, GRID), corp.can.use(GRID)) == (2, False)


class TestArtificialCryptocrash:
    def test_scoring_costs_the_runner_seven_or_all_that_they_have(self):
        for credits, left in ((9, 2), (4, 0)):
            corp, runner = corp_turn(
                Corp(roots={"Server 1": [card("Artificial Cryptocrash", advancement=4)]}),
                Runner(credits=credits),
            )
            corp.score("Artificial Cryptocrash")
            assert (runner.credits, corp.credits) == (left, 5)

    def test_stealing_costs_nothing(self):
        _, runner = runner_turn(Corp(hand=["Artificial Cryptocrash"]))
        runner.run("HQ")
        runner.steal()
        assert runner.credits == 5


class TestChekistScion:
    def test_gives_a_tag_and_one_more_for_each_advancement(self):
        for times in (0, 2):
            corp, runner = corp_turn(Corp(roots={"Server 1": [SCION]}))
            corp.advance(SCION, times)
            corp.end_turn()
            runner.run("Server 1")
            runner.finish_run()
            assert runner.tags == 1 + times

    def test_does_nothing_unless_installed(self):
        _, runner = runner_turn(Corp(hand=[SCION], deck=[SCION], archives=[SCION]))
        for server in ("HQ", "R&D", "Archives"):
            runner.run(server)
            runner.finish_run()
        assert (runner.accessed, runner.tags) == ([SCION] * 3, 0)


class TestDragoIvanov:
    def test_two_advancements_buy_a_tag_for_no_click(self):
        corp, runner = corp_turn(Corp(roots={"Server 1": [rezzed(DRAGO)]}))
        corp.advance(DRAGO)
        assert not corp.can.use(DRAGO)
        corp.advance(DRAGO)
        corp.use(DRAGO)
        assert (runner.tags, advancement(corp, DRAGO), corp.clicks) == (1, 0, 1)

    def test_not_on_the_runners_turn(self):
        corp, runner = runner_turn(Corp(roots={"Server 1": [rezzed(DRAGO, advancement=2)]}))
        runner.run("Server 1")
        assert not corp.can.use(DRAGO)


class TestUbiquitousVig:
    def test_pays_for_each_advancement_as_only_the_corps_turn_begins(self):
        for times in (0, 3):
            corp, runner = corp_turn(Corp(roots={"Server 1": [rezzed(VIG)]}))
            corp.advance(VIG, times)
            corp.end_turn()
            assert corp.credits == 5 - times
            runner.end_turn()
            assert (corp.credits, advancement(corp, VIG)) == (5, times)


class TestMestnichestvo:
    def test_spends_an_advancement_to_drain_three_before_its_subroutines(self):
        corp, runner = corp_turn(Corp(ice={"R&D": [rezzed("Mestnichestvo")]}), Runner(credits=8))
        corp.advance("Mestnichestvo", 2)
        corp.end_turn()
        runner.run("R&D")
        corp.accept()
        assert (runner.credits, advancement(corp, "Mestnichestvo")) == (5, 1)
        assert not gets_in(runner)
        assert runner.credits == 2

    def test_can_keep_its_counter(self):
        corp, runner = meet(rezzed("Mestnichestvo", advancement=1))
        corp.decline()
        assert (runner.credits, advancement(corp, "Mestnichestvo")) == (5, 1)

    def test_offers_nothing_without_a_counter(self):
        corp, runner = meet("Mestnichestvo")
        assert (corp.prompt, runner.credits) == (None, 5)


class TestVasilisa:
    def test_pays_one_for_a_counter_on_a_card_that_can_be_advanced(self):
        corp, _ = meet("Vasilisa", Corp(roots={"Server 1": [OFFICE], "Server 2": [PAD]}))
        corp.accept()
        assert corp.choices == [OFFICE]
        corp.choose(OFFICE)
        assert (corp.credits, advancement(corp, OFFICE)) == (4, 1)

    def test_declined_it_only_tags(self):
        corp, runner = meet("Vasilisa", Corp(roots={"Server 1": [OFFICE]}))
        corp.decline()
        assert gets_in(runner)
        assert (corp.credits, advancement(corp, OFFICE), runner.tags) == (5, 0, 1)

    def test_needs_the_credit(self):
        corp, _ = meet("Vasilisa", Corp(roots={"Server 1": [OFFICE]}, credits=0))
        assert corp.prompt is None


class TestBackroomMachinations:
    def test_turns_a_tag_into_a_point_without_scoring(self):
        corp, runner = corp_turn(
            Corp(hand=[BACKROOM], roots={"Server 1": [rezzed(VERA)]}), Runner(tags=2, hand=[GAMBLE])
        )
        corp.play(BACKROOM)
        assert (corp.score_area, corp.points, corp.archives) == ([BACKROOM], 1, [])
        assert (corp.prompt, corp.credits, runner.tags) == (None, 3, 1)

    def test_needs_a_tag(self):
        corp, _ = corp_turn(Corp(hand=[BACKROOM]))
        assert not corp.can.play(BACKROOM)


class TestVladisibirskCityGrid:
    def test_passes_two_counters_to_another_card_in_its_root_that_can_be_advanced(self):
        corp, _ = corp_turn(
            Corp(
                roots={"Server 1": [rezzed(GRID), OFFICE, "Tucana"], "Server 2": [HUB]},
                ice={"Server 1": ["Pharos"]},
            )
        )
        corp.advance(GRID)
        assert not corp.can.use(GRID)
        corp.advance(GRID)
        corp.use(GRID)
        assert corp.choices == [OFFICE]
        corp.choose(OFFICE)
        assert (advancement(corp, GRID), advancement(corp, OFFICE), corp.clicks) == (0, 2, 1)

    def test_works_once_in_each_players_turn(self):
        corp, runner = corp_turn(Corp(roots={"Server 1": [rezzed(GRID, advancement=4), SCION]}))
        corp.use(GRID)
        corp.choose(SCION)
        assert not corp.can.use(GRID)
        corp.end_turn()
        runner.run("Server 1")
        corp.wait_for_beat()
        corp.use(GRID)
        corp.choose(SCION)
        assert advancement(corp, SCION) == 4


class TestFreedomOfInformation:
    def test_needs_one_advancement_fewer_for_each_tag(self):
        for tags, counters, enough in (
            (0, 3, False),
            (0, 4, True),
            (2, 1, False),
            (2, 2, True),
            (5, 0, True),
        ):
            corp, _ = corp_turn(
                Corp(roots={"Server 1": [card(FREEDOM, advancement=counters)]}), Runner(tags=tags)
            )
            assert corp.can.score(FREEDOM) is enough

    def test_helps_no_other_agenda(self):
        corp, _ = corp_turn(
            Corp(roots={"Server 1": [OFFICE]}, score_area=[FREEDOM]), Runner(tags=4)
        )
        assert not corp.can.score(OFFICE)


class TestPostTruthDividend:
    def test_scoring_offers_a_card(self):
        for answer, hand in (("yes", ["Tithe"]), ("no", [])):
            corp, _ = corp_turn(
                Corp(roots={"Server 1": [card(DIVIDEND, advancement=2)]}, deck=["Tithe", FUND])
            )
            corp.score(DIVIDEND)
            corp.choose(answer)
            assert corp.hand == hand


class TestGaslight:
    def begin(self):
        return corp_turn_begins(
            Corp(roots={"Server 1": [rezzed("Gaslight")]}, deck=["Tithe", "Tithe", FUND])
        )

    def test_is_trashed_to_fetch_an_operation_before_the_draw(self):
        corp, runner = self.begin()
        corp.accept()
        assert corp.choices == [FUND]
        corp.choose(FUND)
        assert (corp.hand, corp.archives) == ([FUND, "Tithe"], ["Gaslight"])
        assert any(f"reveals {FUND}" in line for line in log(runner))

    def test_can_be_kept(self):
        corp, _ = self.begin()
        corp.decline()
        assert (corp.hand, corp.root("Server 1")) == (["Tithe"], ["Gaslight"])


class TestVeraIvanovnaShuyskaya:
    def start(self, turn, hand=(GAMBLE, "Cleaver")):
        return turn(
            Corp(roots={"Server 1": [rezzed(VERA)], "Server 2": [card(FREEDOM, advancement=4)]}),
            Runner(hand=hand, rig=["Corroder"]),
        )

    def test_a_score_shows_the_grip_and_one_card_must_go(self):
        corp, runner = self.start(corp_turn)
        corp.score(FREEDOM)
        corp.accept()
        assert (corp.choices, corp.can.choose()) == (["Cleaver", GAMBLE], False)
        corp.choose("Cleaver")
        assert (runner.hand, runner.heap) == ([GAMBLE], ["Cleaver"])

    def test_so_does_a_steal(self):
        corp, runner = self.start(runner_turn)
        runner.run("Server 2")
        runner.steal()
        corp.accept()
        corp.choose(GAMBLE)
        assert runner.heap == [GAMBLE]

    def test_declining_shows_nothing(self):
        corp, runner = self.start(corp_turn)
        corp.score(FREEDOM)
        corp.decline()
        assert (runner.heap, runner.card(GAMBLE).known_to) == ([], {"runner"})

    def test_an_empty_grip_is_no_flatline_and_nothing_to_ask_about(self):
        corp, _ = self.start(corp_turn, hand=())
        corp.score(FREEDOM)
        assert (corp.prompt, corp.won) == (None, None)


class TestKlevetnik:
    def rezzing(self, *rig):
        return rez_in_run("Klevetnik", "R&D", Corp(ice={"R&D": ["Klevetnik"]}), Runner(rig=rig))

    def test_pays_the_runner_two_to_blank_one_resource(self):
        corp, runner = self.rezzing(card(TELEWORK, credit=9), "Smartware Distributor", "Cleaver")
        corp.accept()
        assert corp.choices == ["Smartware Distributor", TELEWORK]
        corp.choose(TELEWORK)
        assert not gets_in(runner)
        assert (runner.credits, corp.credits) == (7, 2)
        assert (runner.can.use(TELEWORK), runner.can.use("Smartware Distributor")) == (False, True)

    def test_lasts_through_the_corps_next_turn_and_no_longer(self):
        spare = resource(hand_size(2))
        corp, runner = self.rezzing(spare)
        corp.accept()
        runner.finish_run()
        runner.end_turn()
        assert (corp.is_active, runner.hand_size) == (True, 5)
        corp.end_turn()
        assert runner.hand_size == 7

    def test_can_be_declined(self):
        corp, runner = self.rezzing(card(TELEWORK, credit=9))
        corp.decline()
        runner.finish_run()
        assert (runner.credits, runner.can.use(TELEWORK)) == (5, True)

    def test_not_in_a_run_on_another_server(self):
        corp, runner = rez_during_a_run_elsewhere(
            "Klevetnik", Runner(rig=[card(TELEWORK, credit=9)])
        )
        assert (corp.prompt, runner.credits) == (None, 5)


class TestUnsmilingTsarevna:
    def rezzing(self, answer, *root):
        killer = breaker(3, strength=2)
        corp, runner = rez_in_run(
            TSAREVNA,
            "R&D",
            Corp(ice={"R&D": [TSAREVNA]}, roots={"HQ": [rezzed(each) for each in root]}),
            Runner(rig=[killer], hand=[GAMBLE] * 5),
        )
        corp.choose(answer)
        runner.encounter(TSAREVNA)
        return corp, runner, killer

    def test_tags_does_two_damage_and_offers_two_cards(self):
        for answer, drawn in (("yes", 2), ("no", 0)):
            corp, runner = meet(TSAREVNA, Runner(hand=[GAMBLE] * 3))
            corp.choose(answer)
            assert gets_in(runner)
            assert (runner.tags, len(runner.hand), len(corp.hand)) == (1, 1, drawn)

    def test_pays_the_runner_two_to_allow_one_break_for_that_run_only(self):
        corp, runner, killer = self.rezzing("yes")
        runner.use(killer, "smash")
        runner.choose("tag")
        assert (runner.credits, len(runner.unbroken)) == (7, 2)
        assert not runner.can.use(killer, "smash")
        corp.decline()
        runner.finish_run()
        runner.run("R&D")
        runner.use(killer, "smash")
        assert runner.unbroken == []

    def test_each_encounter_in_that_run_allows_one_break(self):
        again = upgrade(free(ForceEncounter(Target(1, REZZED & ICE))))
        corp, runner, killer = self.rezzing("yes", again)
        runner.use(killer, "smash")
        runner.choose("tag")
        corp.decline()
        corp.use(again)
        runner.use(killer, "smash")
        runner.choose("damage")
        assert (len(runner.unbroken), runner.can.use(killer, "smash")) == (2, False)

    def test_declined_it_sets_no_limit(self):
        _, runner, killer = self.rezzing("no")
        runner.use(killer, "smash")
        assert (runner.credits, runner.unbroken) == (5, [])

    def test_not_in_a_run_on_another_server(self):
        corp, runner = rez_during_a_run_elsewhere(TSAREVNA)
        assert (corp.prompt, runner.credits) == (None, 5)


class TestNonequivalentExchange:
    def test_gains_five_and_offers_two_more_to_both(self):
        for answer, credits in (("yes", (10, 7)), ("no", (8, 5))):
            corp, runner = corp_turn(Corp(hand=["Nonequivalent Exchange"]))
            corp.play("Nonequivalent Exchange")
            corp.choose(answer)
            assert (corp.credits, runner.credits) == credits


class TestShipmentFromVladisibirsk:
    def test_shares_all_four_counters_among_cards_that_can_be_advanced(self):
        corp, runner = corp_turn(
            Corp(
                hand=[SHIPMENT],
                roots={"Server 1": [OFFICE], "Server 2": [PAD]},
                ice={"HQ": ["Pharos", "Tithe"]},
            ),
            Runner(tags=2),
        )
        corp.play(SHIPMENT)
        assert (corp.choices, corp.can.choose(OFFICE, "Pharos")) == ([OFFICE, "Pharos"], False)
        corp.choose(OFFICE, OFFICE, OFFICE, "Pharos")
        assert (advancement(corp, OFFICE), advancement(corp, "Pharos"), runner.tags) == (3, 1, 2)

    def test_places_nothing_with_no_such_card(self):
        corp, _ = corp_turn(Corp(hand=[SHIPMENT], roots={"Server 1": [PAD]}), Runner(tags=2))
        corp.play(SHIPMENT)
        corp.choose()
        assert (advancement(corp, PAD), corp.archives) == (0, [SHIPMENT])

    def test_needs_two_tags(self):
        corp, _ = corp_turn(Corp(hand=[SHIPMENT], roots={"Server 1": [OFFICE]}), Runner(tags=1))
        assert not corp.can.play(SHIPMENT)
