from rezzed.cards.vocabulary import (
    HARDWARE,
    IN_HEAP,
    Credits,
    Draw,
    EndTheRun,
    Install,
    Sub,
    Target,
    paid,
)
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.building import faults
from tests.cards.positions import grip, hit_by
from tests.cards.runs import gets_in, meet, run_through
from tests.engine.props import (
    core,
    corp_turn,
    event,
    ice,
    meat,
    net,
    operation,
    program,
    runner_turn,
    upgrade,
)


class TestCloak:
    def test_comes_with_a_credit_and_never_holds_two(self):
        corp, runner = runner_turn(Runner(hand=["Cloak"]))
        runner.install("Cloak")
        assert runner.card("Cloak").counters("credit") == 1
        runner.end_turn()
        corp.end_turn()
        assert runner.card("Cloak").counters("credit") == 1

    def test_pays_for_an_icebreaker_and_refills_on_the_runners_turn(self):
        corp, runner = meet(
            "Palisade", Runner(credits=0, rig=["Corroder", card("Cloak", credit=1)])
        )
        runner.use("Corroder", "break")
        assert gets_in(runner)
        runner.end_turn()
        assert runner.card("Cloak").counters("credit") == 0
        corp.end_turn()
        assert runner.card("Cloak").counters("credit") == 1

    def test_does_not_pay_to_install_an_icebreaker(self):
        _, runner = runner_turn(Runner(credits=1, hand=["Corroder"], rig=[card("Cloak", credit=1)]))
        assert not runner.can.install("Corroder")

    def test_does_not_pay_for_another_kind_of_program(self):
        tool = program(paid(Credits(1), Draw(1)))
        _, runner = runner_turn(Runner(credits=0, rig=[tool, card("Cloak", credit=1)]))
        assert not runner.can.use(tool)
        runner.take_credit()
        assert runner.can.use(tool)


class TestCloneChip:
    def test_installs_an_affordable_program_from_the_heap_at_its_cost_and_no_click(self):
        heap = ["Corroder", "Leech", "Femme Fatale", "Desperado", "Parasite"]
        _, runner = runner_turn(Runner(rig=["Clone Chip"], heap=heap, hand=["Mayfly"]))
        runner.use("Clone Chip")
        assert runner.choices == ["Corroder", "Leech"]
        runner.choose("Corroder")
        assert (runner.rig, runner.credits, runner.clicks) == (["Corroder"], 3, 4)
        assert "Clone Chip" in runner.heap

    def test_installs_onto_leprechaun_with_no_memory_free(self):
        rig = ["Clone Chip", "Leprechaun", "Self-modifying Code", "Leech"]
        _, runner = runner_turn(Runner(rig=rig, heap=["Corroder"]))
        assert runner.unused_memory == 0
        runner.use("Clone Chip")
        runner.choose("Leprechaun")
        assert (runner.card("Corroder").host, runner.heap) == ("Leprechaun", ["Clone Chip"])

    def test_programs_are_trashed_to_make_room(self):
        rig = ["Clone Chip", "Self-modifying Code", "Leech", "Cloak"]
        _, runner = runner_turn(Runner(rig=rig, heap=["Corroder"]))
        runner.use("Clone Chip")
        runner.choose("Leech")
        assert runner.rig == ["Self-modifying Code", "Cloak", "Corroder"]

    def test_brings_back_a_breaker_in_an_encounter_with_bad_publicity_credits(self):
        _, runner = meet(
            "Palisade",
            Corp(bad_publicity=3),
            Runner(credits=0, rig=["Clone Chip"], heap=["Corroder"]),
        )
        runner.use("Clone Chip")
        runner.use("Corroder", "break")
        assert gets_in(runner)

    def test_works_in_the_corps_turn(self):
        corp, runner = corp_turn(
            Corp(ice={"HQ": [rezzed("Tithe")]}), Runner(rig=["Clone Chip"], heap=["Parasite"])
        )
        runner.use("Clone Chip")
        assert corp.is_active and runner.card("Parasite").host == "Tithe"


