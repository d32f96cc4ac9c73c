from rezzed.cards.vocabulary import (
    ASSET,
    EVENT,
    IN_HEAP,
    INSTALLED,
    PROGRAM,
    RUNNER,
    Fetch,
    Gain,
    GainAbilities,
    Install,
    Modifier,
    Prevent,
    Search,
    Stat,
    Target,
    Zone,
    facts,
    this,
    top_of_deck,
)
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.mumbad.alliances import costs_influence
from tests.cards.positions import corp_turn_begins, grip, next_turn, power
from tests.cards.runs import END, gets_in, meet, rez_in_run, run_on, run_through, trace
from tests.engine.props import (
    asset,
    corp_turn,
    event,
    free,
    log,
    on,
    resource,
    runner_turn,
    upgrade,
)


class TestJeevesModelBioroids:
    def serving(self, *, awake=True, roots=None, **rest):
        jeeves = {"Server 1": [card("Jeeves Model Bioroids", faceup=awake)]}
        return corp_turn(Corp(roots=jeeves | (roots or {}), **rest))

    def test_three_clicks_for_credits_give_one_more_once_each_turn(self):
        corp, runner = self.serving(clicks=6)
        for action in [corp.take_credit] * 3 + [corp.draw] * 3:
            action()
        assert corp.clicks == 1
        corp.end_turn()
        runner.end_turn()
        for _ in range(3):
            corp.take_credit()
        assert corp.clicks == 1

    def test_different_actions_give_none(self):
        corp, _ = self.serving()
        corp.take_credit()
        corp.take_credit()
        corp.draw()
        assert corp.clicks == 0

    def test_the_three_need_not_be_in_a_row(self):
        corp, _ = self.serving(clicks=4)
        for action in (corp.take_credit, corp.draw, corp.take_credit, corp.take_credit):
            action()
        assert corp.clicks == 1

    def test_a_purge_is_enough(self):
        corp, _ = self.serving()
        corp.purge()
        assert corp.clicks == 1

    def test_installs_of_different_types_are_one_action(self):
        corp, _ = self.serving(hand=["Tithe", "Turtlebacks", "Crisium Grid"])
        for title in corp.hand:
            corp.install(title, "new")
        assert corp.clicks == 1

    def test_advancing_different_cards_is_one_action(self):
        corp, _ = self.serving(roots={"Server 2": ["Offworld Office"]}, ice={"HQ": ["Pharos"]})
        corp.advance("Offworld Office", 2)
        corp.advance("Pharos")
        assert corp.clicks == 1

    def test_the_extra_click_of_a_double_counts(self):
        corp, _ = self.serving(hand=["Hedge Fund", "Interns"], archives=["Turtlebacks"])
        corp.play("Hedge Fund")
        corp.play("Interns")
        corp.choose("Turtlebacks")
        corp.choose("new")
        assert corp.clicks == 1

    def test_one_cards_ability_counts_but_not_that_of_two_copies(self):
        mines = {f"Server {n}": [rezzed("Regolith Mining License", credit=15)] for n in (2, 3)}
        corp, _ = self.serving(roots=mines, clicks=4)
        first, second = (corp.card("Regolith Mining License", at=server) for server in mines)
        for mine in (first, first, second):
            corp.use(mine)
        assert corp.clicks == 1
        corp.use(first)
        assert corp.clicks == 1

    def test_it_need_only_be_rezzed_for_the_third_click(self):
        corp, _ = self.serving(awake=False)
        corp.take_credit()
        corp.take_credit()
        corp.rez("Jeeves Model Bioroids")
        corp.take_credit()
        assert corp.clicks == 1  # CR 9.6.5b, 9.6.6

    def test_rezzed_after_the_third_it_has_missed_the_turn(self):
        corp, _ = self.serving(awake=False, clicks=6)
        corp.purge()
        corp.rez("Jeeves Model Bioroids")
        for _ in range(3):
            corp.take_credit()
        assert corp.clicks == 0

    def test_the_runners_clicks_give_nothing(self):
        corp, runner = runner_turn(Corp(roots={"Server 1": [rezzed("Jeeves Model Bioroids")]}))
        for _ in range(3):
            runner.take_credit()
        assert (runner.clicks, corp.clicks) == (1, 0)

    def test_is_free_with_six_haas_bioroid_cards_other_than_alliances(self):
        assert not costs_influence("jeeves_model_bioroids", magnet=3, eli_1_0=3)
        assert costs_influence("jeeves_model_bioroids", magnet=3, eli_1_0=2, tithe=3)

    def test_one_use_of_melange_or_three_of_marked_accounts_count(self):
        for title, uses in (("Melange Mining Corp.", 1), ("Marked Accounts", 3)):
            roots = {"Server 1": [rezzed("Jeeves Model Bioroids")], "Server 2": [rezzed(title)]}
            corp, _ = corp_turn(Corp(roots=roots))
            for _ in range(uses):
                corp.use(title)
            assert corp.clicks == 1

    def test_mumbad_city_hall_is_one_action_whatever_it_finds(self):
        hall = "Mumbad City Hall"
        roots = {"Server 1": [rezzed("Jeeves Model Bioroids")], "Server 2": [rezzed(hall)]}
        deck = ["Mumba Temple", "Museum of History", "Heritage Committee", *["Tithe"] * 4]
        corp, _ = corp_turn(Corp(roots=roots, deck=deck))
        for title, then in zip(deck, ("new", "new", "Tithe"), strict=False):
            corp.use(hall)
            corp.choose(title)
            corp.choose(then)
        assert (corp.clicks, corp.archives) == (1, ["Heritage Committee"])


