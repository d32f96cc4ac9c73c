import pytest

from rezzed.cards.vocabulary import IN_RND, EndTheRun, Gain, Look, Together
from rezzed.testing import Corp, NotOffered, Runner, card, rezzed, scenario
from tests.cards.positions import grip, power, runner_turn_begins
from tests.cards.runs import gets_in, meet
from tests.engine.props import corp_turn, free, ice, log, resource, runner_turn

DECK = ["Tithe", "Palisade", "Diviner", "Whitespace", "Ping", "Hedge Fund"]


class TestMeliesU:
    FRONT = "Méliès U: Only the Brightest"
    FACES = (
        ("HQ", "Tenure Floors: Méliès U"),
        ("R&D", "Subsurface Labs: Méliès U"),
        ("Archives", "Disposal Grounds: Méliès U"),
    )

    def set_to(self, server, runner=None, **corp):
        corp = Corp(identity=self.FRONT, **{"deck": DECK, "archives": ["Hedge Fund"], **corp})
        corp, runner = runner_turn_begins(corp, runner or Runner())
        corp.choose(server)
        return corp, runner

    def test_each_face_trades_a_card_in_a_run_on_its_server_and_turns_back(self):
        for server, face in self.FACES:
            corp, runner = self.set_to(server)
            runner.run(server)
            corp.choose("Tithe")
            assert corp.choices == ["Hedge Fund", "Tithe"]
            corp.choose("Hedge Fund")
            assert (corp.identity, corp.hand, corp.archives) == (face, ["Hedge Fund"], ["Tithe"])
            runner.finish_run()
            runner.end_turn()
            assert (corp.identity, corp.credits) == (self.FRONT, 5)

    def test_another_central_only_flips_it_and_it_stays_flipped(self):
        for (server, face), other in zip(self.FACES, ("R&D", "Archives", "HQ"), strict=True):
            corp, runner = self.set_to(server)
            for each in (other, server):
                runner.run(each)
                runner.finish_run()
                assert (corp.identity, corp.deck) == (face, DECK)

    def test_keeping_the_top_card_takes_nothing(self):
        corp, runner = self.set_to("HQ")
        runner.run("HQ")
        corp.choose()
        assert (corp.prompt, corp.hand, corp.deck) == (None, [], DECK)

    def test_an_empty_rnd_takes_nothing(self):
        corp, runner = self.set_to("HQ", deck=[])
        runner.run("HQ")
        runner.finish_run()
        assert corp.hand == []

    def test_pays_if_no_run_on_a_central_succeeded(self):
        corp, runner = self.set_to("HQ", roots={"Server 1": ["PAD Campaign"]})
        runner.run("Server 1")
        runner.finish_run()
        runner.run("HQ")
        runner.jack_out()
        assert (corp.identity, corp.credits) == (self.FRONT, 5)
        runner.end_turn()
        assert corp.credits == 6

    def test_is_set_anew_each_turn(self):
        corp, runner = self.set_to("HQ")
        runner.end_turn()
        corp.end_turn()
        corp.choose("R&D")
        runner.run("HQ")
        runner.finish_run()
        assert corp.identity == "Subsurface Labs: Méliès U"

    def test_the_runner_cannot_tell_which_was_set(self):
        assert log(self.set_to("HQ")[1]) == log(self.set_to("Archives")[1])

    def test_the_corp_chooses_the_copy_that_starts_the_game(self):
        corp, _ = scenario(Corp(identity=self.FRONT), turn="setup")
        assert corp.choices == [
            "Archives: Disposal Grounds",
            "HQ: Tenure Floors",
            "R&D: Subsurface Labs",
        ]


