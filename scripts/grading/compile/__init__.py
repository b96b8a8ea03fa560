"""Turns a source file into programs, and says why a build fails."""
