from rezzed.cards.vocabulary import CORP, Clicks, Gain, Sub, Trash, facts, paid, top_of_deck
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import advancement, corp_turn_begins, score
from tests.cards.runs import END, gets_in, meet, rez_in_run
from tests.engine.props import (
    asset,
    breaker,
    core,
    corp_turn,
    event,
    free,
    happened,
    log,
    runner_turn,
)

FUND = "Hedge Fund"
GAMBLE = "Sure Gamble"
PAD = "PAD Campaign"
TAKEOVER = "Hostile Takeover"
HUB = "Superconducting Hub"
OFFICE = "Offworld Office"
MESSAGE = "Send a Message"
SLASH = "Slash and Burn Agriculture"
HARVESTER = "Cybersand Harvester"
ANGELIQUE = "Angelique Garza Correa"
NUVEM = "Nuvem SA"
DOMAIN = "Eminent Domain"
SPIRE = "The Basalt Spire"
ISAAC = "Isaac Liberdade"
RND = ["Tithe", "Palisade", "Pharos"]


def faceup(*titles):
    return [card(title, faceup=True) for title in titles]


class TestSlashAndBurnAgriculture:
    def test_is_spent_from_hq_for_two_counters_on_a_card_that_can_be_advanced(self):
        corp, _ = corp_turn(
            Corp(
                identity="Weyland Consortium: Built to Last",
                hand=[SLASH],
                roots={"Server 1": [OFFICE], "Server 2": [PAD]},
                ice={"HQ": ["Pharos", "Tithe"]},
            )
        )
        corp.use(SLASH)
        assert corp.choices == [OFFICE, "Pharos"]
        corp.choose(OFFICE)
        assert (advancement(corp, OFFICE), corp.credits, corp.clicks) == (2, 4, 2)
        assert (corp.archives, corp.card(SLASH).faceup) == ([SLASH], True)

    def test_needs_a_credit_and_to_be_in_hq(self):
        for position in (
            Corp(hand=[SLASH], roots={"Server 1": [OFFICE]}, credits=0),
            Corp(roots={"Server 1": [SLASH]}, archives=[SLASH], score_area=[SLASH]),
        ):
            corp, _ = corp_turn(position)
            assert not corp.can.use(SLASH)


class TestCybersandHarvester:
    def test_each_rez_of_ice_adds_two_and_other_rezzes_nothing(self):
        corp, runner = runner_turn(
            Corp(
                roots={"Server 1": [rezzed(HARVESTER)], "Server 2": [PAD]},
                ice={"HQ": ["Tithe", "Whitespace"]},
            ),
            Runner(hand=[GAMBLE]),
        )
        runner.run("HQ")
        corp.rez(PAD)
        assert corp.card(HARVESTER).counters("credit") == 0
        corp.rez("Tithe")
        corp.rez("Whitespace")
        assert corp.card(HARVESTER).counters("credit") == 4

    def test_its_credits_pay_to_install_and_for_nothing_else(self):
        corp, _ = corp_turn(
            Corp(
                roots={
                    "Server 1": [rezzed(HARVESTER, credit=6)],
                    "Server 2": [PAD],
                    "Server 3": [OFFICE],
                },
                ice={"HQ": ["Ping"] * 2},
                hand=["Tithe", FUND],
                credits=0,
            )
        )
        assert not (corp.can.play(FUND) or corp.can.rez(PAD) or corp.can.advance(OFFICE))
        corp.install("Tithe", "HQ")
        assert (len(corp.ice("HQ")), corp.card(HARVESTER).counters("credit")) == (3, 4)

    def test_its_new_credits_can_pay_for_an_install_that_the_same_rez_brings(self):
        corp, runner = runner_turn(
            Corp(
                roots={"Server 1": [rezzed(HARVESTER)]},
                ice={"HQ": ["Ablative Barrier"], "R&D": ["Ping"] * 2},
                hand=["Tithe"],
                score_area=[MESSAGE],
                credits=2,
            )
        )
        runner.run("HQ")
        corp.rez("Ablative Barrier")
        assert corp.card(HARVESTER).counters("credit") == 2
        corp.choose("Tithe")
        corp.choose("R&D")
        corp.choose()  # No ice is trashed first.
        assert (len(corp.ice("R&D")), corp.card(HARVESTER).counters("credit")) == (3, 0)

    def test_can_be_cashed_in_as_the_runner_reaches_it(self):
        corp, runner = runner_turn(Corp(roots={"Server 1": [rezzed(HARVESTER, credit=6)]}))
        runner.run("Server 1")
        corp.wait_for_beat()
        corp.use(HARVESTER)
        assert (corp.credits, corp.archives) == (11, [HARVESTER])


