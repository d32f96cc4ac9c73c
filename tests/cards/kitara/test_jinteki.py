from rezzed.cards.vocabulary import RUNNER
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import grip, next_turn
from tests.cards.runs import bid, gets_in, meet, run_into, run_through
from tests.engine.props import breaker, corp_turn, log, runner_turn


def at_rnd(**corp):
    return run_into(
        "R&D",
        Corp(identity="Mti Mwekundu", hand=["Palisade", "Tithe", "Hedge Fund"], **corp),
        Runner(hand=["Sure Gamble"] * 3),
    )


class TestMtiMwekundu:
    def test_installs_ice_that_the_runner_must_approach_if_it_is_their_first(self):
        corp, runner = at_rnd()
        corp.accept()
        assert corp.choices == ["Palisade", "Tithe"]
        corp.choose("Palisade")
        assert (runner.prompt, corp.card("Palisade").known_to) == (None, {"corp"})
        corp.rez("Palisade")
        assert not gets_in(runner)

    def test_behind_other_ice_it_is_free_and_the_runner_may_jack_out(self):
        corp, runner = at_rnd(ice={"R&D": ["Pharos", "Ping"]})
        corp.accept()
        corp.choose("Palisade")
        corp.choose()
        assert (corp.ice("R&D"), corp.credits) == (["Pharos", "Ping", "Palisade"], 5)
        assert runner.can.decline()
        runner.accept()
        assert (runner.running, runner.accessed) == (None, [])

    def test_the_corp_may_trash_other_ice_there_first(self):
        corp, runner = at_rnd(ice={"R&D": ["Pharos", "Ping"]})
        corp.accept()
        corp.choose("Palisade")
        corp.choose("Ping")
        runner.decline()
        corp.rez("Palisade")
        assert (corp.ice("R&D"), corp.archives) == (["Pharos", "Palisade"], ["Ping"])
        assert not gets_in(runner)

    def test_is_once_a_turn_but_declining_does_not_count(self):
        corp, runner = at_rnd()
        corp.decline()
        runner.finish_run()
        runner.run("R&D")
        corp.accept()
        corp.choose("Palisade")
        assert gets_in(runner)
        runner.run("HQ")
        assert gets_in(runner)

    def test_formicary_installed_this_way_can_be_sprung_at_the_second_approach(self):
        corp, runner = runner_turn(Corp(identity="Mti Mwekundu", hand=["Formicary"]))
        runner.run("R&D")
        corp.accept()
        corp.choose("Formicary")
        corp.accept()
        assert runner.encountering == "Formicary"


class TestGeneSplicer:
    def test_net_damage_for_each_advancement_even_unrezzed(self):
        _, runner = runner_turn(
            Corp(roots={"Server 1": [card("Gene Splicer", advancement=2)]}), grip(3)
        )
        run_through(runner, "Server 1")
        assert len(runner.hand) == 1

    def test_a_click_and_three_advancements_make_it_a_point(self):
        corp, _ = corp_turn(Corp(roots={"Server 1": [rezzed("Gene Splicer", advancement=2)]}))
        assert not corp.can.use("Gene Splicer")
        corp.advance("Gene Splicer")
        corp.use("Gene Splicer")
        assert (corp.points, corp.clicks) == (1, 1)


class TestMganga:
    def test_two_damage_or_one_by_the_bids_and_it_is_trashed(self):
        for runner_bids, left in ((0, 1), (1, 2)):
            corp, runner = meet("Mganga", grip(3))
            bid(corp, runner, 1, runner_bids)
            assert (len(runner.hand), corp.archives) == (left, ["Mganga"])


class TestGenotyping:
    def test_trashes_two_shuffles_in_up_to_four_and_leaves_the_game(self):
        corp, _ = corp_turn(
            Corp(hand=["Genotyping"], deck=["Pup", "Enigma", "Palisade"], archives=["Tithe"] * 3)
        )
        corp.play("Genotyping")
        assert corp.can.choose()
        assert not corp.can.choose("Pup", "Enigma", *["Tithe"] * 3)
        corp.choose("Pup", *["Tithe"] * 3)
        assert (corp.archives, len(corp.deck), corp.removed) == (["Enigma"], 5, ["Genotyping"])


class TestAimor:
    def test_trashes_three_of_the_stack_and_itself(self):
        corp, runner = meet("Aimor")
        assert gets_in(runner)
        assert (len(runner.heap), len(runner.deck), corp.archives) == (3, 7, ["Aimor"])


