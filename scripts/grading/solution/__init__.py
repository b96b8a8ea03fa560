"""The form of the command that takes source files: scripts/grade SOLUTION..."""
