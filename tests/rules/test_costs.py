"""The examples in CR 1.16."""

from rezzed.cards.vocabulary import (
    Credits,
    EndTheRun,
    Unless,
    facts,
)
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import grip, power
from tests.cards.runs import gets_in, meet
from tests.engine.props import (
    corp_turn,
    gains,
    happened,
    ice,
    kinds_that_happened,
    runner_turn,
)


def test_1_16_1a_example_1_a_cost_cannot_be_prevented():
    _, runner = runner_turn(Runner(rig=["Clone Chip", "LLDS Energy Regulator"], heap=["Cache"]))
    runner.use("Clone Chip")
    assert (runner.prompt, runner.heap) == (None, ["Clone Chip"])


def test_1_16_1b_example_1_damage_that_would_be_prevented_cannot_be_a_cost():
    for rig in ([], ["Guru Davinder"]):
        _, runner = runner_turn(Corp(hand=["Obokata Protocol"]), grip(5, rig=rig))
        runner.run("HQ")
        assert runner.can.steal() == (not rig)
        runner.leave()
        assert (runner.points, len(runner.hand), runner.rig) == (0, 5, rig)


def test_1_16_1b_example_2_a_tag_that_would_be_prevented_cannot_be_a_cost():
    _, runner = runner_turn(
        Corp(ice={"HQ": [rezzed("Funhouse")]}), Runner(identity="Jesminder Sareen")
    )
    runner.run("HQ")
    runner.go_on()
    assert (runner.running, runner.prompt, runner.tags) == (None, None, 0)


def test_1_16_1c_example_1_the_cost_of_a_used_up_ability_cannot_be_paid():
    _, runner = runner_turn(grip(3, rig=["Zer0", "Clan Vengeance"]))
    runner.use("Zer0")
    assert (power(runner, "Clan Vengeance"), len(runner.heap)) == (1, 1)
    assert not runner.can.use("Zer0")


def test_1_16_1c_example_2_a_cost_cannot_undo_the_requirement_to_score():
    root = [card("Azef Protocol", advancement=2), rezzed("SanSan City Grid")]
    corp, _ = corp_turn(Corp(roots={"Server 1": root}), grip(2))
    assert not corp.can.score("Azef Protocol")
    corp, _ = corp_turn(Corp(roots={"Server 1": root}, ice={"HQ": ["Tithe", "Ping"]}), grip(2))
    corp.score("Azef Protocol")
    assert corp.choices == ["Ping", "Tithe"]


def test_1_16_1d_example_1_a_cost_of_nothing_is_paid_only_by_choice():
    corp, runner = runner_turn(
        Corp(deck=["Beanstalk Royalties", "Hedge Fund"]),
        Runner(identity="Freedom Khumalo", rig=[card("Leech", virus=1)]),
    )
    runner.run("R&D")
    runner.leave()
    assert corp.archives == []
    runner.run("R&D")
    runner.use("Freedom Khumalo")
    assert (corp.archives, happened(runner, facts.CountersRemoved)) == (["Beanstalk Royalties"], [])


def test_1_16_2b_example_1_a_cost_for_each_of_three_ice_is_one_payment():
    corp, runner = runner_turn(
        Corp(
            identity="GameNET",
            ice={"R&D": [card("Pharos", advancement=1)] * 3},
            roots={"R&D": [rezzed("Cayambe Grid")]},
        ),
        Runner(credits=7),
    )
    runner.run("R&D")
    runner.accept()
    assert (runner.credits, gains(corp), gets_in(runner)) == (1, [1], True)


def test_1_16_2c_example_1_x_is_chosen_within_its_limit():
    corp, _ = corp_turn(Corp(hand=["Psychographics"], ice={"HQ": ["Ice Wall"]}), Runner(tags=3))
    corp.play("Psychographics")
    assert corp.choices == ["0", "1", "2", "3"]


def test_1_16_2e_example_1_a_forfeit_hosted_credits_and_the_pool_share_one_cost():
    corp, runner = runner_turn(
        Corp(
            credits=2,
            score_area=["Hostile Takeover"],
            ice={"R&D": ["Biawak"]},
            roots={"R&D": [rezzed("Mahkota Langit Grid", credit=2)]},
        )
    )
    runner.run("R&D")
    corp.rez("Biawak")
    assert (corp.card("Biawak").rezzed, corp.removed) == (True, ["Hostile Takeover"])
    assert (corp.credits, corp.card("Mahkota Langit Grid").counters("credit")) == (0, 0)


