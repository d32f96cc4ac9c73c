from rezzed.cards.vocabulary import (
    AGENDA,
    ICE,
    IN_HQ,
    RUNNER,
    SCORED,
    STOLEN,
    UNREZZED,
    Gain,
    Ignoring,
    Lose,
    Order,
    Rez,
    Stat,
    Target,
    facts,
    per,
    yours,
)
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import corp_turn_begins, grip, power, remotes, score
from tests.cards.runs import gets_in, meet, rez_in_run, run_into, run_on
from tests.engine.props import agenda, asset, corp_turn, free, log, net, on, operation, runner_turn

REZZER = asset(free(Rez(Target(1, UNREZZED & ICE), ignoring=Ignoring.ALL_COSTS)))


def rez_from_afar(title, attacked, hand=("Hedge Fund",)):
    """R&D's inner ice is rezzed by an ability, at the start of a run."""
    corp, runner = runner_turn(
        Corp(
            ice={"R&D": [rezzed("Tithe"), title]}, roots={"Server 1": [rezzed(REZZER)]}, hand=hand
        ),
        grip(3, rig=["Cleaver"]),
    )
    runner.run(attacked)
    corp.use(REZZER)
    corp.choose(title)
    return corp, runner


def turn_begins(*assets, credits=5):
    roots = remotes(*map(rezzed, assets))
    return corp_turn_begins(Corp(roots=roots, credits=credits), grip(5))


class TestIssuaqAdaptics:
    ISSUAQ = "Issuaq Adaptics"

    def start(self, counters, **corp):
        roots = {
            "Server 1": [card("Hostile Takeover", advancement=counters)],
            "Server 2": ["Urtica Cipher"],
        }
        return corp_turn(Corp(identity=self.ISSUAQ, roots=roots, **corp))

    def test_placed_counters_and_work_on_other_cards_do_not_spoil_it(self):
        corp, _ = self.start(0, hand=["Seamless Launch", "Tithe"])
        corp.play("Seamless Launch")
        corp.choose("Hostile Takeover")
        corp.advance("Urtica Cipher")
        corp.install("Tithe", "HQ")
        corp.score("Hostile Takeover")
        assert power(corp, self.ISSUAQ) == 1

    def test_advancing_it_this_turn_does(self):
        corp, _ = self.start(1)
        corp.advance("Hostile Takeover")
        corp.score("Hostile Takeover")
        assert power(corp, self.ISSUAQ) == 0

    def test_advancing_it_last_turn_does_not(self):
        corp, runner = self.start(1)
        corp.advance("Hostile Takeover")
        corp.end_turn()
        runner.end_turn()
        corp.score("Hostile Takeover")
        assert power(corp, self.ISSUAQ) == 1

    def test_installing_it_this_turn_does(self):
        corp, _ = self.start(0, hand=["Blood in the Water"])
        corp.install("Blood in the Water", "new")
        corp.score("Blood in the Water")
        assert (corp.points, power(corp, self.ISSUAQ)) == (2, 0)

    def test_each_counter_is_one_point_less_to_win(self):
        for scored, won in (
            (["Offworld Office"] * 2, None),
            (["Offworld Office", "Send a Message"], "agenda_points"),
        ):
            corp, _ = self.start(2, score_area=scored)
            corp.score("Hostile Takeover")
            assert corp.won == won

    def test_its_counter_wins_before_the_agenda_draws_out_rnd(self):
        corp, _ = corp_turn(
            Corp(
                identity=self.ISSUAQ,
                roots={"Server 1": [card("Midnight-3 Arcology", advancement=4)]},
                score_area=["Offworld Office"] * 2,
                deck=["Tithe"],
            )
        )
        corp.score("Midnight-3 Arcology")
        assert corp.won == "agenda_points"

    def test_the_runner_still_needs_seven(self):
        prize = agenda(points=6)
        corp, runner = self.start(2, deck=[prize, "Tithe"])
        corp.score("Hostile Takeover")
        corp.end_turn()
        runner.run("R&D")
        runner.steal()
        assert (runner.points, runner.won, power(corp, self.ISSUAQ)) == (6, None, 1)


