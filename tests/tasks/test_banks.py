from datetime import date
from random import Random

import pytest

from deskgym_tasks.banks import add_workdays, bank, draw_mail, draw_names, everyday


def test_the_splits_share_no_name():
    def words(split):
        cultures = bank("deskgym_tasks.banks", "names", split).values()
        return [name for culture in cultures for name in culture["first"] + culture["last"]]

    names = words("train") + words("test")
    assert len(names) == len(set(names))


@pytest.mark.parametrize(
    "key", ["companies", "projects", "meetings", "mail", "chat", "greetings", "closings"]
)
def test_the_splits_share_no_text(key):
    assert not [entry for entry in everyday("test")[key] if entry in everyday("train")[key]]


@pytest.mark.parametrize("split", ["train", "test"])
def test_only_namesakes_share_a_first_name(split):
    for seed in range(100):
        assert len({name.split()[0] for name in draw_names(Random(seed), split, 12)}) == 12
        names = draw_names(Random(seed), split, 12, namesakes=True)
        firsts = [name.split()[0] for name in names]
        assert (len(set(names)), len(set(firsts)), firsts[-1]) == (12, 11, firsts[-2])


@pytest.mark.parametrize(("split", "mails", "posts"), [("train", 70, 40), ("test", 40, 20)])
def test_everyday_text_is_plentiful_filled_in_and_asks_nothing(split, mails, posts):
    drawn = draw_mail(Random(0), split, len(everyday(split)["mail"]))
    assert len({subject for subject, _ in drawn}) == len(drawn) >= mails
    assert not [mail for mail in drawn if {"{", "?"} & {*"".join(mail)}]
    assert len({*everyday(split)["chat"]}) >= posts


@pytest.mark.parametrize(("count", "day"), [(0, 18), (1, 21), (6, 28), (-4, 14), (-5, 11)])
def test_workdays_skip_weekends(count, day):
    assert add_workdays(date(2025, 7, 18), count) == date(2025, 7, day)
