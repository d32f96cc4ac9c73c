from rezzed.cards.vocabulary import (
    CORP,
    HQ,
    IN_HQ,
    BreachServer,
    Credits,
    Gain,
    Sub,
    Target,
    Trash,
    paid,
)
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import credits_on, runner_turn_begins, wall
from tests.cards.runs import after_runs_on, gets_in, meet, run_on, run_through
from tests.engine.props import (
    agenda,
    asset,
    corp_turn,
    event,
    free,
    hardware,
    log,
    program,
    resource,
    runner_turn,
)

HOSHIKO = "Hoshiko Shiro: Untold Protagonist"
FLIPPED = "Hoshiko Shiro: Mahou Shoujo"


def run_into_chisel(ice, virus, *others):
    return run_on(
        "R&D",
        Corp(ice={"R&D": [rezzed(ice)]}),
        Runner(rig=[card("Chisel", on=ice, virus=virus), *others]),
    )


class TestChisel:
    def test_goes_only_on_ice_rezzed_or_not(self):
        _, runner = runner_turn(Corp(ice={"HQ": ["Tithe"]}), Runner(hand=["Chisel"]))
        assert not runner.can.install("Chisel")
        runner.install("Chisel", on="Tithe")
        assert runner.card("Chisel").host == "Tithe"

    def test_the_counter_that_takes_the_last_strength_does_not_trash_the_host(self):
        corp, runner = run_into_chisel("Palisade", 1)
        runner.encounter("Palisade")
        assert (runner.card("Chisel").counters("virus"), corp.card("Palisade").strength) == (2, 0)
        assert not gets_in(runner)
        runner.run("R&D")
        assert gets_in(runner)
        assert (corp.archives, runner.heap) == (["Palisade"], ["Chisel"])

    def test_ignores_other_ice(self):
        corp, runner = meet(
            "Whitespace", Corp(ice={"HQ": ["Tithe"]}), Runner(rig=[card("Chisel", on="Tithe")])
        )
        assert (runner.card("Chisel").counters("virus"), corp.archives) == (0, [])

    def test_a_trashed_tollbooth_charges_nothing(self):
        corp, runner = run_into_chisel("Tollbooth", 5)
        assert gets_in(runner)
        assert (runner.credits, corp.archives) == (5, ["Tollbooth"])

    def test_leech_is_too_late_to_help(self):
        corp, runner = run_into_chisel("Tithe", 0, card("Leech", virus=1))
        runner.use("Leech")
        assert (corp.card("Tithe").strength, corp.ice("R&D")) == (-1, ["Tithe"])

    def test_a_second_copy_sees_the_counter_that_the_first_just_got(self):
        corp, runner = run_into_chisel("Tithe", 0, card("Chisel", on="Tithe"))
        runner.go_on()
        assert (corp.archives, runner.heap) == (["Tithe"], ["Chisel", "Chisel"])


def flipped_hoshiko(credits=5):
    """The Corp's turn, after she accessed a card in hers."""
    return after_runs_on(["R&D"], Runner(identity=HOSHIKO, credits=credits))


