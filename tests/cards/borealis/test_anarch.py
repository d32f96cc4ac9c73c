from rezzed.cards.vocabulary import (
    IN_HEAP,
    RUNNER,
    AddToDeck,
    Credits,
    CreditSource,
    DamageType,
    Draw,
    Faction,
    Gain,
    Order,
    Recurring,
    Sub,
    Trash,
    facts,
    hand_size,
    prevent_damage,
    top_of_deck,
)
from rezzed.testing import Corp, Runner, card, rezzed, scenario
from tests.cards.borealis.test_criminal import marking
from tests.cards.positions import next_turn, power, runner_turn_begins
from tests.cards.runs import END, gets_in, meet, run_through
from tests.engine.props import (
    asset,
    core,
    corp_turn,
    event,
    hardware,
    ice,
    log,
    net,
    on,
    operation,
    resource,
    runner_identity,
    runner_turn,
    upgrade,
)

GRIP = ["Overclock"] * 3
RND = ["Tithe", "Palisade", "Pharos"]
FIRE = "Light the Fire!"
STEELSKIN = "Steelskin Scarring"
AVGUSTINA = "Avgustina Ivanovskaya"
BANKHAR = 'Tsakhia "Bankhar" Gantulga'


def hurt_esa(hand, deck=RND, damage=None):
    jolt = event(damage or core(1))
    corp, runner = runner_turn(
        Corp(hand=hand, deck=deck), Runner(identity="Esâ Afontov", hand=[jolt] * 5)
    )
    runner.play(jolt)
    return corp, runner, jolt


class TestEsa:
    def test_draws_and_sabotages_for_only_the_turns_first_core_damage(self):
        corp, runner, jolt = hurt_esa(["Hedge Fund", "Ping"])
        runner.accept()
        corp.choose("Ping")
        assert (sorted(corp.archives), runner.hand[-1]) == (["Ping", "Tithe"], "Sure Gamble")
        assert [corp.card(each).known_to for each in corp.archives] == [{"corp"}] * 2
        runner.play(jolt)
        assert runner.prompt is None

    def test_declining_uses_up_the_first_time(self):
        corp, runner, jolt = hurt_esa([])
        runner.decline()
        runner.play(jolt)
        assert (runner.prompt, corp.archives, len(runner.deck)) == (None, [], 10)

    def test_net_damage_does_nothing(self):
        _, runner, _ = hurt_esa([], damage=net(1))
        assert runner.prompt is None

    def test_the_corp_decides_without_seeing_rnd_and_must_trash_two_if_it_can(self):
        corp, runner, _ = hurt_esa(["Hedge Fund", "Ping"], deck=["Tithe"])
        runner.accept()
        assert corp.card("Tithe").known_to == set()
        assert not corp.can.choose()
        corp.choose("Hedge Fund", "Ping")
        assert corp.deck == ["Tithe"]

    def test_takes_what_there_is_from_a_corp_with_one_card(self):
        corp, runner, _ = hurt_esa(["Ping"], deck=[])
        runner.accept()
        assert corp.archives == ["Ping"]

    def test_works_in_the_corps_turn_but_is_too_late_to_stop_a_flatline(self):
        shock = operation(core(2))
        for grip, flatlines in ((GRIP, False), (GRIP[:1], True)):
            corp, runner = corp_turn(Corp(hand=[shock]), Runner(identity="Esâ Afontov", hand=grip))
            corp.play(shock)
            assert (corp.won == "flatline", runner.can.accept()) == (flatlines, not flatlines)

    def test_rnd_must_make_up_for_a_short_hq(self):
        corp, runner, _ = hurt_esa(["Ping"])
        runner.accept()
        corp.choose("Ping")
        assert sorted(corp.archives) == ["Ping", "Tithe"]

    def test_damage_that_is_a_cost_counts_and_an_empty_stack_is_no_obstacle(self):
        corp, runner = runner_turn(
            Runner(identity="Esâ Afontov", hand=["Finality", "Leech"], deck=[])
        )
        runner.play("Finality")
        runner.accept()
        assert (len(corp.archives), runner.running, runner.accessed) == (2, "R&D", [])


def hushed(ice, *sides):
    return meet(ice, Runner(rig=[card("Hush", on=ice)]), *sides)


