"""Runs a program's cells in order, each within its time, until the program is ready to play."""

import time
from dataclasses import dataclass, field

from .process import Fault, PlayerProcess
from .programs import Program

CELL_SECONDS, NOTEBOOK_SECONDS = 60.0, 300.0


@dataclass
class LoadingLog:
    """What became of one notebook's cells. It is kept for when the notebook is started again."""

    notes: dict[int, str] = field(default_factory=dict)  # by the number of the cell
    fatal: set[int] = field(default_factory=set)  # the cells that ended the whole process
    seconds_left: float = 0


def run_program(process: PlayerProcess, program: Program, log: LoadingLog) -> bool:
    """Returns False if a cell ended the process. A new process must then run the other cells."""
    if not program.is_notebook:
        process.load("run_cell", *program.source.cells)
        process.load("find_player", {})
        return True
    failed, definitions = set(log.fatal), program.source.definitions
    for cell in (cell for cell in program.source.cells if cell.number not in log.fatal):
        number, began = cell.number or 0, time.monotonic()
        if log.seconds_left <= 0:
            log.notes[number] = (
                f"Code cell {number} and the cells after it were not run, because the notebook had "
                f"used its {NOTEBOOK_SECONDS:g} s."
            )
            failed.update(range(number, max([0, *definitions.values()]) + 1))
            break
        seconds = min(CELL_SECONDS, log.seconds_left)
        try:
            process.ask("run_cell", (cell,), seconds, f"ran out of time after {seconds:.3g} s")
            process.check_limits()
        except Fault as fault:
            line = f", at line {fault.line}," if fault.line else ""
            log.notes[number] = f"Code cell {number}{line} {fault.reason.rstrip('.')}."
            failed.add(number)
        log.seconds_left -= time.monotonic() - began
        if not process.is_alive:
            log.fatal.add(number)
            return False
    process.load("find_player", {name: n for name, n in definitions.items() if n in failed})
    return True