class TestLotusHaze:
    def test_scoring_gives_three_counters_and_each_moves_a_rezzed_upgrade(self):
        roots = {
            "Server 1": [card("Lotus Haze", advancement=4)],
            "Server 2": [rezzed("PAD Campaign"), rezzed("Manegarm Skunkworks")],
            "HQ": [rezzed("Anoetic Void"), "Crisium Grid"],
        }
        corp, _ = scenario(Corp(roots=roots))
        corp.score("Lotus Haze")
        corp.use("Lotus Haze")
        assert corp.choices == ["Anoetic Void", "Manegarm Skunkworks"]
        corp.choose("Anoetic Void")
        assert corp.choices == ["Archives", "R&D", "Server 2"]
        corp.choose("R&D")
        assert (corp.root("R&D"), corp.card("Anoetic Void").rezzed) == (["Anoetic Void"], True)
        assert corp.card("Lotus Haze").counters("agenda") == 2

    def test_moves_an_upgrade_in_front_of_the_runner(self):
        corp, runner = runner_turn(
            Corp(
                score_area=[card("Lotus Haze", agenda=1)],
                roots={"HQ": [rezzed("Manegarm Skunkworks")]},
            ),
            Runner(credits=0, clicks=2),
        )
        runner.run("R&D")
        corp.wait_for_beat()
        corp.use("Lotus Haze")
        corp.choose("R&D")
        assert not corp.can.use("Lotus Haze")
        assert not gets_in(runner)

    def test_holds_up_no_run_while_no_upgrade_is_rezzed(self):
        corp, runner = runner_turn(
            Corp(score_area=[card("Lotus Haze", agenda=1)], roots={"HQ": ["Manegarm Skunkworks"]})
        )
        runner.run("R&D")
        with pytest.raises(NotOffered):
            corp.wait_for_beat()


class TestEsca:
    def accessed(self, server, runner, **corp):
        corp, runner = runner_turn(Corp(**corp), runner)
        runner.run(server)
        runner.finish_run()
        return corp, runner

    def test_takes_a_credit_and_is_revealed_in_rnd(self):
        corp, runner = self.accessed("R&D", grip(2), deck=["Esca"])
        assert (runner.credits, len(runner.hand)) == (4, 2)
        assert any("reveals Esca" in line for line in log(corp))

    def test_also_hurts_a_tagged_runner_wherever_it_is(self):
        for server, where in (
            ("HQ", {"hand": ["Esca"]}),
            ("Archives", {"archives": ["Esca"]}),
            ("Server 1", {"roots": {"Server 1": ["Esca"]}}),
        ):
            _, runner = self.accessed(server, grip(2, tags=1), **where)
            assert (runner.credits, len(runner.hand)) == (4, 1)

    def test_the_damage_does_not_need_a_credit_to_be_lost(self):
        _, runner = self.accessed("HQ", grip(2, tags=2, credits=0), hand=["Esca"])
        assert len(runner.hand) == 1


class TestEzaM:
    def test_a_click_swaps_it_with_other_ice_rezzed_or_not(self):
        corp, _ = scenario(
            Corp(ice={"HQ": [rezzed("ezaM")], "R&D": ["Tithe", rezzed("Palisade")]}, hand=["Ping"])
        )
        corp.use("ezaM")
        assert corp.choices == ["Palisade", "Tithe"]
        corp.choose("Tithe")
        assert (corp.ice("HQ"), corp.ice("R&D"), corp.clicks) == (
            ["Tithe"],
            ["ezaM", "Palisade"],
            2,
        )

    def test_cannot_swap_unrezzed(self):
        corp, _ = scenario(Corp(ice={"HQ": ["ezaM", "Tithe"]}))
        assert not corp.can.use("ezaM")

    def test_may_send_the_top_card_to_the_bottom(self):
        corp, _ = meet("ezaM", Corp(deck=DECK))
        corp.choose("Tithe")
        assert corp.deck == [*DECK[1:], "Tithe"]

    def test_all_ice_is_stronger_for_the_run(self):
        position = Corp(deck=DECK, ice={"R&D": ["Tithe"], "HQ": [rezzed("Palisade")]})
        corp, runner = meet("ezaM", position, grip(1, rig=["Cleaver"]))
        corp.choose()
        corp.rez("Tithe")
        titles = ("ezaM", "Tithe", "Palisade", "Cleaver")
        assert ([corp.card(each).strength for each in titles], corp.deck) == ([4, 2, 3, 3], DECK)
        runner.finish_run()
        assert [corp.card(each).strength for each in titles] == [3, 1, 2, 3]