class TestHush:
    def test_goes_only_on_ice_and_moves_to_other_ice_for_a_click(self):
        corp, runner = runner_turn(
            Corp(ice={"Server 1": [rezzed("Palisade")], "HQ": ["Tithe", "Ping"]}),
            Runner(hand=["Hush"]),
        )
        assert not runner.can.install("Hush")
        runner.install("Hush", on="Palisade")
        assert corp.card("Palisade").strength == 2
        runner.use("Hush")
        assert runner.choices == ["Ping", "Tithe"]
        runner.choose("Tithe")
        assert (runner.card("Hush").host, runner.clicks) == ("Tithe", 2)
        assert corp.card("Palisade").strength == 4

    def test_leaves_only_the_printed_subroutines(self):
        _, runner = hushed("Tollbooth")
        assert (runner.credits, runner.unbroken) == (5, [END])
        assert not gets_in(runner)

    def test_a_bioroid_can_no_longer_be_clicked_through(self):
        _, runner = hushed("Eli 1.0")
        assert not runner.can.use("Eli 1.0")

    def test_the_host_gains_no_subroutines(self):
        _, runner = hushed("Tour Guide", Corp(roots={"Server 1": [rezzed("Turtlebacks")]}))
        assert runner.unbroken == []

    def test_beats_magnet_when_already_on_it(self):
        corp, runner = runner_turn(
            Corp(ice={"HQ": ["Magnet"], "R&D": ["Tithe"]}),
            Runner(rig=[card("Hush", on="Magnet"), card("Botulus", on="Tithe")]),
        )
        runner.run("HQ")
        corp.rez("Magnet")
        runner.finish_run()
        assert runner.card("Botulus").host == "Tithe"
        assert runner.can.use("Hush")

    def test_an_unrezzed_host_loses_its_additional_rez_cost(self):
        corp, runner = runner_turn(
            Corp(ice={"HQ": ["Archer"]}), Runner(rig=[card("Hush", on="Archer")])
        )
        runner.run("HQ")
        corp.rez("Archer")
        assert (corp.card("Archer").rezzed, corp.credits) == (True, 1)


class TestChastushka:
    def played(self, corp, *rig):
        corp, runner = runner_turn(corp, Runner(hand=["Chastushka"], rig=rig))
        runner.play("Chastushka")
        assert runner.running == "HQ"
        runner.go_on()
        return corp, runner

    def test_sabotages_four_in_place_of_the_breach(self):
        corp, runner = self.played(Corp(hand=["Ping", "Hedge Fund"], deck=[*RND, "Whitespace"]))
        assert corp.card("Tithe").known_to == set()
        corp.choose("Ping")
        assert (sorted(corp.archives), corp.deck) == (sorted(["Ping", *RND]), ["Whitespace"])
        assert (runner.running, runner.accessed, corp.hand) == (None, [], ["Hedge Fund"])

    def test_hq_must_make_up_for_a_short_rnd(self):
        corp, _ = self.played(Corp(hand=["Ping", "Hedge Fund"], deck=RND))
        assert not corp.can.choose()
        corp.choose("Ping")
        assert len(corp.archives) == 4

    def test_takes_everything_if_there_are_too_few(self):
        corp, _ = self.played(Corp(hand=["Ping"], deck=["Tithe"]))
        assert (corp.hand, corp.deck) == ([], [])

    def test_it_is_the_corp_that_trashes(self):
        corp, runner = self.played(Corp(), "Cacophony")
        assert (len(corp.archives), power(runner, "Cacophony")) == (4, 0)

    def test_does_nothing_if_the_run_fails(self):
        corp, runner = self.played(Corp(ice={"HQ": [rezzed("Palisade")]}))
        assert (runner.running, corp.archives) == (None, [])

    def test_demolisher_pays_nothing_for_it(self):
        corp, runner = self.played(Corp(), "Demolisher")
        assert (len(corp.archives), runner.credits) == (4, 2)


class TestRunningHot:
    def played(self, *hand, **rest):
        corp, runner = runner_turn(Runner(hand=["Running Hot", *hand], **rest))
        runner.play("Running Hot")
        return corp, runner

    def test_gives_three_clicks_for_a_core_damage_that_cannot_hit_itself(self):
        _, runner = self.played("Corroder")
        assert (runner.clicks, runner.credits, runner.hand_size) == (6, 4, 4)
        assert runner.heap == ["Corroder", "Running Hot"]

    def test_flatlines_a_runner_with_no_other_card(self):
        corp, _ = self.played()
        assert corp.won == "flatline"

    def test_the_damage_cannot_be_prevented(self):
        shield = hardware(prevent_damage(Credits(0), 1, DamageType.CORE))
        _, runner = self.played("Corroder", rig=[shield])
        assert (runner.prompt, runner.hand, runner.hand_size) == (None, [], 4)

    def test_can_be_played_into_a_flatline_at_the_end_of_the_turn(self):
        corp, runner = self.played("Corroder", rig=[hardware(hand_size(-5))])
        assert (corp.won, runner.clicks) == (None, 6)
        runner.end_turn()
        assert corp.won == "flatline"


