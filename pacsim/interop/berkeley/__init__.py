"""Plays team files written for the UC Berkeley capture-the-flag contest, unchanged, on pacsim's engine."""

from pacsim.interop.berkeley.team_file import TeamFile

__all__ = ["TeamFile"]
