"""A working folder that shows a bot the files beside it, and keeps what it writes to itself.

Copying everything would cost too much, since a bot may lie beside a large model, or in somebody's
Downloads folder. So the folder starts as links. Small files are then copied at once, and any other
just before Python writes to it.
"""
import os
import sys

# In bytes, for what is copied at once. Each file or folder counts as at least a block.
BUDGET = 2**20
BLOCK = 4096
WRITING = os.O_WRONLY | os.O_RDWR
# Audit events, and how many of their first arguments are paths whose folder is changed.
CHANGES_FOLDER = {"os.mkdir": 1, "os.remove": 1, "os.rmdir": 1, "os.rename": 2}
CHANGES_FILE = ("os.chdir", "os.chmod", "os.truncate", "shutil.rmtree", "sqlite3.connect")


def enter(home, builtins):
    """Makes it inside the current folder, so that ".." is the bot's own too."""
    os.mkdir("bot")
    os.chdir("bot")
    folder = os.getcwd()
    fill(folder, home)
    copy_small_files(folder)
    copy_on_write(folder, builtins)


def fill(folder, home):
    """Links to all that is in `home`."""
    names = os.listdir(home) if os.access(home, os.R_OK) else []
    for name in names:
        source, target = os.path.join(home, name), os.path.join(folder, name)
        try:
            os.symlink(source, target)
        except (AttributeError, EnvironmentError):
            # Windows allows links only in Developer Mode.
            if os.name != "nt":
                raise
            copy(source, target)


def copy(source, target):
    if os.path.isdir(source):
        os.mkdir(target)
        fill(target, source)
    elif os.path.isfile(source):
        with open(source, "rb") as original, open(target, "wb") as duplicate:
            duplicate.writelines(iter(lambda: original.read(BUDGET), b""))
        os.chmod(target, os.stat(source).st_mode | 0o200)


def replace_link(path):
    source = os.readlink(path)
    os.remove(path)
    copy(source, path)


def copy_small_files(top):
    """The nearest first. Code is left, because a contest's folder may hold hundreds of bots."""
    budget, folders = BUDGET, [top]
    for folder in folders:
        for name in sorted(os.listdir(folder)):
            path = os.path.join(folder, name)
            if name.startswith((".", "__")) or name.endswith(".py") or not os.path.islink(path):
                continue
            cost = cost_of(path)
            if cost <= budget:
                budget -= cost
                replace_link(path)
                folders += [path] if os.path.isdir(path) else []


def cost_of(path):
    if os.access(path, os.R_OK) and os.path.isdir(path):
        return BLOCK * (1 + len(os.listdir(path)))
    if os.access(path, os.R_OK) and os.path.isfile(path):
        return BLOCK + os.path.getsize(path)
    return float("inf")


def copy_on_write(folder, builtins):
    inside = folder + os.sep

    def detach(path):
        """Replaces each link on the way to this path."""
        if not path.startswith(inside):
            return
        detach(os.path.dirname(path))
        if os.path.islink(path):
            replace_link(path)

    def on_event(event, args):
        if event == "open" and args[2] & WRITING or event in CHANGES_FILE:
            detach(absolute(args[0]))
        elif event in CHANGES_FOLDER:
            for path in args[: CHANGES_FOLDER[event]]:
                detach(os.path.dirname(absolute(path)))

    if hasattr(sys, "addaudithook"):
        return sys.addaudithook(on_event)

    # Before Python 3.8 only the built-in open is watched.
    usual_open = builtins.open

    def watching_open(file, mode="r", *args, **kwargs):
        if set(mode) & set("wa+"):
            detach(absolute(file))
        return usual_open(file, mode, *args, **kwargs)

    builtins.open = watching_open


def absolute(path):
    """Empty for a file that is open already, and so given by its number."""
    if isinstance(path, int):
        return ""
    return os.path.abspath(getattr(os, "fsdecode", str)(path))