class TestSteelskinScarring:
    def test_draws_only_three_when_played(self):
        _, runner = runner_turn(Runner(hand=[STEELSKIN]))
        runner.play(STEELSKIN)
        assert (len(runner.hand), runner.credits, runner.prompt) == (3, 4, None)

    def test_may_draw_two_when_damage_trashes_it(self):
        shock = operation(net(1))
        for answer, drawn in (("yes", 2), ("no", 0)):
            corp, runner = corp_turn(Corp(hand=[shock]), Runner(hand=[STEELSKIN]))
            corp.play(shock)
            runner.choose(answer)
            assert (len(runner.hand), runner.heap) == (drawn, [STEELSKIN])

    def test_trashed_from_the_stack_it_draws_before_the_next_instruction(self):
        dig = event(Trash(top_of_deck(RUNNER, 1)), Gain(1))
        _, runner = runner_turn(Runner(hand=[dig], deck=[STEELSKIN, *GRIP]))
        runner.play(dig)
        assert runner.credits == 5
        runner.accept()
        assert (len(runner.hand), runner.credits) == (2, 6)

    def test_does_nothing_once_it_has_left_the_heap(self):
        shock = event(net(1))
        save = on(facts.DamageDone, order=Order.INTERACTIVE)(AddToDeck(IN_HEAP, top=False))
        buffer = hardware(save)
        _, runner = runner_turn(Runner(hand=[shock, STEELSKIN], rig=[buffer]))
        runner.play(shock)
        runner.choose(buffer)
        assert (runner.prompt, runner.hand, runner.deck[-1]) == (None, [], STEELSKIN)

    def test_a_discard_is_not_a_trash(self):
        corp, runner = runner_turn(Runner(hand=[STEELSKIN, *["Overclock"] * 5]))
        runner.end_turn()
        runner.choose(STEELSKIN)
        assert (corp.is_active, runner.prompt, len(runner.hand)) == (True, None, 5)

    def test_another_card_being_trashed_does_nothing(self):
        shock = event(net(1))
        _, runner = runner_turn(Runner(hand=[shock, "Corroder"], heap=[STEELSKIN]))
        runner.play(shock)
        assert (runner.prompt, runner.hand) == (None, [])

    def beside_buffer_drive(self):
        shock = event(net(1))
        _, runner = runner_turn(Runner(hand=[shock, STEELSKIN], rig=["Buffer Drive"]))
        runner.play(shock)
        return runner

    def test_buffer_drive_going_first_costs_the_draw(self):
        runner = self.beside_buffer_drive()
        runner.choose("Buffer Drive")
        runner.choose(STEELSKIN)
        assert (runner.prompt, runner.hand, runner.deck[-1]) == (None, [], STEELSKIN)

    def test_buffer_drive_going_second_still_saves_it(self):
        runner = self.beside_buffer_drive()
        runner.choose(STEELSKIN)
        runner.accept()
        runner.choose(STEELSKIN)
        assert (len(runner.hand), runner.deck[-1]) == (2, STEELSKIN)


class TestGhosttongue:
    def test_does_a_core_damage_as_it_is_installed(self):
        _, runner = runner_turn(Runner(hand=["Ghosttongue", "Corroder"]))
        runner.install("Ghosttongue")
        assert (runner.heap, runner.hand_size) == (["Corroder"], 4)

    def test_makes_every_event_cheaper_but_none_less_than_free(self):
        nothing = event(Draw(1))
        _, runner = runner_turn(
            Runner(hand=["Sure Gamble", "Sure Gamble", nothing], rig=["Ghosttongue"], credits=4)
        )
        for title, left in (("Sure Gamble", 9), ("Sure Gamble", 14), (nothing, 14)):
            runner.play(title)
            assert runner.credits == left

    def test_leaves_installs_and_operations_alone(self):
        corp, runner = runner_turn(Runner(hand=["Corroder"], rig=["Ghosttongue"]))
        runner.install("Corroder")
        runner.end_turn()
        corp.play("Hedge Fund")
        assert (runner.credits, corp.credits) == (3, 9)


class TestMarrow:
    def test_adds_memory_and_hand_size_for_a_core_damage(self):
        _, runner = runner_turn(Runner(hand=["Marrow", "Corroder"]))
        runner.install("Marrow")
        assert (runner.memory_limit, runner.hand_size, runner.heap) == (5, 7, ["Corroder"])

    def test_sabotages_for_each_score(self):
        ready = card("Hostile Takeover", advancement=2)
        corp, _ = corp_turn(
            Corp(roots={"Server 1": [ready], "Server 2": [ready]}, deck=RND), Runner(rig=["Marrow"])
        )
        corp.score("Hostile Takeover")
        assert corp.archives == RND[:1]
        corp.score("Hostile Takeover")
        assert corp.archives == RND[:2]

    def test_a_steal_does_nothing(self):
        corp, runner = runner_turn(Corp(hand=["Offworld Office"]), Runner(rig=["Marrow"]))
        run_through(runner, "HQ")
        assert (runner.points, corp.archives) == (2, [])


