"""`pacsim.play`: play by keyboard. The browser keeps time, and the kernel runs the one engine."""

from typing import Any

import anywidget
import traitlets
from PIL import Image

from pacsim.core.errors import InputError, PacsimError
from pacsim.core.files import FilePath, check_writable
from pacsim.core.game import Game
from pacsim.core.match import Match
from pacsim.core.parameters import whole_number
from pacsim.core.python_agent import PythonAgent
from pacsim.core.rng import MAX_SEED
from pacsim.core.scene import Scene
from pacsim.experiment import pictures
from pacsim.experiment.evaluate import checked_game
from pacsim.experiment.humans import games_folder, human_games, save_human_game
from pacsim.experiment.replay import Recorder, Replay
from pacsim.viz.player import asset, scene_data
from pacsim.viz.stills import WithStill

MAX_NAME_LENGTH = 80
_MOST_TICKS_AT_ONCE = 3


class HumanPlay(WithStill, anywidget.AnyWidget):
    """`replays` holds the games finished here."""

    _esm = asset("painter.js", "human.js")
    _css = asset("player.css")

    name = traitlets.Unicode("").tag(sync=True)
    _keys_help = traitlets.Unicode("").tag(sync=True)

    def __init__(
        self, game: Game, name: str = "", seed: int | None = None, folder: FilePath | None = None
    ) -> None:
        view = checked_game(game).role.view
        if not view.KEYS_HELP:
            raise InputError(
                f"{game.name} cannot be played by keyboard; mspacman, platformer and pursuit can."
            )
        check_writable(games_folder(game, folder) / "game")
        super().__init__(name=name, _keys_help=view.KEYS_HELP)
        self.game, self.folder = game, folder
        self.seed = None if seed is None else whole_number("seed", seed, 0, MAX_SEED)
        self.replays: list[Replay] = []
        self._held: list[str] = []
        self._sent: dict[int, tuple[int, Image.Image]] = {}  # by id; holding an image keeps its id its own
        self._match = Match(game, PythonAgent(source=lambda seen: seen.move_for_keys(self._held)))
        self._recorder = Recorder(self._match, self.seed or 0)
        self._recorder.advance(1)  # compiles now, and not on the first key press
        self._begin()
        self.on_msg(self._answer)

    @property
    def player(self) -> str:
        return self.name.strip()[:MAX_NAME_LENGTH] or "anonymous"

    def still_png(self) -> bytes:
        return pictures.png_bytes(pictures.still(self._scene(), 0))

    def _begin(self) -> None:
        """Each player meets seeds 0, 1, 2, ... in turn, so that everyone plays the same games."""
        played = human_games(self.game, self.folder).query("player == @self.player")["seed"]
        seed = min(set(range(len(played) + 1)) - set(played)) if self.seed is None else self.seed
        self._recorder = Recorder(self._match, seed, seed % max(len(self.game.cases), 1))
        self._held, self._whose = [], self.player

    def _answer(self, _: object, request: dict[str, Any], buffers: object) -> None:
        if request.get("fresh"):
            self._sent.clear()
        try:
            note = self._serve(request)
        except PacsimError as error:  # there is no cell to fail in
            self._tell(str(error), playing=False)
        else:
            self._tell(note, self._match.playing)

    def _serve(self, request: dict[str, Any]) -> str:
        unplayed = self._match.tick == 0 and self._whose != self.player
        if request.get("start") and (unplayed or not self._match.playing):
            self._begin()
        if not request.get("ticks") or not self._match.playing:
            return ""
        if request["keys"] or not self.game.role.view.KEYS_STICK:
            self._held = request["keys"]
        self._recorder.advance(min(request["ticks"], _MOST_TICKS_AT_ONCE))
        if self._match.playing:
            return ""
        self.replays.append(replay := self._recorder.replay(self.player))
        save_human_game(replay, self.folder)
        return f"Game over: {replay.result['score']:,.0f} points, saved for {self.player}."

    def _scene(self) -> Scene:
        return self.game.scene(self._match.frame(), self._recorder.start)

    def _tell(self, note: str, playing: bool) -> None:
        """Send the present frame, with only the images that the browser does not have yet."""
        scene = self._scene()
        new = [image for image in scene.images if id(image) not in self._sent]
        first_new = len(self._sent)
        self._sent |= {id(image): (number, image) for number, image in enumerate(new, first_new)}
        data = scene_data(scene, new)
        buffers = [data.pop("placements"), *data.pop("images")]
        numbers = [self._sent[id(image)][0] for image in scene.images]
        message = {"scene": data, "numbers": numbers, "first_new": first_new, "tick": self._match.tick}
        self.send(message | {"playing": playing, "note": note}, buffers)


def play(game: Game, name: str = "", *, seed: int | None = None, folder: FilePath | None = None) -> HumanPlay:
    """Play by keyboard. Each game is saved as it ends, for `pacsim.human_games`.

    Games go to your user data folder, or to `folder`. Without a `seed`, each player gets 0, 1, 2, ...
    """
    return HumanPlay(game, name, seed, folder)
