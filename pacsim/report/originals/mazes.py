"""Ms. Pac-Man's claims. Each measurement is given the game against Legacy, on the original mazes."""

from collections.abc import Callable, Iterator
from typing import TypeAlias

import numpy as np

from pacsim.core.specs import AgentLike, built_in
from pacsim.experiment import claims
from pacsim.experiment import statistics as st
from pacsim.experiment.claims import ClaimLike
from pacsim.experiment.evaluate import evaluate
from pacsim.experiment.project import project_folder
from pacsim.experiment.store import load_result, remember
from pacsim.experiment.study import Study
from pacsim.games.mspacman import Game
from pacsim.games.mspacman.agents.ants import Ants
from pacsim.games.mspacman.agents.tree import TreeAgent

Count: TypeAlias = Callable[[int], int]


def _scores(game: Game, agent: AgentLike, games: int, seed: int = 0) -> np.ndarray:
    return remember(evaluate, game, agent, games, seed)["score"].to_numpy()


def _lead(game: Game, first: AgentLike, second: AgentLike, games: int) -> st.Estimate:
    return st.paired_difference(_scores(game, first, games), _scores(game, second, games))


def automaton(legacy: Game, count: Count) -> Iterator[ClaimLike]:
    game, study = legacy.with_settings({"ghosts": "random"}), Study("01")
    sweeps = study.published("automaton_sweeps").query("sweep == 'fine'").set_index("updates")["mean"]
    people = study.published("automaton_players").set_index("player").filter(like="human", axis=0)
    best = people.loc[people["mean"].idxmax()]
    ca, starter = (remember(evaluate, game, agent, count(500)) for agent in ("ca", "starter"))
    mean, basic = st.mean_interval(ca["score"]), st.mean_interval(starter["score"])
    literal = st.mean_interval(_scores(game, "ca:fallback=false,solid_ghosts=false", count(200)))
    yield "As written, it scores about 57,829", literal, claims.near(literal, sweeps[17])
    yield "The same, with our two additions", mean, claims.near(mean, sweeps[17])

    rivals = {n: _scores(game, f"ca:updates={n}", len(ca)) for n in (11, 13, 21, 25)}
    level = st.simultaneous_level(len(rivals))
    leads = {n: st.paired_difference(ca["score"], scores, level) for n, scores in rivals.items()}
    closest, claimed = min(leads, key=leads.__getitem__), sweeps[17] - sweeps[13]
    yield (
        "17 updates are the best",
        f"lead over {closest}: {leads[closest]}",
        claims.all_above(leads.values()),
    )
    yield f"17 leads 13 by about {claimed:,}", leads[13], claims.near(leads[13], claimed)
    decline = _lead(game, "ca", "ca:updates=91", count(50))
    yield "Many updates are worse", f"17 minus 91: {decline}", claims.above(decline)

    yield "The starter scores about 34,270", basic, claims.near(basic, 34_270)
    points, ticks = (st.paired_difference(ca[column], starter[column]) for column in ("score", "ticks"))
    yield "It beats the starter", f"lead: {points}", claims.above(points)
    yield "It outlives the starter", f"ticks: {ticks}", claims.above(ticks)
    human = st.interval_from_summary(best["mean"], best["sd"], best["games"])
    yield f"It beats the best human, at {human.value:,.0f}", mean, claims.above(mean, human.high)


def bred_trees() -> list[str]:
    """The winners of notebook 02's independent runs on four mazes."""
    return list(load_result(project_folder() / "data" / "results" / "02" / "four-mazes.json.gz")["program"])


def trees(legacy: Game, programs: list[str], count: Count) -> Iterator[ClaimLike]:
    game = legacy.with_settings({"rules": "four-mazes"})
    one_life = game.with_settings({"lives": 1, "extra_life": False})
    starts = [one_life.with_settings({"first_maze": maze}) for maze in range(len(game.layouts))]
    by_hand = np.mean([_scores(start, "tree", count(500)) for start in starts])
    bred = [np.mean([_scores(start, TreeAgent(program=p), count(50)) for start in starts]) for p in programs]
    lead = st.mean_interval(np.array(bred) - by_hand)
    yield "GP beats a hand-coded tree (points, four mazes)", lead, claims.above(lead)
    record = Study("02").published("genetic_programming").set_index("result").loc["2010 best agent", "mean"]
    mean = st.mean_interval(_scores(game, "gp", count(1000), seed=500_000))
    yield f"An evolved tree can average {record:,}", mean, claims.above(mean, record)


def network(legacy: Game, count: Count) -> Iterator[ClaimLike]:
    game = Game(ghosts="starter", mazes=legacy.layouts[0], levels=2)
    cleared = st.proportion_interval(remember(evaluate, game, "neural", count(1000))["levels"] > 0)
    claim = "It often clears the first level (read as: in a quarter of games)"
    yield claim, f"shipped neural, bred by CMA-ES: {cleared:.0%}", claims.above(cleared, 0.25)