class TestKnowledgeSeeker:
    def fired(self, virus):
        seeker = rezzed("Knowledge Seeker", virus=virus)
        corp, runner = meet(seeker, Corp(deck=DECK), Runner(rig=[card("Leech", virus=3)]))
        corp.choose(*DECK[3::-1])
        assert not gets_in(runner)
        return corp, corp.card("Knowledge Seeker"), runner.card("Leech")

    def test_gains_a_counter_sorts_four_cards_and_ends_the_run(self):
        corp, seeker, leech = self.fired(1)
        assert corp.deck == DECK[3::-1] + DECK[4:]
        assert (seeker.rezzed, seeker.counters("virus"), leech.counters("virus")) == (True, 2, 3)

    def test_the_third_counter_purges_and_derezzes_it(self):
        _, seeker, leech = self.fired(2)
        assert (seeker.rezzed, seeker.counters("virus"), leech.counters("virus")) == (False, 0, 0)

    def test_an_encounter_with_other_ice_does_not(self):
        corp, runner = meet("Palisade", Corp(ice={"HQ": [rezzed("Knowledge Seeker", virus=3)]}))
        runner.finish_run()
        assert corp.card("Knowledge Seeker").rezzed


class TestLionsmane:
    def test_does_six_damage_if_the_runner_gives_nothing_up(self):
        _, runner = meet("Lionsmane", grip(7))
        runner.decline()
        runner.decline()
        assert (len(runner.hand), runner.credits) == (1, 5)
        assert gets_in(runner)

    def test_paying_and_jacking_out_each_save_two(self):
        _, runner = meet("Lionsmane", grip(7))
        runner.accept()
        runner.accept()
        assert (len(runner.hand), runner.credits, runner.running) == (5, 2, None)

    def test_two_credits_are_not_enough(self):
        _, runner = meet("Lionsmane", grip(7, credits=2))
        runner.accept()
        assert (len(runner.hand), runner.credits, runner.running) == (3, 2, None)


class TestVicsek:
    def test_does_damage_for_each_tag_and_doubles_them_before_the_last(self):
        corp, runner = meet("Vicsek", grip(5, tags=2))
        assert gets_in(runner)
        assert (len(runner.hand), runner.tags, corp.archives) == (3, 5, ["Vicsek"])

    def test_an_untagged_runner_only_gets_one_tag(self):
        _, runner = meet("Vicsek", grip(5))
        runner.finish_run()
        assert (len(runner.hand), runner.tags) == (5, 1)


class TestCultivate:
    def played(self, deck, **corp):
        corp, runner = scenario(Corp(hand=["Cultivate"], deck=deck, **corp))
        corp.play("Cultivate")
        return corp, runner

    def test_trashes_one_takes_one_and_sorts_the_other_three(self):
        corp, runner = self.played(DECK)
        assert corp.choices == sorted(DECK[:5])
        corp.choose("Diviner")
        assert not corp.can.choose("Diviner")
        corp.choose("Tithe")
        corp.choose("Ping", "Palisade", "Whitespace")
        assert (corp.hand, corp.archives) == (["Tithe"], ["Diviner", "Cultivate"])
        assert corp.deck == ["Ping", "Palisade", "Whitespace", "Hedge Fund"]
        assert not any(title in line for title in DECK for line in log(runner))

    def test_a_last_card_is_trashed_and_counts_as_from_rnd(self):
        corp, _ = self.played(["Tithe"], identity="Nuvem SA")
        assert (corp.hand, corp.archives, corp.credits) == ([], ["Tithe", "Cultivate"], 7)

    def test_a_runner_who_knew_the_cards_cannot_tell_where_they_went(self):
        def runners_log(trashed, taken):
            peek = resource(free(Look(IN_RND)))
            position = Corp(hand=["Cultivate"], deck=DECK[:4])
            corp, runner = runner_turn(position, Runner(rig=[peek]))
            runner.use(peek)
            runner.end_turn()
            corp.play("Cultivate")
            corp.choose(trashed)
            corp.choose(taken)
            return log(runner)[-4:]

        assert runners_log("Palisade", "Diviner") == runners_log("Whitespace", "Palisade")


