from rezzed.cards.vocabulary import RUNNER
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.mumbad.alliances import costs_influence
from tests.cards.positions import corp_turn_begins, next_turn
from tests.cards.runs import gets_in, meet, run_through, trace
from tests.engine.props import corp_turn, gains, log, runner_turn

VISIT, FIRM = "Consulting Visit", "Executive Search Firm"
OUTSIDER = "haas_bioroid_precision_design"
ICE = ["Tithe", "Ping", "Pharos", "Archer", "Palisade", "Whitespace"]


class TestConsultingVisit:
    def searching(self, *deck, tags=0, **rest):
        rest.setdefault("hand", [VISIT])
        corp, _ = corp_turn(Corp(deck=[*deck, *ICE], **rest), Runner(tags=tags))
        corp.play(VISIT)
        return corp

    def test_plays_an_operation_from_rnd_for_its_cost_and_no_further_click(self):
        corp = self.searching("Hedge Fund", credits=7)
        corp.choose("Hedge Fund")
        assert (corp.credits, corp.clicks, corp.archives) == (9, 1, ["Hedge Fund", VISIT])
        assert (sorted(corp.deck), corp.deck == ICE) == (sorted(ICE), False)

    def test_it_takes_two_clicks(self):
        corp, _ = corp_turn(Corp(hand=[VISIT], clicks=1))
        assert not corp.can.play(VISIT)

    def test_only_operations_in_rnd_are_found(self):
        corp = self.searching(
            "Sprint",
            "Turtlebacks",
            hand=[VISIT, "Seamless Launch"],
            archives=["Hansei Review"],
            credits=9,
        )
        assert corp.choices == ["Sprint"]

    def test_one_that_the_corp_cannot_afford_is_not_found(self):
        assert self.searching("Hedge Fund", "Sprint", credits=6).choices == ["Sprint"]

    def test_one_whose_condition_is_unmet_is_not_found(self):
        assert self.searching("Retribution", "Sprint").choices == ["Sprint"]
        assert self.searching("Retribution", "Sprint", tags=1).choices == ["Retribution", "Sprint"]

    def test_a_double_takes_one_more_click(self):
        assert self.searching("Interns", "Sprint", clicks=2).choices == ["Sprint"]
        corp = self.searching("Interns", archives=["Turtlebacks"])
        corp.choose("Interns")
        corp.accept()
        corp.choose("Turtlebacks")
        corp.choose("new")
        assert (corp.clicks, corp.root("Server 1")) == (0, ["Turtlebacks"])

    def test_if_its_additional_cost_is_declined_it_stays_in_rnd(self):
        corp = self.searching("Interns")
        corp.choose("Interns")
        corp.decline()  # CR 1.16.10a
        assert (corp.clicks, corp.archives, "Interns" in corp.deck) == (1, [VISIT], True)

    def test_the_corp_may_find_nothing_and_still_shuffles(self):
        corp = self.searching("Sprint")
        corp.choose()
        assert (corp.archives, sorted(corp.deck)) == ([VISIT], sorted(["Sprint", *ICE]))
        assert corp.deck != ["Sprint", *ICE]

    def test_rnd_is_shuffled_before_the_operation_resolves(self):
        corp = self.searching("Heritage Committee")
        corp.choose("Heritage Committee")
        returned = corp.choices[0]
        corp.choose(returned)
        assert corp.deck[0] == returned  # CR 8.7.3

    def test_the_click_from_jeeves_comes_in_time_to_pay_for_a_double(self):
        jeeves = {"Server 1": [rezzed("Jeeves Model Bioroids")]}
        corp, _ = corp_turn(Corp(hand=["Hedge Fund", VISIT], deck=["Interns"], roots=jeeves))
        corp.play("Hedge Fund")
        corp.play(VISIT)
        assert (corp.clicks, corp.choices) == (1, ["Interns"])

    def test_accelerated_diagnostics_waives_its_click_but_not_the_found_cards_cost(self):
        corp, _ = corp_turn(
            Corp(hand=["Accelerated Diagnostics"], deck=[VISIT, *ICE, "Hedge Fund"], credits=8)
        )
        corp.play("Accelerated Diagnostics")
        corp.choose(VISIT)
        corp.choose("Hedge Fund")
        assert (corp.credits, corp.clicks) == (9, 2)

    def test_is_free_with_six_weyland_cards_other_than_alliances(self):
        five = {"identity": OUTSIDER, "archer": 3, "pharos": 2}
        assert not costs_influence("consulting_visit", **five, ballista=1)
        assert costs_influence("consulting_visit", **five, executive_search_firm=3, tithe=3)