class TestTreeLine:
    def test_is_spent_from_hq_for_three_counters_on_any_installed_ice(self):
        corp, _ = corp_turn(
            Corp(
                hand=["Tree Line", "Ping"],
                ice={"HQ": ["Tithe", rezzed("Palisade")]},
                roots={"Server 1": [OFFICE]},
            )
        )
        corp.use("Tree Line")
        assert corp.choices == ["Palisade", "Tithe"]
        corp.choose("Tithe")
        assert (advancement(corp, "Tithe"), corp.credits, corp.clicks) == (3, 4, 2)
        assert (corp.archives, corp.card("Tree Line").faceup) == (["Tree Line"], True)

    def test_is_advanced_unrezzed_grows_by_it_and_pays_as_it_ends_the_run(self):
        corp, runner = corp_turn(Corp(ice={"R&D": ["Tree Line"]}, credits=6))
        assert not corp.can.use("Tree Line")
        corp.advance("Tree Line", 2)
        corp.end_turn()
        runner.run("R&D")
        corp.rez("Tree Line")
        assert corp.card("Tree Line").strength == 6
        assert not gets_in(runner)
        assert corp.credits == 1


class TestValentao:
    def rezzing(self, tags):
        return rez_in_run("Valentão", "HQ", Corp(ice={"HQ": ["Valentão"]}), Runner(tags=tags))

    def test_rezzing_takes_bad_publicity_if_there_is_no_tag(self):
        corp, _ = self.rezzing(0)
        assert (corp.credits, corp.bad_publicity, corp.card("Valentão").rezzed) == (0, 1, True)

    def test_with_a_tag_the_corp_picks_the_cost(self):
        for pick, left in (("tag", (0, 1)), ("bad publicity", (1, 2))):
            corp, runner = self.rezzing(2)
            corp.choose(pick)
            assert (corp.bad_publicity, runner.tags) == left

    def test_ends_the_run_only_if_the_swing_leaves_the_corp_richer(self):
        for credits, passes in ((8, False), (9, True)):
            corp, runner = meet("Valentão", Runner(credits=credits))
            assert gets_in(runner) is passes
            assert (corp.credits, runner.credits) == (7, credits - 2)

    def test_credits_outside_the_pool_do_not_count(self):
        _, runner = meet(
            "Valentão",
            Corp(bad_publicity=2),
            Runner(credits=8, rig=[card("Ghost Runner", credit=3)]),
        )
        assert not gets_in(runner)


class TestArmedAssetProtection:
    def gain_with(self, archives):
        corp, _ = corp_turn(Corp(hand=["Armed Asset Protection"], archives=archives, credits=2))
        corp.play("Armed Asset Protection")
        return corp.credits

    def test_counts_neither_itself_nor_facedown_cards(self):
        assert self.gain_with([]) == 3
        assert self.gain_with([OFFICE, "Tithe"]) == 3

    def test_pays_once_for_each_faceup_type(self):
        assert self.gain_with([*faceup("Tithe", "Ping", FUND), OFFICE]) == 5

    def test_faceup_agendas_pay_two_more_however_many(self):
        assert self.gain_with(faceup(OFFICE, TAKEOVER)) == 6
        assert self.gain_with(faceup(OFFICE, PAD, "Tithe", FUND, "Tucana")) == 10