class TestMagnet:
    def rezzed_against(self, *rig):
        return rez_in_run(
            "Magnet", "HQ", Corp(ice={"HQ": ["Magnet"], "R&D": [rezzed("Pharos")]}), Runner(rig=rig)
        )

    def test_ends_the_run(self):
        _, runner = meet("Magnet")
        assert runner.unbroken == [END]
        assert not gets_in(runner)

    def test_the_corp_must_pull_one_program_off_ice_and_it_stops_working(self):
        corp, runner = self.rezzed_against(
            card("Botulus", on="Pharos", virus=2),
            card("Chisel", on="Pharos"),
            "Leprechaun",
            card("Corroder", on="Leprechaun"),
        )
        assert corp.choices == ["Botulus", "Chisel"]
        assert not corp.can.choose()
        corp.choose("Botulus")
        botulus = runner.card("Botulus")
        assert (botulus.host, botulus.installed, botulus.counters("virus")) == ("Magnet", True, 2)
        assert (runner.card("Chisel").host, runner.unused_memory) == ("Pharos", 1)
        assert not runner.can.use("Botulus")

    def test_parasite_arrives_blank_and_does_not_trash_it(self):
        corp, runner = self.rezzed_against(card("Parasite", on="Pharos", virus=3))
        assert (runner.card("Parasite").host, corp.card("Magnet").strength) == ("Magnet", 3)
        assert (corp.ice("HQ"), corp.card("Pharos").strength) == (["Magnet"], 5)
        assert runner.card("Parasite").subtypes == {"trojan", "virus"}

    def test_a_program_on_it_works_until_it_is_rezzed(self):
        corp, runner = corp_turn(
            Corp(ice={"HQ": ["Magnet"]}), Runner(rig=[card("Botulus", on="Magnet")])
        )
        corp.end_turn()
        runner.run("HQ")
        corp.rez("Magnet")
        runner.finish_run()
        runner.end_turn()
        corp.end_turn()
        assert runner.card("Botulus").counters("virus") == 1

    def test_choosing_a_program_that_is_already_on_it_moves_none(self):
        corp, runner = self.rezzed_against(card("Botulus", on="Magnet"), card("Hush", on="Pharos"))
        assert corp.choices == ["Botulus", "Hush"]
        corp.choose(runner.card("Botulus"))
        assert (runner.card("Botulus").host, runner.card("Hush").host) == ("Magnet", "Pharos")

    def test_a_program_installed_on_it_gets_nothing_for_arriving(self):
        _, runner = runner_turn(Corp(ice={"HQ": [rezzed("Magnet")]}), Runner(hand=["Botulus"]))
        runner.install("Botulus", on="Magnet")
        assert runner.card("Botulus").counters("virus") == 0

    def test_hush_on_it_wins_and_frees_the_others(self):
        rig = [card("Botulus", on="Magnet", virus=1), card("Hush", on="Magnet")]
        _, runner = meet("Magnet", Runner(rig=rig))
        runner.use("Botulus")
        assert gets_in(runner)

    def test_with_hush_on_it_the_rez_pulls_nothing(self):
        corp, runner = self.rezzed_against(card("Hush", on="Magnet"), card("Botulus", on="Pharos"))
        assert (corp.prompt, runner.card("Botulus").host) == (None, "Pharos")

    def test_a_program_on_it_cannot_gain_an_ability(self):
        gift = free(Gain(1), dormant=True)
        giver = resource(gift=gift, grant=GainAbilities(INSTALLED & PROGRAM, gift, says="A gift."))
        rig = [giver, card("Botulus", on="Magnet"), "Leech"]
        _, runner = runner_turn(Corp(ice={"HQ": [rezzed("Magnet")]}), Runner(rig=rig))
        assert (runner.can.use("Leech"), runner.can.use("Botulus")) == (True, False)

    def test_a_blank_caissa_on_it_still_keeps_another_off(self):
        ice = {"HQ": [rezzed("Magnet")], "R&D": ["Tithe", "Ping"]}
        _, runner = runner_turn(Corp(ice=ice), Runner(rig=[card("Knight", on="Magnet"), "Rook"]))
        runner.use("Rook")
        assert runner.choices == ["Ping", "Tithe"]


