"""A beginner's computer in a scratch folder."""

import os
import subprocess

HOME = ["Documents/lease.pdf", "Desktop/ideas.txt", "Downloads/app.zip", "Pictures/cat.png", ".ssh/id", ".cache/x/y"]
PROJECT = {
    ".gitignore": "node_modules\ndist\n.env.local\n*.log\n",
    "README.md": "# bakery\n",
    "package.json": '{"name": "bakery"}\n',
    "src/app.js": "open()\n",
    "src/menu.js": "bread()\n",
    "node_modules/left/index.js": "x\n",
    "dist/app.js": "x\n",
}


def write(root, files):
    for name, content in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(content.encode() if isinstance(content, str) else content)


def git(folder, *arguments):
    env = {"PATH": os.environ["PATH"], "HOME": str(folder), "GIT_CONFIG_NOSYSTEM": "1"}
    who = ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "protocol.file.allow=always"]
    return subprocess.run(["git", *who, *arguments], cwd=folder, env=env, check=True, capture_output=True).stdout


def commit_all(folder):
    if not (folder / ".git").exists():
        git(folder, "init", "-b", "main")
    git(folder, "add", "-A")
    git(folder, "commit", "-m", "Save")


def mark_pushed(folder):
    git(folder, "config", "remote.origin.url", "https://git.example.com/bakery.git")
    git(folder, "config", "remote.origin.fetch", "+refs/heads/*:refs/remotes/origin/*")
    git(folder, "update-ref", "refs/remotes/origin/main", "HEAD")
    git(folder, "branch", "--set-upstream-to", "origin/main")


def make_home(home):
    """Returns the project, which is not yet a repository."""
    write(home, dict.fromkeys(HOME, "mine\n"))
    write(home / "code/bakery", PROJECT)
    return home / "code/bakery"