SMC = "Self-modifying Code"


class TestSelfModifyingCode:
    def test_finds_only_what_can_be_installed_after_paying_its_two(self):
        deck = ["Cleaver", "Corroder", "Buzzsaw", "Parasite", "Clone Chip"]
        _, runner = runner_turn(Runner(rig=[SMC], deck=deck, heap=["Leech"], hand=["Mayfly"]))
        runner.use(SMC)
        assert runner.choices == ["Cleaver", "Corroder"]
        runner.choose("Cleaver")
        assert (runner.rig, runner.credits, runner.clicks) == (["Cleaver"], 0, 4)

    def test_a_discount_counts_towards_what_can_be_found(self):
        _, runner = runner_turn(Runner(rig=[SMC, "DZMZ Optimizer"], deck=["Buzzsaw"]))
        runner.use(SMC)
        runner.choose("Buzzsaw")
        assert (runner.rig, runner.credits) == (["DZMZ Optimizer", "Buzzsaw"], 0)

    def test_may_fail_to_find_and_still_shuffles(self):
        deck = ["Corroder", "Leech", "Cloak", "Mayfly", "Overclock", "Bazaar"]
        _, runner = runner_turn(Runner(rig=[SMC], deck=deck))
        runner.use(SMC)
        runner.choose()
        assert (runner.rig, runner.heap, runner.credits) == ([], [SMC], 3)
        assert runner.deck != deck and sorted(runner.deck) == sorted(deck)
        assert runner.card("Corroder").known_to == set()

    def test_the_runner_is_asked_even_if_nothing_can_be_found(self):
        _, runner = runner_turn(Runner(rig=[SMC]))
        runner.use(SMC)
        assert runner.prompt and runner.choices == []

    def test_the_stack_is_shuffled_before_the_install(self):
        """CR 8.7.3"""
        deck = ["Corroder", "Leech", "Cloak", "Mayfly", "Overclock", "Bazaar"]
        _, runner = runner_turn(Runner(rig=[SMC, "Leprechaun"], deck=deck))
        runner.use(SMC)
        runner.choose("Corroder")
        shuffled = runner.deck
        assert shuffled != deck[1:] and sorted(shuffled) == sorted(deck[1:])
        assert runner.card("Corroder").known_to == {"runner"}
        runner.choose("Leprechaun")
        assert (runner.deck, runner.card("Corroder").host) == (shuffled, "Leprechaun")

    def test_its_own_memory_is_free_for_a_breaker_in_an_encounter(self):
        _, runner = meet("Palisade", Runner(rig=[SMC, "Leech", "Leech"], deck=["Corroder"]))
        runner.use(SMC)
        runner.choose("Corroder")
        runner.use("Corroder", "break")
        assert gets_in(runner) and runner.heap == [SMC]

    def test_needs_two_credits(self):
        _, runner = runner_turn(Runner(rig=[SMC], credits=1, deck=["Marjanah"]))
        assert not runner.can.use(SMC)


class TestTheProfessor:
    def faults(self, **cards):
        return faults("the_professor_keeper_of_knowledge", **cards)

    def test_the_first_copy_of_each_program_is_free(self):
        assert self.faults(cleaver=1, carmen=1, botulus=1, leech=2) == []

    def test_a_second_copy_and_other_types_are_not(self):
        assert self.faults(cleaver=2) == self.faults(pennyshaver=1) == ["influence"]


