"""The web page's adapter. `js/src/page/worker.ts` calls it, inside Pyodide."""

import json
import logging
from collections.abc import Callable
from functools import partial

from ..app.dialogs.challenges import accept_challenge
from .program import ProgramError, run_program


def open_page(
    request: str, send: Callable[[str], None], fail: Callable[[str], object]
) -> Callable[[str], None] | None:
    """Run the program, `send` each scene as JSON, and return a function that takes each intent."""
    logging.basicConfig()  # so that the table's errors reach the browser's console
    page = json.loads(request)
    try:
        table = run_program(page["name"], page["cells"])
    except ProgramError as error:
        fail(str(error))
        return None
    connection, stack = table.connection, table.connection.controller.stack
    connection.session.page_address = page["address"]
    table.send = lambda scene: send(json.dumps(scene))
    accept = partial(accept_challenge, stack, page["challenge"])
    connection.update(lambda: stack.guarded(accept) if page["challenge"] else None)
    return lambda intent: connection.receive(json.loads(intent))
