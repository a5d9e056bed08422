"""The judge format and its limits: reading, writing, and the kernel that decides a case."""
