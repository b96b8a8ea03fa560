"""The form of the command that takes an executable: scripts/grade PROGRAM [ARG...]"""
