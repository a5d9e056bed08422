"""The hot loops: `scan` finds numbers in text, `follow` finds cases in them, and `theorem` decides.

All are typed Python that Cython compiles at build time, and all also run as they are. Compiled,
they check no index, so each function that Python can call checks its buffers once, at its start.
"""
