"""Set everything up, and open the play notebook in JupyterLab. Arguments go to JupyterLab."""

import sys
from contextlib import suppress

from environment import ROOT, run, set_up, try_to_install

set_up("lab", editable=False)
try_to_install("numba")  # it makes the expert and the review faster
with suppress(KeyboardInterrupt):
    run("-m", "solitaire_widget", "play", "--folder", ROOT / "my-notebooks", *sys.argv[1:])