class TestExecutiveSearchFirm:
    STAFF = ("Jackson Howard", "Spin Doctor", "Tori Hanzō")

    def searching(self):
        corp, _ = corp_turn(
            Corp(
                roots={"Server 1": [rezzed(FIRM)]},
                deck=[*self.STAFF, "Caprice Nisei", "Turtlebacks", *ICE],
                archives=["Spin Doctor"],
            )
        )
        corp.use(FIRM)
        return corp

    def test_finds_one_executive_character_or_sysop_in_rnd(self):
        corp = self.searching()
        assert corp.choices == list(self.STAFF)
        assert not corp.can.choose("Jackson Howard", "Spin Doctor")

    def test_for_a_click_the_card_is_shown_and_goes_to_hq(self):
        corp = self.searching()
        corp.choose("Tori Hanzō")
        assert (corp.hand, corp.clicks, corp.credits) == (["Tori Hanzō"], 2, 5)
        assert any("reveals Tori Hanzō" in line for line in log(corp, RUNNER))
        assert corp.can.use(FIRM)

    def test_the_corp_may_find_nothing_and_still_shuffles(self):
        corp = self.searching()
        before = corp.deck
        corp.choose()
        assert (corp.hand, sorted(corp.deck)) == ([], sorted(before))
        assert corp.deck != before

    def test_unrezzed_it_cannot_be_used(self):
        corp, _ = corp_turn(Corp(roots={"Server 1": [FIRM]}))
        assert not corp.can.use(FIRM)

    def test_is_free_with_six_weyland_cards_other_than_alliances(self):
        five = {"identity": OUTSIDER, "archer": 3, "pharos": 2}
        assert not costs_influence("executive_search_firm", **five, ballista=1)
        assert costs_influence("executive_search_firm", **five, consulting_visit=3, tithe=3)


class TestDedicationCeremony:
    def test_places_three_on_any_faceup_card_which_cannot_be_scored_until_next_turn(self):
        oaktown = "Oaktown Renovation"
        roots = {
            "Server 1": [card(oaktown, faceup=True, advancement=1)],
            "Server 2": [rezzed("Haas Arcology AI")],
            "Server 3": [card("Merger", advancement=3)],
        }
        corp, runner = corp_turn(Corp(hand=["Dedication Ceremony"] * 2, roots=roots))
        corp.play("Dedication Ceremony")
        assert corp.choices == ["Haas Arcology AI", oaktown]
        corp.choose(oaktown)
        corp.play("Dedication Ceremony")
        corp.choose("Haas Arcology AI")
        assert (corp.card("Haas Arcology AI").counters("advancement"), corp.credits) == (3, 3)
        assert (corp.can.score(oaktown), corp.can.score("Merger")) == (False, True)
        next_turn(corp, runner)
        assert corp.can.score(oaktown)


class TestNewConstruction:
    NEW = "New Construction"

    def start(self, advancement):
        corp, _ = corp_turn(
            Corp(
                hand=["Corporate Town", "Enigma", "Merger", self.NEW],
                roots={"Server 1": [card(self.NEW, faceup=True, advancement=advancement)]},
            )
        )
        assert not corp.can.install(self.NEW, "new")
        corp.advance(self.NEW)
        return corp

    def test_may_install_in_a_new_root_so_not_ice(self):
        corp = self.start(3)
        assert (corp.choices, corp.can.choose()) == (["Corporate Town", "Merger", self.NEW], True)
        corp.choose("Corporate Town")
        assert (corp.root("Server 2"), corp.card("Corporate Town").rezzed) == (
            ["Corporate Town"],
            False,
        )

    def test_from_the_fifth_counter_it_is_rezzed_with_no_costs(self):
        corp = self.start(4)
        corp.choose("Corporate Town")
        assert (corp.card("Corporate Town").rezzed, corp.credits) == (True, 4)

    def test_an_agenda_stays_facedown(self):
        corp = self.start(4)
        corp.choose("Merger")
        assert (corp.root("Server 2"), corp.card("Merger").faceup) == (["Merger"], False)


class TestMumbadConstructionCo:
    def test_gathers_counters_and_moves_them_to_a_faceup_card_without_advancing(self):
        title, oaktown = "Mumbad Construction Co.", "Oaktown Renovation"
        roots = {
            "Server 1": [rezzed(title)],
            "Server 2": [card(oaktown, faceup=True)],
            "Server 3": ["Merger"],
        }
        corp, runner = runner_turn(Corp(roots=roots))
        runner.end_turn()
        corp.use(title)
        assert [corp.card(each).counters("advancement") for each in (title, oaktown)] == [0, 1]
        assert (corp.credits, corp.clicks) == (3, 3)


