"""The parts of scripts/grade."""
