"""A progress bar that appears only if the work takes more than a second."""

import warnings
from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")


def with_progress(items: Iterable[T], total: int, unit: str, show: bool) -> Iterable[T]:
    if not show:
        return items
    # Imported here because, in a notebook, it loads ipywidgets.
    from tqdm.auto import tqdm

    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # in Pyodide, tqdm warns that there are no threads
        return tqdm(items, total=total, unit=unit, delay=1, leave=False)