class TestBloodInTheWater:
    def test_needs_a_counter_per_card_now_in_the_grip(self):
        sting = operation(net(1))
        corp, _ = corp_turn(
            Corp(hand=[sting], roots={"Server 1": [card("Blood in the Water", advancement=2)]}),
            grip(3),
        )
        assert not corp.can.score("Blood in the Water")
        corp.play(sting)
        corp.score("Blood in the Water")
        assert corp.points == 2

    def test_keeps_that_requirement_in_either_score_area_and_in_hq(self):
        def requirement(self):
            (blood,) = self.cards((SCORED | STOLEN | IN_HQ) & AGENDA)
            return self.stat(Stat.ADVANCEMENT_REQUIREMENT, blood)

        gauge = asset(free(Gain(per("counter", requirement))))
        blood, roots = ["Blood in the Water"], {"Server 1": [rezzed(gauge)]}
        for sides in (
            (Corp(roots=roots, score_area=blood), grip(3)),
            (Corp(roots=roots, hand=blood), grip(3)),
            (Corp(roots=roots), grip(3, score_area=blood)),
        ):
            corp, _ = corp_turn(*sides)
            corp.use(gauge)
            assert corp.credits == 8


class TestHybridRelease:
    def score(self):
        corp, _ = score(
            "Hybrid Release",
            2,
            Corp(
                ice={"HQ": ["Ping"]},
                archives=["Tithe", "PAD Campaign", "Hedge Fund", card("Palisade", faceup=True)],
                hand=["Whitespace"],
            ),
        )
        return corp

    def test_installs_a_facedown_card_from_archives_at_its_cost(self):
        corp = self.score()
        assert corp.choices == ["PAD Campaign", "Tithe"]
        corp.choose("Tithe")
        corp.choose("HQ")
        assert corp.choices == ["Ping"]  # It may be trashed first.
        corp.choose()
        assert (corp.ice("HQ"), corp.credits) == (["Tithe", "Ping"], 4)
        assert corp.card("Tithe").known_to == {"corp"}

    def test_may_be_declined(self):
        corp = self.score()
        corp.choose()
        assert (len(corp.archives), corp.prompt) == (4, None)


class TestRegenesis:
    ARCHIVES = ("Offworld Office", "Tithe", card("Send a Message", faceup=True))

    def start(self, counters=3, archives=ARCHIVES):
        return corp_turn(
            Corp(
                roots={
                    "Server 1": [card("Regenesis", advancement=counters)],
                    "Server 2": [rezzed("Moon Pool")],
                },
                archives=archives,
                hand=["Seamless Launch"],
            )
        )

    def test_adds_a_facedown_agenda_without_scoring_it(self):
        corp, _ = self.start()
        corp.score("Regenesis")
        assert corp.choices == ["Offworld Office"]
        corp.choose("Offworld Office")
        assert (corp.points, corp.credits) == (3, 5)

    def test_may_be_declined(self):
        corp, _ = self.start()
        corp.score("Regenesis")
        corp.choose()
        assert (corp.points, corp.card("Offworld Office").known_to) == (1, {"corp"})

    def test_asks_even_if_no_facedown_card_is_an_agenda(self):
        corp, _ = self.start(archives=["Tithe"])
        corp.score("Regenesis")
        assert (corp.prompt is not None, corp.choices) == (True, [])

    def test_seamless_launch_reaches_archives_first(self):
        corp, _ = self.start(1)
        corp.play("Seamless Launch")
        corp.choose("Regenesis")
        corp.score("Regenesis")
        assert (corp.points, corp.prompt) == (1, None)

    def test_an_earlier_turn_does_not_count(self):
        corp, runner = self.start(1)
        corp.play("Seamless Launch")
        corp.choose("Regenesis")
        corp.end_turn()
        runner.end_turn()
        corp.score("Regenesis")
        assert corp.choices == ["Offworld Office"]

    def test_moon_pool_spoils_it_only_by_trashing(self):
        for trashed, choices in (([], ["Offworld Office"]), (["Seamless Launch"], [])):
            corp, _ = self.start()
            corp.use("Moon Pool")
            corp.choose(*trashed)
            corp.choose(*trashed)
            corp.score("Regenesis")
            assert corp.choices == choices


