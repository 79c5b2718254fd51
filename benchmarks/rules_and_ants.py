"""Scores and speeds of Pambush, rule policies and ants, on the original mazes if they are at hand."""

import time

import pandas as pd
from mspacman import against, large_maze
from timing import show, tick_rate

import pacsim
from pacsim.experiment.project import project_folder
from pacsim.experiment.statistics import mean_interval
from pacsim.games.mspacman.agents.ants import Ants

RULE_AGENTS = ("pambush", "pambush-tuned", "rule-policy", "rule-policy-learned")


def measure(label, game, agent, games, peer=""):
    pacsim.evaluate(game.with_settings({"lives": 1, "levels": 1}), agent, 1, jobs=1, progress=False)
    started = time.process_time()
    played = pacsim.evaluate(game, agent, games, jobs=1, progress=False)
    speed = played["ticks"].sum() / (time.process_time() - started)
    show(f"{label}: {mean_interval(played['score'])}", speed, "ticks/CPU-s", peer)


def main():
    legacy = against("legacy")
    sixteen = legacy.with_settings({"rules": "16-levels"})
    for agent in RULE_AGENTS:
        measure(agent, legacy, agent, 200)
    measure("rule-policy:lookahead=1,margin=100", legacy, "rule-policy:lookahead=1,margin=100", 200)
    measure("ants", legacy, "ants", 200)
    measure("ants, 16 levels", sixteen, "ants", 200, "published 36,031")
    measure("ants-evolved", legacy, "ants-evolved", 50)
    measure("ants-evolved, 16 levels", sixteen, "ants-evolved", 50)
    published = pd.read_csv(project_folder() / "data/published/ants.csv", comment="#", index_col="set")
    for name, settings in published[list(Ants.parameters())].to_dict("index").items():
        measure(f"published {name} ants, 16 levels", sixteen, Ants(**settings), 50)
    large = against("legacy", large_maze())
    for agent, games in (("pambush", 20), ("rule-policy", 10), ("ants", 1)):
        show(f"{agent} in a maze three times the size", tick_rate(large, agent, games), "ticks/CPU-s")


if __name__ == "__main__":
    main()