class TestKitPeddler:
    def test_the_turns_first_ice_is_also_a_code_gate_for_that_run(self):
        corp, runner = meet(
            "Palisade",
            Corp(ice={"R&D": [rezzed("Eli 1.0")]}),
            Runner(identity="Rielle “Kit” Peddler", rig=["Gordian Blade"]),
        )
        runner.use("Gordian Blade", "break")
        runner.encounter("Eli 1.0")
        assert corp.card("Palisade").subtypes == {"barrier", "code gate"}
        assert "code gate" not in corp.card("Eli 1.0").subtypes
        runner.finish_run()
        runner.run("R&D")
        runner.encounter("Palisade")
        assert corp.card("Palisade").subtypes == {"barrier"}


class TestExile:
    def test_draws_for_a_program_from_the_heap_alone(self):
        dig_up = event(Install(Target(1, HARDWARE & IN_HEAP)))
        _, runner = runner_turn(
            Runner(identity="Exile", hand=["Leech", dig_up], heap=["Corroder", "Clone Chip"])
        )
        runner.install("Leech")
        runner.play(dig_up)
        assert runner.hand == []
        runner.use("Clone Chip")
        assert runner.hand == ["Sure Gamble"]


class TestEscher:
    def test_rearranges_ice_across_servers_in_place_of_the_breach(self):
        corp, runner = runner_turn(
            Corp(
                hand=["Hedge Fund"],
                ice={"R&D": [rezzed("Archer"), "Tithe"], "Archives": ["Palisade"]},
            ),
            Runner(hand=["Escher"]),
        )
        runner.play("Escher")
        runner.choose("Archer", "Palisade")
        runner.choose("Tithe", "Palisade")
        runner.choose()
        assert (corp.ice("R&D"), corp.ice("Archives")) == (["Tithe", "Palisade"], ["Archer"])
        assert (corp.card("Archer").rezzed, corp.card("Palisade").known_to) == (True, {"corp"})
        assert (runner.running, runner.accessed) == (None, [])

    def test_ice_on_awakening_center_stays_there(self):
        corp, runner = corp_turn(
            Corp(
                hand=["Eli 1.0"],
                ice={"R&D": ["Archer", "Tithe"]},
                roots={"R&D": [rezzed("Awakening Center")]},
            ),
            Runner(hand=["Escher"]),
        )
        corp.install("Eli 1.0", on="Awakening Center")
        corp.end_turn()
        runner.play("Escher")
        runner.go_on()
        assert runner.choices == ["Archer", "Tithe"]


class TestExploratoryRomp:
    def played(self, server):
        corp = Corp(
            roots={
                "Server 1": [card("Offworld Office", advancement=4)],
                "Server 2": [card("Urtica Cipher", advancement=1)],
            },
            ice={"Server 1": [card("Pharos", advancement=1)]},
        )
        corp, runner = runner_turn(corp, Runner(hand=["Exploratory Romp"]))
        runner.play("Exploratory Romp")
        runner.choose(server)
        runner.go_on()
        return corp, runner

    def test_removes_up_to_three_from_one_card_of_the_server(self):
        corp, runner = self.played("Server 1")
        assert runner.choices == ["Offworld Office", "Pharos"]
        runner.choose("Offworld Office")
        assert (runner.can.choose(1), runner.can.choose(4)) == (True, False)
        runner.choose(3)
        assert (corp.card("Offworld Office").counters("advancement"), runner.accessed) == (1, [])

    def test_there_is_no_breach_even_with_nothing_to_remove(self):
        _, runner = self.played("R&D")
        assert (runner.running, runner.accessed) == (None, [])


class TestFreelanceCodingContract:
    def test_pays_two_for_each_of_up_to_five_programs_in_the_grip(self):
        _, runner = runner_turn(
            Runner(hand=["Freelance Coding Contract", "Diesel", *["Leech"] * 6], rig=["Corroder"])
        )
        runner.play("Freelance Coding Contract")
        assert set(runner.choices) == {"Leech"}
        assert (runner.can.choose(), runner.can.choose(*["Leech"] * 6)) == (True, False)
        runner.choose(*["Leech"] * 5)
        assert (runner.credits, runner.hand) == (15, ["Diesel", "Leech"])


