"""Compilation, random streams and the contracts that every game and agent keeps."""

import time

LOADED_AT = time.time()
