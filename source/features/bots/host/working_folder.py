"""A working folder that shows a bot the files beside it, and keeps what it writes to itself.

It is copy-on-write: the folder starts as links, and a link is replaced by a copy just before it is
written to. Copying everything would cost too much, since a bot may lie beside a large model, or in
somebody's Downloads folder.
"""
import os
import sys

WRITING = os.O_WRONLY | os.O_RDWR
# Audit events, and how many of their first arguments are paths whose folder is changed.
CHANGES_FOLDER = {"os.mkdir": 1, "os.remove": 1, "os.rmdir": 1, "os.rename": 2}
CHANGES_FILE = ("os.chmod", "os.truncate", "shutil.rmtree", "sqlite3.connect")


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
        import shutil

        shutil.copyfile(source, target)


def copy_on_write(folder, builtins):
    inside = folder + os.sep

    def detach(path):
        """Replaces each link on the way to this path."""
        if not path.startswith(inside):
            return
        detach(os.path.dirname(path))
        if os.path.islink(path):
            source = os.readlink(path)
            os.remove(path)
            copy(source, path)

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
