from rezzed.cards.vocabulary import (
    ACCESSED,
    IN_GRIP,
    Credits,
    Faction,
    Install,
    Resource,
    Target,
    Trash,
    paid,
)
from rezzed.testing import Corp, Runner, card, rezzed, scenario
from tests.cards.positions import score
from tests.cards.runs import run_into
from tests.engine.props import corp_turn, runner_turn


class Shredder(Resource, title="Shredder", faction=Faction.NEUTRAL_RUNNER, printings=(), cost=0):
    shred = paid(Credits(0), Trash(ACCESSED), access=True)


class Courier(Resource, title="Courier", faction=Faction.NEUTRAL_RUNNER, printings=(), cost=0):
    deliver = paid(Credits(0), Install(Target(1, IN_GRIP)))


def meet(ice, corp, runner=None, cards=()):
    """The Runner runs R&D as far as an encounter with this ice."""
    corp, runner = scenario(corp, runner or Runner(), turn="runner", cards=cards)
    runner.run("R&D")
    runner.encounter(ice)
    return corp, runner


def click_through(runner, ice, *subroutines):
    for words in subroutines:
        runner.use(ice)
        if runner.prompt:
            runner.choose(words)


class TestPrecisionDesign:
    def scored(self, agenda, advancement, **corp):
        corp, _ = score(
            agenda, advancement, Corp(identity="Haas-Bioroid: Precision Design", **corp)
        )
        return corp

    def test_only_the_corp_keeps_a_sixth_card(self):
        corp, runner = scenario(Corp(identity="Haas-Bioroid: Precision Design"))
        assert (corp.hand_size, runner.hand_size) == (6, 5)

    def test_a_score_brings_back_one_card_which_stays_secret(self):
        corp = self.scored(
            "Luminal Transubstantiation", 3, archives=["Tithe", card("Sprint", faceup=True)]
        )
        assert corp.choices == ["Sprint", "Tithe"]
        assert not corp.can.choose("Sprint", "Tithe")
        corp.choose("Tithe")
        assert (corp.hand, corp.archives) == (["Tithe"], ["Sprint"])
        assert corp.card("Tithe").known_to == {"corp"}

    def test_the_corp_may_take_nothing(self):
        corp = self.scored("Luminal Transubstantiation", 3, archives=["Tithe"])
        corp.choose()
        assert corp.hand == []

    def test_a_steal_brings_nothing_back(self):
        corp, runner = scenario(
            Corp(
                identity="Haas-Bioroid: Precision Design",
                hand=["Offworld Office"],
                archives=["Tithe"],
            ),
            turn="runner",
        )
        runner.run("HQ")
        runner.steal()
        assert (corp.prompt, corp.archives) == (None, ["Tithe"])

    def test_can_wait_to_bring_back_what_longevity_serum_trashes(self):
        corp = self.scored("Longevity Serum", 3, hand=["Tithe"])
        corp.choose("Longevity Serum")
        corp.choose("Tithe")
        corp.choose()
        corp.choose("Tithe")
        assert (corp.hand, corp.archives) == (["Tithe"], [])


class TestLuminalTransubstantiation:
    def two_agendas(self):
        return scenario(
            Corp(
                roots={
                    "Server 1": [card("Luminal Transubstantiation", advancement=3)],
                    "Server 2": [card("Offworld Office", advancement=4)],
                }
            )
        )

    def test_gives_three_clicks_but_no_more_scoring_until_next_turn(self):
        corp, runner = self.two_agendas()
        corp.score("Luminal Transubstantiation")
        assert corp.clicks == 6
        assert not corp.can.score("Offworld Office")
        corp.end_turn()
        runner.end_turn()
        corp.score("Offworld Office")
        assert corp.points == 4

    def test_can_follow_another_score(self):
        corp, _ = self.two_agendas()
        corp.score("Offworld Office")
        corp.score("Luminal Transubstantiation")
        assert (corp.points, corp.clicks) == (4, 6)

    def test_gives_no_clicks_when_stolen(self):
        corp, runner = scenario(Corp(hand=["Luminal Transubstantiation"]), turn="runner")
        runner.run("HQ")
        runner.steal()
        assert (corp.clicks, runner.clicks) == (0, 3)

    def test_its_clicks_are_on_offer_when_it_is_scored_after_the_last_action(self):
        corp, _ = scenario(
            Corp(clicks=1, roots={"Server 1": [card("Luminal Transubstantiation", advancement=2)]})
        )
        corp.advance("Luminal Transubstantiation")
        corp.score("Luminal Transubstantiation")
        corp.take_credit()
        assert (corp.clicks, corp.credits) == (2, 5)


