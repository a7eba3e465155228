import pytest

from tests.rig.processes import deskgym


@pytest.mark.slow
@pytest.mark.timeout(1800)
def test_every_generated_task_passes_a_quick_audit():
    ran = deskgym("audit", "--seeds", 100, "--split", "test", "--jobs", 2)
    assert ran.returncode == 0, ran.stdout + ran.stderr
