"""Runs a program on cases, and gives each run its verdict."""
