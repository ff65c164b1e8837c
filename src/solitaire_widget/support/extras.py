"""Libraries that only some features need."""

import importlib
from types import ModuleType


def require(module: str, purpose: str) -> ModuleType:
    """Import `module`, or say how to install it."""
    library = module.partition(".")[0]
    try:
        return importlib.import_module(module)
    except ModuleNotFoundError as error:
        if (error.name or "").partition(".")[0] != library:
            raise
        raise ModuleNotFoundError(
            f"{purpose} needs {library}. Install it with `pip install {library}` "
            f"(in a notebook, `%pip install {library}`).",
            name=library,
        ) from None