def test_1_16_2f_example_1_a_total_discount_is_split_between_the_install_and_the_rez():
    corp, _ = corp_turn(
        Corp(
            deck=["Logjam", "Hedge Fund"],
            ice={"HQ": ["Tithe"]},
            roots={"Server 1": [card("Mandatory Upgrades", advancement=6), rezzed("Tucana")]},
        )
    )
    corp.score("Mandatory Upgrades")
    corp.accept()
    corp.choose("Logjam")
    corp.choose("HQ")
    corp.choose()  # To trash no ice first.
    assert (corp.ice("HQ"), corp.card("Logjam").rezzed) == (["Logjam", "Tithe"], True)
    assert [spent.amount for spent in happened(corp, facts.CreditsSpent)] == [4]


def test_1_16_4d_example_1_an_additional_click_is_spent_on_the_same_action():
    corp, _ = corp_turn(
        Corp(roots={"Server 1": [rezzed("Jeeves Model Bioroids")]}, hand=["Blue Level Clearance"])
    )
    corp.play("Blue Level Clearance")
    corp.play("Hedge Fund")
    assert corp.clicks == 1


def test_1_16_10a_example_1_an_additional_cost_lets_the_runner_refuse_a_steal():
    _, runner = runner_turn(Corp(hand=["Obokata Protocol"], deck=["Offworld Office"]), grip(4))
    runner.run("HQ")
    assert runner.can.steal()
    runner.leave()
    assert (runner.points, len(runner.hand)) == (0, 4)
    runner.run("R&D")
    assert (runner.can.steal(), runner.can.leave()) == (True, False)


def test_1_16_10b_example_1_three_additional_costs_are_paid_together_or_not_at_all():
    def access(credits):
        corp, runner = corp_turn(
            Corp(
                hand=["Predictive Algorithm"],
                roots={"Server 1": ["Obokata Protocol", rezzed("Ben Musashi")]},
            ),
            Runner(credits=credits, rig=["Order of Sol"], hand=["I've Had Worse", *["Diesel"] * 5]),
        )
        corp.play("Predictive Algorithm")
        corp.end_turn()
        runner.run("Server 1")
        runner.choose("Obokata Protocol")
        return runner

    runner = access(credits=1)
    assert not runner.can.steal()
    runner.leave()
    assert (runner.credits, len(runner.hand), runner.points) == (1, 6, 0)

    runner = access(credits=2)
    runner.steal()
    paid, triggered = (facts.CreditsSpent, facts.DamageDone), (facts.CreditsGained, facts.Drew)
    first, second, *rest = kinds_that_happened(runner, *paid, *triggered)
    assert ({first, second}, set(rest)) == (set(paid), set(triggered))
    assert [each.amount for each in happened(runner, facts.DamageDone)] == [6]
    assert (runner.credits, len(runner.hand), runner.points) == (1, 3, 3)


def test_1_16_10c_example_1_what_a_cost_to_score_triggers_comes_before_the_score():
    corp, runner = corp_turn(
        Corp(
            identity="Ob Superheavy Logistics",
            deck=["Tithe", "Hedge Fund"],
            ice={"HQ": [rezzed("Whitespace")]},
            roots={"Server 1": [card("Azef Protocol", advancement=3)]},
        ),
        grip(3),
    )
    corp.score("Azef Protocol")
    corp.accept()
    corp.choose("Tithe")
    assert (corp.archives, corp.score_area, runner.heap) == (["Whitespace"], [], [])
    corp.choose("R&D")
    assert kinds_that_happened(corp, facts.Rezzed, facts.Scored, facts.DamageDone) == [
        facts.Rezzed,
        facts.Scored,
        facts.DamageDone,
    ]


def test_1_16_11b_example_1_paying_a_nested_cost_averts_the_effect():
    toll = ice(Unless(EndTheRun(), Credits(1)))
    for answer, credits in (("yes", 4), ("no", 5)):
        _, runner = meet(toll)
        runner.choose(answer)
        assert (gets_in(runner), runner.credits) == (answer == "yes", credits)
