"""From a source file or a command to a `Solution`: one module a language."""