class TestBegemot:
    def test_grows_with_all_core_damage_old_and_new_and_no_other_kind(self):
        jolt, zap = event(core(2)), event(net(1))
        corp, runner = runner_turn(Runner(hand=[jolt, *["Begemot"] * 6]))
        runner.play(jolt)
        runner.install("Begemot")
        assert (runner.card("Begemot").strength, len(runner.hand)) == (5, 2)
        next_turn(corp, runner)
        assert runner.card("Begemot").strength == 5

        _, runner = runner_turn(Runner(hand=[zap, *GRIP], rig=["Begemot"]))
        runner.play(zap)
        assert runner.card("Begemot").strength == 2

    def test_breaks_a_whole_barrier_for_a_credit(self):
        wall = ice(*[net(1)] * 4, subtypes=(Sub.BARRIER,), strength=2)
        _, runner = meet(rezzed(wall), Runner(rig=["Begemot"]))
        runner.use("Begemot")
        assert (runner.unbroken, runner.credits) == ([], 4)

    def test_breaks_neither_a_stronger_barrier_nor_a_sentry(self):
        for title in ("Eli 1.0", "Tithe"):
            _, runner = meet(title, Runner(rig=["Begemot"]))
            assert not runner.can.use("Begemot")


class TestAvgustinaIvanovskaya:
    def test_sabotages_for_each_turns_first_virus_program(self):
        corp, runner = runner_turn(
            Corp(deck=RND), Runner(hand=["Marjanah", *["Leech"] * 3], rig=[AVGUSTINA])
        )
        runner.install("Marjanah")
        assert corp.archives == []
        runner.install("Leech")
        runner.install("Leech")
        assert corp.archives == ["Tithe"]
        next_turn(corp, runner)
        runner.install("Leech")
        corp.choose("Palisade")
        assert corp.archives == ["Tithe", "Palisade"]

    def test_a_virus_that_came_before_her_was_the_first(self):
        corp, runner = runner_turn(Runner(hand=["Leech", "Leech", AVGUSTINA]))
        for title in ("Leech", AVGUSTINA, "Leech"):
            runner.install(title)
        assert corp.archives == []

    def test_a_virus_that_is_no_program_does_not_count(self):
        virus = resource(subtypes=(Sub.VIRUS,))
        corp, runner = runner_turn(Runner(hand=[virus], rig=[AVGUSTINA]))
        runner.install(virus)
        assert corp.archives == []

    def test_demolisher_pays_nothing_for_it(self):
        corp, runner = runner_turn(Runner(hand=["Leech"], rig=[AVGUSTINA, "Demolisher"]))
        runner.install("Leech")
        assert (len(corp.archives), runner.credits) == (1, 4)


class TestLightTheFire:
    def lit(self, corp, *rig):
        corp, runner = runner_turn(corp, Runner(rig=[FIRE, *rig], hand=GRIP))
        runner.use(FIRE)
        return corp, runner

    def test_trashes_a_remotes_whole_root_unseen_agendas_too(self):
        corp, runner = self.lit(
            Corp(
                roots={
                    "Server 1": ["Offworld Office", "Crisium Grid"],
                    "Server 2": ["Spin Doctor"],
                },
                ice={"Server 1": ["Tithe"]},
            )
        )
        assert (runner.clicks, runner.hand_size, runner.heap) == (3, 4, [FIRE, "Overclock"])
        assert runner.choices == ["Server 1", "Server 2"]
        runner.choose("Server 1")
        runner.finish_run()
        assert sorted(corp.archives) == ["Crisium Grid", "Offworld Office"]
        assert (runner.accessed, corp.card("Offworld Office").known_to) == ([], {"corp"})
        assert not any("Offworld" in line for line in log(runner))

    def test_the_root_has_no_abilities(self):
        guards = [rezzed("Crisium Grid"), rezzed("Manegarm Skunkworks")]
        corp, runner = self.lit(Corp(roots={"Server 1": guards}))
        runner.finish_run()
        assert len(corp.archives) == 2

    def test_ice_and_other_roots_keep_theirs_and_the_root_gets_its_own_back(self):
        here, elsewhere = (upgrade(on(facts.EncounterBegins)(Gain(n))) for n in (1, 10))
        corp, runner = self.lit(
            Corp(
                roots={"Server 1": [rezzed(here)], "HQ": [rezzed(elsewhere)]},
                ice={"Server 1": [rezzed("Palisade")]},
            )
        )
        runner.finish_run()
        assert (corp.credits, corp.archives) == (15, [])
        run_through(runner, "Server 1")
        assert corp.credits == 26

    def test_a_later_run_trashes_nothing(self):
        corp, runner = self.lit(Corp(roots={"Server 1": ["PAD Campaign"]}))
        runner.jack_out()
        run_through(runner, "Server 1")
        assert (runner.accessed, corp.archives) == (["PAD Campaign"], [])

    def test_there_is_still_a_breach_if_ice_keeps_the_server_there(self):
        for protected in (True, False):
            _, runner = self.lit(
                Corp(
                    roots={"Server 1": ["PAD Campaign"]},
                    ice={"Server 1": ["Tithe"]} if protected else {},
                ),
                resource(on(facts.BreachEnds)(Gain(1))),
            )
            runner.finish_run()
            assert runner.credits == 5 + protected

    def test_reaches_cards_that_are_hosted_in_the_root(self):
        studio = "Full Immersion RecStudio"
        corp, runner = self.lit(
            Corp(roots={"Server 1": [rezzed(studio), rezzed("Spin Doctor", on=studio)]})
        )
        assert not corp.can.use("Spin Doctor")
        runner.finish_run()
        assert sorted(corp.archives) == [studio, "Spin Doctor"]

    def test_follows_the_run_to_a_central_server(self):
        corp, runner = self.lit(
            Corp(
                roots={"Server 1": [rezzed("Spin Doctor")], "Archives": [rezzed("Crisium Grid")]},
                score_area=[card("Proprionegation", agenda=1)],
                archives=["Offworld Office"],
            )
        )
        corp.use("Proprionegation")
        assert corp.can.use("Spin Doctor")
        runner.finish_run()
        assert (corp.root("Archives"), corp.root("Server 1")) == ([], ["Spin Doctor"])
        assert runner.points == 2

    def test_combines_with_security_testing(self):
        corp, runner = corp_turn(
            Corp(roots={"Server 1": ["PAD Campaign"]}, ice={"Server 1": ["Tithe"]}),
            Runner(rig=[FIRE, "Security Testing"], hand=GRIP),
        )
        corp.end_turn()
        runner.accept()
        runner.choose("Server 1")
        runner.use(FIRE)
        runner.finish_run()
        assert (corp.archives, runner.credits) == (["PAD Campaign"], 7)