class TestHoshiko:
    def test_flips_and_gains_two_after_a_turn_with_an_access(self):
        _, runner = flipped_hoshiko()
        assert (runner.identity, runner.credits, runner.link) == (FLIPPED, 7, 1)
        assert runner.card(HOSHIKO).subtypes == {"digital"}

    def test_a_breach_of_an_empty_server_is_no_access(self):
        _, runner = runner_turn(Runner(identity=HOSHIKO))
        runner.run("Archives")
        runner.finish_run()
        runner.end_turn()
        assert (runner.identity, runner.credits, runner.link) == (HOSHIKO, 5, 0)

    def test_flipped_she_draws_and_loses_a_credit_and_stays_while_she_accesses(self):
        corp, runner = flipped_hoshiko()
        corp.end_turn()
        assert (runner.hand, runner.credits) == (["Sure Gamble"], 6)
        runner.run("R&D")
        runner.finish_run()
        runner.end_turn()
        assert (runner.identity, runner.credits) == (FLIPPED, 6)

    def test_flips_back_for_nothing_after_a_turn_without_one(self):
        corp, runner = flipped_hoshiko()
        corp.end_turn()
        runner.end_turn()
        assert (runner.identity, runner.credits, runner.link) == (HOSHIKO, 6, 0)

    def test_an_access_in_the_corps_turn_does_not_count(self):
        corp, runner = corp_turn(
            Corp(hand=["Hedge Fund"], roots={"Server 1": [card("Offworld Office", advancement=4)]}),
            Runner(identity=HOSHIKO, rig=["Gang Sign"]),
        )
        corp.score("Offworld Office")
        runner.leave()
        corp.end_turn()
        runner.end_turn()
        assert (runner.identity, runner.credits) == (HOSHIKO, 5)

    def test_rebirth_brings_her_in_front_side_up_and_earlier_accesses_count(self):
        _, runner = runner_turn(Runner(identity="Esâ Afontov", hand=["Rebirth"]))
        runner.run("R&D")
        runner.finish_run()
        runner.play("Rebirth")
        runner.choose(HOSHIKO)
        assert runner.identity == HOSHIKO
        runner.end_turn()
        assert (runner.identity, runner.credits) == (FLIPPED, 7)

    def test_no_order_is_asked_unless_she_is_about_to_gain_credits(self):
        corp, runner = runner_turn(Runner(identity=HOSHIKO, rig=[card(TAKA, credit=3)]))
        for flips in (False, True, False):
            if flips:
                run_through(runner, "R&D")
            runner.end_turn()
            assert (runner.prompt == "Choose what resolves next.") is flips
            if flips:
                runner.choose(TAKA)
            runner.choose("take 1 tag")
            corp.end_turn()
        assert (runner.identity, runner.tags) == (HOSHIKO, 3)


SHOWDOWN = "Climactic Showdown"
FUENO = "Fencer Fueno"
NIHILIST = "The Nihilist"
TAKA = "Trickster Taka"
MAEMI = "Mystic Maemi"
POEMU = "Paladin Poemu"


def virtual(count):
    return [resource(subtypes=(Sub.VIRTUAL,)) for _ in range(count)]


def savings(companion):
    """Its credits after the Corp scores, the Runner's turn begins, two steals, and that turn."""
    plan = agenda(advancement=0)
    corp, runner = corp_turn(
        Corp(roots={"Server 1": [plan], "Server 2": [agenda()], "Server 3": [agenda()]}),
        Runner(rig=[companion]),
    )
    corp.score(plan)
    seen = [credits_on(runner, companion)]
    corp.end_turn()
    seen.append(credits_on(runner, companion))
    for server in ("Server 2", "Server 3"):
        run_through(runner, server)
        seen.append(credits_on(runner, companion))
    return seen


def end_turn_with(companion, credit, *others, **runner):
    corp, runner = runner_turn(Runner(rig=[card(companion, credit=credit), *others], **runner))
    runner.end_turn()
    return corp, runner


class TestIsolation:
    def test_trashes_an_installed_resource_for_seven_credits(self):
        _, runner = runner_turn(
            Runner(hand=["Isolation", "Fall Guy"], rig=["Fan Site", "Cookbook", "Corroder"])
        )
        runner.play("Isolation")
        assert runner.choices == ["Cookbook", "Fan Site"]
        runner.choose("Fan Site")
        assert (runner.credits, runner.heap) == (10, ["Fan Site", "Isolation"])

    def test_needs_one(self):
        _, runner = runner_turn(Runner(hand=["Isolation", "Fan Site"], rig=["Corroder"]))
        assert not runner.can.play("Isolation")


class TestDemolisher:
    def start(self, *rig):
        roots = {"Server 1": ["PAD Campaign"], "Server 2": [asset(trash_cost=0)]}
        return runner_turn(
            Corp(roots=roots, hand=["Hedge Fund"], deck=["PAD Campaign"] * 5),
            Runner(rig=["Demolisher", *rig]),
        )

    def test_adds_memory(self):
        assert self.start()[1].memory_limit == 5

    def test_lowers_trash_costs_and_pays_for_each_turns_first_trash(self):
        corp, runner = self.start()
        runner.run("Server 1")
        runner.trash()
        assert runner.credits == 5 - 3 + 1
        runner.run("R&D")
        runner.trash()
        assert runner.credits == 0
        runner.end_turn()
        corp.end_turn()
        runner.run("Server 2")
        runner.trash()
        assert runner.credits == 1

    def test_gives_no_trash_cost_to_a_card_without_one(self):
        _, runner = self.start()
        runner.run("HQ")
        assert not runner.can.trash()

    def test_your_own_cards_and_what_the_corp_trashes_do_not_count(self):
        order = resource(free(Trash(Target(1, IN_HQ), by=CORP)))
        corp, runner = self.start("Fall Guy", order)
        runner.use(order)
        runner.use("Fall Guy", "cash_out")
        assert (corp.archives, runner.credits) == (["Hedge Fund"], 7)