class TestProductRecall:
    def recalling(self, roots, *, rig=(), **rest):
        corp, _ = corp_turn(Corp(hand=["Product Recall"], roots=roots, **rest), Runner(rig=rig))
        corp.play("Product Recall")
        return corp

    def test_trashes_one_rezzed_asset_for_its_trash_cost(self):
        corp = self.recalling({"Server 1": [rezzed("Turtlebacks"), rezzed("Crisium Grid")]})
        assert not corp.can.choose()
        assert not corp.can.choose("Turtlebacks", "Crisium Grid")
        corp.choose("Turtlebacks")
        assert (corp.credits, corp.root("Server 1")) == (5 + 4, ["Crisium Grid"])
        assert corp.archives == ["Turtlebacks", "Product Recall"]

    def test_an_upgrade_will_do(self):
        corp = self.recalling({"HQ": [rezzed("Crisium Grid")]})
        assert (corp.credits, corp.root("HQ")) == (5 + 5, [])

    def test_unrezzed_cards_ice_and_the_runners_cards_will_not(self):
        corp = self.recalling(
            {"Server 1": ["Turtlebacks", "Crisium Grid"]},
            ice={"HQ": [rezzed("Tithe")]},
            archives=[card("Spin Doctor", faceup=True)],
            rig=["Leech"],
        )
        assert (corp.prompt, corp.credits) == (None, 5)
        assert corp.archives == ["Spin Doctor", "Product Recall"]

    def test_another_cards_change_to_the_trash_cost_counts(self):
        guard = upgrade(dearer=Modifier(Stat.TRASH_COST, 2, of=INSTALLED & ASSET))
        corp = self.recalling({"Server 1": [rezzed("Turtlebacks"), rezzed(guard)]})
        corp.choose("Turtlebacks")
        assert corp.credits == 5 + 4 + 2

    def test_the_cards_own_change_counts_though_it_ends_with_the_trash(self):
        studio = "Full Immersion RecStudio"
        corp = self.recalling({"Server 1": [rezzed(studio), card("Turtlebacks", on=studio)]})
        assert corp.credits == 5 + 3 + 3

    def test_a_card_that_is_trashed_into_rnd_still_pays(self):
        corp = self.recalling({"Server 1": [rezzed("Marilyn Campaign", credit=8)]})
        corp.accept()
        assert (corp.credits, "Marilyn Campaign" in corp.deck) == (5 + 3, True)

    def test_a_prevented_trash_pays_nothing(self):
        sturdy = asset(stay=on(facts.WouldTrash, this)(Prevent()))
        corp = self.recalling({"Server 1": [rezzed(sturdy)]})
        assert (corp.credits, corp.root("Server 1")) == (5, [sturdy])

    def test_is_free_with_six_haas_bioroid_cards_other_than_alliances(self):
        assert not costs_influence("product_recall", magnet=3, eli_1_0=3)
        assert costs_influence(
            "product_recall", magnet=3, eli_1_0=2, jeeves_model_bioroids=3, tithe=3
        )

    def test_industrial_genomics_raises_the_refund(self):
        corp, _ = corp_turn(
            Corp(
                identity="Industrial Genomics",
                hand=["Product Recall"],
                roots={"Server 1": [rezzed("PAD Campaign")]},
                archives=["Tithe", "Ping"],
            )
        )
        corp.play("Product Recall")
        assert corp.credits == 5 + 4 + 2


class TestAdvancedConceptHopper:
    def start(self):
        return run_on("Archives", Corp(score_area=["Advanced Concept Hopper"]))

    def test_a_turns_first_run_offers_a_credit_a_card_or_nothing(self):
        for pick, after in (("gain", (6, 0)), ("draw", (5, 1)), ("no", (5, 0))):
            corp, _ = self.start()
            corp.choose(pick)
            assert (corp.credits, len(corp.hand)) == after

    def test_the_second_does_not(self):
        corp, runner = self.start()
        corp.decline()
        runner.finish_run()
        runner.run("Archives")
        assert corp.prompt is None


