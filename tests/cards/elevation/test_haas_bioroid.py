from rezzed.cards.vocabulary import CORP_CARD, ICE, INSTALLED, Gain, Order, Trash, facts, yours
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import next_turn, score
from tests.cards.runs import gets_in, meet, run_on
from tests.engine.props import asset, corp_turn, free, on, resource, runner_turn, upgrade

POETRI = "Poétrï Luxury Brands"
RND = ["Send a Message", "Tithe", "Hedge Fund", "Palisade"]


def scored():
    return score(
        "Government Takeover",
        9,
        Corp(identity=POETRI, deck=RND, hand=["Ping"], ice={"HQ": ["Pharos"]}),
    )


def stolen(hand):
    corp, runner = runner_turn(Corp(identity=POETRI, hand=hand, archives=["Offworld Office"]))
    runner.run("Archives")
    runner.steal()
    return corp, runner


class TestLEOConstruction:
    LEO = "LEO Construction"

    def test_trashes_a_rezzed_bioroid_of_the_attacked_server_to_end_the_run(self):
        for bioroid in ("Eli 1.0", "Mercia B4LL4RD"):
            corp, runner = runner_turn(
                Corp(
                    identity=self.LEO,
                    ice={
                        "HQ": ["Bumi 1.0", rezzed("Eli 1.0"), rezzed("Tithe")],
                        "R&D": [rezzed("Brân 1.0")],
                    },
                    roots={"HQ": [rezzed("Mercia B4LL4RD")]},
                )
            )
            runner.run("HQ")
            corp.use(self.LEO)
            assert corp.choices == ["Eli 1.0", "Mercia B4LL4RD"]
            corp.choose(bioroid)
            assert (corp.archives, runner.running, runner.accessed) == ([bioroid], None, [])

    def test_works_at_the_door_once_in_each_turn(self):
        roots = {
            "Server 1": [rezzed("Mercia B4LL4RD")],
            "Server 2": [rezzed("Trieste Model Bioroids")],
        }
        corp, runner = runner_turn(Corp(identity=self.LEO, roots=roots))
        runner.run("Server 1")
        corp.wait_for_beat()
        corp.use(self.LEO)
        runner.run("Server 2")
        assert not corp.can.use(self.LEO)
        assert gets_in(runner)
        runner.end_turn()
        corp.end_turn()
        runner.run("Server 2")
        assert corp.can.use(self.LEO)

    def test_needs_a_run_on_the_server_of_a_rezzed_bioroid(self):
        corp, runner = runner_turn(
            Corp(identity=self.LEO, ice={"HQ": ["Eli 1.0"], "R&D": [rezzed("Brân 1.0")]})
        )
        assert not corp.can.use(self.LEO)
        runner.run("HQ")
        assert not corp.can.use(self.LEO)


class TestPoetri:
    def test_a_score_installs_a_non_agenda_from_the_top_three_at_its_cost(self):
        corp, _ = scored()
        assert corp.choices == ["Tithe"]
        assert [corp.card(each).known_to for each in RND] == [{"corp"}] * 3 + [set()]
        corp.choose("Tithe")
        corp.choose("HQ")
        corp.choose()
        assert (corp.ice("HQ"), corp.credits) == (["Tithe", "Pharos"], 4)
        assert corp.deck == ["Send a Message", "Hedge Fund", "Palisade"]
        assert corp.card("Tithe").known_to == {"corp"}

    def test_may_install_nothing(self):
        corp, _ = scored()
        corp.choose()
        assert (corp.deck, corp.prompt) == (RND, None)

    def test_a_steal_installs_a_non_agenda_from_hq(self):
        corp, _ = stolen(["Send a Message", "Hedge Fund", "Nico Campaign"])
        assert corp.choices == ["Nico Campaign"]
        assert corp.can.choose()
        corp.choose("Nico Campaign")
        corp.choose("new")
        assert corp.root("Server 1") == ["Nico Campaign"]

    def test_the_corp_is_asked_even_with_only_agendas_so_as_not_to_give_that_away(self):
        corp, _ = stolen(["Send a Message"])
        assert (corp.prompt is not None, corp.choices) == (True, [])

    def test_can_install_ice_in_time_for_send_a_message_to_rez_it(self):
        corp, runner = runner_turn(
            Corp(identity=POETRI, hand=["Pharos"], archives=["Send a Message"], credits=0)
        )
        runner.run("Archives")
        runner.steal()
        assert corp.prompt == "Choose what resolves next."
        corp.choose(POETRI)
        corp.choose("Pharos")
        corp.choose("HQ")
        corp.choose("Pharos")
        assert corp.card("Pharos").rezzed


