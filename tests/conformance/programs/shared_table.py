"""The Python store on the default table, which a Node process uses too."""

import sys

from protocol import serve
from runstore import MISSING, RunStore

serve(lambda: RunStore.open(sys.argv[1]), missing=MISSING)
