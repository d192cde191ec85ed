"""The two stages of a target's audit: fixed inputs for each scenario, then a search for the code that none reached."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from neoncrypto.audit.library.arguments import kind_of
from neoncrypto.audit.library.building import Shipped
from neoncrypto.audit.library.machine import LibraryMachine
from neoncrypto.audit.library.playing import Outcome, ScenarioTarget, demand_success
from neoncrypto.audit.library.residue import demand_no_residue
from neoncrypto.audit.library.scenarios import Scenario
from neoncrypto.audit.row import Row
from neoncrypto.audit.taint.coverage import Coverage
from neoncrypto.audit.taint.search import Budget, Inputs, Played, Search
from neoncrypto.audit.taint.verdict import demand_coverage, remarks

NAME = "library"

_USUAL_LENGTH = 100
_LENGTHS = (0, 1, 64, 191, 703)  # The directories' audits have the longer ones, which only reach more of the tree.
_QUICK, _SLOW = Budget(100, 3_000_000), Budget(100, 50_000_000)
_SOON_REFUSED = ("huge", "zero", "no", "short", "tiny", "wiped", "rewound")  # kinds of oddity


class Visit(NamedTuple):
    """A scenario in one profile."""

    scenario: Scenario
    profile: str
    is_first: bool  # Each call goes the way of a program's first.
    hints: list[tuple[Inputs, Played]]  # The calls that met a condition which had gone only one way.


class Part(NamedTuple):
    """What some scenarios gave in one target."""

    rows: list[Row]
    answers: dict[tuple[str, str], dict[str, str]]  # By scenario and call, then by row.
    visits: list[Visit]
    history: dict[int, int]


def survey(shipped: Shipped, chosen: Sequence[Scenario], properties: Sequence[str]) -> Part:
    machine, answers, visits = _machine(shipped), dict[tuple[str, str], dict[str, str]](), []
    rows = _rows(shipped, machine)
    for scenario in chosen:
        for visit in _visits(scenario, machine.profiles):
            visits.append(visit)
            with (row := rows[visit.profile]).checking("taint"):
                for turn, outcome in enumerate(_play(visit, machine, row, properties)):
                    call = f"{scenario.name} {turn}{' first' * visit.is_first}", outcome.label
                    answers.setdefault(call, {})[row.path] = outcome.answer()
    return Part(list(rows.values()), answers, visits, machine.history())


def search(shipped: Shipped, parts: Sequence[Part], is_whole: bool) -> list[Row]:
    """Functions share code, so only if the scenarios are all there must they reach all of it."""
    machine = LibraryMachine(shipped)
    for part in parts:
        machine.remember(part.history)
    coverage, rows, offered = Coverage(machine), _rows(shipped, machine), set[int]()
    for visit in sorted((each for part in parts for each in part.visits), key=lambda each: each.scenario.is_slow):
        with rows[visit.profile].checking("taint"):
            _search_from(visit, machine, coverage, offered)
    if is_whole:
        remarked = remarks(coverage)
        for row in rows.values():
            row.remarks += remarked
            with row.checking("taint"):
                demand_coverage(coverage)
    return list(rows.values())


@lru_cache(maxsize=1)
def _machine(shipped: Shipped) -> LibraryMachine:
    """The jobs of one target follow one another, and much of what they decode is the same."""
    return LibraryMachine(shipped)


def _rows(shipped: Shipped, machine: LibraryMachine) -> Mapping[str, Row]:
    return {each: Row(f"{NAME}/{shipped.target}" + f"/{each}" * (each != shipped.target)) for each in machine.profiles}


def _visits(scenario: Scenario, profiles: Sequence[str]) -> Iterator[Visit]:
    yield from (Visit(scenario, profile, False, []) for profile in profiles)
    if len(profiles) > 1 and scenario.can_be_first:
        yield from (Visit(scenario, profile, True, []) for profile in (profiles[:1] if scenario.is_slow else profiles))


def _play(visit: Visit, machine: LibraryMachine, row: Row, properties: Sequence[str]) -> list[Outcome]:
    """Adds to the visit's hints, and returns what the usual inputs gave."""
    scenario = visit.scenario
    target, usual = ScenarioTarget(scenario, machine), Inputs(scenario.usual(_USUAL_LENGTH))

    def play(inputs: Inputs, played: list[Played], compare: bool = True) -> list[Outcome]:
        outcomes = list(target.run(inputs, played))
        visit.hints.extend((inputs, call) for call in played if call.turnable)
        if compare and "residue" in properties:
            with row.checking("residue"):
                demand_no_residue(target, inputs, outcomes)
        return outcomes

    leads = visit.profile == machine.profiles[0]  # The other profiles get the rest only if the search asks for it.
    is_brief = scenario.is_slow or (visit.is_first and not leads)
    machine.use(visit.profile, visit.is_first)
    outcomes = play(usual, calls := list[Played]())
    demand_success(scenario, outcomes)
    for oddity in (each for call in calls for each in call.oddities):
        if kind_of(oddity[1:]) in _SOON_REFUSED:
            if leads:
                play(usual._replace(alias=oddity), [], compare=False)
        elif not is_brief:
            play(usual._replace(alias=oddity), [])
    for length in () if is_brief else _LENGTHS:
        play(Inputs(scenario.usual(length)), [])
    return outcomes


def _search_from(visit: Visit, machine: LibraryMachine, coverage: Coverage, offered: set[int]) -> None:
    """A condition with no unreached code behind it is `offered` to one quick scenario only."""
    met = {each.pc for _, call in visit.hints for each in call.turnable if coverage.is_one_way(each.pc)}
    wanted = {pc for pc in met if coverage.behind(pc) or not (visit.scenario.is_slow or pc in offered)}
    offered |= wanted
    if wanted:
        machine.use(visit.profile, visit.is_first)
        search = Search(ScenarioTarget(visit.scenario, machine), coverage)
        for inputs, call in visit.hints:
            search.heed(inputs, [call._replace(turnable=[each for each in call.turnable if each.pc in wanted])])
        search.run(_SLOW if visit.scenario.is_slow else _QUICK)
