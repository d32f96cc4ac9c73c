from rezzed.cards.vocabulary import (
    Tag,
)
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import hit_by, next_turn
from tests.cards.runs import meet
from tests.engine.props import (
    core,
    corp_turn,
    meat,
    net,
    operation,
    runner_turn,
)

CITY_HALL = "New Angeles City Hall"


def tag_twice(credits):
    tags = operation(Tag(2))
    corp, runner = corp_turn(
        Corp(identity="NBN: Reality Plus", hand=[tags]), Runner(credits=credits, rig=[CITY_HALL])
    )
    corp.play(tags)
    return corp, runner


class TestNewAngelesCityHall:
    def test_prevents_each_tag_for_two_credits_so_that_none_was_taken(self):
        corp, runner = tag_twice(6)
        runner.use(CITY_HALL)
        runner.use(CITY_HALL)
        assert (runner.tags, runner.credits, runner.prompt, corp.prompt) == (0, 2, None, None)

    def test_three_credits_prevent_only_one(self):
        _, runner = tag_twice(3)
        runner.use(CITY_HALL)
        assert (runner.tags, runner.credits) == (1, 1)

    def test_removes_no_tag(self):
        _, runner = runner_turn(Runner(tags=1, rig=[CITY_HALL]))
        assert not runner.can.use(CITY_HALL)

    def test_prevents_data_ravens_tag_and_the_run_goes_on(self):
        _, runner = meet("Data Raven", Runner(rig=[CITY_HALL]))
        runner.choose("tag")
        runner.use(CITY_HALL)
        assert (runner.tags, runner.encountering) == (0, "Data Raven")

    def test_a_steal_trashes_it_before_the_stolen_agendas_tag(self):
        _, runner = runner_turn(Corp(hand=["Tomorrowʼs Headline"]), Runner(rig=[CITY_HALL]))
        runner.run("HQ")
        runner.steal()
        assert (runner.heap, runner.tags) == ([CITY_HALL], 1)

    def test_fall_guy_saves_it_from_a_steal(self):
        _, runner = runner_turn(Corp(hand=["Offworld Office"]), Runner(rig=[CITY_HALL, "Fall Guy"]))
        runner.run("HQ")
        runner.steal()
        runner.use("Fall Guy", "take_the_fall")
        assert runner.rig == [CITY_HALL]

    def test_neither_a_score_nor_fan_site_is_a_steal(self):
        corp, runner = corp_turn(
            Corp(roots={"Server 1": [card("Hostile Takeover", advancement=2)]}),
            Runner(rig=[CITY_HALL, "Fan Site"]),
        )
        corp.score("Hostile Takeover")
        assert (runner.rig, runner.score_area) == ([CITY_HALL], ["Fan Site"])


PLASCRETE = "Plascrete Carapace"


def hurt(damage, power):
    return hit_by(damage, Runner(hand=["Sure Gamble"] * 3, rig=[card(PLASCRETE, power=power)]))


class TestPlascreteCarapace:
    def test_arrives_with_four_counters_and_stops_the_runners_own_meat_damage(self):
        _, runner = runner_turn(Runner(hand=[PLASCRETE, "Titanium Ribs"]))
        runner.install(PLASCRETE)
        runner.install("Titanium Ribs")
        runner.use(PLASCRETE)
        runner.use(PLASCRETE)
        assert (runner.card(PLASCRETE).counters("power"), runner.prompt) == (2, None)
        assert runner.is_active

    def test_is_trashed_when_empty_and_the_rest_of_the_damage_lands(self):
        runner = hurt(meat(4), power=2)
        runner.use(PLASCRETE)
        runner.use(PLASCRETE)
        assert runner.heap == [PLASCRETE, "Sure Gamble", "Sure Gamble"]

    def test_the_runner_may_keep_counters(self):
        runner = hurt(meat(3), power=4)
        runner.use(PLASCRETE)
        runner.choose("pass")
        assert (len(runner.hand), runner.card(PLASCRETE).counters("power")) == (1, 3)

    def test_stops_no_net_or_core_damage(self):
        for damage in (net(1), core(1)):
            runner = hurt(damage, power=4)
            assert (runner.prompt, len(runner.hand)) == (None, 2)

    def test_is_loaded_with_no_order_asked_among_other_triggers(self):
        _, runner = runner_turn(Runner(rig=["Bazaar"], hand=[PLASCRETE] * 2, credits=6))
        runner.install(PLASCRETE)
        assert runner.prompt != "Choose what resolves next."


class TestDysonMemChip:
    def test_gives_a_memory_unit_and_a_link(self):
        _, runner = runner_turn(Runner(rig=["Dyson Mem Chip"]))
        assert (runner.memory_limit, runner.link) == (5, 1)


class TestPublicSympathy:
    def test_adds_two_to_the_hand_size(self):
        corp, runner = runner_turn(Runner(rig=["Public Sympathy"]))
        assert (corp.hand_size, runner.hand_size) == (5, 7)


class TestInsideMan:
    def test_has_two_credits_for_installing_hardware_alone(self):
        _, runner = runner_turn(Runner(hand=["Inside Man", "Corroder", "Cyberfeeder"], credits=3))
        runner.install("Inside Man")
        assert (runner.can.install("Corroder"), runner.can.install("Cyberfeeder")) == (False, True)


class TestUnderworldContact:
    def test_pays_each_turn_with_two_link_but_not_one(self):
        for link, credits in ((1, 5), (2, 6)):
            corp, runner = corp_turn(Runner(rig=["Underworld Contact", *["Dyson Mem Chip"] * link]))
            corp.end_turn()
            assert runner.credits == credits


class TestKraken:
    def test_after_a_steal_the_corp_trashes_ice_of_the_chosen_server(self):
        corp, runner = runner_turn(
            Corp(
                hand=["Offworld Office"],
                ice={"R&D": ["Tithe", rezzed("Palisade")], "Archives": ["Archer"]},
            ),
            Runner(hand=["Kraken"]),
        )
        assert not runner.can.play("Kraken")
        runner.run("HQ")
        runner.steal()
        runner.finish_run()
        runner.play("Kraken")
        runner.choose("R&D")
        assert corp.choices == ["Palisade", "Tithe"]
        corp.choose("Tithe")
        assert (corp.archives, corp.card("Tithe").faceup) == (["Tithe"], False)

    def test_ice_on_awakening_center_will_not_do(self):
        corp, runner = corp_turn(
            Corp(
                hand=["Eli 1.0", "Offworld Office"],
                ice={"R&D": ["Archer", "Tithe"]},
                roots={"R&D": [rezzed("Awakening Center")]},
            ),
            Runner(hand=["Kraken"]),
        )
        corp.install("Eli 1.0", on="Awakening Center")
        corp.end_turn()
        runner.run("HQ")
        runner.steal()
        runner.play("Kraken")
        assert corp.choices == ["Archer", "Tithe"]


class TestKatiJones:
    def test_stores_three_or_pays_all_but_just_once_a_turn(self):
        corp, runner = runner_turn(Runner(rig=[card("Kati Jones", credit=3)]))
        runner.use("Kati Jones", "deposit")
        assert not runner.can.use("Kati Jones", "deposit")
        assert not runner.can.use("Kati Jones", "withdraw")
        next_turn(corp, runner)
        runner.use("Kati Jones", "withdraw")
        assert (runner.credits, runner.rig) == (11, ["Kati Jones"])