class TestPivot:
    DECK = ("Tithe", OFFICE, FUND, PAD)

    def at_threat(self, hand=(), **corp):
        corp, runner = corp_turn(
            Corp(hand=["Pivot", *hand], deck=self.DECK, **corp), Runner(score_area=[MESSAGE])
        )
        corp.play("Pivot")
        return corp, runner

    def test_fetches_an_agenda_or_operation_for_two_clicks(self):
        corp, runner = corp_turn(Corp(hand=["Pivot"], deck=self.DECK, score_area=[OFFICE]))
        corp.play("Pivot")
        assert corp.choices == [FUND, OFFICE]
        corp.choose(FUND)
        assert (corp.prompt, corp.hand, corp.clicks, corp.credits) == (None, [FUND], 1, 4)
        assert any(f"reveals {FUND}" in line for line in log(runner))

    def test_needs_two_clicks(self):
        corp, _ = corp_turn(Corp(hand=["Pivot"], clicks=1))
        assert not corp.can.play("Pivot")

    def test_at_three_points_plays_what_it_found_at_its_cost(self):
        corp, _ = self.at_threat(credits=6)
        corp.choose(FUND)
        corp.choose(FUND)
        assert (corp.prompt, corp.credits, corp.clicks) == (None, 9, 1)

    def test_or_installs_any_one_card_from_hq(self):
        corp, _ = self.at_threat(["Ping", FUND], ice={"HQ": ["Palisade"]})
        corp.choose(OFFICE)
        assert corp.choices == [OFFICE, "Ping"]
        corp.choose("Ping")
        corp.choose("HQ")
        corp.choose()  # No ice is trashed first.
        assert (corp.prompt, corp.ice("HQ"), corp.credits) == (None, ["Ping", "Palisade"], 3)

    def test_may_find_nothing_and_do_nothing(self):
        corp, _ = self.at_threat(["Ping"])
        corp.choose()
        corp.choose()
        assert (corp.prompt, corp.hand) == (None, ["Ping"])

    def test_a_second_double_still_takes_its_extra_click(self):
        corp, _ = self.at_threat(["Pivot"], clicks=2)
        corp.choose()
        assert corp.prompt is not None
        assert corp.choices == []


class TestAngeliqueGarzaCorrea:
    def test_is_spent_from_hq_for_one_damage_from_three_points_on(self):
        corp, runner = corp_turn(
            Corp(hand=[ANGELIQUE]), Runner(hand=[GAMBLE] * 2, score_area=[MESSAGE])
        )
        corp.use(ANGELIQUE)
        assert (len(runner.hand), corp.credits, corp.clicks) == (1, 4, 2)
        assert (corp.archives, corp.card(ANGELIQUE).faceup) == ([ANGELIQUE], True)
        assert any("1 meat damage" in line for line in log(runner))

    def test_not_at_two_points_each(self):
        corp, _ = corp_turn(
            Corp(hand=[ANGELIQUE], score_area=[OFFICE]), Runner(score_area=[OFFICE])
        )
        assert not corp.can.use(ANGELIQUE)

    def test_accessed_while_rezzed_it_may_do_two_damage_for_two_credits(self):
        for answer, left in (("yes", (3, 1)), ("no", (5, 3))):
            corp, runner = runner_turn(
                Corp(roots={"Server 1": [rezzed(ANGELIQUE)]}), Runner(hand=[GAMBLE] * 3)
            )
            runner.run("Server 1")
            corp.choose(answer)
            assert (corp.credits, len(runner.hand)) == left
            assert any("2 meat damage" in line for line in log(runner)) is (answer == "yes")

    def test_is_harmless_unrezzed_uninstalled_or_unpaid(self):
        for server, position in (
            ("Server 1", Corp(roots={"Server 1": [ANGELIQUE]})),
            ("Server 1", Corp(roots={"Server 1": [rezzed(ANGELIQUE)]}, credits=1)),
            ("HQ", Corp(hand=[ANGELIQUE])),
            ("Archives", Corp(archives=faceup(ANGELIQUE))),
        ):
            _, runner = runner_turn(position, Runner(hand=[GAMBLE] * 3))
            runner.run(server)
            runner.finish_run()
            assert (runner.accessed, len(runner.hand)) == ([ANGELIQUE], 3)


