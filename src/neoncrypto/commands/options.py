"""The options that several commands share, and the target that they choose."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from neoncrypto.base.errors import UserError
from neoncrypto.cores.conditions import CONDITIONS, WARM
from neoncrypto.targets.board import Board
from neoncrypto.targets.choice import DEFAULT_CORE, DEFAULT_PATIENCE, Address, modelled
from neoncrypto.targets.target import Target


def positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a positive whole number")
    return int(text)


def add_board_arguments(parser: argparse.ArgumentParser) -> None:
    option = parser.add_argument
    option("--board", metavar="WHERE", help="cross-compile here and measure there: USER@HOST, adb or adb:SERIAL")
    option("--ssh", default="ssh", metavar="COMMAND", help="how to reach the board, such as 'ssh -p 2222'")
    option("--cpu", type=int, metavar="N", help="which of a board's CPUs to measure (default: the fastest)")
    option("--timeout", type=positive, default=DEFAULT_PATIENCE, metavar="SECONDS", help="when a call counts as a hang")


def add_jobs_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--jobs", type=positive, default=0, metavar="N", help="processes (default: one for each core)")


def add_conditions_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--conditions", choices=CONDITIONS, help=f"what surrounds a model's pipeline (default: {WARM})")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--core", metavar="NAME", help=f"the core to model (default: {DEFAULT_CORE})")
    add_conditions_argument(parser)
    add_board_arguments(parser)
    add_jobs_argument(parser)


def address(arguments: argparse.Namespace) -> Address:
    return Address(arguments.board, arguments.ssh, arguments.cpu, arguments.timeout)


def is_board(arguments: argparse.Namespace) -> bool:
    return address(arguments).can_measure()


def ready_board(arguments: argparse.Namespace) -> AbstractContextManager[Board]:
    return address(arguments).ready_board()


@contextmanager
def chosen(arguments: argparse.Namespace) -> Iterator[Target]:
    if arguments.core and arguments.board is not None:
        raise UserError("--core chooses a model and --board real hardware; give only one")
    if arguments.core or not is_board(arguments):
        if arguments.cpu is not None:
            print("warning: --cpu chooses one of a board's CPUs, and this run is modelled", file=sys.stderr)
        yield modelled(arguments.core or DEFAULT_CORE, arguments.timeout, arguments.conditions or WARM)
    elif arguments.conditions:
        raise UserError("--conditions applies to a model, and this would measure real hardware; give --core instead")
    else:
        with ready_board(arguments) as target:
            yield target
