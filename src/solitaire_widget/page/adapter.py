"""The web page's adapter. `js/src/page/worker.ts` calls it, inside Pyodide."""

import json
import logging
from collections.abc import Callable
from functools import partial
from typing import Any

from ..app.dialogs.challenges import accept_link
from ..lessons import summary
from ..lessons.tutor import Progress, Tutor
from ..support.public_objects import engine_of
from .program import ProgramError, run_program


def open_page(
    request: str, send: Callable[[str], None], fail: Callable[[str], object]
) -> Callable[[str], None] | None:
    """Run the program, `send` each scene as JSON, and return a function that takes each intent.

    A scene also has `page`, which is what the page itself must do: see `js/src/page/messages.ts`.
    """
    logging.basicConfig()  # so that the table's errors reach the browser's console
    page = json.loads(request)
    try:
        table = run_program(page["name"], page["cells"])
    except ProgramError as error:
        fail(str(error))
        return None
    connection, session = table.connection, table.connection.session
    session.page_address, stack = page["address"], connection.controller.stack
    lesson = engine_of(table.lesson) if table.lesson and "summary" in page else None
    if lesson:
        lesson.is_on_platform = True
        summary.restore(page["summary"], lesson)
        connection.update(stack.reset)
    if page.get("challenge") is not None:
        connection.update(partial(stack.guarded, partial(accept_link, stack, page["challenge"])))
    challenge = session.live_game if session.activity is not session.opened else None

    def send_scene(scene: dict[str, Any]) -> None:
        has_challenge = challenge and session.live_game is challenge and not challenge.is_finished
        news = {"has_challenge": bool(has_challenge), "mark": lesson and _mark_of(lesson)}
        send(json.dumps(scene | {"page": news}))

    table.send = send_scene
    connection.update()
    return lambda intent: connection.receive(json.loads(intent))


def _mark_of(lesson: Tutor) -> dict[str, object] | None:
    if all(step == Progress() for step in lesson.progress):
        return None
    return {
        "summary": summary.summary_of(lesson),
        "score": lesson.percentage,
        "is_complete": not lesson.open_steps,
    }
