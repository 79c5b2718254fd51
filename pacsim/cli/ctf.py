"""`pacsim play ctf`, with the flags of the Berkeley contest's capture.py."""

import os
import sys
import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

import pacsim
from pacsim.cli.play import Csv, Gif, Jobs, Record, Seed
from pacsim.core.errors import InputError
from pacsim.core.files import check_writable, write_text
from pacsim.core.parameters import whole_number

if TYPE_CHECKING:
    import pandas as pd

    from pacsim.core.agent import Agent
    from pacsim.experiment.replay import Replay

MOST_GAMES_LISTED = 100
_TEAM = "A built-in team, as name or name:key=value,...; a Berkeley team file; or file.py:function."
_OPTIONS = "key=value,... for the team."


def play(
    red: Annotated[str, Option("--red", "-r", help=f"{_TEAM} A folder plays a round robin.")] = "baseline",
    blue: Annotated[str, Option("--blue", "-b", help=_TEAM)] = "baseline",
    red_options: Annotated[str, Option("--redOpts", help=_OPTIONS)] = "",
    blue_options: Annotated[str, Option("--blueOpts", help=_OPTIONS)] = "",
    red_name: Annotated[str, Option(help="What to call red.")] = "",
    blue_name: Annotated[str, Option(help="What to call blue.")] = "",
    layout: Annotated[
        str, Option("--layout", "-l", help="RANDOM, RANDOM<seed>, alleys, arena, duel, plaza or a .lay file.")
    ] = "RANDOM",
    games: Annotated[
        int, Option("--games", "-n", "--numGames", help="Games; in a round robin, boards for each pair.")
    ] = 1,
    training: Annotated[
        int, Option("--numTraining", "-x", help="How many of the first games do not count.")
    ] = 0,
    move_limit: Annotated[int, Option("--time", "-i", help="Moves in a game, of all four players.")] = 1200,
    quiet: Annotated[bool, Option("--quiet", "-q", help="Draw no board.")] = False,
    muted: Annotated[bool, Option("--super-quiet", "-Q", help="Also discard what team files print.")] = False,
    animate: Annotated[
        bool, Option("--textgraphics", "-t", help="Draw every round of the first game.")
    ] = False,
    timed: Annotated[
        bool, Option("--catchExceptions", "-c", help="Hold team files to the contest's time limits.")
    ] = False,
    patience: Annotated[float, Option(help="Without -c, seconds a move may take before it is a hang.")] = 10,
    quirks: Annotated[
        bool, Option("--quirks", help="Keep the two slips of the classic contest's code.")
    ] = False,
    sight_range: Annotated[int, Option(help="How far opponents are seen.")] = 5,
    seed: Seed = 0,
    always_seeded: Annotated[bool, Option("--fixRandomSeed", "-f", hidden=True)] = False,
    jobs: Jobs = None,
    csv: Csv = None,
    gif: Gif = None,
    record: Record = None,
    record_all: Annotated[Path | None, Option(help="Save game k as replay-k.json in this folder.")] = None,
    replay: Annotated[Path | None, Option(help="Show a saved game, and play none.")] = None,
) -> None:
    """Capture the flag, two against two. Scores are red's lead."""
    from pacsim.games.ctf import Game

    for path in filter(None, (csv, gif, record, record_all and record_all / "replay-0.json")):
        check_writable(path)
    rules: dict[str, Any] = {"move_limit": move_limit, "quirks": quirks, "sight_range": sight_range}
    game = Game(layout=layout, timed=timed, patience=patience, **rules)
    if not replay and _is_folder(red):
        unused = {
            "-b": blue != "baseline",
            "--redOpts": red_options,
            "--blueOpts": blue_options,
            "-x": training,
        }
        _refuse(unused | {"-t": animate, "--gif": gif, "--record": record, "--record-all": record_all})
        results, first = _round_robin(red, game, games, seed, jobs, muted), None
    else:
        if replay:
            results, first = _load(replay)
        else:
            whole_number("-x", training, 0, whole_number("-n", games, 1) - 1)
            team = _team(red, red_options, training, muted)
            game = replace(game, opponent=_team(blue, blue_options, training, muted))
            red_name, blue_name = red_name or team.label, blue_name or game.opponents[0][1].label
            print(f"Red: {red_name}. Blue: {blue_name}.", flush=True)
            results, first = _play(game, team, games, seed, training, jobs, record_all)
        if animate or not (quiet or muted):
            _draw(first, animate)
        _report(results)
    if csv:
        write_text(csv, pacsim.Table(results).to_csv())
    if first and record:
        first.save(record)
    if first and gif:
        first.save_gif(gif)


def _is_folder(spec: str) -> bool:
    return _meant_by(spec) == spec and spec.lower() not in _names() and os.path.isdir(spec)  # noqa: PTH112


def _names() -> list[str]:
    from pacsim.core.specs import built_in
    from pacsim.games.ctf import TEAM

    return list(built_in(TEAM))


def _meant_by(spec: str) -> str:
    """As in the contest, `.py` may be left off."""
    if spec.lower() not in _names() and os.path.isfile(f"{spec}.py"):  # noqa: PTH113 - Path's can raise
        return f"{spec}.py"
    return "baseline" if spec in ("baselineTeam", "baseline_team") else spec


