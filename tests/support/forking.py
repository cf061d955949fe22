"""Weevil in a fork of a process that has loaded it and built its schemas, which saves seconds.

For tests of what a command or a server does with a log or a store. Tests of the command line
itself, and of how a server starts and stops, use `servers`.
"""

import multiprocessing
import os
import sys
from pathlib import Path
from subprocess import CompletedProcess
from tempfile import TemporaryDirectory

from tests.support.servers import Server, environment
from weevil.cli import main

_STREAMS = ("stdin", "stdout", "stderr")
_COMMANDS = [f"weevil.cli.{name}" for name in ("proof", "sessions", "upkeep")]

_forks = multiprocessing.get_context("forkserver")
_forks.set_forkserver_preload(["tests.support.warm", *_COMMANDS, __name__])


def fork_weevil(*arguments, stdin="", **settings):
    command = ["weevil", *map(str, arguments)]
    with TemporaryDirectory() as folder:
        given, *printed = files = [Path(folder, name) for name in _STREAMS]
        given.write_text(stdin, "utf-8")
        child = _Fork(command, environment(**settings), files)
        code = child.wait(120)
        child.kill()
        assert code is not None, f"{command} did not end"
        return CompletedProcess(command, code, *(path.read_text("utf-8") for path in printed))


class ForkedServer(Server):
    def launch(self):
        self.log.touch()
        return _Fork(self.command(), self.env(), [Path(os.devnull), self.log, self.log])


class _Fork:
    """As much of `Popen` as the tests use."""

    def __init__(self, *arguments):
        self._child = _forks.Process(target=_run, args=arguments)
        self._child.start()
        self.pid, self.terminate, self.kill = (
            self._child.pid,
            self._child.terminate,
            self._child.kill,
        )

    def poll(self):
        return self._child.exitcode

    def wait(self, timeout=None):
        self._child.join(timeout)
        return self.poll()


def _run(command, variables, files):
    os.setsid()
    os.environ.clear()
    os.environ.update(variables)
    sys.argv = command
    for name, path, mode in zip(_STREAMS, files, "raa", strict=True):
        setattr(sys, name, path.open(mode, encoding="utf-8"))
    main()
