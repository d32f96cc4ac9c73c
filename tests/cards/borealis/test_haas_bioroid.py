from rezzed.cards.vocabulary import (
    ICE,
    REZZED,
    RUNNER,
    UNREZZED,
    Act,
    Break,
    ChangeSubtypes,
    Clicks,
    Credits,
    DamageType,
    Derez,
    EndTheRun,
    Forbid,
    Ignoring,
    Increase,
    Rez,
    Sub,
    Target,
    Unless,
    facts,
    prevent_damage,
)
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import grip, score
from tests.cards.runs import END, gets_in, meet, rez_in_run, run_into, run_on
from tests.engine.props import (
    asset,
    core,
    corp_turn,
    event,
    free,
    ice,
    log,
    net,
    on,
    operation,
    resource,
    runner_identity,
    runner_turn,
)

TRIESTE = "Trieste Model Bioroids"


def guarding_eli(runner):
    corp, runner = rez_in_run(
        TRIESTE,
        "Server 1",
        Corp(
            ice={
                "R&D": [rezzed("Eli 1.0")],
                "HQ": [rezzed("Brân 1.0")],
                "Archives": [rezzed("Palisade"), "Ansel 1.0"],
            },
            roots={"Server 1": [TRIESTE]},
            credits=10,
        ),
        runner,
    )
    assert corp.choices == ["Brân 1.0", "Eli 1.0"]
    corp.choose("Eli 1.0")
    return corp, runner


def breaks_eli(runner):
    runner.run("R&D")
    runner.encounter("Eli 1.0")
    runner.use("Cleaver", "boost")
    return runner.can.use("Cleaver", "break")


class TestTriesteModelBioroids:
    def test_no_runner_card_breaks_the_chosen_ice_but_clicks_do(self):
        _, runner = guarding_eli(Runner(rig=["Cleaver", "Kongamato"]))
        runner.finish_run()
        assert not breaks_eli(runner)
        assert not runner.can.use("Kongamato")
        runner.use("Eli 1.0")
        runner.use("Eli 1.0")
        assert gets_in(runner)

    def test_other_bioroids_can_be_broken(self):
        _, runner = guarding_eli(Runner(rig=[card("D4v1d", power=3)]))
        runner.finish_run()
        runner.run("HQ")
        assert runner.can.use("D4v1d")

    def test_ends_when_it_is_trashed(self):
        _, runner = guarding_eli(Runner(rig=["Cleaver"], credits=9))
        runner.trash()
        assert breaks_eli(runner)

    def test_still_guards_ice_that_is_derezzed_and_rezzed_again(self):
        derez = event(Derez(Target(1, REZZED)))
        corp, runner = guarding_eli(Runner(rig=["Kongamato"], hand=[derez]))
        runner.finish_run()
        runner.play(derez)
        runner.choose("Eli 1.0")
        runner.run("R&D")
        corp.rez("Eli 1.0")
        assert not runner.can.use("Kongamato")

    def test_chooses_afresh_when_it_is_itself_rezzed_again(self):
        derez = event(Derez(Target(1, REZZED)))
        corp, runner = guarding_eli(Runner(rig=["Cleaver"], hand=[derez]))
        runner.finish_run()
        runner.play(derez)
        runner.choose(TRIESTE)
        corp.rez(TRIESTE)
        corp.choose("Brân 1.0")
        assert breaks_eli(runner)

    def test_the_runners_identity_is_a_runner_card(self):
        spirit = runner_identity(free(Break(1, Sub.BARRIER)))
        _, runner = guarding_eli(Runner(identity=spirit))
        runner.finish_run()
        runner.run("R&D")
        runner.encounter("Eli 1.0")
        assert not runner.can.use(spirit)
        runner.finish_run()
        runner.run("HQ")
        assert runner.can.use(spirit)

    def test_still_guards_ice_that_is_no_longer_a_bioroid(self):
        solvent = resource(ChangeSubtypes(ICE, lose=[Sub.BIOROID]))
        corp, runner = guarding_eli(Runner(rig=["Cleaver"], hand=[solvent]))
        runner.finish_run()
        runner.install(solvent)
        assert len(corp.card("Eli 1.0").subtypes) == 1
        assert not breaks_eli(runner)

    def test_guards_nothing_if_no_bioroid_was_rezzed_in_time(self):
        corp, runner = runner_turn(
            Corp(ice={"R&D": ["Eli 1.0"]}, roots={"Server 1": [TRIESTE]}), Runner(rig=["Kongamato"])
        )
        runner.run("R&D")
        corp.rez(TRIESTE)
        corp.rez("Eli 1.0")
        assert runner.can.use("Kongamato")


