"""A progress bar that shows only when there is a wait."""

import warnings
from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")


def with_progress(items: Iterable[T], total: int, unit: str, show: bool) -> Iterable[T]:
    if not show:
        return items
    # Imported late: in a notebook it loads ipywidgets.
    from tqdm.auto import tqdm

    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # that there are no threads, in Pyodide
        return tqdm(items, total=total, unit=unit, delay=1, leave=False)