class TestStargate:
    DECK = ("Tithe", "Offworld Office", "Palisade", "Hedge Fund")

    def start(self, deck=DECK, **corp):
        corp, runner = runner_turn(Corp(deck=deck, **corp), Runner(rig=["Stargate"]))
        runner.use("Stargate")
        runner.go_on()
        return corp, runner

    def test_shows_three_and_trashes_one_faceup_in_place_of_the_breach(self):
        corp, runner = self.start()
        assert runner.choices == ["Offworld Office", "Palisade", "Tithe"]
        assert runner.card("Tithe").known_to == {"corp", "runner"}
        assert not runner.can.choose()
        runner.choose("Offworld Office")
        assert corp.deck == ["Tithe", "Palisade", "Hedge Fund"]
        assert (corp.archives, corp.card("Offworld Office").faceup) == (["Offworld Office"], True)
        assert (runner.running, runner.accessed, runner.clicks) == (None, [], 3)

    def test_once_per_turn_even_if_the_run_fails(self):
        corp, runner = self.start(ice={"R&D": [rezzed("Palisade")]})
        assert (runner.running, corp.archives) == (None, [])
        assert not runner.can.use("Stargate")
        runner.end_turn()
        corp.end_turn()
        assert runner.can.use("Stargate")

    def test_with_one_card_left(self):
        corp, _ = self.start(["Tithe"])
        assert (corp.deck, corp.archives) == ([], ["Tithe"])

    def test_an_ordinary_run_still_breaches(self):
        _, runner = runner_turn(Runner(rig=["Stargate"]))
        runner.run("R&D")
        assert gets_in(runner)


class TestUtae:
    def test_breaks_x_for_x_once_per_run(self):
        outer, inner = wall(Sub.CODE_GATE, 3), wall(Sub.CODE_GATE, 1)
        _, runner = meet(outer, Corp(ice={"R&D": [rezzed(inner)]}), Runner(rig=["Utae"]))
        runner.use("Utae", "break_many")
        runner.choose(3)
        assert (runner.unbroken, runner.credits) == ([], 2)
        runner.encounter(inner)
        assert not runner.can.use("Utae", "break_many")
        runner.finish_run()
        runner.run("R&D")
        runner.use("Utae", "break_many")
        runner.choose(2)
        assert (len(runner.unbroken), runner.credits) == (1, 0)

    def test_breaks_one_at_a_time_with_three_virtual_resources(self):
        _, runner = meet(wall(Sub.CODE_GATE, 3), Runner(rig=["Utae", *virtual(3)]))
        runner.use("Utae", "break_one")
        runner.use("Utae", "break_one")
        assert (len(runner.unbroken), runner.credits) == (1, 3)

    def test_counts_only_installed_virtual_resources(self):
        others = [resource(), hardware(subtypes=(Sub.VIRTUAL,))]
        _, runner = meet(
            wall(Sub.CODE_GATE, 1), Runner(rig=["Utae", *virtual(2), *others], hand=virtual(1))
        )
        assert not runner.can.use("Utae", "break_one")

    def test_needs_the_strength(self):
        _, runner = meet(wall(Sub.CODE_GATE, 1, 2), Runner(rig=["Utae", *virtual(3)]))
        assert not runner.can.use("Utae", "break_one")
        assert not runner.can.use("Utae", "break_many")
        runner.use("Utae", "boost")
        assert (runner.card("Utae").strength, runner.credits) == (2, 4)
        assert runner.can.use("Utae", "break_one")

    def test_breaks_only_code_gates(self):
        _, runner = meet(wall(Sub.SENTRY, 1), Runner(rig=["Utae", *virtual(3)]))
        assert not runner.can.use("Utae", "break_one")
        assert not runner.can.use("Utae", "break_many")