REZZER = asset(free(Rez(Target(1, UNREZZED & ICE), ignoring=Ignoring.ALL_COSTS)))


def core_damage(runner):
    return 5 - runner.hand_size


def rez_from_afar(title, attacked, **corp):
    """R&D's inner ice is rezzed by an ability, at the start of a run."""
    corp, runner = runner_turn(
        Corp(ice={"R&D": [rezzed("Tithe"), title]}, roots={"Server 1": [rezzed(REZZER)]}, **corp)
    )
    runner.run(attacked)
    corp.use(REZZER)
    corp.choose(title)
    return corp, runner


class TestThuleSubsea:
    def steal(self, **runner):
        _, runner = runner_turn(
            Corp(identity="Thule Subsea", deck=["Hostile Takeover"] * 3), grip(3, **runner)
        )
        runner.run("R&D")
        runner.steal()
        return runner

    def test_the_runner_pays_or_takes_core_damage_at_every_steal(self):
        runner = self.steal()
        runner.accept()
        assert (runner.clicks, runner.credits, core_damage(runner)) == (2, 3, 0)
        runner.run("R&D")
        runner.steal()
        runner.decline()
        assert (runner.clicks, runner.credits, core_damage(runner), runner.points) == (1, 3, 1, 2)

    def test_half_of_the_price_is_not_enough(self):
        runner = self.steal(credits=1)
        assert (runner.clicks, runner.credits, core_damage(runner)) == (3, 1, 1)
        runner = self.steal(clicks=1)
        assert (runner.credits, core_damage(runner)) == (5, 1)

    def test_scoring_does_nothing(self):
        roots = {"Server 1": [card("Hostile Takeover", advancement=2)]}
        corp, runner = corp_turn(Corp(identity="Thule Subsea", roots=roots), grip(3))
        corp.score("Hostile Takeover")
        assert (runner.prompt, core_damage(runner)) == (None, 0)


class TestElivagarBifurcation:
    def score(self):
        corp, _ = score(
            "Élivágar Bifurcation",
            2,
            Corp(
                roots={"Server 2": [rezzed("PAD Campaign")]},
                ice={"HQ": [rezzed("Tithe"), "Palisade"]},
            ),
            Runner(rig=["Cleaver"]),
        )
        return corp

    def test_derezzes_any_one_rezzed_card(self):
        corp = self.score()
        assert corp.choices == ["PAD Campaign", "Tithe"]
        corp.choose("PAD Campaign")
        assert (corp.card("PAD Campaign").rezzed, corp.card("Tithe").rezzed) == (False, True)

    def test_may_be_declined(self):
        corp = self.score()
        corp.choose()
        assert corp.card("PAD Campaign").rezzed and corp.card("Tithe").rezzed

    def test_the_red_room_can_get_its_counter_before_it_is_derezzed(self):
        roots = {"Server 1": [card("Élivágar Bifurcation", advancement=2)]}
        corp, _ = corp_turn(Corp(roots={**roots, "HQ": [rezzed("The Red Room")]}))
        corp.score("Élivágar Bifurcation")
        corp.choose("power counter")
        corp.choose("The Red Room")
        room = corp.card("The Red Room")
        assert (room.rezzed, room.counters("power")) == (False, 1)


class TestMidnight3Arcology:
    def test_draws_three_and_skips_only_this_turns_discard(self):
        roots = {"Server 1": [card("Midnight-3 Arcology", advancement=4)]}
        corp, runner = corp_turn(Corp(hand=["Tithe"] * 5, roots=roots), grip(6))
        corp.score("Midnight-3 Arcology")
        corp.end_turn()
        assert (len(corp.hand), runner.is_active) == (8, True)
        runner.end_turn()
        runner.choose("Sure Gamble")
        corp.end_turn()
        assert corp.prompt.startswith("Discard 4 cards")


