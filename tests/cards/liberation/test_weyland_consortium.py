from rezzed.cards.vocabulary import CORP, Clicks, Gain, Sub, Trash, paid, top_of_deck
from rezzed.testing import Corp, Runner, rezzed
from tests.engine.props import asset, core, corp_turn, event, free, runner_turn

NUVEM = "Nuvem SA"
RND = ["Tithe", "Palisade", "Pharos"]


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