class TestTucana:
    DECK = ("Pharos", PAD, "Logjam", "Tithe")

    def scored(self, **corp):
        corp, runner = corp_turn(
            Corp(
                roots={"Server 1": [rezzed("Tucana"), card("Oracle Thinktank", advancement=3)]},
                deck=self.DECK,
                **corp,
            )
        )
        corp.score("Oracle Thinktank")
        return corp, runner

    def test_goes_only_in_a_remote(self):
        corp, _ = corp_turn(Corp(hand=["Tucana"]))
        assert corp.can.install("Tucana", "new")
        assert not corp.can.install("Tucana", "HQ")

    def test_a_score_fetches_ice_with_three_off_the_total(self):
        corp, _ = self.scored(ice={"HQ": ["Ping"]})
        corp.accept()
        assert corp.choices == ["Logjam", "Pharos", "Tithe"]
        corp.choose("Logjam")
        corp.choose("HQ")
        corp.choose()  # No ice is trashed first.
        assert (corp.ice("HQ"), corp.card("Logjam").rezzed) == (["Logjam", "Ping"], True)
        assert corp.credits == 1

    def test_the_agendas_own_credits_can_come_first_and_pay_for_the_rez(self):
        root = [rezzed("Tucana"), card(OFFICE, advancement=4)]
        corp, _ = corp_turn(Corp(roots={"Server 1": root}, deck=self.DECK, credits=0))
        corp.score(OFFICE)
        corp.accept()
        corp.choose("Pharos")
        corp.choose("HQ")
        assert (corp.card("Pharos").rezzed, corp.credits) == (True, 3)

    def test_ice_that_is_too_dear_is_installed_and_shown(self):
        corp, runner = self.scored(credits=0)
        corp.accept()
        corp.choose("Pharos")
        corp.choose("HQ")
        assert (corp.ice("HQ"), corp.card("Pharos").rezzed) == (["Pharos"], False)
        assert any("reveals Pharos" in line for line in log(runner))

    def test_may_be_declined_or_find_nothing(self):
        corp, _ = self.scored()
        corp.decline()
        assert corp.deck == list(self.DECK)
        corp, _ = self.scored()
        corp.accept()
        corp.choose()
        assert (corp.prompt, sorted(corp.deck)) == (None, sorted(self.DECK))

    def breached(self, tucana):
        corp, runner = runner_turn(
            Corp(roots={"Server 1": [tucana, OFFICE], "Server 2": [TAKEOVER]}, deck=self.DECK)
        )
        runner.run("Server 1")
        runner.choose("Tucana")
        return corp, runner

    def test_a_steal_counts_even_after_it_is_trashed_in_that_run(self):
        for deed in ("leave", "trash"):
            corp, runner = self.breached(rezzed("Tucana"))
            getattr(runner, deed)()
            runner.steal()
            corp.accept()
            corp.choose("Tithe")
            corp.choose("R&D")
            assert (corp.card("Tithe").rezzed, corp.credits) == (True, 5)

    def test_not_if_it_was_trashed_unrezzed(self):
        corp, runner = self.breached("Tucana")
        runner.trash()
        runner.steal()
        assert (corp.prompt, runner.running) == (None, None)

    def test_another_servers_agenda_does_not_count(self):
        corp, runner = corp_turn(
            Corp(
                roots={
                    "Server 1": [rezzed("Tucana")],
                    "Server 2": [card(TAKEOVER, advancement=2)],
                    "Server 3": [OFFICE],
                }
            )
        )
        corp.score(TAKEOVER)
        assert corp.prompt is None
        corp.end_turn()
        runner.run("Server 3")
        runner.steal()
        assert (corp.prompt, runner.running) == (None, None)


class TestNuvem:
    def test_sees_the_top_card_after_each_operation_and_only_the_first_trash_pays(self):
        corp, _ = corp_turn(Corp(identity=NUVEM, deck=RND, hand=["Hedge Fund"] * 3))
        corp.play("Hedge Fund")
        assert (corp.archives, corp.card("Tithe").known_to) == (["Hedge Fund"], {"corp"})
        corp.choose()
        assert (corp.deck, corp.credits) == (RND, 9)
        corp.play("Hedge Fund")
        corp.choose("Tithe")
        assert (corp.credits, corp.card("Tithe").known_to) == (15, {"corp"})
        corp.play("Hedge Fund")
        corp.choose("Palisade")
        assert (corp.deck, corp.credits) == (["Pharos"], 19)

    def test_only_an_action_of_an_expendable_card_counts(self):
        spare = asset(act=paid(Clicks(1), Gain(1)), quick=free(Gain(1)), subtypes=(Sub.EXPENDABLE,))
        plain = asset(paid(Clicks(1), Gain(1)))
        corp, _ = corp_turn(
            Corp(
                identity=NUVEM,
                deck=RND,
                roots={"Server 1": [rezzed(spare)], "Server 2": [rezzed(plain)]},
            )
        )
        corp.use(plain)
        corp.use(spare, "quick")
        assert corp.prompt is None
        corp.use(spare, "act")
        assert corp.choices == ["Tithe"]

    def test_a_trash_from_hq_pays_nothing_and_two_cards_from_rnd_pay_once(self):
        mill = asset(free(Trash(top_of_deck(CORP, 2))))
        corp, _ = corp_turn(
            Corp(identity=NUVEM, hand=["Hansei Review", "Ping"], roots={"Server 1": [rezzed(mill)]})
        )
        corp.play("Hansei Review")
        corp.choose()
        assert (corp.credits, "Ping" in corp.archives) == (10, True)
        corp.use(mill)
        assert corp.credits == 12

    def test_nothing_happens_for_an_event_or_for_sabotage_in_the_runners_turn(self):
        jolt = event(core(1))
        corp, runner = runner_turn(
            Corp(identity=NUVEM), Runner(identity="Esâ Afontov", hand=[jolt] * 2)
        )
        runner.play(jolt)
        runner.accept()
        assert (corp.prompt, len(corp.archives), corp.credits) == (None, 2, 5)

    def test_sees_an_operation_that_stays_in_play_or_ends_the_action_phase(self):
        corp, runner = corp_turn(
            Corp(identity=NUVEM, deck=RND, hand=["MCA Informant"]), Runner(rig=["Fall Guy"])
        )
        corp.play("MCA Informant")
        corp.choose("Tithe")
        assert (corp.credits, runner.is_active) == (3, True)