class TestOntologicalDependence:
    AGENDA = "Ontological Dependence"

    def after(self, damage, counters):
        hurt = operation(damage)
        corp, runner = corp_turn(
            Corp(hand=[hurt], roots={"Server 1": [card(self.AGENDA, advancement=counters)]}),
            grip(5, rig=["T400 Memory Diamond"]),
        )
        corp.play(hurt)
        return corp, runner

    def test_needs_one_less_per_core_damage_even_on_a_later_turn(self):
        corp, runner = self.after(core(2), 1)
        corp.end_turn()
        runner.end_turn()
        assert not corp.can.score(self.AGENDA)
        corp.advance(self.AGENDA)
        corp.score(self.AGENDA)
        assert corp.points == 2

    def test_may_need_no_counters(self):
        corp, _ = self.after(core(5), 0)
        assert corp.can.score(self.AGENDA)

    def test_other_damage_does_not_count(self):
        corp, _ = self.after(net(2), 3)
        assert not corp.can.score(self.AGENDA)


class TestNightmareArchive:
    ASSET = "Nightmare Archive"

    def access(self, server, rig=(), **corp):
        return run_into(server, Corp(**corp), grip(3, rig=rig))

    def test_the_runner_may_take_it_as_an_agenda_without_stealing(self):
        _, runner = self.access("HQ", hand=[self.ASSET], identity="Thule Subsea")
        runner.choose("agenda")
        assert (runner.score_area, runner.points) == ([self.ASSET], -1)
        assert (runner.running, runner.prompt, core_damage(runner)) == (None, None, 0)

    def test_otherwise_it_does_core_damage_and_leaves_the_game(self):
        for corp, runner in (
            self.access("Archives", archives=[self.ASSET]),
            self.access("Server 1", roots={"Server 1": [self.ASSET]}),
        ):
            runner.choose("damage")
            assert (corp.removed, core_damage(runner), runner.points) == ([self.ASSET], 1, 0)

    def test_leaves_even_if_the_damage_is_prevented(self):
        shield = resource(prevent_damage(Credits(0), 1, DamageType.CORE))
        corp, runner = self.access("HQ", [shield], hand=[self.ASSET])
        runner.choose("damage")
        runner.use(shield)
        assert (corp.removed, core_damage(runner)) == ([self.ASSET], 0)

    def test_is_revealed_in_rnd(self):
        corp, _ = self.access("R&D", deck=[self.ASSET, "Tithe"])
        assert corp.card(self.ASSET).known_to == {"corp", "runner"}


class TestRefugeCampaign:
    def test_pays_as_only_the_corps_turn_begins(self):
        corp, runner = corp_turn(Corp(roots={"Server 1": [rezzed("Refuge Campaign")]}))
        corp.end_turn()
        assert corp.credits == 5
        runner.end_turn()
        assert corp.credits == 7


class TestBloop:
    def approach(self, *others):
        return run_on("R&D", Corp(ice={"R&D": ["Bloop"], "HQ": others}))[0]

    def test_rezzing_it_derezzes_other_harmonic_ice(self):
        corp = self.approach(rezzed("Wave"), rezzed("Pulse"), rezzed("Tithe"), "Echo")
        corp.rez("Bloop")
        assert corp.choices == ["Pulse", "Wave"]
        corp.choose("Wave")
        assert [corp.card(each).rezzed for each in ("Bloop", "Wave", "Pulse")] == [
            True,
            False,
            True,
        ]
        assert corp.credits == 2

    def test_cannot_be_rezzed_without(self):
        assert not self.approach(rezzed("Tithe"), "Wave").can.rez("Bloop")

    def test_does_core_damage_and_trashes_two_programs(self):
        rig = ["Cleaver", "Unity", "Leech", "Kongamato"]
        corp, runner = meet("Bloop", grip(2, rig=rig))
        corp.choose("Cleaver")
        assert corp.choices == ["Leech", "Unity"]
        corp.choose("Unity")
        assert (sorted(runner.rig), core_damage(runner)) == (["Kongamato", "Leech"], 1)


