"""Starting up, and the tables and files that all games share."""

from functools import cache, partial
from pathlib import Path

import pacsim
from pacsim.core.agent_files import save_agent
from pacsim.core.specs import resolve
from pacsim.experiment.store import save_result
from pacsim.games import mspacman, pursuit
from speed.measure import command, new_file, once, python, sized, timed, typical

_RULE = "2: if NearestEdGhost < 80 then ToEdGhost on"


@cache
def results(games):
    return pacsim.evaluate(pursuit.Game(), "random", games, jobs=1, progress=False)


def starts():
    play = "import pacsim; from pacsim.games import mspacman; pacsim.evaluate(mspacman.Game(), 'ca', 1)"
    for label, work in {
        "`import pacsim`": python("-c", "import pacsim"),
        "a script that plays one game of `ca`": python("-c", play),
        "`pacsim play mspacman -a ca`": command("play", "mspacman", "-a", "ca"),
        "`pacsim --help`": command("--help"),
        "`pacsim list`": command("list"),
    }.items():
        cold = once(work)[0] if "script" in label else None
        yield {"A new process": label, "Cold": cold, "Warm": typical(lambda work=work: work)[0]}
    yield {"A new process": "`pacsim init`", "Warm": once(command("init", "lab"))[0]}


def tables():
    def row(label, write):
        return timed(label, lambda games: partial(write, results(games)), 10_000, "rows")

    for suffix in (".csv", ".md", ".tex"):
        yield row(f"export as `{suffix}`", partial(pacsim.export, path=f"table{suffix}"))
    yield row("show as HTML", lambda table: pacsim.Table(table)._repr_html_())
    yield row("store a result", lambda table: save_result(table, f"{len(table)}.json.gz"))
    yield row("load it", lambda table: pacsim.load_result(f"{len(table)}.json.gz"))


def comparisons():
    def compare(games):
        agents = ["random", "steady", "evolved"]
        return pacsim.compare(pursuit.Game(), agents, games, jobs=1, progress=False)

    yield timed("`compare` three evaders", sized(lambda games: repr(compare(games))), 10_000, "games")
    for name in ("plot.png", "plot.pdf"):
        save = partial(lambda name, games: compare(games).plot().savefig(name), name)
        yield timed(f"the same, saved as `{name}`", sized(save), 1000, "games")


def readers():
    def agent(template, text_of, suffix):
        return lambda size: partial(resolve, mspacman.Game.role, template % new_file(text_of(size), suffix))

    def script(lines):
        return "".join(f"def agent{n}(view):\n    return {n}\n" for n in range(lines // 2))

    def champion(examples):
        memory = pursuit.Memory.of(escapes[:examples])
        save_agent(pursuit.Game.role, memory, "memory.json")
        return partial(resolve, pursuit.Game.role, "memory.json")

    def class_folder(games):
        folder = Path(f"class{games}")
        for number in range(games * (not folder.exists())):
            replay.save(folder / f"{number}.replay.json")
        return partial(pacsim.human_games, replay.game, folder)

    escapes, replay = pursuit.escapes(pursuit.Game(), "evolved", 3000), pacsim.record(mspacman.Game(), "ca")
    yield timed("read an agent's script", agent("%s:agent0", script, ".py"), 200, "lines")
    rules = agent("rule-policy:rules=%s", lambda count: f"{_RULE}\n" * count, ".txt")
    yield timed("read a rule list", rules, 25, "rules")
    yield timed("read a saved `memory` agent", champion, 1000, "examples")
    yield timed("read a class's games", class_folder, 30, "games")


def rows():
    for part in (starts, tables, comparisons, readers):
        yield from part()