class TestAggressiveTrendsetting:
    AGENDA = "Aggressive Trendsetting"

    def start(self, runner=None, **corp):
        roots = {
            "Server 1": ["Spin Doctor"],
            "Server 2": [rezzed("Regolith Mining License", credit=3)],
        }
        corp = Corp(**{"score_area": [self.AGENDA], "roots": roots, **corp})
        return runner_turn(corp, runner or Runner(credits=20))

    def trash_in(self, runner, server):
        runner.run(server)
        runner.trash()

    def test_the_runner_may_spend_a_click(self):
        corp, runner = self.start()
        self.trash_in(runner, "Server 1")
        runner.accept()
        assert runner.clicks == 2
        runner.end_turn()
        assert corp.clicks == 3

    def test_otherwise_the_corp_has_a_click_more_for_one_turn(self):
        corp, runner = self.start()
        self.trash_in(runner, "Server 1")
        runner.decline()
        assert runner.clicks == 3
        runner.end_turn()
        assert corp.clicks == 4
        next_turn(corp, runner)
        assert corp.clicks == 3

    def test_a_runner_with_no_click_has_no_choice(self):
        corp, runner = self.start(Runner(clicks=1))
        self.trash_in(runner, "Server 1")
        runner.end_turn()
        assert corp.clicks == 4

    def test_only_the_first_trash_of_a_turn_counts(self):
        corp, runner = self.start()
        self.trash_in(runner, "Server 1")
        runner.decline()
        self.trash_in(runner, "Server 2")
        assert runner.prompt is None
        runner.end_turn()
        assert corp.clicks == 4

    def test_counts_again_in_their_next_turn(self):
        corp, runner = self.start()
        self.trash_in(runner, "Server 1")
        runner.accept()
        runner.end_turn()
        corp.end_turn()
        self.trash_in(runner, "Server 2")
        assert runner.can.accept()

    def test_cards_that_are_trashed_together_count_once(self):
        bomb = resource(free(Trash(INSTALLED & CORP_CARD)))
        corp, runner = self.start(Runner(rig=[bomb]))
        runner.use(bomb)
        runner.decline()
        runner.end_turn()
        assert (len(corp.archives), corp.clicks) == (2, 4)

    def test_a_card_in_hq_or_of_the_runners_does_not_count(self):
        corp, runner = self.start(Runner(credits=20, rig=["Fall Guy"]), hand=["PAD Campaign"])
        self.trash_in(runner, "HQ")
        runner.use("Fall Guy", "gain")
        assert (runner.prompt, runner.heap, corp.archives) == (None, ["Fall Guy"], ["PAD Campaign"])
        self.trash_in(runner, "Server 1")
        assert runner.can.accept()

    def test_what_the_corp_trashes_does_not_count(self):
        corp, runner = self.start(ice={"HQ": [rezzed("Border Control")]})
        runner.run("HQ")
        corp.use("Border Control")
        runner.end_turn()
        assert (corp.archives, corp.clicks) == (["Border Control"], 3)

    def test_a_trash_in_the_corps_turn_does_not_count(self):
        bomb = resource(free(Trash(INSTALLED & CORP_CARD)))
        corp, runner = corp_turn(
            Corp(score_area=[self.AGENDA], ice={"HQ": ["Tithe"]}), Runner(rig=[bomb])
        )
        runner.use(bomb)
        next_turn(corp, runner)
        assert (corp.archives, corp.clicks) == (["Tithe"], 3)

    def test_does_nothing_once_stolen(self):
        corp, runner = self.start(Runner(score_area=[self.AGENDA]), score_area=[])
        self.trash_in(runner, "Server 1")
        runner.end_turn()
        assert corp.clicks == 3


