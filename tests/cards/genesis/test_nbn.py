from rezzed.testing import Runner
from tests.cards.runs import gets_in, meet

STACK = ["Corroder", "Leech", "Cloak", "Mayfly"]


def hound(corp_spends, runner_spends, deck=STACK):
    corp, runner = meet("Data Hound", Runner(deck=deck))
    corp.choose(corp_spends)
    runner.choose(runner_spends)
    return corp, runner


class TestDataHound:
    def test_sees_as_many_cards_as_the_margin_trashes_one_and_orders_the_rest(self):
        corp, runner = hound(2, 1)
        assert corp.choices == ["Cloak", "Corroder", "Leech"]
        assert not corp.can.choose()
        corp.choose("Leech")
        corp.choose("Cloak", "Corroder")
        assert (runner.deck, runner.heap) == (["Cloak", "Corroder", "Mayfly"], ["Leech"])
        assert [corp.card(each).known_to for each in runner.deck] == [{"corp"}, {"corp"}, set()]
        assert gets_in(runner)

    def test_a_margin_of_one_trashes_the_top_card(self):
        _, runner = hound(0, 1)
        assert (runner.heap, runner.deck) == (STACK[:1], STACK[1:])

    def test_a_failed_trace_shows_nothing(self):
        corp, runner = hound(0, 2)
        assert (runner.deck, corp.card("Corroder").known_to) == (STACK, set())

    def test_an_empty_stack_is_harmless(self):
        _, runner = hound(0, 0, deck=[])
        assert gets_in(runner)
