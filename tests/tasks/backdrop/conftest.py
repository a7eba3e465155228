import pytest

from deskgym_tasks.backdrop import LARGE, MEDIUM, SMALL, company
from deskgym_tasks.world.setting import Setting


@pytest.fixture(
    scope="module",
    params=[("train", 0, SMALL), ("test", 1, MEDIUM), ("train", 2, LARGE), ("test", 3, LARGE)],
    ids=lambda case: f"{case[0]}-{case[2].staff}",
)
def case(request):
    return request.param


@pytest.fixture(scope="module")
def setting(case):
    return Setting(company(*case))


@pytest.fixture(scope="module")
def today(setting):
    return setting.backdrop.today
