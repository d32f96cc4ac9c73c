from rezzed.cards.vocabulary import RUNNER
from rezzed.testing import Corp, Runner, rezzed
from tests.cards.mumbad.alliances import costs_influence
from tests.engine.props import corp_turn, log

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
