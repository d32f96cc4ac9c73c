from rezzed.cards.vocabulary import (
    facts,
)
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.runs import gets_in
from tests.engine.props import (
    corp_turn,
    happened,
)


def oversee(title, runner=None, **corp):
    ice = {"R&D": [title], "HQ": [rezzed("Whitespace")]}
    corp, runner = corp_turn(Corp(hand=["Oversight AI"], ice=ice, **corp), runner)
    corp.play("Oversight AI")
    corp.choose(title)
    return corp, runner


class TestOversightAi:
    def test_rezzes_archer_with_no_credits_or_forfeit_and_stays_on_it_as_a_counter(self):
        corp, _ = oversee("Archer", score_area=["Hostile Takeover"])
        assert (corp.card("Archer").rezzed, corp.credits, corp.points) == (True, 4, 1)
        assert (corp.card("Oversight AI").host, corp.archives) == ("Archer", [])
        assert happened(corp, facts.Installed) == []

    def test_a_full_break_trashes_the_ice_and_the_run_goes_on(self):
        corp, runner = oversee("Palisade", Runner(rig=["Corroder"]))
        corp.end_turn()
        runner.run("R&D")
        runner.use("Corroder", "break")
        assert corp.archives == ["Palisade", "Oversight AI"]
        assert gets_in(runner)

    def test_a_partial_break_a_bypass_and_breaking_other_ice_do_not(self):
        corp, runner = oversee(
            "Eli 1.0", Runner(credits=9, rig=["Kongamato", "Buzzsaw"], hand=["Inside Job"])
        )
        corp.end_turn()
        runner.run("R&D")
        runner.use("Kongamato")
        runner.finish_run()
        runner.play("Inside Job")
        runner.choose("R&D")
        assert gets_in(runner)
        runner.run("HQ")
        runner.use("Buzzsaw", "break")
        assert (runner.unbroken, corp.archives) == ([], [])

    def test_ice_with_no_subroutines_is_fully_broken_by_meeting_it(self):
        """CR 6.5.7c"""
        corp, runner = oversee("Tour Guide")
        corp.end_turn()
        runner.run("R&D")
        assert gets_in(runner)
        assert corp.archives == ["Tour Guide", "Oversight AI"]

    def test_blue_sun_cashes_in_the_ice_and_the_counter_goes_to_archives(self):
        corp, runner = oversee("Tollbooth", identity="Blue Sun")
        corp.end_turn()
        runner.end_turn()
        assert corp.choices == ["Tollbooth", "Whitespace"]
        corp.choose("Tollbooth")
        assert (corp.credits, corp.archives) == (12, ["Oversight AI"])

    def test_it_is_trashed_if_the_ice_is_gone_as_soon_as_it_is_rezzed(self):
        corp, _ = oversee("Tithe", Runner(rig=[card("Parasite", on="Tithe", virus=1)]))
        assert corp.archives == ["Tithe", "Oversight AI"]

    def test_hush_on_the_ice_does_not_silence_it(self):
        corp, runner = oversee("Palisade", Runner(rig=["Kongamato", card("Hush", on="Palisade")]))
        corp.end_turn()
        runner.run("R&D")
        runner.use("Kongamato")
        assert corp.archives == ["Palisade", "Oversight AI"]