class TestEcho:
    def test_counts_its_own_rez(self):
        corp, runner = runner_turn(Corp(ice={"R&D": ["Echo"]}))
        runner.run("R&D")
        corp.rez("Echo")
        assert corp.card("Echo").subroutines == [END]
        assert not gets_in(runner)

    def test_grows_with_other_harmonic_ice_only_while_rezzed(self):
        for echo, other, power in (
            (rezzed("Echo", power=1), "Pulse", 2),
            (rezzed("Echo", power=1), "Tithe", 1),
            ("Echo", "Pulse", 0),
        ):
            corp, runner = runner_turn(Corp(ice={"R&D": [other], "HQ": [echo]}))
            runner.run("R&D")
            corp.rez(other)
            assert corp.card("Echo").counters("power") == power
            assert corp.card("Echo").subroutines == [END] * power

    def test_gets_its_counter_before_brasilia_derezzes_it(self):
        corp, runner = runner_turn(
            Corp(
                ice={"R&D": ["Pulse"], "HQ": [rezzed("Echo", power=1)]},
                roots={"R&D": [rezzed("Brasília Government Grid")]},
            )
        )
        runner.run("R&D")
        corp.rez("Pulse")
        corp.choose("Brasília Government Grid")
        corp.choose("Echo")
        assert (corp.card("Echo").rezzed, corp.card("Echo").counters("power")) == (False, 2)

    def test_keeps_its_counters_when_derezzed_for_bloop_but_gets_none(self):
        corp, runner = runner_turn(Corp(ice={"R&D": ["Bloop", rezzed("Echo", power=2)]}))
        runner.run("R&D")
        corp.rez("Bloop")
        assert (corp.card("Echo").rezzed, corp.card("Echo").counters("power")) == (False, 2)


class TestHakarl10:
    HAKARL = "Hákarl 1.0"

    def rez(self, other="Eli 1.0", **runner):
        return rez_in_run(
            self.HAKARL,
            "R&D",
            Corp(
                ice={"R&D": [self.HAKARL], "HQ": [rezzed(other)]},
                roots={"Server 1": [rezzed("PAD Campaign")]},
                hand=["Hedge Fund"],
            ),
            grip(3, **runner),
        )

    def hardened(self, other="Eli 1.0", **runner):
        corp, runner = self.rez(other, **runner)
        corp.accept()
        assert corp.choices == sorted([other, "PAD Campaign"])
        corp.choose("PAD Campaign")
        return corp, runner

    def test_a_derez_stops_clicking_through_any_bioroid_this_turn(self):
        corp, runner = self.hardened()
        assert not corp.card("PAD Campaign").rezzed
        assert not runner.can.use(self.HAKARL)
        assert not gets_in(runner)
        assert core_damage(runner) == 1
        runner.run("HQ")
        assert not runner.can.use("Eli 1.0")
        runner.finish_run()
        runner.end_turn()
        corp.end_turn()
        runner.run("HQ")
        assert runner.can.use("Eli 1.0")

    def test_breakers_and_the_abilities_of_other_ice_still_work(self):
        _, runner = self.hardened("N-Pot", rig=["Cleaver"], credits=9)
        runner.encounter(self.HAKARL)
        runner.use("Cleaver", "boost")
        runner.use("Cleaver", "break")
        assert gets_in(runner)
        runner.run("HQ")
        assert runner.can.use("N-Pot")

    def test_a_cost_in_a_bioroids_subroutine_can_still_be_paid(self):
        toll = ice(Unless(EndTheRun(), Clicks(1)), subtypes=(Sub.BIOROID,))
        _, runner = self.hardened(toll)
        runner.finish_run()
        runner.run("HQ")
        runner.accept()
        assert gets_in(runner)

    def test_if_declined_clicks_break_it(self):
        corp, runner = self.rez()
        corp.decline()
        runner.use(self.HAKARL)
        runner.choose("damage")
        runner.use(self.HAKARL)
        assert gets_in(runner)
        assert (runner.clicks, core_damage(runner)) == (1, 0)

    def test_cannot_derez_itself(self):
        corp, runner = runner_turn(Corp(ice={"R&D": [self.HAKARL]}))
        runner.run("R&D")
        corp.rez(self.HAKARL)
        assert corp.prompt is None
        assert runner.can.use(self.HAKARL)

    def test_needs_a_run_on_its_server_but_no_approach(self):
        assert rez_from_afar(self.HAKARL, "R&D")[0].can.accept()
        assert rez_from_afar(self.HAKARL, "HQ")[0].prompt is None