class TestClimacticShowdown:
    def start(self):
        ice = {"Archives": ["Tithe", rezzed("Whitespace")], "Server 1": ["Palisade"]}
        corp, runner = runner_turn_begins(
            Corp(ice=ice, hand=["Hedge Fund"] * 4), Runner(rig=[SHOWDOWN])
        )
        assert (runner.removed, runner.choices) == ([SHOWDOWN], ["Archives", "Server 1"])
        runner.choose("Archives")
        return corp, runner

    def test_the_corp_may_trash_one_ice_of_the_chosen_server(self):
        corp, runner = self.start()
        assert any("chooses Archives" in line for line in log(corp))
        corp.accept()
        assert corp.choices == ["Tithe", "Whitespace"]
        corp.choose("Tithe")
        assert (corp.archives, corp.card("Tithe").faceup) == (["Tithe"], False)
        run_through(runner, "HQ")
        assert len(runner.accessed) == 1

    def test_otherwise_the_first_breach_of_either_server_has_two_more_accesses(self):
        for first, second in (("HQ", "R&D"), ("R&D", "HQ"), ("HQ", "HQ")):
            corp, runner = self.start()
            corp.decline()
            run_through(runner, first)
            assert len(runner.accessed) == 3
            run_through(runner, second)
            assert len(runner.accessed) == 4

    def test_lasts_only_this_turn(self):
        corp, runner = self.start()
        corp.decline()
        runner.end_turn()
        corp.end_turn()
        run_through(runner, "R&D")
        assert len(runner.accessed) == 1

    def test_with_no_ice_the_corp_cannot_stop_it_and_archives_does_not_use_it_up(self):
        corp, runner = corp_turn(Runner(rig=[SHOWDOWN]))
        corp.end_turn()
        run_through(runner, "Archives", "R&D")
        assert (runner.removed, len(runner.accessed)) == ([SHOWDOWN], 3)

    def test_stays_as_the_corps_turn_begins(self):
        _, runner = runner_turn(Runner(rig=[SHOWDOWN]))
        runner.end_turn()
        assert runner.rig == [SHOWDOWN]


class TestFencerFueno:
    def test_gets_a_credit_each_turn_and_with_each_steal(self):
        assert savings(FUENO) == [0, 1, 2, 3]

    def test_its_credits_can_be_spent_from_success_until_the_run_ends(self):
        toy = resource(paid(Credits(1), Gain(0)))
        _, runner = runner_turn(
            Corp(roots={"Server 1": ["PAD Campaign"]}),
            Runner(rig=[card(FUENO, credit=5), toy], credits=0),
        )
        runner.run("Server 1")
        assert not runner.can.use(toy)
        runner.trash()
        assert (runner.running, credits_on(runner, FUENO)) == (None, 1)
        assert not runner.can.use(toy)
        runner.run("Archives")
        assert not runner.can.use(toy)

    def test_pays_in_an_encounter_with_an_accessed_card(self):
        corp, runner = runner_turn(
            Corp(hand=["Archangel"]), Runner(rig=[card(FUENO, credit=2), "Mayfly"], credits=0)
        )
        runner.run("HQ")
        corp.accept()
        runner.use("Mayfly", "boost")
        assert (runner.encountering, credits_on(runner, FUENO)) == ("Archangel", 1)

    def test_not_in_a_breach_without_success(self):
        _, runner = runner_turn(
            Corp(roots={"Server 1": [rezzed("Crisium Grid")]}),
            Runner(rig=[card(FUENO, credit=5)], credits=0),
        )
        runner.run("Server 1")
        assert not runner.can.trash()

    def test_at_three_credits_you_pay_one_or_trash_it(self):
        _, runner = end_turn_with(FUENO, 3)
        runner.accept()
        assert (runner.credits, credits_on(runner, FUENO)) == (4, 3)
        _, runner = end_turn_with(FUENO, 3)
        runner.decline()
        assert (runner.credits, runner.heap) == (5, [FUENO])

    def test_cannot_pay_for_itself(self):
        _, runner = end_turn_with(FUENO, 3, credits=0)
        assert runner.heap == [FUENO]

    def test_asks_nothing_at_two(self):
        corp, runner = end_turn_with(FUENO, 2)
        assert (corp.is_active, runner.credits, runner.rig) == (True, 5, [FUENO])

    def test_pays_for_self_modifying_code_in_such_an_encounter(self):
        rig = [card(FUENO, credit=3), "Self-modifying Code"]
        corp, runner = runner_turn(
            Corp(hand=["Archangel"]), Runner(rig=rig, deck=["Mayfly"], credits=0)
        )
        runner.run("HQ")
        corp.accept()
        runner.use("Self-modifying Code")
        runner.choose("Mayfly")
        assert (runner.rig, credits_on(runner, FUENO)) == ([FUENO, "Mayfly"], 0)