class TestBacterialProgramming:
    def test_sorts_the_top_seven_into_hq_archives_and_rnd(self):
        deck = ["Tithe", "Pup", "Enigma", "Palisade", "Ice Wall", "Archer", "Prisec", "Hedge Fund"]
        corp, _ = corp_turn(
            Corp(roots={"Server 1": [card("Bacterial Programming", advancement=5)]}, deck=deck)
        )
        corp.score("Bacterial Programming")
        corp.accept()
        assert corp.choices == sorted(deck[:7])
        corp.choose("Tithe", "Archer")
        corp.choose("Pup", "Prisec")
        corp.choose("Ice Wall", "Enigma", "Palisade")
        assert (sorted(corp.hand), sorted(corp.archives)) == (
            ["Archer", "Tithe"],
            ["Prisec", "Pup"],
        )
        assert corp.deck == ["Ice Wall", "Enigma", "Palisade", "Hedge Fund"]
        assert not any(title in line for title in deck for line in log(corp, RUNNER))

    def test_stolen_from_rnd_the_breach_goes_on_from_the_new_top(self):
        corp, runner = runner_turn(
            Corp(deck=["Tithe", "Bacterial Programming", "Pup"]), Runner(hand=["The Maker’s Eye"])
        )
        runner.play("The Maker’s Eye")
        runner.leave()
        runner.steal()
        corp.accept()
        corp.choose()
        corp.choose()
        corp.choose("Tithe", "Pup")
        runner.finish_run()
        assert runner.accessed == ["Tithe", "Bacterial Programming", "Tithe"]

    def test_stolen_from_hq_the_cards_that_are_taken_can_be_accessed(self):
        corp, runner = runner_turn(
            Corp(hand=["Bacterial Programming"], deck=["Tithe"]), Runner(hand=["Legwork"])
        )
        runner.play("Legwork")
        runner.steal()
        corp.accept()
        corp.choose("Tithe")
        runner.finish_run()
        assert runner.accessed == ["Bacterial Programming", "Tithe"]


class TestAnansi:
    def test_unbroken_it_sorts_offers_draws_and_does_four_damage(self):
        deck = ["Tithe", "Pup", "Enigma", "Palisade", "Ice Wall", "Archer"]
        for answer, after in (("yes", (["Ice Wall"], 3, 2)), ("no", ([], 5, 1))):
            corp, runner = meet("Anansi", Corp(deck=deck), grip(5))
            corp.choose(*deck[4::-1])
            corp.choose(answer)
            runner.choose(answer)
            assert (corp.hand, runner.credits, len(runner.hand)) == after

    def test_fully_broken_it_does_nothing(self):
        smasher = breaker(3, strength=5)
        _, runner = meet("Anansi", grip(3, rig=[smasher]))
        runner.use(smasher, "smash")
        assert gets_in(runner)
        assert len(runner.hand) == 3

    def test_a_bypass_brings_the_three_damage(self):
        _, runner = runner_turn(
            Corp(ice={"HQ": [rezzed("Anansi")]}), Runner(hand=["Inside Job"] * 5)
        )
        runner.play("Inside Job")
        runner.choose("HQ")
        runner.finish_run()
        assert len(runner.hand) == 1

    def test_breaking_it_in_an_earlier_encounter_is_no_help(self):
        smasher = breaker(3, strength=5)
        _, runner = meet("Anansi", Runner(rig=[smasher], hand=["Inside Job"] * 5))
        runner.use(smasher, "smash")
        runner.finish_run()
        runner.play("Inside Job")
        runner.choose("R&D")
        runner.finish_run()
        assert len(runner.hand) == 1


class TestCodeReplicator:
    def past(self, placed, server="R&D"):
        return run_into(
            "R&D", Corp(ice={"R&D": [placed]}, roots={server: [rezzed("Code Replicator")]}), grip(3)
        )

    def test_the_ice_is_approached_again_unless_the_runner_jacks_out(self):
        for jacks_out, after in (("no", (1, True)), ("yes", (2, False))):
            corp, runner = self.past(rezzed("Tithe"))
            corp.accept()
            runner.choose(jacks_out)
            got_in = gets_in(runner)
            assert (len(runner.hand), got_in) == after
            assert corp.archives == ["Code Replicator"]

    def test_not_for_unrezzed_ice_or_another_server(self):
        for placed, server in (("Tithe", "R&D"), (rezzed("Tithe"), "HQ")):
            corp, _ = self.past(placed, server)
            assert corp.prompt is None

    def test_a_second_copy_is_not_offered_until_the_next_pass(self):
        corp, runner = meet("Tithe", Corp(roots={"R&D": [rezzed("Code Replicator")] * 2}), grip(3))
        for left in (2, 1):
            corp.accept()
            runner.decline()
            assert (corp.prompt, len(runner.hand)) == (None, left)
        assert gets_in(runner)
        assert (runner.hand, corp.root("R&D")) == ([], [])


