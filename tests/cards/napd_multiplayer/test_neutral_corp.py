from rezzed.testing import Corp, scenario
from tests.cards.runs import run_through

BUREAU = "Cyber Bureau"


def opening(deck):
    corp, runner = scenario(Corp(identity=BUREAU, deck=deck), turn="setup")
    corp.choose("keep")
    runner.choose("keep")
    return corp, runner


def deploy(corp, title, *servers):
    for server in servers:
        corp.choose(title)
        corp.choose(server)
        if "trash ice" in corp.prompt:
            corp.choose()


class TestCyberBureau:
    def test_starts_with_ten_cards_and_need_install_none_to_flip(self):
        corp, runner = opening(["Tithe"] * 15)
        assert (len(corp.hand), len(runner.hand), corp.identity[:12]) == (10, 5, BUREAU)
        corp.choose()
        assert (len(corp.hand), corp.clicks, corp.identity[:9]) == (11, 3, "Detective")

    def test_installs_five_for_nothing_and_rezzes_with_twenty_off_in_all(self):
        corp, _ = opening(["Pharos"] * 15)
        deploy(corp, "Pharos", *["HQ"] * 5)
        assert (corp.ice("HQ"), corp.credits) == (["Pharos"] * 5, 5)
        for _ in range(3):
            corp.choose("Pharos")
        assert (corp.credits, corp.choices) == (4, [])
        corp.choose()
        assert (corp.credits, corp.clicks) == (4, 3)

    def test_may_leave_cards_unrezzed(self):
        corp, _ = opening(["PAD Campaign"] * 15)
        deploy(corp, "PAD Campaign", "new", "new")
        corp.choose()
        corp.choose("PAD Campaign")
        corp.choose()
        assert (corp.credits, corp.card("PAD Campaign", at="Server 2").rezzed) == (6, False)

    def test_flipped_a_click_gives_three_credits_or_three_cards(self):
        corp, _ = opening(["Tithe"] * 15)
        corp.choose()
        for benefit in ("gain", "draw"):
            corp.use(BUREAU)
            corp.choose(benefit)
        assert (corp.credits, len(corp.hand), corp.clicks) == (8, 14, 1)

    def test_flipped_the_first_run_of_a_turn_takes_a_credit_per_point_while_they_last(self):
        corp, runner = opening(["Priority Requisition"] * 15)
        corp.choose()
        corp.end_turn()
        corp.choose(*["Priority Requisition"] * 6)
        run_through(runner, "R&D", "HQ")
        assert (runner.points, runner.credits, corp.credits) == (6, 5, 5)
        runner.end_turn()
        corp.end_turn()
        runner.run("HQ")
        assert (runner.credits, corp.credits) == (0, 10)