class TestEminentDomain:
    def scored(self, deck, **corp):
        return score(DOMAIN, 3, Corp(deck=deck, **corp))

    def test_is_spent_from_hq_to_install_and_rez_with_five_off_the_total(self):
        corp, _ = corp_turn(Corp(hand=[DOMAIN, "Pharos", FUND, PAD], ice={"HQ": ["Ping"]}))
        corp.use(DOMAIN)
        assert corp.choices == [PAD, "Pharos"]
        corp.choose("Pharos")
        corp.choose("HQ")
        corp.choose()  # No ice is trashed first.
        assert (corp.card("Pharos").rezzed, corp.credits, corp.clicks) == (True, 1, 2)
        assert (corp.archives, corp.card(DOMAIN).faceup) == ([DOMAIN], True)

    def test_the_discount_does_not_waive_an_additional_cost(self):
        corp, _ = corp_turn(Corp(hand=[DOMAIN, "Valentão"]))
        corp.use(DOMAIN)
        corp.choose("Valentão")
        corp.choose("HQ")
        corp.accept()
        assert (corp.card("Valentão").rezzed, corp.credits, corp.bad_publicity) == (True, 4, 1)

    def test_an_agenda_is_installed_and_shown(self):
        corp, runner = corp_turn(Corp(hand=[DOMAIN, OFFICE]))
        corp.use(DOMAIN)
        corp.choose(OFFICE)
        corp.choose("new")
        assert (corp.root("Server 1"), corp.card(OFFICE).faceup) == ([OFFICE], False)
        assert any(f"reveals {OFFICE}" in line for line in log(runner))

    def test_scoring_it_fetches_a_card_free_of_every_cost(self):
        corp, _ = self.scored([FUND, "Archer", PAD], ice={"HQ": ["Ping"]}, credits=0)
        corp.accept()
        assert corp.choices == ["Archer", PAD]
        corp.choose("Archer")
        corp.choose("HQ")
        corp.choose()  # No ice is trashed first.
        assert (corp.ice("HQ"), corp.card("Archer").rezzed) == (["Archer", "Ping"], True)
        assert corp.score_area == [DOMAIN]

    def test_the_search_may_be_declined(self):
        corp, _ = self.scored(RND)
        corp.decline()
        assert (corp.prompt, corp.deck) == (None, RND)

    def test_does_nothing_when_stolen(self):
        corp, runner = runner_turn(Corp(hand=[DOMAIN], deck=RND))
        runner.run("HQ")
        runner.steal()
        assert (corp.prompt, corp.deck) == (None, RND)