class TestNicoCampaign:
    def test_holds_nine_and_pays_three_as_only_the_corps_turn_begins(self):
        corp, runner = scenario(Corp(roots={"Server 1": ["Nico Campaign"]}))
        corp.rez("Nico Campaign")
        corp.end_turn()
        assert (corp.credits, corp.card("Nico Campaign").counters("credit")) == (3, 9)
        runner.end_turn()
        assert (corp.credits, corp.card("Nico Campaign").counters("credit")) == (6, 6)
        assert len(corp.hand) == 1

    def test_the_last_payout_trashes_it_and_draws_a_card(self):
        corp, runner = scenario(
            Corp(roots={"Server 1": [rezzed("Nico Campaign", credit=3)]}), turn="runner"
        )
        runner.end_turn()
        assert (corp.credits, corp.archives, len(corp.hand)) == (8, ["Nico Campaign"], 2)

    def test_draws_nothing_when_the_runner_trashes_it(self):
        corp, runner = scenario(
            Corp(roots={"Server 1": [rezzed("Nico Campaign", credit=3)]}), turn="runner"
        )
        runner.run("Server 1")
        runner.trash()
        assert (corp.archives, corp.hand) == (["Nico Campaign"], [])

    def test_its_order_is_asked_only_on_the_turn_that_it_will_draw(self):
        roots = {
            "Server 1": [rezzed("Nico Campaign", credit=6)],
            "Server 2": [rezzed("Clearinghouse")],
        }
        corp, runner = scenario(Corp(roots=roots), turn="runner")
        runner.end_turn()
        corp.decline()
        corp.end_turn()
        runner.end_turn()
        corp.choose("Nico Campaign")
        assert corp.archives == ["Nico Campaign"]


