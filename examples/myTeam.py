"""A team file in the Berkeley contest's style. It plays as `baseline` does: copy it and do better.

pacsim play ctf -r examples/myTeam.py -n 10
"""

import random

import util
from captureAgents import CaptureAgent
from game import Directions


def createTeam(firstIndex, secondIndex, isRed, first="Raider", second="Guard"):
    kinds = {"Raider": Raider, "Guard": Guard}
    return [kinds[first](firstIndex), kinds[second](secondIndex)]


class Greedy(CaptureAgent):
    """Takes the action whose features, times their weights, sum highest."""

    def registerInitialState(self, gameState):
        CaptureAgent.registerInitialState(self, gameState)
        self.start = gameState.getAgentPosition(self.index)

    def chooseAction(self, gameState):
        actions = gameState.getLegalActions(self.index)
        values = [self.features(gameState, action) * self.weights() for action in actions]
        if len(self.getFood(gameState).asList()) <= 2:
            return min(actions, key=lambda action: self.stepsFromStart(gameState, action))
        return random.choice(
            [action for action, value in zip(actions, values, strict=True) if value == max(values)]
        )

    def stepsFromStart(self, gameState, action):
        after = gameState.generateSuccessor(self.index, action)
        return self.getMazeDistance(self.start, after.getAgentPosition(self.index))

    def lookAhead(self, gameState, action):
        after = gameState.generateSuccessor(self.index, action)
        position = after.getAgentState(self.index).getPosition()
        assert position == util.nearestPoint(position)
        return after


class Raider(Greedy):
    def features(self, gameState, action):
        after, features = self.lookAhead(gameState, action), util.Counter()
        food = self.getFood(after).asList()
        features["food"] = len(food)
        if food:
            here = after.getAgentState(self.index).getPosition()
            features["steps to food"] = min([self.getMazeDistance(here, cell) for cell in food])
        return features

    def weights(self):
        return {"food": -100, "steps to food": -1}


class Guard(Greedy):
    def features(self, gameState, action):
        after, features = self.lookAhead(gameState, action), util.Counter()
        me = after.getAgentState(self.index)
        opponents = [after.getAgentState(index) for index in self.getOpponents(after)]
        invaders = [each.getPosition() for each in opponents if each.isPacman and each.getPosition()]
        features["at home"] = not me.isPacman
        features["invaders"] = len(invaders)
        if invaders:
            features["steps to invader"] = min(
                [self.getMazeDistance(me.getPosition(), at) for at in invaders]
            )
        features["stops"] = action == Directions.STOP
        heading = gameState.getAgentState(self.index).configuration.direction
        features["reverses"] = action == Directions.REVERSE[heading]
        return features

    def weights(self):
        return {"at home": 100, "invaders": -1000, "steps to invader": -10, "stops": -100, "reverses": -2}
