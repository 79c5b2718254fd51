"""Every optimiser in `pacsim.search`, at its defaults, on a fitness that costs next to nothing."""

import inspect
from functools import partial

import pacsim
from pacsim import optimize
from pacsim.games.mspacman.trees.language import LANGUAGE
from speed.measure import new_file, sized, timed

SPACES = {optimize.StringSpace: optimize.StringSpace(), optimize.TreeSpace: optimize.TreeSpace(LANGUAGE)}
BOX = optimize.Box(-1, 1, 10)
COUNTS = {"slots": 30, "choices": 40}


def optimizers():
    kinds = [getattr(optimize, name) for name in optimize.__all__]
    kinds = [kind for kind in kinds if inspect.isclass(kind) and not inspect.isabstract(kind)]
    return [kind for kind in kinds if issubclass(kind, optimize.Optimizer)]


def made(kind):
    needed = [each for each in inspect.signature(kind).parameters.values() if each.default is each.empty]
    return kind(*(COUNTS.get(each.name) or SPACES.get(each.annotation, BOX) for each in needed))


def noise(candidate, seed):
    return pow(seed, 3, 1_000_003) / 1_000_003


def search(kind, evaluations, **options):
    options |= {"evaluations": evaluations, "seeds": "evaluation", "jobs": 1, "progress": False}
    return pacsim.search(made(kind), noise, **options).evaluations


def resuming(evaluations):
    path = new_file("", ".jsonl")
    path.unlink()
    work = partial(search, optimize.TournamentGenetic, evaluations, checkpoint=path)
    work()
    return work


def rows():
    row = partial(timed, size=2000, unit="evaluations", counts="evaluations")
    for kind in optimizers():
        yield row(f"`{kind.__name__}`", sized(search, kind))
    yield row("resume `TournamentGenetic` from its checkpoint", resuming)