class TestAnsel10:
    def past_the_last_subroutine(self, corp, runner=None, cards=()):
        corp, runner = meet("Ansel 1.0", corp, runner, cards)
        click_through(runner, "Ansel 1.0", "Trash 1", "Install up")
        runner.go_on()
        return corp, runner

    def test_only_the_runner_breaks_it_at_a_click_a_subroutine(self):
        corp, runner = meet("Ansel 1.0", Corp(ice={"R&D": [rezzed("Ansel 1.0")]}), Runner(clicks=3))
        assert not corp.can.use("Ansel 1.0")
        click_through(runner, "Ansel 1.0", "Trash 1", "steal")
        assert (runner.clicks, len(runner.unbroken)) == (0, 1)
        assert not runner.can.use("Ansel 1.0")

    def test_clicks_do_not_break_other_ice(self):
        _, runner = meet(
            "Palisade", Corp(ice={"R&D": [rezzed("Palisade")], "HQ": [rezzed("Ansel 1.0")]})
        )
        assert not runner.can.use("Ansel 1.0")

    def test_the_corp_must_trash_one_installed_runner_card_of_any_type(self):
        rig = ["Mayfly", "Smartware Distributor", "T400 Memory Diamond"]
        corp, runner = meet(
            "Ansel 1.0",
            Corp(ice={"R&D": [rezzed("Ansel 1.0")]}),
            Runner(rig=rig, hand=["Sure Gamble"]),
        )
        runner.leave_encounter()
        assert corp.choices == rig
        assert not corp.can.choose()
        corp.choose("Smartware Distributor")
        assert runner.heap == ["Smartware Distributor"]

    def test_installs_an_installable_card_from_hq_or_archives(self):
        corp, runner = meet(
            "Ansel 1.0",
            Corp(
                ice={"R&D": [rezzed("Ansel 1.0")]},
                hand=["Tithe", "Hedge Fund"],
                archives=["Offworld Office"],
                deck=["Palisade"],
            ),
        )
        runner.leave_encounter()
        assert corp.choices == ["Offworld Office", "Tithe"]
        assert corp.can.choose()
        corp.choose("Offworld Office")
        corp.choose("new")
        assert (corp.root("Server 1"), corp.archives) == (["Offworld Office"], [])

    def test_new_ice_is_paid_for_and_goes_behind_the_runner(self):
        corp, _ = meet("Ansel 1.0", Corp(ice={"R&D": [rezzed("Ansel 1.0")]}, hand=["Tithe"]))
        corp.choose("Tithe")
        corp.choose("R&D")
        corp.choose()
        assert (corp.ice("R&D"), corp.credits) == (["Tithe", "Ansel 1.0"], 4)
        assert not corp.can.rez("Tithe")

    def test_the_corp_is_asked_even_if_nothing_in_hq_can_be_installed(self):
        corp, runner = meet("Ansel 1.0", Corp(ice={"R&D": [rezzed("Ansel 1.0")]}, hand=["Sprint"]))
        runner.leave_encounter()
        assert corp.prompt is not None
        assert corp.choices == []

    def test_trashing_it_for_the_install_skips_its_last_subroutine_and_the_new_ice(self):
        corp, runner = meet(
            "Ansel 1.0",
            Corp(ice={"R&D": [rezzed("Ansel 1.0")]}, hand=["Tithe"], deck=["Offworld Office"]),
        )
        corp.choose("Tithe")
        corp.choose("R&D")
        corp.choose("Ansel 1.0")
        assert (corp.ice("R&D"), runner.encountering) == (["Tithe"], None)
        assert not corp.can.rez("Tithe")
        runner.steal()
        assert runner.points == 2

    def test_trashing_several_ice_does_not_put_the_new_ice_ahead_of_the_runner(self):
        ice = {"R&D": [rezzed("Ansel 1.0"), "Palisade", "Tithe"]}
        corp, runner = meet("Ansel 1.0", Corp(ice=ice, hand=["Whitespace"]))
        corp.choose("Whitespace")
        corp.choose("R&D")
        corp.choose("Ansel 1.0", "Palisade")
        assert (corp.ice("R&D"), corp.credits) == (["Whitespace", "Tithe"], 4)
        assert not corp.can.rez("Whitespace")
        corp.rez("Tithe")
        runner.encounter("Tithe")

    def test_nothing_is_stolen_in_this_run_but_the_next_is_free(self):
        _, runner = self.past_the_last_subroutine(
            Corp(
                ice={"R&D": [rezzed("Ansel 1.0")]},
                deck=["Send a Message"],
                hand=["Offworld Office"],
            )
        )
        runner.leave()
        assert (runner.accessed, runner.points) == (["Send a Message"], 0)
        runner.run("HQ")
        runner.steal()
        assert runner.points == 2

    def test_nothing_is_trashed_by_paying_or_by_an_ability(self):
        _, runner = self.past_the_last_subroutine(
            Corp(
                ice={"R&D": [rezzed("Ansel 1.0")]}, deck=["Nico Campaign"], hand=["Nico Campaign"]
            ),
            Runner(rig=["Shredder"]),
            [Shredder],
        )
        assert runner.accessing == "Nico Campaign"
        assert not runner.can.trash()
        assert not runner.can.use("Shredder")
        runner.leave()
        runner.run("HQ")
        assert runner.can.trash()
        assert runner.can.use("Shredder")

    def test_the_corp_still_trashes_its_own_cards(self):
        corp, runner = self.past_the_last_subroutine(
            Corp(
                ice={"R&D": [rezzed("Ansel 1.0")]},
                roots={"R&D": [rezzed("Anoetic Void")]},
                hand=["Sprint"] * 2,
            )
        )
        corp.accept()
        assert (corp.archives, runner.running) == (["Sprint"] * 2, None)

    def test_carnivore_cannot_trash_either(self):
        _, runner = self.past_the_last_subroutine(
            Corp(ice={"R&D": [rezzed("Ansel 1.0")]}), Runner(rig=["Carnivore"], hand=["Leech"] * 2)
        )
        assert runner.accessing == "Hedge Fund"
        assert not runner.can.use("Carnivore")


