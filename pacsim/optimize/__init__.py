"""Ask/tell optimisers and the genomes they work on. Nothing here knows a game."""

from pacsim.optimize.base import Optimizer, Space
from pacsim.optimize.box import Box
from pacsim.optimize.brute_force import BruteForce
from pacsim.optimize.climbing import GreedyClimbing, SimulatedAnnealing, SteepClimbing
from pacsim.optimize.cma_es import CMAES
from pacsim.optimize.cross_entropy import CrossEntropy
from pacsim.optimize.genetic_programming import GeneticProgramming
from pacsim.optimize.landscapes import landscape
from pacsim.optimize.networks import Network, NetworkSpace
from pacsim.optimize.plus_strategy import PlusStrategy
from pacsim.optimize.random_search import RandomSearch
from pacsim.optimize.string_genetic import StringGenetic
from pacsim.optimize.strings import StringSpace
from pacsim.optimize.tournament_genetic import TournamentGenetic
from pacsim.optimize.tree_space import TreeSpace
from pacsim.optimize.vector_genetic import VectorGenetic

__all__ = [
    "CMAES",
    "Box",
    "BruteForce",
    "CrossEntropy",
    "GeneticProgramming",
    "GreedyClimbing",
    "Network",
    "NetworkSpace",
    "Optimizer",
    "PlusStrategy",
    "RandomSearch",
    "SimulatedAnnealing",
    "Space",
    "SteepClimbing",
    "StringGenetic",
    "StringSpace",
    "TournamentGenetic",
    "TreeSpace",
    "VectorGenetic",
    "landscape",
]