class TestBladderwort:
    def test_credits_are_counted_after_the_gain(self):
        for credits, left in ((3, 4), (4, 5)):
            corp, runner = turn_begins("Bladderwort", credits=credits)
            assert (corp.credits, len(runner.hand)) == (credits + 1, left)

    def test_copies_resolve_one_at_a_time(self):
        corp, runner = turn_begins("Bladderwort", "Bladderwort", credits=3)
        corp.choose("Bladderwort")
        assert (corp.credits, len(runner.hand)) == (5, 4)

    def test_a_later_copy_bites_if_credits_are_spent_in_between(self):
        sink = asset(on(facts.TurnBegins, yours, order=Order.INTERACTIVE)(Lose(3)))
        corp, runner = turn_begins("Bladderwort", "Bladderwort", sink)
        corp.choose("Bladderwort")
        corp.choose(sink)
        assert (corp.credits, len(runner.hand)) == (4, 4)

    def test_goes_before_other_income(self):
        corp, runner = turn_begins("PAD Campaign", "Bladderwort", credits=3)
        assert (corp.credits, len(runner.hand)) == (5, 4)


class TestDrVientianeKeeling:
    KEELING = "Dr. Vientiane Keeling"

    def test_shrinks_the_runners_hand_size_on_rez_and_each_corp_turn_until_trashed(self):
        corp, runner = corp_turn(Corp(roots={"Server 1": [self.KEELING]}))
        corp.rez(self.KEELING)
        corp.end_turn()
        assert (runner.hand_size, corp.hand_size) == (4, 5)
        runner.end_turn()
        corp.end_turn()
        assert (runner.hand_size, corp.card(self.KEELING).counters("power")) == (3, 2)
        runner.run("Server 1")
        runner.trash()
        assert runner.hand_size == 5

    def test_gets_its_counter_unasked_before_it_can_be_derezzed(self):
        corp, _ = turn_begins("Warm Reception", self.KEELING)
        assert corp.card(self.KEELING).counters("power") == 1


class TestMoonPool:
    def use(self):
        corp, _ = corp_turn(
            Corp(
                roots={"Server 1": [rezzed("Moon Pool")], "Server 2": ["PAD Campaign"]},
                ice={"HQ": ["Tithe"]},
                hand=["Offworld Office", "Ping", "Palisade"],
                archives=["Send a Message", card("Hostile Takeover", faceup=True)],
                deck=["Hedge Fund"],
            )
        )
        corp.use("Moon Pool")
        return corp

    def advancement(self, corp):
        return [corp.card(each).counters("advancement") for each in ("PAD Campaign", "Tithe")]

    def test_each_agenda_shuffled_in_gives_a_counter(self):
        corp = self.use()
        assert not corp.can.choose("Offworld Office", "Ping", "Palisade")
        corp.choose("Offworld Office", "Ping")
        assert corp.choices == ["Offworld Office", "Ping", "Send a Message"]
        assert not corp.can.choose(*corp.choices)
        corp.choose("Offworld Office", "Send a Message")
        corp.choose("PAD Campaign")
        corp.choose("Tithe")
        assert (self.advancement(corp), corp.removed, corp.clicks) == ([1, 1], ["Moon Pool"], 3)
        assert sorted(corp.deck) == ["Hedge Fund", "Offworld Office", "Send a Message"]
        assert any("reveals" in line and "Send a Message" in line for line in log(corp, RUNNER))

    def test_other_cards_give_none_and_the_counter_may_be_declined(self):
        corp = self.use()
        corp.choose("Ping")
        corp.choose("Ping", "Send a Message")
        corp.choose()
        assert (self.advancement(corp), corp.prompt, len(corp.deck)) == ([0, 0], None, 3)

    def test_gets_a_beat_in_which_to_take_agendas_out_of_hq(self):
        corp, runner = runner_turn(
            Corp(roots={"Server 1": [rezzed("Moon Pool")]}, hand=["Offworld Office", "Tithe"])
        )
        runner.run("HQ")
        corp.wait_for_beat()
        corp.use("Moon Pool")
        corp.choose("Offworld Office")
        corp.choose("Offworld Office")
        runner.finish_run()
        assert runner.accessed == ["Tithe"]

    def test_gets_no_beat_at_another_remote_server(self):
        corp, runner = runner_turn(
            Corp(roots={"Server 1": [rezzed("Moon Pool")], "Server 2": [rezzed("PAD Campaign")]})
        )
        runner.run("Server 2")
        assert not corp.can.wait_for_beat()

    def test_shuffles_even_with_no_cards(self):
        corp = self.use()
        corp.choose()
        corp.choose()
        assert (len(corp.hand), corp.prompt) == (3, None)
        assert any("shuffles R&D" in line for line in log(corp))


