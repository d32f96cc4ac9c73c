from rezzed.cards.vocabulary import (
    ICE,
    Search,
    facts,
)
from rezzed.testing import Corp, card, rezzed
from tests.engine.props import (
    asset,
    corp_turn,
    on,
    runner_turn,
)


def score_beta_test(deck, **corp):
    roots = {"Server 1": [card("Accelerated Beta Test", advancement=3)]}
    corp, runner = corp_turn(Corp(deck=deck, roots=roots, **corp))
    corp.score("Accelerated Beta Test")
    return corp, runner


class TestAcceleratedBetaTest:
    def test_the_ice_is_installed_and_rezzed_for_nothing_and_the_rest_is_trashed_facedown(self):
        deck = ["Tollbooth", "Offworld Office", "Archer", "Tithe"]
        corp, _ = score_beta_test(deck, credits=0, ice={"HQ": ["Palisade"]})
        corp.accept()
        assert corp.choices == ["Archer", "Tollbooth"]
        corp.choose("Archer")
        corp.choose("HQ")
        corp.choose()  # No ice is trashed first.
        corp.choose("Tollbooth")
        corp.choose("R&D")
        corp.choose()
        assert (corp.ice("HQ"), corp.ice("R&D")) == (["Archer", "Palisade"], ["Tollbooth"])
        assert corp.card("Archer").rezzed and corp.card("Tollbooth").rezzed
        assert (corp.credits, corp.points, corp.deck) == (0, 2, ["Tithe"])
        assert corp.archives == ["Offworld Office"]
        assert corp.card("Offworld Office").known_to == {"corp"}

    def test_ice_that_is_not_wanted_is_trashed_too(self):
        corp, _ = score_beta_test(["Tithe", "Palisade"])
        corp.accept()
        corp.choose()
        assert (sorted(corp.archives), corp.deck) == (["Palisade", "Tithe"], [])

    def test_declining_looks_at_nothing(self):
        corp, _ = score_beta_test(["Tithe"])
        corp.decline()
        assert (corp.deck, corp.card("Tithe").known_to) == (["Tithe"], set())

    def test_the_corp_is_asked_even_with_no_ice_so_the_runner_learns_nothing(self):
        corp, _ = score_beta_test(["Hedge Fund"] * 4)
        corp.accept()
        assert corp.prompt and corp.choices == []
        corp.choose()
        assert corp.archives == ["Hedge Fund"] * 3

    def test_a_card_drawn_meanwhile_is_spared_and_the_next_is_not_added(self):
        deck = ["Tithe", "Palisade", "Hedge Fund", "Whitespace"]
        corp, _ = score_beta_test(deck, identity="Near-Earth Hub")
        corp.accept()
        corp.choose("Tithe")
        corp.choose("new")
        assert corp.choices == []
        corp.choose()
        assert (corp.hand, corp.archives, corp.deck) == (["Palisade"], ["Hedge Fund"], deck[3:])

    def test_a_shuffle_meanwhile_loses_the_other_cards(self):
        """CR 1.12.3"""
        deck = ["Tithe", "Whitespace", "Hedge Fund"]
        foundry = asset(on(facts.Rezzed)(Search(ICE)))
        corp, _ = corp_turn(
            Corp(
                deck=deck,
                roots={
                    "Server 1": [card("Accelerated Beta Test", advancement=3)],
                    "Server 2": [rezzed(foundry)],
                },
            )
        )
        corp.score("Accelerated Beta Test")
        corp.accept()
        corp.choose("Tithe")
        corp.choose("HQ")
        corp.choose()  # The search finds nothing.
        assert corp.prompt is None
        assert (sorted(corp.deck), corp.archives) == (["Hedge Fund", "Whitespace"], [])

    def test_stealing_it_does_nothing(self):
        corp, runner = runner_turn(Corp(hand=["Accelerated Beta Test"]))
        runner.run("HQ")
        runner.steal()
        assert (runner.points, corp.prompt, len(corp.deck)) == (2, None, 10)


class TestAdonisCampaign:
    def test_pays_three_as_each_of_four_corp_turns_begins_and_is_then_trashed(self):
        corp, runner = corp_turn(Corp(roots={"Server 1": ["Adonis Campaign"]}))
        corp.rez("Adonis Campaign")
        assert corp.card("Adonis Campaign").counters("credit") == 12
        for credits in (1, 4, 7, 10):
            corp.end_turn()
            assert (corp.credits, corp.archives) == (credits, [])
            runner.end_turn()
        assert (corp.credits, corp.archives) == (13, ["Adonis Campaign"])

    def test_unrezzed_it_pays_nothing_and_stays(self):
        corp, runner = runner_turn(Corp(roots={"Server 1": ["Adonis Campaign"]}))
        runner.end_turn()
        assert (corp.credits, corp.root("Server 1")) == (5, ["Adonis Campaign"])

    def test_blue_sun_can_take_its_payout_and_then_the_card(self):
        roots = {"Server 1": [rezzed("Adonis Campaign", credit=12)]}
        corp, runner = runner_turn(Corp(identity="Blue Sun", roots=roots))
        runner.end_turn()
        corp.choose("Adonis Campaign")
        assert corp.credits == 8
        corp.choose("Adonis Campaign")
        assert corp.credits == 12 and "Adonis Campaign" in corp.hand
