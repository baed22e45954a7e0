import os
import pty
import select
import subprocess
from contextlib import contextmanager, suppress

from tests.services.steps import KEYRING, add_cli, changes


class Terminal:
    def __init__(self, descriptor, process):
        self.descriptor, self.process, self.unread = descriptor, process, b""

    def wait_for(self, text):
        with suppress(OSError):
            while text.encode() not in self.unread and select.select([self.descriptor], [], [], 30)[0]:
                self.unread += os.read(self.descriptor, 4096)
        assert text.encode() in self.unread, self.unread.decode(errors="replace")
        self.unread = self.unread.partition(text.encode())[2]

    def answer(self, question, typed):
        self.wait_for(question)
        os.write(self.descriptor, f"{typed}\n".encode())


@contextmanager
def terminal(host, name, **env):
    ours, theirs = pty.openpty()
    command, env = [*host.command_line(), "setup", name], {**host.environment(), "TERM": "xterm", **env}
    with subprocess.Popen(command, cwd=host.project, env=env, stdin=theirs, stdout=theirs, stderr=theirs) as process:
        os.close(theirs)
        try:
            yield Terminal(ours, process)
        finally:
            process.kill()
            os.close(ours)


def test_the_whole_flow_runs_with_a_question_before_each_step(host, tools):
    with terminal(host, "vercel") as screen:
        screen.wait_for("npm install --global vercel")
        screen.answer("Go ahead?", "y")
        screen.wait_for("Installing")
        screen.answer("Go ahead?", "y")
        screen.wait_for("WDJB-MJHT")
        tools.finish_login()
        screen.wait_for("installed and logged in")
        assert screen.process.wait() == 0
    assert changes(tools) == ["npm install --global vercel", "vercel login"]


def test_enter_alone_means_no(host, tools):
    with terminal(host, "버셀", LANG="ko_KR.UTF-8") as screen:
        screen.answer("진행할까요?", "")
        assert screen.process.wait() == 1
    assert not changes(tools)


def test_a_login_that_needs_the_terminal_gets_it(host, tools):
    asks = '[ -t 0 ] && echo Your code: && read code && touch "$here/$code"'
    add_cli(
        tools,
        "supabase",
        f'if [ $1 = login ]; then {asks}; elif [ ! -e "$here/123" ]; then echo Unauthorized; exit 1; fi',
    )
    tools.add("dbus-send", KEYRING)
    with terminal(host, "supabase") as screen:
        screen.answer("Go ahead?", "y")
        screen.answer("Your code:", "123")
        screen.wait_for("installed and logged in")


def test_claude_cannot_answer_the_questions(host, tools):
    assert "/novice:setup-service vercel" in host.run("setup", "vercel", stdin="y\ny\n").stderr
    with terminal(host, "vercel", CLAUDE_CODE_SESSION_ID=host.session) as screen:
        screen.wait_for("/novice:setup-service vercel")
    assert tools.calls == []