class TestReaperFunction:
    def test_is_trashed_for_two_net_damage(self):
        corp, runner = turn_begins("Reaper Function")
        corp.accept()
        assert (corp.archives, len(runner.hand), runner.hand_size) == (["Reaper Function"], 3, 5)

    def test_may_be_kept_and_is_not_offered_in_the_runners_turn(self):
        corp, runner = turn_begins("Reaper Function")
        corp.decline()
        corp.end_turn()
        assert (corp.archives, len(runner.hand), corp.prompt) == ([], 5, None)


class TestAnemone:
    def test_a_card_from_hq_does_two_damage_even_with_no_approach(self):
        corp, runner = rez_from_afar("Anemone", "R&D")
        corp.accept()
        assert (corp.archives, len(runner.hand)) == (["Hedge Fund"], 1)

    def test_may_be_declined(self):
        corp, runner = rez_from_afar("Anemone", "R&D")
        corp.decline()
        assert (corp.archives, len(runner.hand)) == ([], 3)

    def test_needs_a_card_and_a_run_on_its_server(self):
        for corp, runner in (rez_from_afar("Anemone", "HQ"), rez_from_afar("Anemone", "R&D", ())):
            assert (corp.prompt, len(runner.hand)) == (None, 3)

    def test_its_subroutine_does_one_damage(self):
        _, runner = meet("Anemone", grip(3))
        assert gets_in(runner)
        assert len(runner.hand) == 2


class TestBathynomus:
    def test_is_stronger_only_while_protecting_archives(self):
        for board, strength in (
            (Corp(ice={"Archives": [rezzed("Bathynomus")]}), 4),
            (Corp(ice={"HQ": [rezzed("Bathynomus")]}), 1),
            (Corp(archives=[card("Bathynomus", faceup=True)]), 1),
        ):
            corp, _ = corp_turn(board)
            assert corp.card("Bathynomus").strength == strength

    def test_does_three_damage(self):
        _, runner = meet("Bathynomus", grip(4))
        assert gets_in(runner)
        assert len(runner.hand) == 1


class TestHafrun:
    def rez(self, *rig, inner="Palisade"):
        return rez_in_run(
            "Hafrún",
            "R&D",
            Corp(ice={"R&D": ["Hafrún", rezzed(inner)]}, hand=["Hedge Fund"]),
            Runner(rig=["Cleaver", "Buzzsaw", *rig], credits=9),
        )

    def test_the_chosen_card_breaks_no_ice_in_that_run(self):
        corp, runner = self.rez()
        corp.accept()
        assert (corp.archives, corp.choices) == (["Hedge Fund"], ["Buzzsaw", "Cleaver"])
        corp.choose("Cleaver")
        assert any("chooses Cleaver" in line for line in log(runner))
        assert not runner.can.use("Cleaver", "break")
        runner.use("Buzzsaw", "break")
        runner.encounter("Palisade")
        assert not runner.can.use("Cleaver", "break")
        assert runner.can.use("Cleaver", "boost")
        runner.finish_run()
        runner.run("R&D")
        assert runner.can.use("Cleaver", "break")

    def test_any_type_of_card_can_be_chosen(self):
        corp, runner = self.rez("Kongamato")
        corp.accept()
        corp.choose("Kongamato")
        assert not runner.can.use("Kongamato")

    def test_a_facedown_card_is_not_named(self):
        corp, runner = self.rez(card("Kongamato", faceup=False))
        corp.accept()
        corp.choose(corp.card("Kongamato"))
        assert not any("Kongamato" in line for line in log(corp))
        assert runner.can.use("Cleaver", "break")

    def test_may_be_declined_and_ends_the_run(self):
        corp, runner = self.rez(inner="Tithe")
        corp.decline()
        assert runner.can.use("Cleaver", "break")
        assert not gets_in(runner)
        assert corp.hand == ["Hedge Fund"]

    def test_needs_a_card_and_a_run_on_its_server(self):
        assert rez_from_afar("Hafrún", "R&D")[0].can.accept()
        assert rez_from_afar("Hafrún", "R&D", ())[0].prompt is None
        assert rez_from_afar("Hafrún", "HQ")[0].prompt is None


