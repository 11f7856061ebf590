"""Plays the spoken mode by its words alone."""

import io


class Listener(io.StringIO):
    """Stands in for standard input. `script` is a generator that is sent each reply."""

    def __init__(self, script, capsys):
        super().__init__()
        self._script, self._capsys = script, capsys
        self._started = False
        self.finished = False

    def readline(self, _size=-1):
        heard = self._capsys.readouterr().out
        assert heard.endswith(": ")
        reply = heard.rpartition("\n")[0]
        assert reply, "nothing may be silent"
        try:
            if not self._started:
                self._started = True
                next(self._script)
            return self._script.send(Heard(reply, heard.rpartition("\n")[2])) + "\n"
        except StopIteration:
            self.finished = True
            return ""
        except AssertionError as failure:
            raise SystemExit(f"{failure}\nafter hearing: {heard}") from failure


class Heard(str):
    def __new__(cls, reply, prompt):
        heard = super().__new__(cls, reply)
        heard.prompt = prompt
        return heard