class TestTheTwinning:
    def wallet(self):
        return Recurring(2), CreditSource(perishable=True)

    def test_gets_a_counter_for_each_turns_first_credits_from_an_installed_card(self):
        corp, runner = runner_turn(
            Runner(rig=["The Twinning", card("Cloak", credit=2), "Corroder"], hand=["Leech"])
        )
        runner.install("Leech")
        assert power(runner, "The Twinning") == 0
        for _ in range(2):
            runner.use("Corroder", "boost")
            assert power(runner, "The Twinning") == 1
        assert runner.card("Cloak").counters("credit") == 0
        next_turn(corp, runner)
        runner.use("Corroder", "boost")
        assert power(runner, "The Twinning") == 2

    def test_credits_on_an_event_do_not_count(self):
        _, runner = runner_turn(Runner(rig=["The Twinning", "Corroder"], hand=["Overclock"]))
        runner.play("Overclock")
        runner.choose("HQ")
        runner.use("Corroder", "boost")
        assert (runner.card("Overclock").counters("credit"), power(runner, "The Twinning")) == (
            4,
            0,
        )

    def test_credits_on_an_identity_do_not_count(self):
        smoke = runner_identity(*self.wallet())
        corp, runner = corp_turn(Runner(identity=smoke, rig=["The Twinning"], hand=["Leech"]))
        corp.end_turn()
        runner.install("Leech")
        assert (runner.credits, power(runner, "The Twinning")) == (5, 0)

    def test_credits_that_an_identity_gives_dj_fenris_do(self):
        smoke = runner_identity(*self.wallet(), faction=Faction.SHAPER, subtypes=(Sub.G_MOD,))
        corp, runner = scenario(
            Corp(),
            Runner(rig=["The Twinning"], hand=["DJ Fenris", "Leech"]),
            turn="runner",
            cards=[smoke.text],
        )
        runner.install("DJ Fenris")
        runner.choose(smoke)
        next_turn(corp, runner)
        runner.install("Leech")
        assert (runner.credits, power(runner, "The Twinning")) == (2, 1)

    def test_the_corps_credits_do_not_count(self):
        bank = asset(*self.wallet())
        corp, runner = corp_turn(
            Corp(roots={"Server 1": [rezzed(bank, credit=2)]}, hand=["Hedge Fund"]),
            Runner(rig=["The Twinning"]),
        )
        corp.play("Hedge Fund")
        assert (corp.credits, power(runner, "The Twinning")) == (11, 0)

    def test_paying_for_it_that_way_uses_up_the_first_time(self):
        purse = resource(*self.wallet())
        _, runner = runner_turn(Runner(rig=[card(purse, credit=4)], hand=["The Twinning", "Leech"]))
        runner.install("The Twinning")
        runner.install("Leech")
        assert (runner.credits, power(runner, "The Twinning")) == (5, 0)

    def test_trades_as_many_as_two_counters_for_accesses(self):
        for server in ("HQ", "R&D"):
            for spent in (0, 1, 2):
                _, runner = runner_turn(
                    Corp(hand=["Ping"] * 4), Runner(rig=[card("The Twinning", power=3)])
                )
                runner.run(server)
                runner.go_on()
                assert runner.choices == ["0", "1", "2"]
                runner.choose(spent)
                runner.finish_run()
                assert (len(runner.accessed), power(runner, "The Twinning")) == (
                    1 + spent,
                    3 - spent,
                )

    def test_spends_only_what_it_has_and_nothing_in_archives(self):
        _, runner = runner_turn(Runner(rig=[card("The Twinning", power=1)]))
        run_through(runner, "Archives")
        runner.run("R&D")
        runner.go_on()
        assert runner.choices == ["0", "1"]
        runner.choose(1)
        runner.finish_run()
        run_through(runner, "R&D")
        assert len(runner.accessed) == 3

    def test_paladin_poemu_paying_for_it_gives_no_counter(self):
        _, runner = runner_turn(
            Runner(rig=[card("Paladin Poemu", credit=3)], hand=["The Twinning"], credits=0)
        )
        runner.install("The Twinning")
        assert ("The Twinning" in runner.rig, power(runner, "The Twinning")) == (True, 0)

    def test_is_asked_again_in_virtuosos_breach(self):
        _, runner = marking(
            "R&D", Corp(hand=["Ping"] * 4), Runner(rig=["Virtuoso", card("The Twinning", power=4)])
        )
        runner.run("R&D")
        runner.choose(2)
        runner.finish_run()
        runner.choose(2)
        for _ in range(3):
            runner.leave()
        assert (len(runner.accessed), power(runner, "The Twinning")) == (6, 0)

    def test_comes_in_time_for_pretty_mary_whichever_was_installed_first(self):
        rig = ["“Pretty” Mary da Silva", card("The Twinning", power=1)]
        for each in (rig, rig[::-1]):
            _, runner = runner_turn(Runner(rig=each))
            runner.run("R&D")
            runner.choose(1)
            runner.accept()
            runner.finish_run()
            assert len(runner.accessed) == 3

    def test_can_spend_a_counter_that_another_trigger_of_the_breach_earns(self):
        toll = hardware(on(facts.BreachBegins)(Draw(1), cost=Credits(1)))
        for held in (0, 1):
            rig = [card("The Twinning", power=held), card("Cezve", credit=2), toll]
            _, runner = runner_turn(Runner(rig=rig, credits=0))
            runner.run("R&D")
            runner.accept()
            assert runner.choices[-1] == str(held + 1)