class TestTheBasaltSpire:
    def scored(self, **corp):
        return score(SPIRE, 5, Corp(**corp))

    def test_once_a_turn_a_counter_and_the_top_card_buy_one_from_archives(self):
        corp, runner = self.scored(deck=RND, archives=[OFFICE])
        assert (corp.prompt, corp.card(SPIRE).counters("agenda")) == (None, 2)
        corp.use(SPIRE)
        assert corp.choices == [OFFICE, "Tithe"]
        corp.choose(OFFICE)
        assert (corp.hand, corp.archives, corp.clicks) == ([OFFICE], ["Tithe"], 3)
        assert not any(OFFICE in line or "Tithe" in line for line in log(runner))
        assert not corp.can.use(SPIRE)
        corp.end_turn()
        runner.run("R&D")
        corp.wait_for_beat()
        corp.use(SPIRE)
        corp.choose("Palisade")
        assert (corp.hand, corp.deck) == ([OFFICE, "Palisade"], ["Pharos"])
        assert corp.card(SPIRE).counters("agenda") == 0

    def test_with_archives_empty_it_takes_the_card_that_it_trashed(self):
        corp, _ = self.scored(deck=RND)
        corp.use(SPIRE)
        assert (corp.hand, corp.archives) == (["Tithe"], [])

    def test_needs_a_counter_and_a_card_in_rnd(self):
        for position in (
            Corp(score_area=[SPIRE], archives=[PAD]),
            Corp(score_area=[card(SPIRE, agenda=2)], archives=[PAD], deck=[]),
        ):
            corp, _ = corp_turn(position)
            assert not corp.can.use(SPIRE)

    def test_stolen_it_may_return_one_card_and_gets_no_counters(self):
        for picks in ([], [PAD]):
            corp, runner = runner_turn(Corp(hand=[SPIRE], archives=[PAD, FUND]))
            runner.run("HQ")
            runner.steal()
            assert not corp.can.choose(PAD, FUND)
            corp.choose(*picks)
            assert (corp.hand, corp.card(SPIRE).counters("agenda")) == (picks, 0)

    def test_stolen_from_archives_it_can_save_another_agenda_there(self):
        corp, runner = runner_turn(Corp(archives=[SPIRE, OFFICE]))
        runner.run("Archives")
        runner.choose(SPIRE)
        runner.steal()
        corp.choose(OFFICE)
        runner.finish_run()
        assert (corp.hand, runner.score_area) == ([OFFICE], [SPIRE])


class TestHeartsAndMinds:
    def start(self, guards=()):
        corp, _ = corp_turn_begins(
            Corp(
                identity="Weyland Consortium: Built to Last",
                roots={"Server 1": [rezzed("Hearts and Minds")], "Server 2": [OFFICE]},
                ice={"HQ": [card("Tithe", advancement=2), "Pharos", "Ping"], "Server 1": guards},
            )
        )
        return corp

    def test_moves_one_counter_and_with_no_ice_adds_another(self):
        corp = self.start()
        assert corp.choices == ["Tithe"]
        corp.choose("Tithe")
        assert corp.choices == [OFFICE, "Pharos"]
        corp.choose(OFFICE)
        assert corp.choices == [OFFICE, "Pharos"]
        corp.choose("Pharos")
        assert [advancement(corp, each) for each in ("Tithe", OFFICE, "Pharos")] == [1, 1, 1]
        assert corp.credits == 5

    def test_either_half_may_be_declined(self):
        corp = self.start()
        corp.choose()
        corp.choose(OFFICE)
        assert (advancement(corp, "Tithe"), advancement(corp, OFFICE)) == (2, 1)
        corp = self.start()
        corp.choose("Tithe")
        corp.choose(OFFICE)
        corp.choose()
        assert (advancement(corp, "Tithe"), advancement(corp, OFFICE)) == (1, 1)

    def test_behind_ice_it_only_moves(self):
        corp = self.start(["Palisade"])
        corp.choose("Tithe")
        corp.choose(OFFICE)
        assert (corp.prompt, advancement(corp, OFFICE)) == (None, 1)

    def test_a_counter_with_nowhere_to_go_stays(self):
        corp, runner = runner_turn(
            Corp(
                roots={"Server 1": [rezzed("Hearts and Minds")]},
                ice={"Server 1": [card("Pharos", advancement=1), "Ping"]},
            )
        )
        runner.end_turn()
        corp.choose("Pharos")
        corp.choose()
        assert (corp.prompt, advancement(corp, "Pharos")) == (None, 1)