class TestScavenge:
    def played(self, *rig):
        _, runner = runner_turn(
            Runner(
                hand=["Scavenge", "Magnum Opus", "Clone Chip"], heap=["Corroder"], rig=["Imp", *rig]
            )
        )
        runner.play("Scavenge")
        return runner

    def test_needs_a_program_to_trash(self):
        _, runner = runner_turn(Runner(hand=["Scavenge", "Corroder"], rig=["Clone Chip"]))
        assert not runner.can.play("Scavenge")

    def test_installs_from_grip_or_heap_for_less(self):
        runner = self.played()
        assert runner.choices == ["Corroder", "Imp", "Magnum Opus"]
        runner.choose("Magnum Opus")
        assert (runner.rig, runner.credits) == (["Magnum Opus"], 2)

    def test_can_reinstall_the_same_program(self):
        runner = self.played()
        runner.choose("Imp")
        assert (runner.card("Imp").counters("virus"), runner.credits) == (2, 5)

    def test_other_programs_can_be_trashed_in_the_install(self):
        runner = self.played("Morning Star", "Leech")
        runner.choose("Imp")
        runner.choose("Magnum Opus")
        runner.choose("Leech")
        assert (runner.rig, runner.credits) == (["Morning Star", "Magnum Opus"], 2)


class TestLevyArLabAccess:
    def test_shuffles_grip_and_heap_in_draws_five_and_leaves_the_game(self):
        _, runner = runner_turn(
            Runner(hand=["Levy AR Lab Access", "Diesel"], heap=["Leech"] * 3, deck=["Imp"] * 3)
        )
        runner.play("Levy AR Lab Access")
        assert (len(runner.hand), len(runner.deck)) == (5, 2)
        assert (runner.heap, runner.removed) == ([], ["Levy AR Lab Access"])


class TestMonolith:
    def test_installs_up_to_three_programs_for_four_less_each(self):
        _, runner = runner_turn(Runner(hand=["Monolith", *["Magnum Opus"] * 4], credits=22))
        runner.install("Monolith")
        for _ in range(3):
            runner.choose("Magnum Opus")
        assert (runner.credits, runner.unused_memory, runner.prompt) == (1, 1, None)

    def test_a_program_from_the_grip_prevents_one_core_or_net_damage(self):
        for damage in (core, net):
            corp, runner = corp_turn(
                Corp(hand=[hit := operation(damage(1))]),
                Runner(rig=["Monolith"], hand=["Leech", "Diesel"]),
            )
            corp.play(hit)
            runner.use("Monolith")
            runner.choose("Leech")
            assert (runner.hand, runner.hand_size) == (["Diesel"], 5)

    def test_is_no_use_against_meat_damage(self):
        corp, runner = corp_turn(
            Corp(hand=[hit := operation(meat(1))]), Runner(rig=["Monolith"], hand=["Leech"] * 2)
        )
        corp.play(hit)
        assert (runner.hand, runner.prompt) == (["Leech"], None)


class TestFeedbackFilter:
    def hit(self, damage):
        return hit_by(damage, grip(5, rig=["Feedback Filter"]))

    def test_prevents_one_net_damage_for_three_credits(self):
        runner = self.hit(net(2))
        assert not runner.can.use("Feedback Filter", "burn_out")
        runner.use("Feedback Filter", "dampen")
        assert (len(runner.hand), runner.credits) == (4, 2)

    def test_is_trashed_to_prevent_up_to_two_core_damage(self):
        runner = self.hit(core(3))
        assert not runner.can.use("Feedback Filter", "dampen")
        runner.use("Feedback Filter", "burn_out")
        assert not runner.can.choose(3)
        runner.choose(2)
        assert (runner.hand_size, runner.rig) == (4, [])


