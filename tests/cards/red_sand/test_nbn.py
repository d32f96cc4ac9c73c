from rezzed.testing import Corp, Runner
from tests.engine.props import corp_turn

MCA = "MCA Informant"


def informed_on(connection="Smartware Distributor", *others, hand=(), tags=0):
    corp, runner = corp_turn(
        Corp(hand=[MCA, *hand], credits=10), Runner(rig=[connection, *others], tags=tags)
    )
    corp.play(MCA)
    return corp, runner


class TestMcaInformant:
    def test_sits_on_a_connection_as_a_tag_and_ends_the_action_phase(self):
        corp, runner = informed_on("Smartware Distributor", "Kongamato")
        assert (corp.card(MCA).host, runner.tags) == ("Smartware Distributor", 1)
        assert (runner.is_active, corp.archives) == (True, [])

    def test_is_wasted_without_an_installed_connection(self):
        corp, _ = corp_turn(Corp(hand=[MCA]), Runner(rig=["Kongamato"], hand=["Fall Guy"]))
        corp.play(MCA)
        assert corp.archives == [MCA]

    def test_only_real_tags_can_be_removed(self):
        _, runner = informed_on(tags=1)
        assert runner.tags == 2
        runner.remove_tag()
        assert runner.tags == 1
        assert not runner.can.remove_tag()

    def test_the_runner_may_trash_the_host_for_a_click_and_two_credits(self):
        corp, runner = informed_on()
        runner.use("Smartware Distributor", "cut_ties")
        assert (runner.clicks, runner.credits, runner.tags) == (3, 3, 0)
        assert (runner.heap, corp.archives) == (["Smartware Distributor"], [MCA])

    def test_the_corp_can_punish_the_tag(self):
        corp, runner = informed_on("Smartware Distributor", "Mayfly", hand=["Retribution"])
        runner.end_turn()
        corp.play("Retribution")
        corp.trash_resource("Smartware Distributor")
        assert (runner.rig, runner.tags) == ([], 0)

    def test_the_tag_is_not_taken_so_it_is_neither_prevented_nor_rewarded(self):
        corp, runner = corp_turn(
            Corp(identity="NBN: Reality Plus", hand=[MCA]),
            Runner(rig=["Fall Guy", "New Angeles City Hall"]),
        )
        corp.play(MCA)
        assert (corp.prompt, runner.prompt, runner.tags, corp.credits) == (None, None, 1, 1)

    def test_the_hosts_new_ability_says_that_it_trashes(self):
        _, runner = informed_on()
        assert runner.can.use("Smartware Distributor", "trash")