class TestDescent:
    def spent(self):
        corp, runner = corp_turn(
            Corp(
                hand=["Descent", TAKEOVER, PAD],
                deck=[OFFICE, FUND],
                archives=[MESSAGE, *faceup(HUB), "Tithe"],
            )
        )
        corp.use("Descent")
        return corp, runner

    def test_is_spent_from_hq_to_draw_and_then_bury_two_agendas(self):
        corp, runner = self.spent()
        assert corp.choices == [TAKEOVER, OFFICE, MESSAGE, HUB]
        assert not corp.can.choose(TAKEOVER, OFFICE, MESSAGE)
        corp.choose(OFFICE, MESSAGE)
        assert (sorted(corp.deck), corp.hand) == ([FUND, OFFICE, MESSAGE], [TAKEOVER, PAD])
        assert (corp.credits, corp.clicks, corp.card("Descent").faceup) == (4, 2, True)
        for title, zone in ((OFFICE, "HQ"), (MESSAGE, "Archives")):
            assert any(f"reveals {title}" in line and zone in line for line in log(runner))
        assert not any(TAKEOVER in line for line in log(runner))

    def test_may_bury_one_or_none(self):
        for picks in ([], [HUB]):
            corp, _ = self.spent()
            corp.choose(*picks)
            assert (sorted(corp.deck), len(corp.hand)) == ([FUND, *picks], 3)

    def test_ends_the_run_and_may_go_back_to_hq_as_the_turn_begins(self):
        for answer, left in (("yes", []), ("no", ["Descent"])):
            corp, runner = meet("Descent")
            assert not gets_in(runner)
            runner.end_turn()
            corp.choose(answer)
            assert (corp.ice("R&D"), "Descent" in corp.hand) == (left, not left)

    def test_unrezzed_it_stays_put(self):
        corp, runner = runner_turn(Corp(ice={"HQ": ["Descent"]}))
        runner.end_turn()
        assert (corp.prompt, corp.ice("HQ")) == (None, ["Descent"])
        assert not corp.can.use("Descent")


class TestHammer:
    def test_tags_and_trashes_gear_and_a_program_that_is_no_ordinary_breaker(self):
        chips = ["T400 Memory Diamond"] * 2
        rig = [
            *chips,
            "Red Team",
            "Buzzsaw",
            "Cleaver",
            "Carmen",
            "Mayfly",
            "Leech",
            "Docklands Pass",
        ]
        corp, runner = meet("Hammer", Runner(rig=rig))
        runner.leave_encounter()
        assert (runner.tags, corp.choices) == (1, ["Docklands Pass", "Red Team", *chips])
        corp.choose("Docklands Pass")
        assert corp.choices == ["Leech", "Mayfly"]
        corp.choose("Mayfly")
        assert gets_in(runner)
        assert runner.heap == ["Docklands Pass", "Mayfly"]

    def test_other_cards_break_one_between_them_in_each_encounter(self):
        one, another = breaker(strength=4), breaker(strength=4)
        _, runner = meet("Hammer", Runner(rig=[one, another]))
        runner.use(one, "smash")
        runner.choose("program")
        assert not runner.can.use(one, "smash")
        assert not runner.can.use(another, "smash")
        runner.finish_run()
        runner.run("R&D")
        runner.encounter("Hammer")
        assert runner.can.use(another, "smash")

    def test_a_killer_breaks_freely_and_does_not_use_up_the_one(self):
        other = breaker(strength=4)
        _, runner = meet("Hammer", Runner(rig=["Carmen", other]))
        runner.use("Carmen", "boost")
        for pick in ("tag", "program"):
            runner.use("Carmen", "break")
            runner.choose(pick)
        assert runner.can.use("Carmen", "break")
        runner.use(other, "smash")
        assert runner.unbroken == []


class TestLogjam:
    def rezzing(self, archives):
        corp, _ = rez_in_run(
            "Logjam", "R&D", Corp(ice={"R&D": ["Logjam"]}, archives=archives, credits=6)
        )
        return corp

    def test_is_rezzed_with_one_counter_and_one_for_each_faceup_type(self):
        for archives, counters in (([], 1), ([*faceup("Tithe", "Ping", FUND, OFFICE), PAD], 4)):
            corp = self.rezzing(archives)
            assert (advancement(corp, "Logjam"), corp.card("Logjam").strength) == (
                counters,
                counters,
            )

    def test_can_be_advanced_beforehand(self):
        corp, runner = corp_turn(Corp(ice={"R&D": ["Logjam"]}, credits=8))
        corp.advance("Logjam", 2)
        corp.end_turn()
        runner.run("R&D")
        corp.rez("Logjam")
        assert corp.card("Logjam").strength == 3

    def test_only_the_first_of_its_three_stops_pays(self):
        corp, runner = meet("Logjam")
        assert runner.unbroken[1:] == [END, END]
        assert (gets_in(runner), corp.credits) == (False, 7)
        corp, runner = meet("Logjam", Runner(rig=["Corroder"]))
        runner.use("Corroder", "break")
        runner.choose("Gain")
        assert (gets_in(runner), corp.credits) == (False, 5)