class TestPulse:
    def test_rezzing_it_takes_a_click_only_in_a_run_on_its_server(self):
        assert rez_from_afar("Pulse", "R&D")[1].clicks == 2
        assert rez_from_afar("Pulse", "HQ")[1].clicks == 3

    def test_takes_a_credit_per_rezzed_harmonic_and_a_click_gets_through(self):
        _, runner = meet("Pulse", Corp(ice={"HQ": [rezzed("Wave"), rezzed("Tithe"), "Echo"]}))
        runner.accept()
        assert (runner.credits, runner.clicks) == (3, 2)
        assert gets_in(runner)

    def test_ends_the_run_if_no_click_is_spent(self):
        _, runner = meet("Pulse")
        runner.decline()
        assert (runner.running, runner.accessed, runner.clicks) == (None, [], 3)


class TestWave:
    DECK = ("Hedge Fund", "Palisade", "Echo")

    def test_fetches_ice_when_rezzed_in_a_run_on_its_server(self):
        corp, _ = rez_from_afar("Wave", "R&D", deck=self.DECK)
        corp.accept()
        assert corp.choices == ["Echo", "Palisade"]
        corp.choose("Echo")
        assert (corp.hand, sorted(corp.deck)) == (["Echo"], ["Hedge Fund", "Palisade"])
        assert any("reveals Echo" in line for line in log(corp, RUNNER))

    def test_may_be_declined(self):
        corp, _ = rez_from_afar("Wave", "R&D", deck=self.DECK)
        corp.decline()
        assert (corp.hand, corp.deck) == ([], list(self.DECK))

    def test_not_in_a_run_elsewhere(self):
        assert rez_from_afar("Wave", "HQ", deck=self.DECK)[0].prompt is None

    def test_gains_a_credit_per_rezzed_harmonic(self):
        corp, runner = meet("Wave", Corp(ice={"HQ": [rezzed("Pulse"), rezzed("Tithe"), "Echo"]}))
        assert gets_in(runner)
        assert corp.credits == 7


class TestBigDeal:
    def play(self, target, *rig):
        corp, runner = corp_turn(
            Corp(
                hand=["Big Deal"],
                credits=17,
                roots={
                    "Server 1": ["Offworld Office"],
                    "Server 2": ["Send a Message"],
                    "Server 3": ["PAD Campaign"],
                    "Server 4": [card("Hostile Takeover", advancement=2)],
                },
            ),
            Runner(rig=rig),
        )
        corp.play("Big Deal")
        corp.choose(target)
        return corp, runner

    def test_scores_that_card_then_leaves_the_game_and_ends_the_action_phase(self):
        corp, _ = self.play("Offworld Office")
        assert corp.choices == ["Offworld Office"]
        corp.choose("Offworld Office")
        assert (corp.points, corp.credits, corp.removed, corp.archives) == (2, 7, ["Big Deal"], [])
        assert not corp.can.take_credit()
        assert not corp.can.score("Hostile Takeover")

    def test_scoring_may_be_declined(self):
        corp, _ = self.play("Offworld Office")
        corp.choose()
        assert (corp.points, corp.card("Offworld Office").counters("advancement")) == (0, 4)

    def test_the_corp_is_asked_even_about_a_card_that_cannot_be_scored(self):
        for title in ("Send a Message", "PAD Campaign"):
            corp, _ = self.play(title)
            assert (corp.prompt is not None, corp.choices) == (True, [])
            corp.choose()
            assert corp.card(title).counters("advancement") == 4
            assert corp.card(title).known_to == {"corp"}

    def test_a_ban_on_scoring_still_holds(self):
        corp, _ = self.play("Offworld Office", resource(Forbid(Act.SCORE)))
        assert corp.choices == []