class TestBioVault:
    def test_goes_in_a_remote_and_with_two_advancements_ends_any_run(self):
        corp, runner = corp_turn(Corp(hand=["Bio Vault"]))
        assert not corp.can.install("Bio Vault", "HQ")
        corp.install("Bio Vault", "new")
        corp.rez("Bio Vault")
        corp.advance("Bio Vault", 2)
        assert not corp.can.use("Bio Vault")
        corp.end_turn()
        runner.run("R&D")
        corp.wait_for_beat()
        corp.use("Bio Vault")
        assert not gets_in(runner)
        assert corp.archives == ["Bio Vault"]

    def test_one_advancement_is_not_enough(self):
        corp, runner = runner_turn(Corp(roots={"Server 1": [rezzed("Bio Vault", advancement=1)]}))
        runner.run("R&D")
        assert not corp.can.use("Bio Vault")


class TestSadaka:
    def met(self):
        return meet(
            "Sadaka",
            Corp(deck=["Tithe", "Pup", "Enigma", "Archer"], hand=["Palisade"]),
            Runner(rig=["Decoy", "Corroder"]),
        )

    def test_reorders_draws_and_trades_a_card_for_a_resource(self):
        corp, runner = self.met()
        corp.choose("reorder")
        corp.choose("Enigma", "Pup", "Tithe")
        corp.accept()
        corp.accept()
        corp.choose("Palisade")
        assert (corp.hand, corp.deck) == (["Enigma"], ["Pup", "Tithe", "Archer"])
        assert (corp.archives, runner.heap) == (["Palisade", "Sadaka"], ["Decoy"])

    def test_may_shuffle_and_is_trashed_even_with_no_trade(self):
        corp, runner = self.met()
        corp.choose("shuffle")
        corp.decline()
        corp.decline()
        assert any("shuffles R&D" in line for line in log(runner))
        assert (corp.hand, corp.archives, runner.heap) == (["Palisade"], ["Sadaka"], [])


class TestViralWeaponization:
    def test_empties_the_grip_as_the_turn_of_the_score_ends_and_never_again(self):
        corp, runner = corp_turn(
            Corp(roots={"Server 1": [card("Viral Weaponization", advancement=4)]}), grip(3)
        )
        corp.score("Viral Weaponization")
        assert len(runner.hand) == 3
        corp.end_turn()
        assert (runner.hand, corp.won) == ([], None)
        runner.draw()
        next_turn(corp, runner)
        assert len(runner.hand) == 1

    def test_it_is_still_the_corps_turn_for_genetics_pavilion(self):
        roots = {
            "Server 1": [card("Viral Weaponization", advancement=4)],
            "Server 2": [rezzed("Genetics Pavilion")],
        }
        corp, runner = corp_turn(Corp(roots=roots), Runner(hand=["I’ve Had Worse"]))
        corp.score("Viral Weaponization")
        corp.end_turn()
        assert len(runner.hand) == 3


class TestEnvelope:
    def test_net_damage_and_the_run_ends(self):
        _, runner = meet("Envelope", grip(2))
        assert not gets_in(runner)
        assert len(runner.hand) == 1


class TestMwanzaCityGrid:
    def test_goes_only_in_hq_or_rnd(self):
        corp, _ = corp_turn(Corp(hand=["Mwanza City Grid"]))
        servers = ("HQ", "R&D", "Archives", "new")
        assert [s for s in servers if corp.can.install("Mwanza City Grid", s)] == ["HQ", "R&D"]

    def test_three_more_accesses_here_and_two_credits_for_each_of_that_breach(self):
        corp, runner = runner_turn(
            Corp(roots={"R&D": [rezzed("Mwanza City Grid")]}, hand=["Tithe"] * 2)
        )
        run_through(runner, "HQ")
        assert (len(runner.accessed), corp.credits) == (1, 5)
        run_through(runner, "R&D")
        assert (len(runner.accessed), corp.credits) == (6, 15)

    def test_pays_even_if_it_is_trashed(self):
        corp, runner = runner_turn(Corp(roots={"HQ": [rezzed("Mwanza City Grid")]}, hand=["Tithe"]))
        runner.run("HQ")
        runner.choose("Mwanza City Grid")
        runner.trash()
        runner.finish_run()
        assert corp.credits == 9


class TestMlinzi:
    def test_the_stack_stands_in_for_damage(self):
        _, runner = meet("Mlinzi")
        for left in (8, 5, 1):
            runner.accept()
            assert len(runner.deck) == left
        assert gets_in(runner)

    def test_only_if_it_has_every_card(self):
        _, runner = meet("Mlinzi", grip(7, deck=["Mimic"] * 2))
        runner.decline()
        assert (len(runner.hand), len(runner.deck)) == (1, 2)


class TestReverseInfection:
    def test_purges_to_trash_a_card_for_every_three_counters_or_gains_two(self):
        for pick, after in (("purge", (0, 2, 5)), ("gain", (4, 0, 7))):
            corp, runner = corp_turn(
                Corp(hand=["Reverse Infection"]), Runner(rig=[card("Leech", virus=4)] * 2)
            )
            corp.play("Reverse Infection")
            corp.choose(pick)
            assert (runner.card("Leech").counters("virus"), len(runner.heap), corp.credits) == after