class TestFinality:
    def played(self, corp):
        _, runner = runner_turn(corp, Runner(hand=["Finality", "Corroder"]))
        runner.play("Finality")
        assert (runner.running, runner.heap, runner.hand_size) == ("R&D", ["Corroder"], 4)
        return runner

    def test_sees_four_cards_of_rnd_for_a_core_damage(self):
        runner = self.played(Corp(deck=[*RND, "Ping", "Whitespace"]))
        runner.finish_run()
        assert runner.accessed == [*RND, "Ping"]

    def test_gives_nothing_to_a_later_run(self):
        runner = self.played(Corp())
        runner.jack_out()
        run_through(runner, "R&D")
        assert len(runner.accessed) == 1

    def test_gives_nothing_to_a_breach_without_success(self):
        runner = self.played(Corp(roots={"R&D": [rezzed("Crisium Grid")]}))
        runner.finish_run()
        assert sorted(runner.accessed) == ["Crisium Grid", "Hedge Fund"]


class TestKatorgaBreakout:
    def running(self, server):
        _, runner = runner_turn(
            Corp(ice={"HQ": [rezzed("Palisade")]}, roots={"Server 1": ["PAD Campaign"]}),
            Runner(hand=["Katorga Breakout"], heap=["Corroder", "Overclock"]),
        )
        runner.play("Katorga Breakout")
        runner.choose(server)
        runner.go_on()
        return runner

    def test_must_take_one_card_back_before_the_breach(self):
        runner = self.running("Server 1")
        assert (runner.choices, runner.can.choose()) == (["Corroder", "Overclock"], False)
        runner.choose("Overclock")
        assert (runner.hand, runner.accessing) == (["Overclock"], "PAD Campaign")

    def test_does_nothing_if_the_run_fails(self):
        runner = self.running("HQ")
        assert (runner.running, runner.prompt, runner.hand) == (None, None, [])

    def test_waits_unasked_for_a_card_that_the_same_success_trashes(self):
        _, runner = runner_turn(
            Runner(hand=["Katorga Breakout"], rig=["Whistleblower"], heap=["Corroder"])
        )
        runner.play("Katorga Breakout")
        runner.choose("Archives")
        runner.accept()
        runner.choose("Offworld Office")
        assert runner.choices == ["Corroder", "Whistleblower"]


class TestRaindropsCutStone:
    def running(self, *ice, rig=()):
        _, runner = runner_turn(
            Corp(ice={"HQ": [rezzed(each) for each in ice]}),
            Runner(hand=["Raindrops Cut Stone"], rig=rig, credits=10),
        )
        runner.play("Raindrops Cut Stone")
        runner.choose("HQ")
        return runner

    def test_draws_for_each_subroutine_even_the_one_that_ends_the_run(self):
        runner = self.running(ice(Gain(1), Gain(1)), "Eli 1.0")
        runner.encounter("Eli 1.0")
        assert (power(runner, "Raindrops Cut Stone"), runner.hand, runner.credits) == (2, [], 9)
        runner.finish_run()
        assert (len(runner.hand), runner.credits) == (3, 12)

    def test_a_broken_one_does_not_count_but_the_credits_come_anyway(self):
        runner = self.running("Palisade", rig=["Corroder"])
        runner.use("Corroder", "break")
        runner.finish_run()
        assert (runner.hand, runner.credits) == ([], 11)

    def test_does_nothing_for_a_later_run(self):
        runner = self.running("Palisade")
        runner.finish_run()
        run_through(runner, "HQ")
        assert (len(runner.hand), runner.credits) == (1, 12)