class TestBran10:
    def test_each_of_two_subroutines_ends_the_run(self):
        _, runner = meet("Brân 1.0", Corp(ice={"R&D": [rezzed("Brân 1.0")]}))
        click_through(runner, "Brân 1.0", "Install", "End the run")
        runner.finish_run()
        assert (runner.clicks, runner.accessed) == (1, [])

    def test_three_clicks_get_the_runner_through(self):
        corp, runner = meet("Brân 1.0", Corp(ice={"R&D": [rezzed("Brân 1.0")]}, hand=["Tithe"]))
        assert not corp.can.use("Brân 1.0")
        click_through(runner, "Brân 1.0", "Install", "End the run", "End the run")
        runner.finish_run()
        assert (runner.clicks, runner.accessed) == (0, ["Hedge Fund"])

    def test_may_install_only_ice_from_hq_or_archives(self):
        corp, runner = meet(
            "Brân 1.0",
            Corp(
                ice={"R&D": [rezzed("Brân 1.0")]},
                hand=["Tithe", "Nico Campaign"],
                archives=["Palisade", "Offworld Office"],
                deck=["Whitespace"],
            ),
        )
        runner.leave_encounter()
        assert corp.choices == ["Palisade", "Tithe"]
        corp.choose()
        assert (corp.ice("R&D"), runner.running) == (["Brân 1.0"], None)

    def test_the_new_ice_is_next_and_free_to_install_but_not_to_rez(self):
        corp, runner = meet(
            "Brân 1.0", Corp(ice={"R&D": [rezzed("Brân 1.0"), "Tithe"]}, archives=["Palisade"])
        )
        click_through(runner, "Brân 1.0", "End the run", "End the run")
        corp.choose("Palisade")
        corp.choose()
        assert (corp.ice("R&D"), corp.credits) == (["Brân 1.0", "Palisade", "Tithe"], 5)
        assert corp.card("Palisade").known_to == {"corp"}
        corp.rez("Palisade")
        runner.encounter("Palisade")
        assert corp.credits == 2

    def test_trashing_it_for_the_install_lets_the_run_go_on_to_the_new_ice(self):
        corp, runner = meet("Brân 1.0", Corp(ice={"R&D": [rezzed("Brân 1.0")]}, hand=["Tithe"]))
        corp.choose("Tithe")
        corp.choose("Brân 1.0")
        corp.rez("Tithe")
        runner.encounter("Tithe")
        assert (corp.ice("R&D"), corp.archives) == (["Tithe"], ["Brân 1.0"])

    def test_other_ice_can_be_trashed_for_the_install(self):
        ice = {"R&D": [rezzed("Brân 1.0"), "Palisade"]}
        corp, runner = meet("Brân 1.0", Corp(ice=ice, hand=["Tithe"]))
        corp.choose("Tithe")
        corp.choose("Palisade")
        assert (corp.ice("R&D"), corp.archives) == (["Brân 1.0", "Tithe"], ["Palisade"])
        assert (corp.credits, runner.running) == (5, None)

    def test_the_corp_is_asked_even_with_no_ice_in_hq(self):
        corp, runner = meet("Brân 1.0", Corp(ice={"R&D": [rezzed("Brân 1.0")]}, hand=["Sprint"]))
        runner.leave_encounter()
        assert corp.prompt is not None
        assert corp.choices == []


class TestSeamlessLaunch:
    def test_puts_two_counters_on_a_card_installed_last_turn(self):
        corp, runner = scenario(
            Corp(hand=["Seamless Launch", "Offworld Office"], ice={"HQ": ["Tithe"]})
        )
        corp.install("Offworld Office", "new")
        corp.end_turn()
        runner.end_turn()
        corp.play("Seamless Launch")
        corp.choose("Offworld Office")
        assert (corp.card("Offworld Office").counters("advancement"), corp.credits) == (2, 4)

    def test_takes_any_older_card_even_one_that_cannot_be_advanced_or_the_runners(self):
        corp, _ = scenario(
            Corp(hand=["Seamless Launch", "Offworld Office", "Sprint"], ice={"HQ": ["Tithe"]}),
            Runner(rig=["Mayfly"]),
        )
        corp.install("Offworld Office", "new")
        corp.play("Seamless Launch")
        assert corp.choices == ["Mayfly", "Tithe"]
        corp.choose("Mayfly")
        assert corp.card("Mayfly").counters("advancement") == 2

    def test_takes_a_card_that_the_runner_installed_this_turn(self):
        corp, runner = scenario(
            Corp(hand=["Seamless Launch"]),
            Runner(rig=["Courier"], hand=["Mayfly"]),
            cards=[Courier],
        )
        runner.use("Courier")
        runner.choose("Mayfly")
        corp.play("Seamless Launch")
        assert corp.choices == ["Courier", "Mayfly"]

    def test_is_not_advancing(self):
        corp, _ = corp_turn(
            Corp(
                identity="Weyland Consortium: Built to Last",
                hand=["Seamless Launch"],
                roots={"Server 1": ["Offworld Office"]},
            )
        )
        corp.play("Seamless Launch")
        assert (corp.card("Offworld Office").counters("advancement"), corp.credits) == (2, 4)