class TestOmniDrive:
    def test_hosts_a_program_of_one_memory_unit_which_then_takes_none(self):
        _, runner = runner_turn(Runner(hand=["Omni-drive", "Magnum Opus", "Corroder"], credits=9))
        runner.install("Omni-drive")
        assert not runner.can.install("Magnum Opus", on="Omni-drive")
        runner.install("Corroder", on="Omni-drive")
        assert (
            runner.unused_memory,
            runner.credits,
            runner.card("Omni-drive").counters("credit"),
        ) == (4, 4, 1)

    def test_its_credit_is_for_the_hosted_program_alone(self):
        _, runner = meet(
            "Palisade",
            Runner(
                rig=[card("Omni-drive", credit=1), card("Corroder", on="Omni-drive"), "Cleaver"],
                credits=0,
            ),
        )
        assert (runner.can.use("Corroder", "break"), runner.can.use("Cleaver", "break")) == (
            True,
            False,
        )


class TestAtman:
    def test_buys_its_strength_as_it_is_installed(self):
        _, runner = runner_turn(Runner(hand=["Atman"]))
        runner.install("Atman")
        assert runner.can.choose(0)
        runner.choose(2)
        assert (runner.card("Atman").strength, runner.credits) == (2, 0)

    def test_breaks_ice_of_exactly_its_strength(self):
        for power, works in ((1, False), (2, True), (3, False)):
            _, runner = meet("Palisade", Runner(rig=[card("Atman", power=power), "Cleaver"]))
            assert (runner.can.use("Atman"), runner.can.use("Cleaver", "break")) == (works, True)

    def test_weakened_ice_counts_as_it_is_now(self):
        _, runner = meet(
            "Palisade", Runner(rig=[card("Atman", power=1), card("Datasucker", virus=1)])
        )
        runner.use("Datasucker")
        runner.use("Atman")
        assert (runner.unbroken, runner.credits) == ([], 4)


class TestDagger:
    def test_boosts_by_five_with_stealth_credits_alone(self):
        _, runner = meet(
            ice(EndTheRun(), subtypes=(Sub.SENTRY,), strength=5),
            Runner(rig=["Dagger", card("Cloak", credit=1)]),
        )
        runner.use("Dagger", "boost")
        assert not runner.can.use("Dagger", "boost")
        runner.use("Dagger", "break")
        assert (runner.unbroken, runner.credits) == ([], 4)


class TestChakana:
    def test_three_runs_on_rnd_make_agendas_need_one_more_advancement(self):
        for last, scores in (("HQ", True), ("R&D", False)):
            corp, runner = runner_turn(
                Corp(roots={"Server 1": [card("Hostile Takeover", advancement=2)]}),
                Runner(rig=["Chakana"]),
            )
            run_through(runner, "R&D", "R&D", last)
            runner.end_turn()
            assert corp.can.score("Hostile Takeover") == scores
            corp.advance("Hostile Takeover")
            assert corp.can.score("Hostile Takeover")


class TestCyberCypher:
    def meeting_a_gate_on(self, server):
        gate = ice(EndTheRun(), subtypes=(Sub.CODE_GATE,))
        _, runner = runner_turn(Corp(ice={server: [rezzed(gate)]}), Runner(hand=["Cyber-Cypher"]))
        runner.install("Cyber-Cypher")
        runner.choose("R&D")
        runner.run(server)
        runner.encounter(gate)
        return runner

    def test_works_on_the_chosen_server(self):
        runner = self.meeting_a_gate_on("R&D")
        runner.use("Cyber-Cypher", "boost")
        runner.use("Cyber-Cypher", "break")
        assert (runner.card("Cyber-Cypher").strength, runner.unbroken, runner.credits) == (5, [], 1)

    def test_is_no_use_on_another(self):
        runner = self.meeting_a_gate_on("HQ")
        assert not runner.can.use("Cyber-Cypher", "boost")
        assert not runner.can.use("Cyber-Cypher", "break")