class TestTheNihilist:
    def start(self, *rig, deck=("Tithe",) * 5, stack=("Sure Gamble",) * 5):
        return runner_turn_begins(Corp(deck=deck), Runner(rig=rig, deck=stack))

    def test_gets_two_counters_for_each_turns_first_virus_program(self):
        germ = resource(subtypes=(Sub.VIRUS,))
        _, runner = runner_turn(Runner(rig=[NIHILIST], hand=[germ, "Mayfly", "Leech", "Leech"]))
        counts = []
        for title in (germ, "Mayfly", "Leech", "Leech"):
            runner.install(title)
            counts.append(runner.card(NIHILIST).counters("virus"))
        assert counts == [0, 0, 2, 2]

    def test_two_counters_from_any_of_your_cards_draw_two(self):
        corp, runner = self.start(card(NIHILIST, virus=2), card("Leech", virus=2))
        runner.accept()
        runner.choose(NIHILIST, "Leech")
        corp.decline()
        assert [runner.card(each).counters("virus") for each in runner.rig] == [1, 1]
        assert (len(runner.hand), corp.archives) == (2, [])

    def test_the_corp_can_trash_the_top_of_rnd_instead(self):
        corp, runner = self.start(card(NIHILIST, virus=2), deck=["Palisade", "Tithe"])
        runner.accept()
        corp.accept()
        assert (runner.hand, corp.archives, corp.deck) == ([], ["Palisade"], ["Tithe"])
        assert runner.card("Palisade").known_to <= {"corp"}

    def test_the_corp_cannot_with_an_empty_rnd(self):
        _, runner = self.start(card(NIHILIST, virus=2), deck=[])
        runner.accept()
        assert len(runner.hand) == 2

    def test_may_be_declined(self):
        corp, runner = self.start(card(NIHILIST, virus=2))
        runner.decline()
        assert (corp.prompt, runner.hand, runner.card(NIHILIST).counters("virus")) == (None, [], 2)

    def test_needs_two_counters_on_your_own_cards(self):
        corp, runner = corp_turn(
            Corp(ice={"HQ": [rezzed("Tithe", virus=2)]}), Runner(rig=[card(NIHILIST, virus=1)])
        )
        corp.end_turn()
        assert (runner.is_active, runner.prompt) == (True, None)

    def test_forces_nothing_on_the_corp_with_an_empty_stack(self):
        corp, runner = self.start(card(NIHILIST, virus=2), stack=[])
        runner.accept()
        corp.decline()
        assert (runner.card(NIHILIST).counters("virus"), runner.hand, corp.archives) == (0, [], [])

    def test_can_take_a_counter_that_a_virus_gets_as_the_same_turn_begins(self):
        corp, runner = self.start(NIHILIST, "Fermenter", card("Leech", virus=2))
        runner.accept()
        runner.choose("Fermenter", "Leech")
        corp.decline()
        assert [runner.card(each).counters("virus") for each in runner.rig] == [0, 0, 1]