class TestTimeBomb:
    def test_needs_a_successful_run_on_a_central_server_this_turn(self):
        corp, runner = runner_turn(
            Corp(roots={"Server 1": ["PAD Campaign"]}, ice={"HQ": [rezzed("Palisade")]}),
            Runner(hand=["Time Bomb"]),
        )
        for server, allowed in (("Server 1", False), ("HQ", False), ("Archives", True)):
            run_through(runner, server)
            assert runner.can.install("Time Bomb") == allowed
        next_turn(corp, runner)
        assert not runner.can.install("Time Bomb")

    def test_goes_off_as_the_third_turn_after_begins(self):
        corp, runner = runner_turn(Runner(hand=["Time Bomb"]))
        run_through(runner, "Archives")
        runner.install("Time Bomb")
        for counters in (1, 2, 3):
            assert (power(runner, "Time Bomb"), corp.archives) == (counters, [])
            next_turn(corp, runner)
        corp.choose("Hedge Fund")
        assert (runner.heap, len(corp.archives), len(corp.hand)) == (["Time Bomb"], 3, 2)

    def test_goes_off_with_more_than_three_counters(self):
        corp, runner = corp_turn(Corp(deck=RND), Runner(rig=[card("Time Bomb", power=4)]))
        corp.end_turn()
        assert (runner.rig, corp.archives) == ([], RND)

    def test_can_go_in_facedown_with_no_run(self):
        corp, runner = corp_turn(Runner(identity="Apex", hand=["Time Bomb"]))
        corp.end_turn()
        runner.choose("Time Bomb")
        assert (runner.rig, power(runner, "Time Bomb")) == (["Time Bomb"], 0)

    def test_its_order_is_asked_only_when_it_goes_off(self):
        for counters, is_asked in ((2, False), (3, True)):
            rig = [card("Time Bomb", power=counters), card("The Nihilist", virus=2)]
            corp, runner = corp_turn(Runner(rig=rig))
            corp.end_turn()
            assert ("Time Bomb" in " ".join(runner.choices)) == is_asked


class TestAbaasy:
    def meeting(self, title="Whitespace", hand=("Leech", "Corroder"), rig=()):
        return meet(title, Runner(rig=["Abaasy", *rig], hand=hand, credits=20))[1]

    def break_both(self, runner):
        runner.use("Abaasy", "break")
        runner.choose(runner.choices[0])
        assert runner.prompt is None
        runner.use("Abaasy", "break")

    def test_may_trash_a_card_to_draw_on_fully_breaking(self):
        runner = self.meeting()
        self.break_both(runner)
        runner.accept()
        runner.choose("Leech")
        assert (runner.hand, runner.heap) == (["Corroder", "Sure Gamble"], ["Leech"])
        assert runner.credits == 18

    def test_only_the_first_time_each_turn_even_if_declined(self):
        runner = self.meeting()
        self.break_both(runner)
        runner.decline()
        runner.finish_run()
        runner.run("R&D")
        self.break_both(runner)
        assert (runner.prompt, runner.heap) == (None, [])

    def test_draws_nothing_with_an_empty_grip(self):
        runner = self.meeting(hand=())
        self.break_both(runner)
        assert (runner.prompt, runner.hand) == (None, [])

    def test_must_do_all_the_breaking_itself(self):
        runner = self.meeting(rig=["Unity"])
        runner.use("Unity", "break")
        runner.choose(runner.choices[0])
        runner.use("Abaasy", "break")
        assert (runner.unbroken, runner.prompt) == ([], None)

    def test_boosts_by_two_and_breaks_only_code_gates(self):
        runner = self.meeting("Tithe")
        runner.use("Abaasy", "boost")
        assert (runner.card("Abaasy").strength, runner.credits) == (3, 18)
        assert not runner.can.use("Abaasy", "break")


class TestNga:
    def test_sabotages_once_a_turn_until_its_three_counters_are_gone(self):
        corp, runner = runner_turn(Corp(roots={"Server 1": ["PAD Campaign"]}), Runner(hand=["Nga"]))
        runner.install("Nga")
        for used in (1, 2, 3):
            assert power(runner, "Nga") == 4 - used
            runner.run("Server 1")
            runner.accept()
            if corp.hand:
                corp.choose()
            runner.finish_run()
            run_through(runner, "Server 1")
            assert len(corp.archives) == used
            next_turn(corp, runner)
        assert runner.heap == ["Nga"]

    def test_a_failed_run_does_not_count_but_a_declined_one_does(self):
        corp, runner = runner_turn(Runner(rig=[card("Nga", power=3)]))
        runner.run("HQ")
        runner.jack_out()
        runner.run("HQ")
        runner.decline()
        run_through(runner, "HQ")
        assert (corp.archives, power(runner, "Nga")) == ([], 3)

    def test_comes_before_the_breach(self):
        _, runner = runner_turn(Corp(deck=RND), Runner(rig=[card("Nga", power=3)]))
        runner.run("R&D")
        runner.accept()
        assert runner.accessing == "Palisade"


