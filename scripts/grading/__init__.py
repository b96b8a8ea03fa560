"""The parts of scripts/grade. Start at command.py.

solution/ and program/ are the two forms of the command. Both stand on the three folders below,
and each of those uses only the ones after it: problem/, compile/, run/.
"""