class TestTricksterTaka:
    def test_gets_a_credit_each_turn_and_with_each_steal(self):
        assert savings(TAKA) == [0, 1, 2, 3]

    def test_pays_only_to_use_programs_and_only_in_runs(self):
        app, gadget = program(paid(Credits(1), Gain(0))), hardware(paid(Credits(1), Gain(0)))
        _, runner = runner_turn(Runner(rig=[card(TAKA, credit=2), app, gadget], credits=0))
        assert not runner.can.use(app)
        runner.run("Archives")
        assert not runner.can.use(gadget)
        runner.use(app)
        assert credits_on(runner, TAKA) == 1

    def test_at_three_credits_you_take_a_tag_or_trash_it(self):
        _, runner = end_turn_with(TAKA, 3)
        runner.choose("tag")
        assert (runner.tags, runner.rig) == (1, [TAKA])
        _, runner = end_turn_with(TAKA, 3)
        runner.choose("trash")
        assert (runner.tags, runner.heap) == (0, [TAKA])

    def test_the_tag_can_be_avoided(self):
        _, runner = end_turn_with(TAKA, 3, "New Angeles City Hall")
        runner.choose("tag")
        runner.use("New Angeles City Hall")
        assert (runner.tags, runner.heap) == (0, [])

    def test_asks_nothing_at_two(self):
        corp, runner = end_turn_with(TAKA, 2)
        assert (corp.is_active, runner.tags, runner.rig) == (True, 0, [TAKA])


class TestMoshing:
    def test_trashes_three_chosen_cards_to_gain_three_and_draw_three(self):
        _, runner = runner_turn(Runner(hand=["Moshing", "Leech", "Cleaver", "Mayfly", "Corroder"]))
        runner.play("Moshing")
        assert not runner.can.choose("Leech", "Cleaver")
        runner.choose("Leech", "Cleaver", "Mayfly")
        assert (runner.credits, runner.hand) == (8, ["Corroder", *["Sure Gamble"] * 3])
        assert sorted(runner.heap) == ["Cleaver", "Leech", "Mayfly", "Moshing"]

    def test_is_not_one_of_the_three(self):
        _, runner = runner_turn(Runner(hand=["Moshing", "Leech", "Cleaver"]))
        assert not runner.can.play("Moshing")


class TestDevilCharm:
    def test_leaves_the_game_to_weaken_that_ice_until_the_run_ends(self):
        _, runner = meet(
            "Tithe",
            Corp(ice={"R&D": [rezzed("Palisade")]}),
            Runner(rig=["Devil Charm"], hand=["Leech"]),
        )
        runner.accept()
        runner.encounter("Palisade")
        assert (runner.card("Tithe").strength, runner.card("Palisade").strength) == (-5, 2)
        assert runner.removed == ["Devil Charm"]
        runner.finish_run()
        assert runner.card("Tithe").strength == 1

    def test_may_be_kept(self):
        _, runner = meet("Palisade", Runner(rig=["Devil Charm"]))
        runner.decline()
        assert (runner.rig, runner.card("Palisade").strength) == (["Devil Charm"], 2)

    def test_can_go_before_chisel(self):
        corp, runner = meet("Archer", Runner(rig=[card("Chisel", on="Archer"), "Devil Charm"]))
        runner.choose("Devil Charm")
        runner.accept()
        assert corp.archives == ["Archer"]

    def test_lasts_for_the_encounter_outside_a_run(self):
        raid = resource(free(BreachServer(HQ)))
        corp, runner = runner_turn(Corp(hand=["Archangel"]), Runner(rig=["Devil Charm", raid]))
        runner.use(raid)
        corp.accept()
        runner.accept()
        assert (runner.running, runner.card("Archangel").strength) == (None, 0)


class TestGachapon:
    TOP = ("Cleaver", "Cookbook", "Daily Casts", "Pennyshaver", "Sure Gamble", "Jailbreak")

    def start(self, deck=(*TOP, "Leech"), credits=5):
        corp, runner = runner_turn(Runner(rig=["Gachapon"], deck=deck, credits=credits))
        runner.use("Gachapon")
        return corp, runner

    def test_installs_one_for_two_less_keeps_three_and_removes_the_rest(self):
        _, runner = self.start()
        assert (runner.choices, runner.deck) == (["Cleaver", "Cookbook"], ["Leech"])
        assert runner.card("Jailbreak").known_to == {"corp", "runner"}
        runner.choose("Cleaver")
        assert runner.choices == sorted(self.TOP[1:])
        assert not runner.can.choose("Cookbook", "Jailbreak")
        runner.choose("Cookbook", "Jailbreak", "Sure Gamble")
        assert sorted(runner.deck) == ["Cookbook", "Jailbreak", "Leech", "Sure Gamble"]
        assert sorted(runner.removed) == ["Daily Casts", "Pennyshaver"]
        assert (runner.rig, runner.heap) == (["Cleaver"], ["Gachapon"])
        assert (runner.credits, runner.clicks) == (4, 4)

    def test_may_install_nothing(self):
        _, runner = self.start()
        runner.choose()
        runner.choose(*self.TOP[:3])
        assert (runner.rig, sorted(runner.removed)) == ([], sorted(self.TOP[3:]))

    def test_offers_only_what_you_can_pay_for(self):
        _, runner = self.start(credits=0)
        assert runner.choices == ["Cookbook"]

    def test_removes_nothing_from_a_short_stack(self):
        _, runner = self.start(self.TOP[:3])
        runner.choose("Cookbook")
        assert (sorted(runner.deck), runner.removed) == (["Cleaver", "Daily Casts"], [])

    def test_asks_for_no_install_if_it_turned_up_nothing_to_install(self):
        _, runner = self.start(self.TOP[2:])
        assert runner.choices == sorted(self.TOP[2:])