class TestParicia:
    def test_pays_to_trash_an_asset_but_not_an_upgrade(self):
        _, runner = runner_turn(
            Corp(roots={"Server 1": ["Spin Doctor"], "Server 2": [upgrade()]}),
            Runner(hand=["Paricia"], credits=0),
        )
        runner.install("Paricia")
        for server, can_pay in (("Server 1", True), ("Server 2", False)):
            runner.run(server)
            assert runner.can.trash() == can_pay
            runner.finish_run()

    def test_pays_an_assets_trash_cost_for_salsette_slums(self):
        corp, runner = runner_turn(
            Corp(roots={"Server 1": ["Spin Doctor"]}),
            Runner(rig=[card("Paricia", credit=2), "Salsette Slums"], credits=0),
        )
        runner.run("Server 1")
        runner.use("Salsette Slums")
        assert (corp.removed, runner.card("Paricia").counters("credit")) == (["Spin Doctor"], 0)

    def test_does_not_pay_for_political_operative(self):
        for credits in (0, 2):
            _, runner = runner_turn(
                Corp(roots={"Server 1": [rezzed("Spin Doctor")]}),
                Runner(rig=[card("Paricia", credit=2), "Political Operative"], credits=credits),
            )
            runner.use("Political Operative")
            assert runner.can.choose(2) == (credits == 2)


class TestSahasrara:
    def test_has_two_credits_for_installing_programs_alone(self):
        _, runner = runner_turn(Runner(hand=["Sahasrara", "Corroder", "Clone Chip"], credits=2))
        runner.install("Sahasrara")
        assert (runner.can.install("Corroder"), runner.can.install("Clone Chip")) == (True, False)

    def test_does_not_pay_for_a_program_that_trashes_it(self):
        _, runner = runner_turn(Runner(hand=["Corroder"], rig=[card("Sahasrara", credit=2)]))
        runner.install("Corroder", trash=["Sahasrara"])
        assert (runner.rig, runner.credits) == (["Corroder"], 3)

    def test_an_install_that_needed_its_credits_fails_if_it_is_trashed(self):
        _, runner = runner_turn(
            Runner(hand=["Corroder"], rig=[card("Sahasrara", credit=2)], credits=0)
        )
        runner.install("Corroder", trash=["Sahasrara"])
        assert (runner.rig, runner.hand) == ([], ["Corroder"])


class TestInti:
    def test_breaks_a_barrier_and_keeps_its_strength_for_the_run(self):
        _, runner = meet("Palisade", Runner(rig=["Inti"]))
        runner.use("Inti", "boost")
        runner.use("Inti", "break")
        runner.leave_encounter()
        assert (runner.card("Inti").strength, runner.credits) == (2, 2)
        assert (gets_in(runner), runner.card("Inti").strength) == (True, 1)


class TestProfessionalContacts:
    def test_a_click_gives_a_credit_and_a_card(self):
        _, runner = runner_turn(Runner(rig=["Professional Contacts"]))
        runner.use("Professional Contacts")
        assert (runner.credits, len(runner.hand), runner.clicks) == (6, 1, 3)


class TestBorrowedSatellite:
    def test_adds_a_link_and_one_to_the_hand_size(self):
        _, runner = runner_turn(Runner(rig=["Borrowed Satellite"]))
        assert (runner.link, runner.hand_size) == (1, 6)


class TestIceAnalyzer:
    def test_each_rez_of_ice_gives_a_credit_for_installing_programs(self):
        corp, runner = runner_turn(
            Corp(ice={"HQ": ["Palisade"]}, roots={"Server 1": ["PAD Campaign"]}),
            Runner(rig=["Ice Analyzer"], hand=["Leech", "Clone Chip"], credits=0),
        )
        runner.run("HQ")
        corp.rez("Palisade")
        corp.rez("PAD Campaign")
        runner.finish_run()
        assert runner.card("Ice Analyzer").counters("credit") == 1
        assert (runner.can.install("Leech"), runner.can.install("Clone Chip")) == (True, False)
