"""Runs a bot that was written for Kaggle, freeCodeCamp or rpscontest, for one match.

    host.py CONVENTION FILE FUNCTION SIGNS THROWS

FUNCTION is empty unless the user has picked one. The host starts in an empty folder. It prints a
throw as the bot gave it, and reads the other side's throw, the bot's points for it and, once it has
drawn on that, its remaining overage time. A line that starts with "#" is the host's own.

It runs under Python 2.7 and 3, and imports little, because it starts anew for every match.
"""
import numbers
import os
import random
import sys

import working_folder

PYTHON_2 = sys.version_info[0] == 2
builtins = __import__("__builtin__" if PYTHON_2 else "builtins")
# numpy's integers are not ints. The quicker test comes first.
INTEGERS = (int, numbers.Integral)


class Record(dict):
    """Kaggle's agents write both x.field and x["field"]."""

    def __getattr__(self, name):
        if name not in self:
            raise AttributeError(name)
        return self[name]

    __setattr__ = dict.__setitem__


# A convention takes the bot's code and its globals. It returns a function from what the last
# throw brought (nothing before the first) to the bot's next throw.


def kaggle(code, scope, entry, signs, throws):
    path = scope["__file__"]
    # Last, so that an agent called statistics.py can import the real one.
    sys.path.append(sys.path.pop(0))
    if not any(os.path.isdir(os.path.join(folder, "kaggle_environments")) for folder in sys.path):
        supply_kaggle_helper()
    exec(code, scope)
    agent = function_named(entry, scope) if entry else last_function(scope)
    wanted = agent.__code__.co_argcount if hasattr(agent, "__code__") else 2
    configuration = {
        "signs": signs,
        "episodeSteps": throws + 1,
        "tieRewardThreshold": 20,
        "actTimeout": 1,
        "agentTimeout": 60,
        "runTimeout": 1200,
        "__raw_path__": path,
    }
    seen = {"remainingOverageTime": 60, "step": 0, "reward": 0}

    def choose(theirs=None, points=0, overage=None):
        if theirs is not None:
            seen["step"] += 1
            seen["reward"] += int(points)
            seen["lastOpponentAction"] = int(theirs)
        if overage is not None:
            seen["remainingOverageTime"] = float(overage)
        action = agent(*(Record(seen), Record(configuration))[:wanted])
        if action is None:
            return "0"
        return str(int(action)) if isinstance(action, INTEGERS) else repr(action)

    return choose


def last_function(scope):
    names = [name for name, value in scope.items() if callable(value)]
    if not names:
        sys.exit("The file defines no function that could be its agent.")
    send("#calls its last function, %s," % names[-1])
    return scope[names[-1]]


def function_named(name, scope):
    if not callable(scope.get(name)):
        sys.exit("The file defines no function called %s." % name)
    return scope[name]


def supply_kaggle_helper():
    """Kaggle's sample agents, and many that began as one, import get_score from its package."""

    def get_score(mine, theirs):
        if mine == theirs:
            return 0
        # Of two indices an odd way apart the higher wins, and otherwise the lower.
        return 1 if (mine > theirs) == ((mine - theirs) % 2 == 1) else -1

    package = provide("kaggle_environments")
    package.envs = provide("kaggle_environments.envs")
    package.envs.rps = provide("kaggle_environments.envs.rps")
    package.envs.rps.utils = provide("kaggle_environments.envs.rps.utils")
    package.envs.rps.utils.get_score = get_score


def provide(name):
    """An empty module, which importing that name will find."""
    return sys.modules.setdefault(name, type(sys)(name))


def freecodecamp(code, scope, entry, *_):
    exec(code, scope)
    player = function_named(entry or "player", scope)
    return lambda theirs="", *_: letter(player(theirs))


def rpscontest(code, scope, *_):
    if not PYTHON_2:
        import functools

        scope.update(xrange=range, long=int, reduce=functools.reduce)

    def choose(theirs="", *_):
        scope["input"] = theirs
        exec(code, scope)
        return letter(scope.get("output"))

    return choose


def letter(value):
    return str(value) if value in ("R", "P", "S") else repr(value)


def seed_numpy_when_imported(seed):
    """Importing it for every bot would take longer than most matches do."""
    usual_import = builtins.__import__

    def watching_import(name, *args, **kwargs):
        if name.split(".")[0] == "numpy":
            builtins.__import__ = usual_import
            usual_import("numpy.random").random.seed(seed)
        return usual_import(name, *args, **kwargs)

    builtins.__import__ = watching_import


def take_pipes():
    """Keeps stdin and stdout for the match. The bot reads nothing, and prints to stderr."""
    pipes = os.fdopen(os.dup(0)), os.dup(1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    return pipes


def send(line):
    os.write(OUTPUT, (line.replace("\n", " ")[:200] + "\n").encode("utf-8"))


def main(convention, path, entry, signs, throws):
    home = os.path.dirname(path)
    try:
        working_folder.enter(home, builtins)
    except EnvironmentError as error:
        return send("#fails %s" % error.strerror)

    seed = int(os.environ["THROWDOWN_SEED"])
    random.seed(seed)
    seed_numpy_when_imported(seed)
    sys.argv = [path]
    sys.path[0] = home
    # For a module that it writes itself.
    sys.path.append(os.getcwd())
    module = provide("throwdown_bot")
    module.__file__ = path
    with open(path, "rb") as source:
        code = compile(source.read(), path, "exec")

    start = {"kaggle": kaggle, "freecodecamp": freecodecamp, "rpscontest": rpscontest}[convention]
    choose = start(code, vars(module), entry, int(signs), int(throws))
    send(choose().lstrip("#"))
    for reply in iter(REPLIES.readline, ""):
        send(choose(*reply.split()).lstrip("#"))


def show_crash(kind, error, trace):
    """The bot's own traceback, without the steps through the host."""
    import traceback

    steps = [step for step in traceback.extract_tb(trace) if os.path.dirname(step[0]) != HOST]
    lines = traceback.format_list(steps) + traceback.format_exception_only(kind, error)
    sys.stderr.write("".join(lines))


HOST = os.path.dirname(__file__)
REPLIES, OUTPUT = take_pipes()
sys.excepthook = show_crash
main(*sys.argv[1:])
