"""Their sets, pools, restrictions and snapshots as our `Formats`."""

from itertools import groupby

from msgspec import UNSET
from msgspec.structs import replace

from rezzed.decks.formats import BanList, CardSet, Format, Formats, Period, Pool, today
from rezzed.netrunnerdb import Failed, shapes
from rezzed.netrunnerdb.shapes import Dump, day, given, ids_given


def adapt_formats(dump: Dump, known: Formats) -> Formats:
    """Their "active" flags go stale, so only dates count."""
    periods, pools, ban_lists = dict(known.periods), dict(known.pools), dict(known.ban_lists)
    their_pools = {each.id: each for each in dump.card_pools}
    restrictions = {each.id: each for each in dump.restrictions}
    latest: dict[Format, BanList] = {}
    for each in sorted(dump.snapshots, key=lambda each: each.date_start):
        if each.format_id not in list(Format):
            continue
        old, format = periods.get(each.id), Format(each.format_id)
        listed = given(each.restriction_id, old.ban_list if old else None)
        periods[each.id] = Period(format, day(each.date_start, each.id), each.card_pool_id, listed)

        theirs, ours = (
            their_pools.get(each.card_pool_id, each),
            pools.get(each.card_pool_id, Pool((), ())),
        )
        cycles, sets = (
            ids_given(theirs.card_cycle_ids, ours.cycles),
            ids_given(theirs.card_set_ids, ours.sets),
        )
        if not (cycles or sets):
            raise Failed(f"The card pool {each.card_pool_id} is missing or empty.")
        pools[each.card_pool_id] = Pool(tuple(sorted(cycles)), tuple(sorted(sets)))

        if listed is None:
            continue
        if listed in restrictions:
            # The API never has the cap on agendas, so a new list keeps that of the one before.
            cap = latest[format].three_point_agendas if format in latest else None
            before = ban_lists.get(listed, BanList(listed, three_point_agendas=cap))
            ban_lists[listed] = _ban_list(restrictions[listed], before)
        elif listed not in ban_lists:
            raise Failed(f"The ban list {listed} is missing.")
        latest[format] = ban_lists[listed]
    return Formats(max(today(), known.as_of), _sets(dump, known.sets), pools, ban_lists, periods)


def _ban_list(theirs: shapes.Restriction, ours: BanList) -> BanList:
    verdicts, extra = theirs.verdicts, theirs.verdicts.universal_faction_cost
    return BanList(
        given(theirs.name, ours.name),
        tuple(sorted(ids_given(verdicts.banned, ours.banned))),
        ids_given(theirs.banned_subtypes, ours.banned_subtypes),
        tuple(sorted(ids_given(verdicts.restricted, ours.restricted))),
        ours.points if verdicts.points is UNSET else verdicts.points or {},
        given(theirs.point_limit, ours.point_limit),
        given(theirs.max_3_point_agendas, ours.three_point_agendas),
        tuple(sorted(ids_given(verdicts.global_penalty, ours.lowers_influence_limit))),
        ours.extra_influence if extra is UNSET else extra or {},
    )


def _sets(dump: Dump, known: dict[str, CardSet]) -> dict[str, CardSet]:
    sets = dict(known)
    for each in dump.card_sets:
        old = sets.get(each.id, CardSet(each.id, each.id, each.id, None, ()))
        released = each.date_release
        sets[each.id] = CardSet(
            given(each.name, old.name),
            given(each.legacy_code, None) or old.code,
            given(each.card_cycle_id, None) or old.cycle,
            old.released if released is UNSET or released is None else day(released, each.id),
            old.numbers,
        )
    set_of = {number: id for id, found in sets.items() for number in found.printings}
    set_of |= {each.id: each.card_set_id for each in dump.printings}
    numbers: dict[str, list[int]] = {id: [] for id in sets}
    for number, id in sorted(set_of.items()):
        if id not in sets:
            raise Failed(f"The set {id} is missing.")
        numbers[id].append(int(number))
    return {id: replace(each, numbers=_runs(numbers[id])) for id, each in sets.items()}


def _runs(numbers: list[int]) -> tuple[tuple[int, int], ...]:
    runs = (list(run) for _, run in groupby(enumerate(numbers), lambda each: each[1] - each[0]))
    return tuple((run[0][1], run[-1][1]) for run in runs)
