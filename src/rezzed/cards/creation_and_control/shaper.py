"""Creation and Control: Shaper."""

from rezzed.cards.vocabulary import (
    BEFORE_A_SCORE,
    ICEBREAKER,
    IN_HEAP,
    PROGRAM,
    THIS,
    CardType,
    Credits,
    CreditSource,
    Faction,
    FirstCopyIsFree,
    Hardware,
    Install,
    Program,
    Recurring,
    RunnerIdentity,
    Search,
    Sub,
    Target,
    Trash,
    installable,
    paid,
    to_use,
)


class Cloak(
    Program,
    title="Cloak",
    faction=Faction.SHAPER,
    printings=("03041",),
    subtypes=(Sub.STEALTH,),
    influence=2,
    cost=1,
    memory=1,
):
    credit = Recurring(1)
    spend = CreditSource(
        to_use(ICEBREAKER), perishable=True, says="It can pay only for icebreakers’ abilities."
    )


class CloneChip(
    Hardware,
    title="Clone Chip",
    faction=Faction.SHAPER,
    printings=("03038",),
    subtypes=(Sub.CHIP,),
    influence=2,
    cost=1,
):
    restore = paid(Trash(THIS), Install(Target(1, PROGRAM & IN_HEAP)), matters=BEFORE_A_SCORE)


class SelfModifyingCode(
    Program,
    title="Self-modifying Code",
    faction=Faction.SHAPER,
    printings=("03046", "26090"),
    influence=3,
    cost=0,
    memory=2,
):
    @paid((Credits(2), Trash(THIS)), matters=BEFORE_A_SCORE)
    async def compile(self) -> None:
        """Take a program out of the stack, shuffle, and install that program at its cost."""
        await self.do(Install(await self.do(Search(PROGRAM & installable()))))


class TheProfessor(
    RunnerIdentity,
    title="The Professor: Keeper of Knowledge",
    faction=Faction.SHAPER,
    printings=("03029",),
    subtypes=(Sub.NATURAL,),
    minimum_deck_size=45,
    influence_limit=1,
    link=0,
    memory_limit=4,
):
    library = FirstCopyIsFree(CardType.PROGRAM)