def _refuse(flags: dict[str, object]) -> None:
    if given := [flag for flag, value in flags.items() if value]:
        raise InputError(f"A folder of teams plays a round robin, which takes no {', '.join(given)}.")


def _team(spec: str, options: str, training: int, muted: bool) -> "Agent":
    from pacsim.core.specs import parse_options, resolve
    from pacsim.games.ctf import TEAM
    from pacsim.interop.berkeley import TeamFile

    team = resolve(TEAM, _meant_by(spec))
    if isinstance(team, TeamFile):
        return replace(
            team, options={**team.options, **parse_options(options)}, training=training, muted=muted
        )
    return team.with_settings(parse_options(options))


def _play(
    game: Any, team: "Agent", games: int, seed: int, training: int, jobs: int | None, folder: Path | None
) -> tuple["pd.DataFrame", "Replay"]:
    """The games that count, and a replay of the first."""
    from pacsim.experiment.evaluate import remembers_games

    if not (folder or remembers_games(game, team)):
        results = pacsim.evaluate(game, team, games - training, seed + training, jobs=jobs)
        return results, pacsim.record(game, team, seed + training)
    # A team file may learn or watch the clock, so a replay must be of the very game that was scored.
    rows, first = [], None
    for number, played in enumerate(_recorded(game, team, games, seed), -training):
        if number >= 0:
            rows.append({"seed": played.seed, **played.result})
            first = first or played
            if folder:
                played.save(folder / f"replay-{number}.json")
    assert first
    return _table(rows), first


def _recorded(game: Any, team: "Agent", games: int, seed: int) -> Iterator["Replay"]:
    from pacsim.core.match import Match
    from pacsim.experiment.progress import progress_bar
    from pacsim.experiment.replay import Recorder

    match = Match(game, team)
    with progress_bar(games, team.label, "game") as bar:
        for number in range(games):
            recorder = Recorder(match, seed + number)
            for _ in recorder.stretches():
                pass
            yield recorder.replay(team.label)
            bar.update()


def _load(path: Path) -> tuple["pd.DataFrame", "Replay"]:
    loaded = pacsim.load_replay(path)
    if loaded.game.name != "ctf":
        raise InputError(f"{path} is a game of {loaded.game.name}. Use: pacsim replay {path}")
    row = {"seed": loaded.seed, **loaded.result}
    if loaded.start.agent_team:  # it was recorded from blue's side
        mirrored = {
            "won": "lost",
            "returned": "conceded",
            "deaths": "kills",
            "forfeited": "opponent_forfeited",
        }
        for ours, theirs in mirrored.items():
            row[ours], row[theirs] = row[theirs], row[ours]
        row["score"], row["moved_first"] = -row["score"], 1 - row["moved_first"]
    return _table([row]), loaded


def _table(rows: list[dict[str, Any]]) -> "pd.DataFrame":
    import pandas as pd

    return pd.DataFrame(rows)


def _round_robin(
    folder: str, game: Any, boards: int, seed: int, jobs: int | None, muted: bool
) -> "pd.DataFrame":
    from pacsim.interop.berkeley.tournament import find_teams, round_robin, standings

    results = round_robin(find_teams(folder, muted), game, boards, seed, jobs=jobs)
    print(f"{len(results):,} games: each pair played each of {boards:,} boards from both colours.")
    print(pacsim.Table(standings(results)))
    return results


def _draw(played: "Replay", animate: bool) -> None:
    from pacsim.games.ctf import Board

    board, states = Board.of(played.start.board), played.frames["state"]
    for state in states[:-1:4] if animate else ():
        print(f"{board.picture(state)}\nScore {state['score']}, with {state['moves_left']} moves left.")
        if sys.stdout.isatty():
            time.sleep(0.08)
            print(f"\x1b[{board.height + 1}A\x1b[J", end="")  # draw the next round over this one
    print(f"How the game with seed {played.seed} ended:\n{board.picture(states[-1])}")


def _report(results: "pd.DataFrame") -> None:
    from pacsim.experiment.statistics import mean_interval, proportion_interval

    count, scores = len(results), results["score"]
    is_short = count <= MOST_GAMES_LISTED
    for row in results.itertuples() if is_short else ():
        print(f"Seed {row.seed}: {'red' if row.moved_first else 'blue'} starts. {_ending(row)}")
    print(f"Average Score: {mean_interval(scores):.2f}" + " (95% interval)" * (count > 1))
    if is_short:
        print(f"Scores:        {', '.join(map(str, scores))}")
    for label, column in (("Red Win Rate: ", "won"), ("Blue Win Rate:", "lost"), ("Ties:         ", "tied")):
        print(f"{label} {results[column].sum()}/{count} ({proportion_interval(results[column]):.2f})")
    if is_short:
        print(f"Record:        {', '.join('Red' if s > 0 else 'Blue' if s < 0 else 'Tie' for s in scores)}")
    if (forfeits := results[["forfeited", "opponent_forfeited"]].sum()).any():
        print(f"Forfeits:      red {forfeits.iloc[0]}, blue {forfeits.iloc[1]}")


def _ending(row: Any) -> str:
    if row.forfeited or row.opponent_forfeited:
        return f"{'Red' if row.forfeited else 'Blue'} forfeits after move {row.ticks:,}."
    result = f"{'Red' if row.won else 'Blue'} wins by {abs(row.score)}" if row.score else "A tie"
    return f"{result} after {row.ticks:,} moves."