class TestKeiko:
    def test_adds_memory_and_counts_its_own_install(self):
        _, runner = runner_turn(Runner(hand=["Keiko"]))
        runner.install("Keiko")
        assert (runner.memory_limit, runner.credits) == (6, 3)

    def test_pays_for_each_turns_first_companion(self):
        corp, runner = runner_turn(Runner(rig=["Keiko"], hand=["Fan Site", FUENO, TAKA, MAEMI]))
        credits = []
        for title in ("Fan Site", FUENO, TAKA):
            runner.install(title)
            credits.append(runner.credits)
        runner.end_turn()
        corp.end_turn()
        runner.install(MAEMI)
        assert (credits, runner.credits) == ([5, 6, 5], 5)

    def test_spending_from_a_companion_shares_that_limit(self):
        errand = event(Gain(0), cost=1)
        _, runner = runner_turn(
            Runner(rig=["Keiko", card(MAEMI, credit=1)], hand=[errand, FUENO], credits=0)
        )
        runner.play(errand)
        assert (credits_on(runner, MAEMI), runner.credits) == (0, 1)
        runner.install(FUENO)
        assert runner.credits == 1

    def test_other_cards_credits_do_not_count(self):
        _, runner = meet(
            "Palisade", Runner(rig=["Keiko", card("Cloak", credit=1), "Corroder"], credits=0)
        )
        runner.use("Corroder", "break")
        assert runner.credits == 0

    def test_nothing_if_a_companion_paid_for_it(self):
        _, runner = runner_turn(Runner(rig=[card(POEMU, credit=1)], hand=["Keiko"], credits=2))
        runner.install("Keiko")
        assert (runner.rig, runner.credits) == ([POEMU, "Keiko"], 0)


class TestOdore:
    def test_breaks_any_number_for_two_once_it_is_strong_enough(self):
        _, runner = meet(wall(Sub.SENTRY, 5, 3), Runner(rig=["Odore"]))
        assert not runner.can.use("Odore", "break_many")
        runner.use("Odore", "boost")
        runner.use("Odore", "break_many")
        assert (runner.card("Odore").strength, runner.unbroken, runner.credits) == (3, [], 0)

    def test_breaks_one_for_nothing_with_three_virtual_resources(self):
        _, runner = meet(wall(Sub.SENTRY, 2), Runner(rig=["Odore", *virtual(3)]))
        runner.use("Odore", "break_one")
        assert (len(runner.unbroken), runner.credits) == (1, 5)

    def test_not_with_two_or_too_little_strength(self):
        for count, strength in ((2, 0), (3, 1)):
            _, runner = meet(wall(Sub.SENTRY, 1, strength), Runner(rig=["Odore", *virtual(count)]))
            assert not runner.can.use("Odore", "break_one")

    def test_breaks_only_sentries(self):
        _, runner = meet(wall(Sub.BARRIER, 1), Runner(rig=["Odore", *virtual(3)]))
        assert not runner.can.use("Odore", "break_one")
        assert not runner.can.use("Odore", "break_many")