class TestVikram10:
    def test_bars_programs_for_the_run_and_traces_twice_for_core_damage(self):
        corp, runner = meet(
            "Vikram 1.0",
            Corp(ice={"R&D": [rezzed("Ice Wall")]}),
            grip(3, rig=["Corroder"], credits=9),
        )
        runner.leave_encounter()
        trace(corp, runner, 0, 3)
        trace(corp, runner, 0, 4)
        assert runner.hand_size == 4
        runner.encounter("Ice Wall")
        assert not runner.can.use("Corroder", "break")
        runner.finish_run()
        runner.run("R&D")
        runner.use("Vikram 1.0")
        runner.choose("program")
        runner.leave_encounter()
        trace(corp, runner)
        trace(corp, runner)
        runner.use("Corroder", "break")
        assert (gets_in(runner), runner.clicks, runner.hand_size) == (True, 1, 2)


class TestAdvancedAssemblyLines:
    LINES = "Advanced Assembly Lines"

    def test_pays_three_and_installs_anything_but_an_agenda_at_its_cost(self):
        corp, _ = corp_turn(
            Corp(
                roots={"Server 1": [self.LINES]},
                ice={"HQ": ["Tithe"]},
                hand=["Project Atlas", "Enigma"],
            )
        )
        corp.rez(self.LINES)
        assert corp.credits == 7
        corp.use(self.LINES)
        assert corp.choices == ["Enigma"]
        corp.choose("Enigma")
        corp.choose("HQ")
        corp.choose()
        assert (corp.credits, corp.ice("HQ"), corp.archives) == (
            6,
            ["Enigma", "Tithe"],
            [self.LINES],
        )

    def test_not_in_a_run(self):
        corp, runner = runner_turn(Corp(roots={"Server 1": [rezzed(self.LINES)]}, hand=["Enigma"]))
        runner.run("Server 1")
        assert not corp.can.use(self.LINES)


class TestLakshmiSmartfabrics:
    LAKSHMI = "Lakshmi Smartfabrics"

    def test_counts_every_rez_its_own_too(self):
        corp, _ = corp_turn(Corp(roots={"Server 1": [self.LAKSHMI], "Server 2": ["PAD Campaign"]}))
        corp.rez(self.LAKSHMI)
        corp.rez("PAD Campaign")
        assert power(corp, self.LAKSHMI) == 2

    def test_guards_copies_of_an_agenda_of_x_points_for_the_turn_even_once_trashed(self):
        roots = {
            "Server 1": [rezzed(self.LAKSHMI, power=3)],
            "Server 2": ["Project Atlas"],
            "Server 3": ["Merger"],
        }
        corp, runner = runner_turn(
            Corp(roots=roots, hand=["Project Atlas", "Hostile Takeover", "Tithe"])
        )
        runner.run("Server 1")
        corp.wait_for_beat()
        corp.use(self.LAKSHMI)
        corp.choose(2)
        assert corp.choices == ["Project Atlas"]
        corp.choose("Project Atlas")
        assert power(corp, self.LAKSHMI) == 1
        runner.trash()
        run_through(runner, "Server 2", "Server 3")
        assert runner.score_area == ["Merger"]
        next_turn(corp, runner)
        run_through(runner, "Server 2")
        assert runner.score_area == ["Merger", "Project Atlas"]


class TestVotingMachineInitiative:
    def test_may_take_a_click_on_three_runner_turns(self):
        title = "Voting Machine Initiative"
        corp, runner = corp_turn(Corp(roots={"Server 1": [card(title, advancement=5)]}))
        corp.score(title)
        for answer, clicks in (("yes", 3), ("no", 4), ("yes", 3), ("yes", 3)):
            corp.end_turn()
            corp.choose(answer)
            assert runner.clicks == clicks
            runner.end_turn()
        corp.end_turn()
        assert (corp.prompt, runner.clicks) == (None, 4)