class TestDistributedTracing:
    def after_a_run_on(self, top):
        return run_on("R&D", Corp(hand=["Distributed Tracing"], deck=[top, *["Tithe"] * 3]))

    def test_two_clicks_give_a_tag_after_a_steal(self):
        corp, runner = self.after_a_run_on("Hostile Takeover")
        runner.steal()
        runner.end_turn()
        corp.play("Distributed Tracing")
        assert (runner.tags, corp.clicks, corp.credits) == (1, 1, 2)

    def test_a_trash_is_not_enough(self):
        corp, runner = self.after_a_run_on("PAD Campaign")
        runner.trash()
        runner.end_turn()
        assert not corp.can.play("Distributed Tracing")


class TestHypoxia:
    def test_does_core_damage_and_takes_a_click_from_one_turn(self):
        corp, runner = corp_turn(Corp(hand=["Hypoxia"]), grip(2, tags=1))
        corp.play("Hypoxia")
        assert (core_damage(runner), corp.removed, corp.archives) == (1, ["Hypoxia"], [])
        corp.end_turn()
        assert runner.clicks == 3
        runner.end_turn()
        corp.end_turn()
        assert runner.clicks == 4

    def test_needs_a_tag(self):
        corp, _ = corp_turn(Corp(hand=["Hypoxia"]), grip(2))
        assert not corp.can.play("Hypoxia")


class TestDjupstadGrid:
    def board(self):
        return Corp(
            roots={
                "Server 1": [rezzed("Djupstad Grid"), card("Hostile Takeover", advancement=2)],
                "Server 2": [card("Offworld Office", advancement=4)],
            }
        )

    def test_does_core_damage_for_a_score_in_its_own_server(self):
        corp, runner = corp_turn(self.board(), grip(2))
        corp.score("Offworld Office")
        assert core_damage(runner) == 0
        corp.score("Hostile Takeover")
        assert core_damage(runner) == 1

    def test_not_for_a_steal(self):
        _, runner = runner_turn(self.board(), grip(2))
        runner.run("Server 1")
        runner.choose("Hostile Takeover")
        runner.steal()
        assert (runner.points, core_damage(runner)) == (1, 0)


class TestMrHendrik:
    def access(self, credits=5, **runner):
        return run_into(
            "Server 1",
            Corp(roots={"Server 1": ["Mr. Hendrik"]}, credits=credits),
            grip(3, **runner),
        )

    def test_two_credits_do_core_damage(self):
        corp, runner = self.access()
        corp.accept()
        runner.decline()
        assert (corp.credits, core_damage(runner), runner.clicks) == (3, 1, 3)

    def test_losing_every_click_prevents_it(self):
        corp, runner = self.access()
        corp.accept()
        runner.accept()
        assert (corp.credits, core_damage(runner), runner.clicks) == (3, 0, 0)
        assert runner.can.trash()

    def test_with_no_click_it_cannot_be_prevented_so(self):
        corp, runner = self.access(clicks=1)
        corp.accept()
        assert core_damage(runner) == 1

    def test_the_clicks_prevent_all_of_it_if_it_is_increased(self):
        frailty = resource(on(facts.WouldDamage)(Increase(1)))
        corp, runner = self.access(rig=[frailty])
        corp.accept()
        runner.accept()
        assert (len(runner.hand), runner.clicks) == (3, 0)

    def test_other_prevention_saves_the_clicks(self):
        shield = resource(prevent_damage(Credits(0), 1, DamageType.CORE))
        corp, runner = self.access(rig=[shield])
        corp.accept()
        runner.use(shield)
        runner.leave()
        assert (core_damage(runner), runner.clicks) == (0, 3)

    def test_may_be_declined(self):
        corp, runner = self.access()
        corp.decline()
        runner.leave()
        assert (corp.credits, core_damage(runner), runner.clicks) == (5, 0, 3)

    def test_does_nothing_uninstalled(self):
        corp, runner = runner_turn(Corp(hand=["Mr. Hendrik"]), grip(3))
        runner.run("HQ")
        assert gets_in(runner)
        assert (corp.credits, core_damage(runner)) == (5, 0)
