from concurrent.futures import ThreadPoolExecutor, wait

import deskgym
from deskgym_cli.trajectory_files import TrajectoryWriter, open_alone
from tests.rig.processes import ROOT

[PLAYED] = deskgym.read_trajectories(ROOT / "tests/formats/trajectory-1.jsonl")


def write(path, mode):
    with TrajectoryWriter(path, mode) as file:
        file.write(PLAYED)


def test_appending_waits_its_turn_and_follows_a_file_that_was_replaced(tmp_path):
    path, other = tmp_path / "run.jsonl", tmp_path / "other.jsonl"
    write(other, "x")
    with ThreadPoolExecutor() as pool:
        with open_alone(path):
            appending = pool.submit(write, path, "a")
            assert not wait([appending], 0.2).done
            other.replace(path)
        appending.result()
    assert list(deskgym.read_trajectories(path)) == [PLAYED] * 2


def test_overwriting_leaves_only_the_new_run(tmp_path):
    path = tmp_path / "run.jsonl"
    path.write_text("x" * 10_000)
    write(path, "w")
    assert list(deskgym.read_trajectories(path)) == [PLAYED]
