import pytest

import pacsim
from pacsim.core.files import read_document, text_files
from pacsim.games import ctf, minepac, mspacman, platformer, pursuit


@pytest.mark.parametrize("name", ["x-" * 400, "~draft.json"], ids=["too long", "no such user"])
@pytest.mark.parametrize(
    "use",
    [
        lambda name: pacsim.evaluate(pursuit.Game(), name, games=1),
        lambda name: mspacman.Game(mazes=name),
        lambda name: platformer.Game(level=name),
        lambda name: minepac.Game(maze=name),
        lambda name: ctf.Game(layout=name),
    ],
)
def test_a_name_that_leads_to_no_file_is_an_input_error(use, name):
    with pytest.raises(pacsim.InputError, match=name[:11]):
        use(name)


def test_a_number_too_long_to_read_is_an_input_error(tmp_path):
    (tmp_path / "a.json").write_text("9" * 5000)
    with pytest.raises(pacsim.InputError, match=r"a\.json: .*too long"):
        read_document(tmp_path / "a.json", "agent", 1, {})


def test_a_folders_files_come_as_a_person_would_order_them(tmp_path):
    for name in ("Level10.TXT", "level2.txt", "a.txt", ".hidden.txt", "notes.md"):
        (tmp_path / name).touch()
    assert [file.name for file in text_files(tmp_path)] == ["a.txt", "level2.txt", "Level10.TXT"]


def test_a_stored_game_cannot_name_an_opponent():
    with pytest.raises(pacsim.InputError, match="no setting 'ghosts'"):
        mspacman.Game.from_data(mspacman.Game().to_data() | {"ghosts": "mine.py:team"})