class TestUnleash:
    def played(self, *ice, tags=1):
        position = Corp(hand=["Unleash"], ice={"HQ": ice}, roots={"Server 1": ["PAD Campaign"]})
        corp, runner = corp_turn(position, grip(5, tags=tags))
        corp.play("Unleash")
        return corp, runner

    def test_needs_a_tag(self):
        corp, _ = scenario(Corp(hand=["Unleash"], ice={"HQ": ["Tithe"]}))
        assert not corp.can.play("Unleash")

    def test_removes_one_tag_rezzes_for_free_and_fires_one_subroutine(self):
        corp, runner = self.played("Archer", "Tithe", rezzed("Palisade"), tags=2)
        assert corp.choices == ["Archer", "Tithe"]
        corp.choose("Archer")
        corp.accept()
        corp.choose("Gain 2")
        assert (corp.card("Archer").rezzed, corp.credits, runner.tags) == (True, 7, 1)

    def test_the_subroutine_is_optional(self):
        corp, runner = self.played("Lionsmane")
        corp.choose("Lionsmane")
        corp.decline()
        assert (corp.card("Lionsmane").rezzed, len(runner.hand)) == (True, 5)

    def test_with_no_run_the_runner_cannot_jack_out_instead(self):
        corp, runner = self.played("Lionsmane")
        corp.choose("Lionsmane")
        corp.accept()
        corp.choose("jack out")
        assert len(runner.hand) == 3

    def test_ending_the_run_does_nothing(self):
        wall = ice(Together(Gain(1), EndTheRun()))
        corp, _ = self.played(wall)
        corp.choose(wall)
        corp.accept()
        assert (corp.credits, corp.clicks, corp.prompt) == (6, 2, None)

    def test_ice_that_was_already_rezzed_fires_nothing(self):
        corp, runner = self.played(rezzed("Lionsmane"))
        assert (corp.prompt, len(runner.hand)) == (None, 5)


class TestTheRedRoom:
    def test_goes_only_in_a_central_server(self):
        corp, _ = scenario(Corp(hand=["The Red Room"]))
        assert corp.can.install("The Red Room", "Archives")
        assert not corp.can.install("The Red Room", "new")

    def test_cannot_be_moved_to_a_remote(self):
        roots = {"HQ": [rezzed("The Red Room")], "Server 1": ["PAD Campaign"]}
        corp, _ = scenario(Corp(roots=roots, score_area=[card("Lotus Haze", agenda=1)]))
        corp.use("Lotus Haze")
        assert corp.choices == ["Archives", "R&D"]

    def start(self, placed):
        roots = {f"Server {n}": [card("Hostile Takeover", advancement=2)] for n in (1, 2, 3, 4)}
        return scenario(Corp(roots={**roots, "HQ": [placed("The Red Room")]}))

    def test_gets_a_counter_for_each_turns_first_score_or_steal(self):
        corp, runner = self.start(rezzed)
        for server in ("Server 1", "Server 2"):
            corp.score(corp.card("Hostile Takeover", server))
            assert power(corp, "The Red Room") == 1
        corp.end_turn()
        for server in ("Server 3", "Server 4"):
            runner.run(server)
            runner.steal()
            assert power(corp, "The Red Room") == 2

    def test_a_score_before_the_rez_was_the_first(self):
        corp, _ = self.start(card)
        corp.score(corp.card("Hostile Takeover", "Server 1"))
        corp.rez("The Red Room")
        corp.score(corp.card("Hostile Takeover", "Server 2"))
        assert power(corp, "The Red Room") == 0

    def test_a_counter_ends_a_run_on_another_server_only(self):
        corp, runner = scenario(Corp(roots={"HQ": [rezzed("The Red Room", power=1)]}))
        assert not corp.can.use("The Red Room")
        corp.end_turn()
        runner.run("HQ")
        assert not corp.can.use("The Red Room")
        runner.finish_run()
        runner.run("R&D")
        corp.wait_for_beat()
        corp.use("The Red Room")
        assert (gets_in(runner), power(corp, "The Red Room")) == (False, 0)