class TestCommercialBankersGroup:
    def start(self, ice, **corp):
        corp, _ = corp_turn_begins(
            Corp(roots={"Server 1": [rezzed("Commercial Bankers Group")]}, ice=ice, **corp)
        )
        return corp

    def test_pays_three_unless_it_has_ice(self):
        assert [self.start({at: ["Tithe"]}).credits for at in ("HQ", "Server 1")] == [8, 5]

    def test_blue_sun_can_lift_the_ice_in_time(self):
        corp = self.start({"Server 1": [rezzed("Tithe")]}, identity="Blue Sun")
        corp.choose("Tithe")
        assert corp.credits == 9


class TestMumbadCityHall:
    def start(self, *deck, credits=5):
        corp, runner = corp_turn(
            Corp(roots={"Server 1": [rezzed("Mumbad City Hall")]}, deck=deck, credits=credits)
        )
        corp.use("Mumbad City Hall")
        return corp, runner

    def test_shows_and_installs_an_alliance_card(self):
        corp, runner = self.start("Mumba Temple", "PAD Campaign", "Heritage Committee", credits=0)
        assert corp.choices == ["Mumba Temple"]
        corp.choose("Mumba Temple")
        corp.choose("new")
        assert (corp.root("Server 2"), corp.clicks) == (["Mumba Temple"], 2)
        assert any("reveals Mumba Temple" in line for line in log(runner))

    def test_or_plays_it_at_its_cost(self):
        corp, _ = self.start("Heritage Committee", *["Tithe"] * 3)
        corp.choose("Heritage Committee")
        corp.choose("Tithe")
        assert (corp.credits, len(corp.hand), corp.archives) == (4, 2, ["Heritage Committee"])

    def test_can_search_a_last_card_in_vain(self):
        corp, _ = self.start("Tithe")
        corp.choose()
        assert (corp.deck, corp.clicks) == (["Tithe"], 2)


class TestBailiff:
    def test_ends_the_run(self):
        corp, runner = meet("Bailiff")
        assert (gets_in(runner), corp.credits) == (False, 5)

    def test_pays_for_each_subroutine_that_breach_breaks_at_once_on_it_alone(self):
        corp, runner = meet(
            "Sensei",
            Corp(ice={"R&D": [rezzed("Bailiff"), rezzed("Vanilla")]}),
            Runner(rig=["Breach"]),
        )
        for ice in ("Bailiff", "Vanilla"):
            runner.encounter(ice)
            runner.use("Breach", "break")
        assert (gets_in(runner), corp.credits) == (True, 7)


class TestSuratCityGrid:
    def start(self):
        roots = {"Server 1": ["Surat City Grid", "PAD Campaign"], "Server 2": ["Ronin"]}
        corp, _ = corp_turn(
            Corp(roots=roots, ice={"Server 1": ["Enigma"], "HQ": ["Ice Wall"]}, credits=6)
        )
        corp.rez("Surat City Grid")
        return corp

    def test_rezzes_in_its_server_chain_into_cheaper_ones_anywhere(self):
        corp = self.start()
        corp.rez("PAD Campaign")
        assert corp.can.choose()
        corp.choose("Enigma")
        corp.choose("Ice Wall")
        assert (corp.credits, corp.card("Ice Wall").rezzed, corp.prompt) == (1, True, None)

    def test_not_its_own_or_one_elsewhere(self):
        corp = self.start()
        corp.rez("Ronin")
        assert corp.prompt is None


class TestIndianUnionStockExchange:
    EXCHANGE = "Indian Union Stock Exchange"

    def start(self, identity):
        roots = {"Server 1": [self.EXCHANGE], "Server 2": ["Ronin"], "Server 3": ["PAD Campaign"]}
        corp, _ = corp_turn(Corp(identity=identity, roots=roots, hand=["Beanstalk Royalties"]))
        paid_out = []
        for title in (self.EXCHANGE, "Ronin", "PAD Campaign", "Beanstalk Royalties"):
            before = gains(corp).count(1)
            (corp.play if title in corp.hand else corp.rez)(title)
            paid_out.append(gains(corp).count(1) - before)
        return paid_out

    def test_pays_for_cards_outside_the_identitys_faction_neutrals_too(self):
        assert self.start("Pālanā Foods") == [1, 0, 1, 1]
        assert self.start("Blue Sun") == [0, 1, 1, 0]


