"""The command line, for when pip's folder of commands is not on the PATH."""

from ._process import become_command_line

become_command_line()