class TestIvik:
    def test_costs_one_less_per_rezzed_code_gate(self):
        others = [rezzed("Whitespace"), rezzed("Hafrún"), rezzed("Tithe"), "Diviner"]
        corp, runner = runner_turn(Corp(ice={"R&D": ["Ivik"], "HQ": others}, credits=7))
        runner.run("R&D")
        corp.rez("Ivik")
        assert corp.credits == 2

    def test_counts_itself_as_a_code_gate_only_once_it_is_rezzed(self):
        def rez_cost(self):
            return self.stat(Stat.REZ_COST, *self.cards(ICE))

        gauge = asset(free(Gain(per("credit", rez_cost))))
        corp, runner = runner_turn(
            Corp(ice={"R&D": ["Ivik"]}, roots={"Server 1": [rezzed(gauge)]}, credits=7),
            Runner(hand=["Tinkering"]),
        )
        runner.play("Tinkering")
        runner.run("R&D")
        corp.rez("Ivik")
        assert corp.credits == 0
        corp.use(gauge)
        assert corp.credits == 6

    def test_does_two_damage_and_ends_the_run(self):
        _, runner = meet("Ivik", grip(3))
        assert not gets_in(runner)
        assert len(runner.hand) == 1


class TestVampyronassa:
    def test_drains_gains_damages_and_draws_up_to_two(self):
        for count in (0, 1, 2):
            corp, runner = meet("Vampyronassa", grip(3))
            assert not corp.can.choose(3)
            corp.choose(count)
            assert (runner.credits, corp.credits, len(runner.hand), len(corp.hand)) == (
                3,
                7,
                1,
                count,
            )
            assert gets_in(runner)


class TestMitosis:
    def play(self):
        corp, runner = corp_turn(
            Corp(
                hand=["Mitosis", "Hostile Takeover", "PAD Campaign", "Tithe", "Hedge Fund"],
                roots={"Server 1": ["Spin Doctor"]},
            )
        )
        corp.play("Mitosis")
        return corp, runner

    def install(self, corp, *titles):
        for title in titles:
            corp.choose(title)
            assert len(corp.choices) == 1
            corp.choose("new")

    def test_installs_two_cards_in_two_new_servers_with_two_counters_each(self):
        corp, _ = self.play()
        assert corp.choices == ["Hostile Takeover", "PAD Campaign", "Tithe"]
        self.install(corp, "PAD Campaign", "Tithe")
        assert (corp.root("Server 2"), corp.ice("Server 3")) == (["PAD Campaign"], ["Tithe"])
        assert [corp.card(c).counters("advancement") for c in ("PAD Campaign", "Tithe")] == [2, 2]
        assert (corp.prompt, corp.clicks, corp.credits) == (None, 1, 2)

    def test_neither_can_be_scored_or_rezzed_until_the_turn_ends(self):
        corp, runner = self.play()
        self.install(corp, "Hostile Takeover", "PAD Campaign")
        assert not corp.can.score("Hostile Takeover")
        assert not corp.can.rez("PAD Campaign")
        assert corp.can.rez("Spin Doctor")
        corp.end_turn()
        runner.run("Server 3")
        assert corp.can.rez("PAD Campaign")
        runner.finish_run()
        runner.end_turn()
        assert corp.can.score("Hostile Takeover")

    def test_may_install_one_or_none(self):
        for titles in ([], ["Tithe"]):
            corp, _ = self.play()
            self.install(corp, *titles)
            corp.choose()
            assert (len(corp.hand), corp.prompt) == (4 - len(titles), None)
            assert corp.card("Tithe").counters("advancement") == 2 * len(titles)


class TestSimulationReset:
    def play(self):
        corp, _ = corp_turn(
            Corp(
                hand=["Simulation Reset", *["Tithe"] * 6],
                archives=["Ping", card("Palisade", faceup=True)],
                deck=["Hedge Fund"] * 4,
            )
        )
        corp.play("Simulation Reset")
        return corp

    def test_shuffles_in_and_draws_as_many_as_were_trashed(self):
        corp = self.play()
        corp.choose("Tithe", "Tithe")
        assert not corp.can.choose("Ping")
        corp.choose("Ping", "Palisade")
        assert (corp.archives, len(corp.hand), len(corp.deck)) == (["Tithe"] * 2, 6, 4)
        assert corp.removed == ["Simulation Reset"]

    def test_trashes_five_at_most(self):
        corp = self.play()
        assert corp.can.choose(*["Tithe"] * 5)
        assert not corp.can.choose(*["Tithe"] * 6)

    def test_with_none_it_only_shuffles(self):
        corp = self.play()
        corp.choose()
        assert (corp.hand, len(corp.archives), corp.prompt) == (["Tithe"] * 6, 2, None)
        assert any("shuffles R&D" in line for line in log(corp))