class TestNum:
    def test_breaks_one_subroutine_of_a_big_sentry_for_two(self):
        _, runner = meet("Archer", Runner(rig=["Num"]))
        runner.use("Num")
        runner.choose(END)
        assert (len(runner.unbroken), runner.credits) == (3, 3)

    def test_cannot_break_a_barrier(self):
        _, runner = meet("Palisade", Runner(rig=["Num"]))
        assert not runner.can.use("Num")


class TestBankhar:
    def aimed(self, ice, server="HQ", rig=()):
        corp, runner = runner_turn_begins(
            Corp(ice={at: [rezzed(each) for each in titles] for at, titles in ice.items()}),
            Runner(rig=[BANKHAR, *rig], hand=["Overclock"] * 5),
        )
        if server:
            runner.accept()
            runner.choose(server)
        else:
            runner.decline()
        return corp, runner

    def test_turns_each_subroutine_into_a_net_damage_in_the_first_encounter_only(self):
        _, runner = self.aimed({"HQ": ["Eli 1.0", "Palisade"]})
        runner.run("HQ")
        runner.encounter("Palisade")
        assert (len(runner.hand), runner.hand_size) == (3, 5)
        runner.leave_encounter()
        assert (runner.running, len(runner.hand)) == (None, 3)
        runner.run("HQ")
        runner.encounter("Eli 1.0")
        runner.leave_encounter()
        assert (runner.running, len(runner.hand)) == (None, 3)

    def test_a_broken_subroutine_does_no_damage(self):
        _, runner = self.aimed({"HQ": ["Palisade"]}, rig=["Corroder"])
        runner.run("HQ")
        runner.use("Corroder", "break")
        runner.finish_run()
        assert len(runner.hand) == 5
        runner.run("HQ")
        runner.finish_run()
        assert len(runner.hand) == 5

    def test_another_servers_ice_neither_changes_nor_uses_it_up(self):
        _, runner = self.aimed({"HQ": ["Palisade"], "Archives": ["Palisade"]}, "Archives")
        run_through(runner, "HQ")
        assert len(runner.hand) == 5
        run_through(runner, "Archives")
        assert len(runner.hand) == 4

    def test_may_be_declined(self):
        _, runner = self.aimed({"R&D": ["Palisade"]}, None)
        runner.run("R&D")
        assert (gets_in(runner), len(runner.hand)) == (False, 5)

    def test_the_choice_is_made_afresh_each_turn(self):
        corp, runner = self.aimed({"R&D": ["Palisade"]}, "R&D")
        for answer in ("yes", "no"):
            next_turn(corp, runner)
            runner.choose(answer)
            if answer == "yes":
                runner.choose("R&D")
            runner.run("R&D")
            assert gets_in(runner) == (answer == "yes")

    def test_leaves_other_abilities_of_the_ice_alone(self):
        _, runner = self.aimed({"R&D": ["Tollbooth"]}, "R&D")
        runner.run("R&D")
        assert (gets_in(runner), runner.credits, len(runner.hand)) == (True, 2, 4)

    def test_covers_an_encounter_that_is_forced_inside_the_first(self):
        corp, runner = self.aimed({"R&D": ["Konjin"], "HQ": ["Palisade"]}, "R&D")
        runner.run("R&D")
        corp.choose(1)
        runner.choose(0)
        corp.choose("Palisade")
        assert (gets_in(runner), len(runner.hand)) == (True, 4)

    def test_the_replacements_count_as_subroutines_that_resolved(self):
        corp, runner = corp_turn(
            Corp(ice={"HQ": [rezzed("Eli 1.0")]}),
            Runner(rig=[BANKHAR], hand=["Raindrops Cut Stone", *GRIP]),
        )
        corp.end_turn()
        runner.accept()
        runner.choose("HQ")
        runner.play("Raindrops Cut Stone")
        runner.choose("HQ")
        runner.finish_run()
        assert runner.hand == ["Overclock", "Sure Gamble", "Sure Gamble"]

    def test_picks_after_the_turns_other_triggers_unasked(self):
        corp, runner = corp_turn(Runner(rig=[BANKHAR, card("The Nihilist", virus=2)]))
        corp.end_turn()
        runner.decline()
        runner.accept()
        assert runner.choices == ["Archives", "HQ", "R&D"]

    def test_can_pick_in_time_for_alarm_clocks_run(self):
        corp, runner = corp_turn(
            Corp(ice={"HQ": [rezzed("Palisade")]}, hand=["Ping"]),
            Runner(rig=["Alarm Clock", BANKHAR], hand=GRIP),
        )
        corp.end_turn()
        runner.choose(BANKHAR)
        runner.accept()
        runner.choose("HQ")
        runner.accept()
        runner.decline()
        assert (gets_in(runner), len(runner.hand)) == (True, 2)