class TestMysticMaemi:
    def test_gets_a_credit_each_turn_and_with_each_steal(self):
        assert savings(MAEMI) == [0, 1, 2, 3]

    def test_gets_none_for_the_steal_that_installed_it(self):
        _, runner = runner_turn(Corp(hand=[agenda()]), Runner(rig=["Pantograph"], hand=[MAEMI]))
        runner.run("HQ")
        runner.steal()
        runner.choose(MAEMI)
        assert (MAEMI in runner.rig, credits_on(runner, MAEMI)) == (True, 0)

    def test_pays_only_for_events(self):
        _, runner = runner_turn(
            Runner(
                rig=[card(MAEMI, credit=2)],
                hand=["Sure Gamble", "Pantograph", "Buzzsaw"],
                credits=3,
            )
        )
        assert not runner.can.install("Buzzsaw")
        runner.play("Sure Gamble")
        assert (runner.credits, credits_on(runner, MAEMI)) == (9, 0)

    def test_can_both_pay_and_be_trashed_for_isolation(self):
        _, runner = runner_turn(Runner(rig=[card(MAEMI, credit=2)], hand=["Isolation"], credits=0))
        runner.play("Isolation")
        assert (runner.credits, runner.rig) == (7, [])

    def test_at_three_credits_you_trash_a_random_card_or_it(self):
        _, runner = end_turn_with(MAEMI, 3, hand=["Leech", "Cleaver"])
        runner.choose("at random")
        assert (len(runner.hand), len(runner.heap), runner.rig) == (1, 1, [MAEMI])
        _, runner = end_turn_with(MAEMI, 3, hand=["Leech"])
        runner.choose("this card")
        assert (runner.hand, runner.heap) == (["Leech"], [MAEMI])

    def test_must_go_if_the_grip_is_empty(self):
        _, runner = end_turn_with(MAEMI, 3)
        assert runner.heap == [MAEMI]

    def test_asks_nothing_at_two(self):
        corp, runner = end_turn_with(MAEMI, 2)
        assert (corp.is_active, runner.rig) == (True, [MAEMI])


class TestPaladinPoemu:
    def test_gets_a_credit_each_turn_and_with_each_steal(self):
        assert savings(POEMU) == [0, 1, 2, 3]

    def test_pays_to_install_anything_but_a_connection(self):
        friend, errand = resource(subtypes=(Sub.CONNECTION,), cost=1), event(Gain(1), cost=1)
        _, runner = runner_turn(
            Runner(
                rig=[card(POEMU, credit=2)], hand=[friend, errand, "Leech", "Cookbook"], credits=0
            )
        )
        assert not runner.can.install(friend)
        assert not runner.can.play(errand)
        runner.install("Leech")
        runner.install("Cookbook")
        assert credits_on(runner, POEMU) == 0

    def test_its_credit_for_a_steal_is_there_in_time_for_another_trigger(self):
        _, runner = runner_turn(
            Corp(hand=[agenda()]), Runner(rig=["Pantograph", POEMU], hand=["Corroder"], credits=0)
        )
        runner.run("HQ")
        runner.steal()
        runner.choose("Corroder")
        assert "Corroder" in runner.rig

    def test_at_three_credits_you_trash_any_one_of_your_installed_cards(self):
        _, runner = runner_turn(
            Corp(ice={"HQ": [rezzed("Tithe")]}),
            Runner(rig=[card(POEMU, credit=3), "Leech"], hand=["Cleaver"]),
        )
        runner.end_turn()
        assert runner.choices == ["Leech", POEMU]
        runner.choose("Leech")
        assert (runner.heap, credits_on(runner, POEMU)) == (["Leech"], 3)

    def test_can_trash_another_companion_before_that_asks_anything(self):
        corp, runner = end_turn_with(POEMU, 3, card(TAKA, credit=3))
        runner.choose(POEMU)
        runner.choose(TAKA)
        assert (corp.is_active, runner.tags, runner.rig) == (True, 0, [POEMU])

    def test_asks_nothing_at_two(self):
        corp, runner = end_turn_with(POEMU, 2, card(TAKA, credit=2))
        assert (corp.is_active, runner.rig) == (True, [POEMU, TAKA])

    def test_paying_for_keiko_is_too_early_for_keiko(self):
        _, runner = runner_turn(Runner(rig=[card(POEMU, credit=2)], hand=["Keiko"], credits=1))
        runner.install("Keiko")
        assert (runner.rig, runner.credits) == ([POEMU, "Keiko"], 0)