class TestProjectIngatan:
    AGENDA = "Project Ingatan"

    def at_turns_end(self, counters):
        corp, runner = corp_turn(
            Corp(
                score_area=[card(self.AGENDA, agenda=counters)],
                archives=["Tithe", "Hedge Fund"],
                hand=["Ping"],
                ice={"HQ": ["Palisade"]},
                credits=0,
            )
        )
        corp.end_turn()
        return corp, runner

    def test_gets_a_counter_for_each_extra_advancement(self):
        for advancement, counters in ((3, 0), (5, 2)):
            roots = {"Server 1": [card(self.AGENDA, advancement=advancement)]}
            corp, _ = corp_turn(Corp(roots=roots))
            corp.score(self.AGENDA)
            assert corp.card(self.AGENDA).counters("agenda") == counters

    def test_a_counter_installs_one_card_from_archives_for_free(self):
        corp, runner = self.at_turns_end(2)
        corp.accept()
        assert corp.choices == ["Tithe"]
        corp.choose("Tithe")
        corp.choose("HQ")
        corp.choose()
        assert (corp.ice("HQ"), runner.is_active) == (["Tithe", "Palisade"], True)
        assert corp.card(self.AGENDA).counters("agenda") == 1

    def test_may_be_declined_and_is_not_offered_in_the_runners_turn(self):
        corp, runner = self.at_turns_end(1)
        corp.decline()
        runner.end_turn()
        assert (corp.prompt, corp.clicks, corp.card(self.AGENDA).counters("agenda")) == (None, 3, 1)

    def test_needs_a_counter(self):
        corp, runner = self.at_turns_end(0)
        assert (corp.prompt, runner.is_active) == (None, True)

    def test_can_install_what_was_just_discarded(self):
        corp, _ = corp_turn(Corp(score_area=[card(self.AGENDA, agenda=1)], hand=["Tithe"] * 6))
        corp.end_turn()
        corp.choose("Tithe")
        corp.accept()
        assert corp.choices == ["Tithe"]


class TestHumanoidResources:
    ASSET = "Humanoid Resources"

    def start(self, deck=("Tithe", "PAD Campaign", "Hedge Fund"), **corp):
        roots = {"Server 1": [rezzed(self.ASSET)]}
        return corp_turn(Corp(roots=roots, deck=[*deck, "Ping"], **corp))[0]

    def test_gains_draws_installs_two_cards_and_plays_an_operation(self):
        corp = self.start(credits=2, hand=["Palisade"], ice={"HQ": ["Whitespace"]})
        corp.use(self.ASSET)
        assert (corp.credits, corp.clicks, corp.archives) == (6, 0, [self.ASSET])
        assert corp.choices == ["PAD Campaign", "Palisade", "Tithe"]
        corp.choose("Tithe")
        corp.choose("HQ")
        corp.choose()
        corp.choose("PAD Campaign")
        corp.choose("new")
        assert (corp.credits, corp.choices) == (5, ["Hedge Fund"])
        corp.choose("Hedge Fund")
        assert (corp.credits, corp.hand, corp.prompt) == (9, ["Palisade"], None)
        assert corp.card("PAD Campaign").installed

    def test_may_install_and_play_nothing(self):
        corp = self.start()
        corp.use(self.ASSET)
        corp.choose()
        corp.choose()
        assert (corp.credits, len(corp.hand), corp.prompt) == (9, 3, None)

    def test_the_operations_costs_must_be_paid(self):
        corp = self.start(("Hedge Fund", "Retirement Plan", "Nanomanagement"), credits=0)
        corp.use(self.ASSET)
        corp.choose()
        assert corp.choices == ["Nanomanagement"]
        corp.choose("Nanomanagement")
        assert (corp.credits, corp.clicks) == (0, 2)

    def test_takes_three_clicks(self):
        assert not self.start(clicks=2).can.use(self.ASSET)


