"""The hot loops: `scan` turns text into numbers, and `match` turns numbers into verdicts.

Both are typed Python that Cython compiles at build time, and both also run as they are. Compiled,
they check no index, so each function states what its buffers must hold.
"""