class TestCloneSuffrageMovement:
    def start(self, *ice):
        return corp_turn_begins(
            Corp(
                roots={"Server 1": [rezzed("Clone Suffrage Movement")]},
                ice={"Server 1": ice},
                archives=["Biotic Labor", "Tithe"],
            )
        )

    def test_may_bring_back_an_operation_which_is_shown(self):
        corp, runner = self.start()
        assert (corp.choices, corp.can.choose()) == (["Biotic Labor"], True)
        corp.choose("Biotic Labor")
        assert "Biotic Labor" in corp.hand
        assert any("reveals Biotic Labor" in line for line in log(runner))

    def test_not_behind_ice(self):
        assert self.start("Enigma")[0].prompt is None

    def test_blue_sun_can_lift_the_ice_in_time(self):
        corp, runner = runner_turn(
            Corp(
                identity="Blue Sun",
                roots={"Server 1": [rezzed("Clone Suffrage Movement")]},
                ice={"Server 1": [rezzed("Tithe")]},
                archives=["Beanstalk Royalties"],
            )
        )
        runner.end_turn()
        corp.choose("Tithe")
        corp.choose("Beanstalk Royalties")
        assert "Beanstalk Royalties" in corp.hand


class TestPersonalityProfiles:
    def lost(self, effect, *picks, **runner):
        """How many of two spare cards the effect costs."""
        deed = event(effect)
        _, runner = runner_turn(
            Corp(score_area=["Personality Profiles"]),
            Runner(hand=[deed, "Cloak", "Cloak"], **runner),
        )
        runner.play(deed)
        for pick in picks:
            runner.choose(pick)
        return runner.heap.count("Cloak")

    def test_a_search_of_the_stack_costs_a_card(self):
        assert self.lost(Fetch(EVENT), "Sure Gamble") == 1

    def test_so_does_an_install_from_the_heap(self):
        assert self.lost(Install(Target(1, IN_HEAP)), heap=["Corroder"]) == 1

    def test_other_installs_and_searches_do_not(self):
        assert self.lost(Install(top_of_deck(RUNNER, 1)), deck=["Corroder"]) == 0
        assert self.lost(Search(zone=Zone.DISCARD), "Corroder", heap=["Corroder"]) == 0

    def test_test_run_costs_one_from_either_pile(self):
        for pile in ("stack", "heap"):
            _, runner = runner_turn(
                Corp(score_area=["Personality Profiles"]),
                Runner(hand=["Test Run", "Diesel", "Diesel"], heap=["Corroder"], deck=["Corroder"]),
            )
            runner.play("Test Run")
            runner.choose(pile)
            runner.choose("Corroder")
            assert (runner.rig, runner.hand) == (["Corroder"], ["Diesel"])

    def test_the_corps_search_does_not(self):
        corp, runner = corp_turn(
            Corp(score_area=["Personality Profiles"], hand=["Fast Track"]), grip(1)
        )
        corp.play("Fast Track")
        corp.choose()
        assert len(runner.hand) == 1


class TestBrainstorm:
    def test_has_a_core_damage_for_each_card_in_the_grip_for_the_run(self):
        corp, runner = meet("Brainstorm", grip(3))
        assert len(runner.unbroken) == 3
        runner.finish_run()
        assert (runner.hand, runner.hand_size, corp.won) == ([], 2, None)
        assert not corp.card("Brainstorm").subroutines


class TestRavana10:
    def test_fires_two_subroutines_of_other_rezzed_bioroid_ice(self):
        ice = [rezzed("Eli 1.0"), rezzed("Viktor 1.0"), "Ichi 1.0", rezzed("Enigma")]
        corp, runner = meet("Ravana 1.0", Corp(ice={"HQ": ice}), grip(2))
        runner.leave_encounter()
        assert corp.choices == ["Eli 1.0", "Viktor 1.0"]
        corp.choose("Viktor 1.0")
        corp.choose("core damage")
        corp.choose("Eli 1.0")
        assert (runner.hand_size, runner.running) == (4, None)

    def test_clicks_break_it(self):
        _, runner = meet("Ravana 1.0", Corp(ice={"HQ": [rezzed("Eli 1.0")]}))
        runner.use("Ravana 1.0")
        runner.use("Ravana 1.0")
        assert (gets_in(runner), runner.clicks) == (True, 1)

    def test_two_copies_loop_to_no_effect(self):
        assert gets_in(meet("Ravana 1.0", Corp(ice={"HQ": [rezzed("Ravana 1.0")]}))[1])


class TestLateralGrowth:
    def test_gains_four_and_may_install_at_the_usual_cost(self):
        corp, _ = corp_turn(
            Corp(hand=["Lateral Growth", "Enigma"], ice={"HQ": ["Tithe"]}, credits=2)
        )
        corp.play("Lateral Growth")
        assert corp.can.choose()
        corp.choose("Enigma")
        corp.choose("HQ")
        corp.choose()
        assert (corp.credits, corp.ice("HQ")) == (3, ["Enigma", "Tithe"])