class TestMavirus:
    def run(self, server, virus=2, **corp):
        return run_on(server, Corp(**corp), grip(3, rig=[card("Hantu", virus=virus)]))

    def state(self, runner):
        return runner.card("Hantu").counters("virus"), len(runner.hand)

    def test_may_purge_wherever_it_is_accessed_and_unrezzed_does_no_damage(self):
        for corp, runner in (
            self.run("HQ", hand=["Mavirus"]),
            self.run("Archives", archives=["Mavirus"]),
            self.run("Server 1", roots={"Server 1": ["Mavirus"]}),
        ):
            corp.accept()
            assert self.state(runner) == (0, 3)

    def test_rezzed_it_does_damage_with_a_purge_or_without(self):
        for answer, virus in (("yes", 0), ("no", 2)):
            corp, runner = self.run("Server 1", roots={"Server 1": [rezzed("Mavirus")]})
            corp.choose(answer)
            assert self.state(runner) == (virus, 2)

    def test_is_revealed_in_rnd(self):
        corp, runner = self.run("R&D", virus=0, deck=["Mavirus", "Tithe"])
        runner.go_on()
        assert corp.card("Mavirus").known_to == {"corp", "runner"}

    def test_is_trashed_to_purge(self):
        corp, runner = self.run("HQ", roots={"Server 1": [rezzed("Mavirus")]})
        corp.wait_for_beat()
        corp.use("Mavirus")
        assert (self.state(runner), corp.archives) == ((0, 3), ["Mavirus"])

    def test_gets_a_beat_before_botulus_can_break(self):
        corp, runner = runner_turn(
            Corp(ice={"R&D": [rezzed("Palisade")]}, roots={"HQ": [rezzed("Mavirus")]}),
            Runner(rig=[card("Botulus", on="Palisade", virus=1)]),
        )
        runner.run("R&D")
        corp.wait_for_beat()
        assert runner.encountering is None
        corp.use("Mavirus")
        assert not runner.can.use("Botulus")

    def test_gets_no_beat_with_nothing_to_purge(self):
        corp, _ = self.run("HQ", virus=0, roots={"Server 1": [rezzed("Mavirus")]})
        assert not corp.can.wait_for_beat()


class TestNanisivikGrid:
    def run(self, *archives, server="R&D", **corp):
        return run_into(
            server,
            Corp(roots={"R&D": [rezzed("Nanisivik Grid")]}, archives=archives, **corp),
            grip(3),
        )

    def test_turns_up_ice_and_fires_one_subroutine_at_each_approach(self):
        corp, runner = self.run("Ivik", "Anemone", "Hedge Fund", card("Tithe", faceup=True))
        assert corp.choices == ["Anemone", "Ivik"]
        corp.choose("Ivik")
        corp.choose("end the run")
        assert (runner.running, runner.accessed, len(runner.hand)) == (None, [], 3)
        assert corp.card("Ivik").faceup
        runner.run("R&D")
        runner.go_on()
        assert corp.choices == ["Anemone"]
        corp.choose("Anemone")
        assert len(runner.hand) == 2
        assert gets_in(runner)

    def test_may_be_declined(self):
        corp, runner = self.run("Ivik")
        corp.choose()
        assert gets_in(runner)
        assert corp.card("Ivik").known_to == {"corp"}

    def test_asks_even_if_no_facedown_card_is_ice(self):
        corp, _ = self.run("Hedge Fund")
        assert (corp.prompt is not None, corp.choices) == (True, [])

    def test_not_at_another_server(self):
        corp, runner = self.run("Ivik", server="HQ")
        assert (corp.prompt, runner.running) == (None, None)

    def test_ice_in_archives_has_gained_no_subroutines(self):
        corp, runner = self.run("NEXT Silver", ice={"HQ": [rezzed("NEXT Bronze")]})
        corp.choose("NEXT Silver")
        assert gets_in(runner)

    def test_this_server_in_the_subroutine_is_archives(self):
        corp, _ = self.run(
            "Border Control", ice={"Archives": ["Tithe", "Ping"], "R&D": ["Palisade"]}
        )
        corp.choose("Border Control")
        corp.choose("gain")
        assert corp.credits == 7

    def test_nothing_can_be_installed_inward_of_ice_in_archives(self):
        corp, runner = self.run("Brân 1.0", hand=["Tithe"])
        corp.choose("Brân 1.0")
        corp.choose("install")
        assert corp.choices == []
        corp.choose()
        assert gets_in(runner)
        assert corp.hand == ["Tithe"]