class TestSprint:
    def test_draws_three_and_then_two_cards_old_or_new_must_go_back(self):
        corp, _ = scenario(Corp(hand=["Sprint", "Tithe"], deck=["Palisade"] * 3 + ["Whitespace"]))
        corp.play("Sprint")
        assert corp.choices == ["Palisade"] * 3 + ["Tithe"]
        assert not corp.can.choose("Tithe")
        corp.choose("Tithe", "Palisade")
        assert corp.hand == ["Palisade"] * 2
        assert sorted(corp.deck) == ["Palisade", "Tithe", "Whitespace"]

    def test_rnd_is_shuffled(self):
        deck = ["Hedge Fund"] * 3 + ["Tithe"] * 8 + ["Palisade"] * 8
        corp, _ = scenario(Corp(hand=["Sprint"], deck=deck))
        corp.play("Sprint")
        corp.choose("Hedge Fund", "Hedge Fund")
        assert [title for title in corp.deck if title != "Hedge Fund"] != deck[3:]

    def test_loses_the_game_with_fewer_than_three_cards_to_draw(self):
        corp, runner = scenario(Corp(hand=["Sprint"], deck=["Tithe"] * 2))
        corp.play("Sprint")
        assert runner.won == "empty_rnd"


class TestManegarmSkunkworks:
    def approach(self, **runner):
        _, runner = run_into(
            "Server 1", Corp(roots={"Server 1": [rezzed("Manegarm Skunkworks")]}), Runner(**runner)
        )
        return runner

    def test_two_clicks_get_the_runner_in(self):
        runner = self.approach(clicks=3)
        runner.choose("[click][click]")
        assert (runner.clicks, runner.credits, runner.accessing) == (0, 5, "Manegarm Skunkworks")

    def test_so_do_five_credits(self):
        runner = self.approach()
        runner.choose("5[credit]")
        assert (runner.clicks, runner.credits, runner.accessing) == (3, 0, "Manegarm Skunkworks")

    def test_the_run_ends_if_the_runner_will_not_pay(self):
        runner = self.approach()
        runner.decline()
        assert (runner.running, runner.accessed, runner.credits) == (None, [], 5)

    def test_one_click_and_four_credits_are_not_enough(self):
        runner = self.approach(clicks=2, credits=4)
        assert (runner.running, runner.accessed, runner.clicks, runner.credits) == (None, [], 1, 4)

    def test_leaves_other_servers_alone(self):
        _, runner = scenario(Corp(roots={"HQ": [rezzed("Manegarm Skunkworks")]}), turn="runner")
        runner.run("R&D")
        runner.finish_run()
        assert runner.accessed == ["Hedge Fund"]

    def test_can_be_rezzed_after_the_last_chance_to_jack_out(self):
        corp, runner = scenario(
            Corp(ice={"HQ": [rezzed("Whitespace")]}, roots={"HQ": ["Manegarm Skunkworks"]}),
            Runner(credits=10),
            turn="runner",
        )
        runner.run("HQ")
        runner.encounter("Whitespace")
        corp.rez("Manegarm Skunkworks")
        assert not runner.can.jack_out()
        runner.choose("5[credit]")
        assert runner.credits == 2

    def test_the_corp_may_collect_the_toll_before_anoetic_void_ends_the_run(self):
        corp, runner = scenario(
            Corp(
                roots={"Server 1": [rezzed("Anoetic Void"), rezzed("Manegarm Skunkworks")]},
                hand=["Sprint"] * 2,
            ),
            turn="runner",
        )
        runner.run("Server 1")
        assert corp.can.choose("Anoetic Void")
        corp.choose("Manegarm Skunkworks")
        runner.choose("5[credit]")
        corp.accept()
        assert (runner.credits, runner.running, runner.accessed) == (0, None, [])

    def test_a_run_that_turns_as_it_succeeds_pays_only_at_the_server_it_approached(self):
        for server, credits in (("HQ", 5), ("Archives", 0)):
            _, runner = runner_turn(
                Corp(roots={server: [rezzed("Manegarm Skunkworks")]}, hand=["Tithe"]),
                Runner(rig=["Sneakdoor Beta"]),
            )
            runner.use("Sneakdoor Beta")
            if server == "Archives":
                runner.choose("5[credit]")
            runner.finish_run()
            assert (runner.credits, "Tithe" in runner.accessed) == (credits, True)