class TestRedTape:
    def test_all_ice_is_three_stronger_for_the_run(self):
        corp, runner = meet("Red Tape", Corp(ice={"HQ": [rezzed("Vanilla")]}))
        runner.leave_encounter()
        assert [corp.card(each).strength for each in ("Red Tape", "Vanilla")] == [8, 3]
        runner.finish_run()
        assert corp.card("Vanilla").strength == 0


class TestZealousJudge:
    JUDGE = "Zealous Judge"

    def test_is_rezzed_only_against_a_tagged_runner(self):
        for tags in (0, 1):
            corp, _ = corp_turn(Corp(roots={"Server 1": [self.JUDGE]}), Runner(tags=tags))
            assert corp.can.rez(self.JUDGE) == bool(tags)

    def test_once_rezzed_it_tags_even_a_clean_runner(self):
        corp, runner = corp_turn(Corp(roots={"Server 1": [rezzed(self.JUDGE)]}))
        corp.use(self.JUDGE)
        assert (runner.tags, corp.credits, corp.clicks) == (1, 4, 2)

    def test_worlds_plaza_cannot_take_it_without_a_tag(self):
        corp, _ = corp_turn(
            Corp(roots={"Server 1": [rezzed("Worlds Plaza")]}, hand=[self.JUDGE, "Ronin"])
        )
        corp.use("Worlds Plaza")
        assert corp.choices == ["Ronin"]

    def test_license_acquisition_installs_it_unrezzed_without_a_tag(self):
        roots = {"Server 1": [card("License Acquisition", advancement=3)]}
        corp, runner = corp_turn(Corp(hand=["Zealous Judge"], roots=roots))
        corp.score("License Acquisition")
        corp.choose("Zealous Judge")
        corp.choose("new")
        judge = corp.card("Zealous Judge")
        assert (judge.installed, judge.rezzed) == (True, False)
        assert any("reveals Zealous Judge" in line for line in log(runner))


class TestElectionDay:
    def test_trades_hq_for_five_cards(self):
        corp, _ = corp_turn(Corp(hand=["Election Day", "Tithe", "Ping"]))
        corp.play("Election Day")
        assert (corp.hand, sorted(corp.archives)) == (
            ["Hedge Fund"] * 5,
            ["Election Day", "Ping", "Tithe"],
        )

    def test_needs_a_card_to_trash(self):
        assert not corp_turn(Corp(hand=["Election Day"]))[0].can.play("Election Day")


class TestSubcontract:
    def test_needs_a_tag(self):
        assert not corp_turn(Corp(hand=["Subcontract"]))[0].can.play("Subcontract")

    def test_plays_two_at_most_and_the_second_may_be_newly_drawn(self):
        corp, _ = corp_turn(Corp(hand=["Subcontract", "Anonymous Tip"]), Runner(tags=1))
        corp.play("Subcontract")
        corp.choose("Anonymous Tip")
        assert corp.can.choose()
        corp.choose("Hedge Fund")
        assert (corp.credits, corp.clicks, corp.prompt, len(corp.hand)) == (9, 2, None, 2)

    def test_the_first_can_pay_for_the_second(self):
        corp, _ = corp_turn(
            Corp(hand=["Subcontract", "Beanstalk Royalties", "Hedge Fund"], credits=2),
            Runner(tags=1),
        )
        corp.play("Subcontract")
        assert corp.choices == ["Beanstalk Royalties"]
        corp.choose("Beanstalk Royalties")
        corp.choose("Hedge Fund")
        assert corp.credits == 9

    def test_a_terminal_played_first_leaves_no_second(self):
        corp, runner = corp_turn(
            Corp(hand=["Subcontract", "Stock Buy-Back", "Hedge Fund"]),
            Runner(tags=1, score_area=["Merger"]),
        )
        corp.play("Subcontract")
        corp.choose("Stock Buy-Back")
        assert (corp.hand, corp.credits, runner.is_active) == (["Hedge Fund"], 7, True)
        assert sorted(corp.archives) == ["Stock Buy-Back", "Subcontract"]

    def test_nor_does_hard_hitting_news(self):
        corp, runner = runner_turn(
            Corp(hand=["Subcontract", "Hard-Hitting News"], credits=9), Runner(tags=1)
        )
        run_through(runner, "Archives")
        runner.end_turn()
        corp.play("Subcontract")
        corp.choose("Hard-Hitting News")
        trace(corp, runner)
        assert (corp.hand, runner.tags, runner.is_active) == (["Hedge Fund"], 5, True)