class TestOttoCampaign:
    def test_pays_two_for_three_turns_and_then_gives_two_clicks(self):
        corp, runner = corp_turn(Corp(roots={"Server 1": ["Otto Campaign"]}, credits=2))
        corp.rez("Otto Campaign")
        assert corp.card("Otto Campaign").counters("credit") == 6
        for credits, clicks, archives in ((2, 3, []), (4, 3, []), (6, 5, ["Otto Campaign"])):
            next_turn(corp, runner)
            assert (corp.credits, corp.clicks, corp.archives) == (credits, clicks, archives)

    def test_only_the_last_payout_is_ordered_among_other_triggers(self):
        other = asset(on(facts.TurnBegins, yours, order=Order.INTERACTIVE)(Gain(1)))
        for credit, asked in ((4, False), (2, True)):
            roots = {
                "Server 1": [rezzed("Otto Campaign", credit=credit)],
                "Server 2": [rezzed(other)],
            }
            corp, runner = runner_turn(Corp(roots=roots))
            runner.end_turn()
            assert (corp.prompt is not None) == asked

    def test_gives_no_clicks_if_the_runner_trashes_it(self):
        corp, runner = runner_turn(Corp(roots={"Server 1": [rezzed("Otto Campaign", credit=2)]}))
        runner.run("Server 1")
        runner.trash()
        assert corp.clicks == 0


class TestBumi10:
    def approach(self, server="HQ", **corp):
        return run_on(
            server,
            Corp(ice={"HQ": ["Bumi 1.0"], "R&D": ["Palisade"]}, **corp),
            Runner(rig=["Cleaver", card("Botulus", on="Palisade")]),
        )

    def test_its_rez_in_a_run_on_its_server_may_trash_a_trojan(self):
        corp, runner = self.approach()
        corp.rez("Bumi 1.0")
        assert corp.choices == ["Botulus"]
        assert corp.can.choose()
        corp.choose("Botulus")
        assert runner.rig == ["Cleaver"]

    def test_its_rez_in_a_run_elsewhere_does_not(self):
        corp, runner = self.approach("Archives", archives=["Send a Message"])
        runner.steal()
        corp.choose("Bumi 1.0")
        assert (corp.card("Bumi 1.0").rezzed, corp.prompt, runner.heap) == (True, None, [])

    def test_trashes_a_program_and_does_core_damage(self):
        corp, runner = meet(
            "Bumi 1.0", Runner(rig=["Cleaver", "Unity", "Pennyshaver"], hand=["Sure Gamble"])
        )
        runner.go_on()
        assert corp.choices == ["Cleaver", "Unity"]
        corp.choose("Unity")
        assert (runner.heap, runner.hand_size) == (["Unity", "Sure Gamble"], 4)

    def test_the_runner_loses_a_click_to_break_one_subroutine(self):
        corp, runner = meet("Bumi 1.0")
        assert not corp.can.use("Bumi 1.0")
        runner.use("Bumi 1.0")
        runner.choose("core")
        assert (runner.clicks, len(runner.unbroken)) == (2, 1)


class TestScatterField:
    def test_is_stronger_while_no_other_ice_protects_its_server(self):
        corp, _ = corp_turn(
            Corp(
                ice={"HQ": [rezzed("Scatter Field")], "R&D": ["Palisade"]},
                roots={"HQ": ["Crisium Grid"]},
                hand=["Tithe"],
            )
        )
        assert corp.card("Scatter Field").strength == 4
        corp.install("Tithe", "HQ")
        assert corp.card("Scatter Field").strength == 0

    def test_installs_from_hq_at_its_cost_and_ends_the_run(self):
        corp, runner = meet("Scatter Field", Corp(hand=["Tithe", "Hedge Fund"], archives=["Ping"]))
        runner.go_on()
        assert corp.choices == ["Tithe"]
        corp.choose("Tithe")
        corp.choose("R&D")
        corp.choose()
        assert (corp.ice("R&D"), corp.credits) == (["Tithe", "Scatter Field"], 4)
        assert (runner.running, runner.accessed) == (None, [])

    def test_may_install_nothing(self):
        corp, runner = meet("Scatter Field", Corp(hand=["Tithe"]))
        corp.choose()
        assert (corp.hand, runner.running) == (["Tithe"], None)