def extensions(legacy: Game, count: Count) -> Iterator[ClaimLike]:
    for claim, agent, control, games in [
        ("A dynamic count raises the score (5.1)", "ca-dynamic", "ca", 400),
        ("A network that decides which cell dominates raises the score (5.2)", "ca-learned", "ca", 400),
        ("Looking ahead raises the score (5.3)", "ca-lookahead", "ca", 50),
    ]:
        gain = _lead(legacy, agent, control, count(games))
        yield claim, f"against Legacy: {gain:+,.0f} points", claims.above(gain)


def rules_and_ants(legacy: Game, count: Count) -> Iterator[ClaimLike]:
    first_level = legacy.with_settings({"levels": 1})
    tuned, hand_set = (_scores(first_level, agent, count(1000)) for agent in ("pambush-tuned", "pambush"))
    gain = st.bootstrap_interval(lambda a, b: a.mean() / b.mean() - 1, tuned, hand_set, paired=True)
    claim = "Tuning gains ICE Pambush 17% on the first level (read as: at least)"
    yield claim, f"shipped pambush-tuned: {gain:+.0%}", claims.above(gain, 0.17)

    lead = _lead(legacy, "rule-policy-learned", "rule-policy", count(200))
    claim = "Rule policies learned from a hand-made pool beat a hand-written policy"
    yield claim, f"shipped rule-policy-learned: {lead:+,.0f} points", claims.above(lead)

    published = Study("08").published("ants").set_index("set")
    by_hand = Ants(**published[list(Ants.parameters())].to_dict("index")["hand-tuned"])
    sixteen, score = legacy.with_settings({"rules": "16-levels"}), published["score"]["hand-tuned"]
    evolved, original = (_scores(sixteen, agent, count(100)) for agent in ("ants-evolved", by_hand))
    lead, mean = st.paired_difference(evolved, original), st.mean_interval(original)
    claim = "A genetic algorithm improves on the hand-tuned ants"
    yield claim, f"shipped ants-evolved: {lead:+,.0f} points", claims.above(lead)
    claim = f"The hand-tuned ants score {score:,.0f} against Legacy (within 15%; their mazes are not ours)"
    yield claim, mean, claims.near(mean, score)


def ghosts(legacy: Game, count: Count) -> Iterator[ClaimLike]:
    stock = ("starter", "aggressive", "legacy", "legacy2")  # those that hunt
    for agent in ("starter", "ca"):
        scores = {
            team: _scores(legacy.with_settings({"ghosts": team}), agent, count(300))
            for team in (*stock, "evolved")
        }
        level = st.simultaneous_level(len(stock))
        drops = {team: st.paired_difference(scores[team], scores["evolved"], level) for team in stock}
        hardest = min(drops, key=drops.__getitem__)
        claim = f"Our aim: evolved ghosts hold {agent} lower than any stock team does"
        yield claim, f"a drop from {hardest} of {drops[hardest]}", claims.all_above(drops.values())


def league(legacy: Game, count: Count) -> Iterator[ClaimLike]:
    def scores(agent: str, games: int, **settings: str) -> np.ndarray:
        return _scores(legacy.with_settings(settings), agent, count(games), seed=10_000)

    records = Study("10").published("mspacman_records")
    for (rules, team), record in records.groupby(["rules", "ghosts"])["mean"].max().to_dict().items():
        agent, games = ("reflex", 1000) if rules == "four-mazes" else ("champion", 40)
        mean = st.mean_interval(scores(agent, games, rules=rules, ghosts=team))
        claim = f"Our aim: {agent} passes the record of {record:,} ({rules} rules, {team} ghosts)"
        yield claim, mean, claims.above(mean, record)
    for team in ("legacy", "legacy2"):
        mean = st.mean_interval(scores("champion", 40, ghosts=team))
        yield (
            f"Our aim: champion averages 150,000 (2012 rules, {team} ghosts)",
            mean,
            claims.above(mean, 150_000),
        )

    rivals = {name: scores(name, 40, ghosts="evolved") for name in built_in(Game.role)}
    ours, level = rivals.pop("champion"), st.simultaneous_level(len(rivals))
    leads = {name: st.paired_difference(ours, theirs, level) for name, theirs in rivals.items()}
    closest = min(leads, key=leads.__getitem__)
    measured = f"{st.mean_interval(ours)}, a lead over {closest} of {leads[closest]}"
    yield (
        "Our aim: champion is our best against the evolved ghosts",
        measured,
        claims.all_above(leads.values()),
    )


MEASUREMENTS = {
    "01": automaton,
    "02": trees,
    "03": network,
    "07": extensions,
    "08": rules_and_ants,
    "09": ghosts,
    "10": league,
}
