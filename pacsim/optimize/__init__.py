"""Ask/tell optimisers and the genomes they work on. Nothing here knows a game."""

from pacsim.optimize.base import Optimizer, Space
from pacsim.optimize.box import Box
from pacsim.optimize.cma_es import CMAES
from pacsim.optimize.genetic_programming import GeneticProgramming
from pacsim.optimize.networks import Network, NetworkSpace
from pacsim.optimize.plus_strategy import PlusStrategy
from pacsim.optimize.random_search import RandomSearch
from pacsim.optimize.tree_space import TreeSpace

__all__ = [
    "CMAES",
    "Box",
    "GeneticProgramming",
    "Network",
    "NetworkSpace",
    "Optimizer",
    "PlusStrategy",
    "RandomSearch",
    "Space",
    "TreeSpace",
]