class TestNanomanagement:
    def test_gains_two_clicks(self):
        corp, _ = corp_turn(Corp(hand=["Nanomanagement"]))
        corp.play("Nanomanagement")
        assert (corp.clicks, corp.credits) == (4, 1)


class TestTopDownSolutions:
    def played(self):
        corp, _ = corp_turn(
            Corp(hand=["Top-Down Solutions", "Palisade"], deck=["Tithe", "Ping", "Hedge Fund"])
        )
        corp.play("Top-Down Solutions")
        return corp

    def test_draws_two_and_installs_two_in_turn_at_their_costs(self):
        corp = self.played()
        assert corp.choices == ["Palisade", "Ping", "Tithe"]
        corp.choose("Tithe")
        corp.choose("HQ")
        corp.choose("Palisade")
        corp.choose("HQ")
        corp.choose()
        assert (corp.ice("HQ"), corp.credits) == (["Palisade", "Tithe"], 2)
        assert (corp.hand, corp.prompt) == (["Ping"], None)

    def test_may_stop_after_one_or_none(self):
        corp = self.played()
        assert corp.can.choose()
        corp.choose("Tithe")
        corp.choose("HQ")
        corp.choose()
        assert (corp.hand, corp.prompt) == (["Palisade", "Ping"], None)


class TestMerciaB4LL4RD:
    MERCIA = "Mercia B4LL4RD"

    def actions_over(self, mercia=None, hand=("Tithe", "PAD Campaign"), others=()):
        corp, runner = corp_turn(
            Corp(
                roots={"R&D": [mercia or rezzed(self.MERCIA), *others]},
                ice={"HQ": ["Ping", "Palisade"]},
                hand=list(hand),
            )
        )
        corp.end_turn()
        return corp, runner

    def test_installs_ice_for_one_less_and_follows_it(self):
        corp, _ = self.actions_over()
        assert corp.choices == ["Tithe"]
        corp.choose("Tithe")
        corp.choose("HQ")
        corp.choose()
        assert (corp.ice("HQ"), corp.credits) == (["Tithe", "Ping", "Palisade"], 4)
        assert (corp.root("HQ"), corp.root("R&D")) == ([self.MERCIA], [])
        assert corp.card(self.MERCIA).rezzed

    def test_follows_it_to_a_new_server_or_stays_in_its_own(self):
        for where, server in (("new", "Server 1"), ("R&D", "R&D")):
            corp, runner = self.actions_over()
            corp.choose("Tithe")
            corp.choose(where)
            assert (corp.root(server), corp.credits, runner.is_active) == ([self.MERCIA], 5, True)

    def test_stays_if_nothing_is_installed_and_ignores_the_runners_turn(self):
        corp, runner = self.actions_over()
        corp.choose()
        runner.end_turn()
        assert (corp.root("R&D"), corp.prompt, corp.clicks) == ([self.MERCIA], None, 3)

    def test_comes_before_discarding(self):
        corp, runner = self.actions_over(hand=["Tithe"] * 6)
        corp.choose("Tithe")
        corp.choose("R&D")
        assert (corp.archives, runner.is_active) == ([], True)

    def test_stays_if_the_ice_is_already_gone(self):
        shredder = upgrade(on(facts.Installed)(Trash(ICE)))
        corp, runner = self.actions_over(others=[rezzed(shredder)])
        corp.choose("Tithe")
        corp.choose("Archives")
        assert (corp.card(self.MERCIA).server, runner.is_active) == ("R&D", True)

    def test_does_nothing_unrezzed(self):
        corp, runner = self.actions_over(self.MERCIA)
        assert (corp.prompt, runner.is_active) == (None, True)
