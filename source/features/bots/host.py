"""Runs a bot that was written for Kaggle, freeCodeCamp or rpscontest, for one match.

    host.py CONVENTION FILE SIGNS THROWS

It prints a throw as the bot gave it, and reads the other side's throw and the bot's points for
it. It runs under Python 2.7 and 3, and imports little, because it starts anew for every match.
"""
import numbers
import os
import random
import sys

PYTHON_2 = sys.version_info[0] == 2
builtins = __import__("__builtin__" if PYTHON_2 else "builtins")


class Record(dict):
    """Kaggle's agents write both x.field and x["field"]."""

    def __getattr__(self, name):
        if name not in self:
            raise AttributeError(name)
        return self[name]

    __setattr__ = dict.__setitem__


# A convention takes the bot's code and its globals. It returns a function from what the last
# throw brought (None before the first) to the bot's next throw.


def kaggle(code, scope, signs, throws):
    if not any(os.path.isdir(os.path.join(folder, "kaggle_environments")) for folder in sys.path):
        supply_kaggle_helper()
    exec(code, scope)
    callables = [value for value in scope.values() if callable(value)]
    if not callables:
        sys.exit("The file defines no function that could be its agent.")
    agent = callables[-1]
    wanted = count_parameters(agent)
    configuration = Record(signs=signs, episodeSteps=throws + 1, tieRewardThreshold=20, actTimeout=1)
    seen = {"remainingOverageTime": 60, "step": 0, "reward": 0}

    def choose(theirs, points):
        if theirs is not None:
            seen["step"] += 1
            seen["reward"] += int(points)
            seen["lastOpponentAction"] = int(theirs)
        action = agent(*(Record(seen), configuration)[:wanted])
        # numpy's integers are not ints.
        return str(int(action)) if isinstance(action, numbers.Integral) else repr(action)

    return choose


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


def count_parameters(function):
    function = getattr(function, "__wrapped__", function)
    code = getattr(function, "__code__", None)
    if code is None:
        function = function.__call__
        code = getattr(function, "__code__", None)
    if code is None or code.co_flags & 0x04:  # It takes *args.
        return 2
    return code.co_argcount - hasattr(function, "__self__")


def freecodecamp(code, scope, *_):
    exec(code, scope)
    return lambda theirs, _: letter(scope["player"](theirs or ""))


def rpscontest(code, scope, *_):
    scope["__name__"] = "__main__"
    if not PYTHON_2:
        import functools

        scope.update(xrange=range, long=int, reduce=functools.reduce)

    def choose(theirs, _):
        scope["input"] = theirs or ""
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
    """Keeps stdin and stdout for the match, and gives the bot the null device instead."""
    pipes = os.fdopen(os.dup(0)), os.dup(1)
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    return pipes


def main(convention, path, signs, throws):
    replies, output = take_pipes()
    seed = int(os.environ["THROWDOWN_SEED"])
    random.seed(seed)
    seed_numpy_when_imported(seed)
    sys.argv = [path]
    sys.path[0] = os.path.dirname(path)
    sys.dont_write_bytecode = True
    module = provide("throwdown_bot")
    module.__file__ = path
    with open(path, "rb") as source:
        code = compile(source.read(), path, "exec")

    start = {"kaggle": kaggle, "freecodecamp": freecodecamp, "rpscontest": rpscontest}[convention]
    choose = start(code, vars(module), int(signs), int(throws))
    reply = (None, None)
    while reply:
        os.write(output, (choose(*reply).replace("\n", " ")[:200] + "\n").encode("utf-8"))
        reply = replies.readline().split()


def show_crash(kind, error, trace):
    """The bot's own traceback, without the steps through this file."""
    import traceback

    steps = [step for step in traceback.extract_tb(trace) if step[0] != HOST]
    lines = traceback.format_list(steps) + traceback.format_exception_only(kind, error)
    sys.stderr.write("".join(lines))


HOST = __file__
sys.excepthook = show_crash
main(*sys.argv[1:])