class TestBusinessAsUsual:
    def played(self, scored):
        corp, runner = corp_turn(
            Corp(
                hand=["Business As Usual"],
                roots={"Server 1": [OFFICE]},
                ice={"HQ": ["Pharos", "Logjam", "Tithe"]},
                score_area=[scored],
            ),
            Runner(rig=[card("Leech", virus=3), card("Fermenter", virus=2)]),
        )
        corp.play("Business As Usual")
        return corp, runner

    def test_gives_one_counter_each_to_up_to_two_cards(self):
        for picks in ([OFFICE], [OFFICE, "Pharos"]):
            corp, _ = self.played(HUB)
            corp.choose("advancement")
            assert corp.choices == ["Logjam", OFFICE, "Pharos"]
            assert not corp.can.choose("Logjam", OFFICE, "Pharos")
            corp.choose(*picks)
            assert [advancement(corp, each) for each in picks] == [1] * len(picks)
            assert corp.prompt is None

    def test_or_clears_one_card_of_viruses(self):
        corp, _ = self.played("Kingmaking")
        corp.choose("virus")
        corp.choose("Leech")
        assert (corp.card("Leech").counters("virus"), corp.card("Fermenter").counters("virus")) == (
            0,
            2,
        )
        assert (corp.prompt, happened(corp, facts.Purged)) == (None, [])

    def test_at_three_points_it_does_both_in_either_order(self):
        for mode, first, second in (("virus", "Leech", OFFICE), ("advancement", OFFICE, "Leech")):
            corp, _ = self.played(MESSAGE)
            corp.choose(mode)
            corp.choose(first)
            corp.accept()
            corp.choose(second)
            assert (corp.card("Leech").counters("virus"), advancement(corp, OFFICE)) == (0, 1)
            assert corp.prompt is None

    def test_the_second_may_be_declined(self):
        corp, _ = self.played(MESSAGE)
        corp.choose("advancement")
        corp.choose(OFFICE)
        corp.decline()
        assert (corp.prompt, corp.card("Leech").counters("virus")) == (None, 3)


class TestIsaacLiberdade:
    def board(self, **corp):
        return corp_turn(
            Corp(
                roots={"HQ": [rezzed(ISAAC)], "R&D": [rezzed("Crisium Grid")]},
                ice={
                    "HQ": [rezzed("Tithe", advancement=2), rezzed("Ping")],
                    "R&D": [rezzed("Whitespace", advancement=1), rezzed("Palisade"), "Pharos"],
                },
                **corp,
            )
        )

    def strengths(self, corp):
        return [corp.card(each).strength for each in ("Tithe", "Ping", "Whitespace", "Palisade")]

    def test_strengthens_only_the_advanced_ice_of_its_server(self):
        corp, _ = self.board()
        assert self.strengths(corp) == [3, 1, 0, 2]

    def test_moves_as_the_turn_ends_and_gives_bare_ice_there_a_counter(self):
        corp, runner = self.board()
        corp.end_turn()
        corp.accept()
        assert corp.choices == ["Archives", "R&D"]
        corp.choose("R&D")
        assert corp.choices == ["Palisade", "Pharos"]
        corp.choose("Palisade")
        assert (self.strengths(corp), advancement(corp, "Palisade")) == ([1, 1, 2, 4], 1)
        runner.end_turn()
        assert corp.prompt is None

    def test_the_move_and_the_counter_may_be_declined(self):
        corp, runner = self.board()
        corp.end_turn()
        corp.decline()
        assert (corp.card(ISAAC).server, runner.is_active) == ("HQ", True)
        corp, runner = self.board()
        corp.end_turn()
        corp.accept()
        corp.choose("R&D")
        corp.choose()
        assert (self.strengths(corp), runner.is_active) == ([1, 1, 2, 2], True)

    def test_a_move_by_another_card_counts_but_not_another_upgrades_move(self):
        corp, _ = self.board(score_area=[card("Lotus Haze", agenda=2)])
        corp.use("Lotus Haze")
        corp.choose("Crisium Grid")
        corp.choose("HQ")
        assert corp.prompt is None
        corp.use("Lotus Haze")
        corp.choose(ISAAC)
        corp.choose("R&D")
        corp.choose("Pharos")
        assert advancement(corp, "Pharos") == 1

    def test_installing_and_rezzing_it_is_no_move(self):
        corp, _ = corp_turn(Corp(hand=[DOMAIN, ISAAC], ice={"HQ": ["Tithe"]}))
        corp.use(DOMAIN)
        corp.choose(ISAAC)
        corp.choose("HQ")
        assert (corp.card(ISAAC).rezzed, corp.prompt) == (True, None)
